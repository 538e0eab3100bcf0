//! The secret words, and the clues that the bots know for them.

use game_patterns::chance::{RandomSource, pick, shuffle};

/// Words of one length, so that knowing the length does not give the word away.
pub struct Topic {
    /// Clues that fit every word of the topic.
    broad: &'static str,
    pairs: [Pair; 4],
}

/// Two similar words, with the clues that fit both and those that fit only one.
struct Pair {
    words: [&'static str; 2],
    both: &'static str,
    only: [&'static str; 2],
}

const fn pair(words: [&'static str; 2], both: &'static str, only: [&'static str; 2]) -> Pair {
    Pair { words, both, only }
}

#[rustfmt::skip]
pub const TOPICS: [Topic; 5] = [
    Topic { broad: "alive tail hungry eyes", pairs: [
        pair(["horse", "zebra"], "hooves mane gallop grass herd kick", ["saddle stable jockey", "stripes safari crossing"]),
        pair(["tiger", "hyena"], "fur teeth hunter paws wild growl", ["stripes India cat", "laugh scavenger pack"]),
        pair(["whale", "shark"], "sea fins swim deep big smooth", ["song spout blubber", "teeth gills bite"]),
        pair(["eagle", "raven"], "wings beak nest feathers sky eggs", ["talons golden soar", "black clever omen"]),
    ] },
    Topic { broad: "travel seat journey moving", pairs: [
        pair(["train", "metro"], "rails station ticket platform carriage timetable", ["steam countryside freight", "underground city escalator"]),
        pair(["yacht", "ferry"], "deck harbour captain waves anchor cabin", ["sails luxury regatta", "ticket crossing queue"]),
        pair(["canoe", "kayak"], "paddle river narrow capsize wet light", ["birch kneeling open", "roll slalom Arctic"]),
        pair(["truck", "coach"], "road wheels driver diesel motorway long", ["cargo delivery trailer", "tourists luggage outing"]),
    ] },
    Topic { broad: "tasty shop snack plate", pairs: [
        pair(["butter", "cheese"], "milk yellow melt sandwich fridge cow", ["spread churn toast", "holes mouse smelly"]),
        pair(["muffin", "cookie"], "sweet oven crumbs flour chocolate treat", ["fluffy blueberry breakfast", "flat jar browser"]),
        pair(["carrot", "turnip"], "root soup soil peel vegetable boil", ["rabbit pointed snowman", "purple lantern mash"]),
        pair(["cherry", "damson"], "stone tree jam fruit orchard stalk", ["red blossom cocktail", "purple tart gin"]),
    ] },
    Topic { broad: "household useful everyday solid", pairs: [
        pair(["kettle", "teapot"], "spout hot lid pour handle brew", ["whistle boil plug", "china cosy leaves"]),
        pair(["mirror", "window"], "glass frame look wall fragile wipe", ["face vain shaving", "curtains view open"]),
        pair(["closet", "drawer"], "clothes tidy storage open hide knob", ["hangers door skeleton", "slide cutlery desk"]),
        pair(["hammer", "mallet"], "tool hit head handle swing loud", ["nail claw steel", "wooden tent croquet"]),
    ] },
    Topic { broad: "place visit map explore", pairs: [
        pair(["forest", "jungle"], "trees green lost leaves shade dense", ["pine deer acorns", "vines monkeys humid"]),
        pair(["castle", "palace"], "king guards gates grand throne banquet", ["moat siege chess", "luxury ballroom gardens"]),
        pair(["church", "temple"], "prayer holy quiet altar priest candles", ["steeple Sunday pews", "Greek columns forehead"]),
        pair(["desert", "tundra"], "empty harsh vast treeless windy nomads", ["sand hot dunes", "frozen reindeer moss"]),
    ] },
];

impl Topic {
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.pairs.iter().flat_map(|pair| pair.words)
    }

    pub fn broad_clues(&self) -> Vec<&'static str> {
        self.broad.split(' ').collect()
    }

    /// The clues for all of its words together.
    pub fn clues(&self) -> Vec<&'static str> {
        let narrow = self.pairs.iter().flat_map(|pair| [pair.both, pair.only[0], pair.only[1]]);
        narrow.chain([self.broad]).flat_map(|clues| clues.split(' ')).collect()
    }
}

/// The clues that fit `word`: none, if it is not in the list.
pub fn clues_for(word: &str) -> Vec<&'static str> {
    let lists = TOPICS.iter().find_map(|topic| {
        topic.pairs.iter().find_map(|pair| {
            let side = pair.words.iter().position(|&listed| listed == word)?;
            Some([topic.broad, pair.both, pair.only[side]])
        })
    });
    lists.into_iter().flatten().flat_map(|clues| clues.split(' ')).collect()
}

/// A word for the civilians, and a similar one for the fools.
pub fn draw(rng: &mut (impl RandomSource + ?Sized)) -> [&'static str; 2] {
    let pairs: Vec<_> = TOPICS.iter().flat_map(|topic| &topic.pairs).collect();
    let mut words = pick(&pairs, rng).expect("the list is not empty").words;
    shuffle(&mut words, rng);
    words
}
