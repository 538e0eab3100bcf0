//! The secret words, and the clues that the bots know for them.

use std::collections::HashSet;
use std::sync::LazyLock;

use game_patterns_chance::{RandomSource, pick, shuffle};

/// Words of one length, so that knowing the length does not give the word away.
pub(crate) struct Topic {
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
pub(crate) static TOPICS: [Topic; 5] = [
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
    pub(crate) fn words(&self) -> impl Iterator<Item = &'static str> {
        self.pairs.iter().flat_map(|pair| pair.words)
    }

    pub(crate) fn broad_clues(&self) -> Vec<&'static str> {
        self.broad.split(' ').collect()
    }

    /// The clues for all of its words together.
    pub(crate) fn clues(&self) -> Vec<&'static str> {
        let narrow = self.pairs.iter().flat_map(|pair| [pair.both, pair.only[0], pair.only[1]]);
        narrow.chain([self.broad]).flat_map(|clues| clues.split(' ')).collect()
    }
}

/// The pairs of similar words that come with the game, and that its bots have clues for.
pub fn word_pairs() -> impl Iterator<Item = [&'static str; 2]> {
    TOPICS.iter().flat_map(|topic| &topic.pairs).map(|pair| pair.words)
}

/// Whether a guess or a name matches another, ignoring case and space at either end.
/// [`Game::interpret`](crate::Game::interpret) forgives more in a guess that a person typed.
pub fn is_same_word(a: &str, b: &str) -> bool {
    a.trim().to_lowercase() == b.trim().to_lowercase()
}

/// Whether `word` is a clue for any word in the list.
pub(crate) fn is_known_clue(word: &str) -> bool {
    static CLUES: LazyLock<HashSet<String>> = LazyLock::new(|| {
        TOPICS.iter().flat_map(Topic::clues).map(str::to_ascii_lowercase).collect()
    });
    CLUES.contains(&word.to_ascii_lowercase())
}

/// The clues that fit `word`: none, if it is not in the list.
pub(crate) fn clues_for(word: &str) -> Vec<&'static str> {
    let lists = TOPICS.iter().find_map(|topic| {
        topic.pairs.iter().find_map(|pair| {
            let side = pair.words.iter().position(|&listed| listed.eq_ignore_ascii_case(word))?;
            Some([topic.broad, pair.both, pair.only[side]])
        })
    });
    lists.into_iter().flatten().flat_map(|clues| clues.split(' ')).collect()
}

/// More words that fit `word`. A bot understands them, but never says them.
pub(crate) fn associations(word: &str) -> impl Iterator<Item = &'static str> {
    let lines = include_str!("associations.txt").lines().filter_map(|line| line.split_once(": "));
    let is_about = move |words: &str| words.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    lines.filter(move |(words, _)| is_about(words)).flat_map(|(_, more)| more.split(' '))
}

/// A word for the civilians, and a similar one for the fools.
pub(crate) fn draw(rng: &mut (impl RandomSource + ?Sized)) -> [&'static str; 2] {
    let pairs: Vec<_> = word_pairs().collect();
    let mut words = *pick(&pairs, rng).expect("the list is not empty");
    shuffle(&mut words, rng);
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_clue_gives_a_word_away_and_neither_does_its_length() {
        for topic in &TOPICS {
            let letters = topic.words().next().unwrap().len();
            for word in topic.words() {
                assert_eq!((word.len(), clues_for(word).len()), (letters, 13), "{word}");
                let mut clues = TOPICS.iter().flat_map(|topic| topic.clues());
                assert_eq!(clues.find(|clue| clue.contains(word)), None);
            }
        }
    }
}
