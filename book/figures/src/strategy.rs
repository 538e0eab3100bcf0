//! Strategy: a bee's way of flying and the tag rules are values, which the reader swaps in flight.

use game_patterns::chance::Generator;
use game_patterns::garden::{Creature, Movement, Species, create_bee, create_flower, presets};
use game_patterns::strategy::{Cell, Field, Size, Tagging};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Fallible, Figure};

const FLOWERS: [(&str, u32, Cell); 5] = [
    ("aster", 5, Cell::new(1, 0)),
    ("daisy", 9, Cell::new(7, 3)),
    ("nightshade", 3, Cell::new(4, 0)),
    ("rose", 7, Cell::new(7, 0)),
    ("violet", 6, Cell::new(1, 4)),
];
const BEES: [(&str, Movement, Cell); 2] =
    [("A", Movement::Greedy, Cell::new(3, 2)), ("B", Movement::Alpha, Cell::new(4, 4))];

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Rules {
    Standard,
    Advanced,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Movement { bee: String, movement: String },
    Rules(Rules),
    Tick,
}

pub(crate) struct Meadow {
    field: Field<Creature, Movement, Tagging<Species, Movement>>,
    rules: Rules,
    rng: Generator,
    news: String,
}

impl Meadow {
    pub(crate) fn new() -> Fallible<Self> {
        let mut field = Field::new(Size::new(9, 5)?, presets::standard());
        for (name, points, cell) in FLOWERS {
            field.add(create_flower(name, points), cell)?;
        }
        for (name, movement, cell) in BEES {
            let mut bee = create_bee(movement);
            bee.character.name = name.into();
            field.add(bee, cell)?;
        }
        let news = "A dotted line shows where a bee's strategy sends it.".into();
        Ok(Self { field, rules: Rules::Standard, rng: Generator::new(1), news })
    }

    fn tick(&mut self) {
        let mut news = Vec::new();
        self.field.tick(&mut self.rng, |field, tag| {
            let name = |id| field.get(id).map_or("", |seen| &seen.character.name);
            let (bee, target) = (name(tag.tagger), name(tag.target));
            if tag.outcome.gained > 0 {
                news.push(format!("{bee} takes {} from {target}.", tag.outcome.gained));
            }
            let is_new = |movement: &Movement| field.strategy(tag.tagger) != Some(movement);
            if let Some(movement) = tag.outcome.tagger_becomes.filter(is_new) {
                news.push(format!("The {target} makes {bee} {movement:?}."));
            }
            field.apply_tag(tag);
        });
        if !news.is_empty() {
            self.news = news.join(" ");
        }

        let regrowth = presets::REGROWTH;
        if self.field.now().is_multiple_of(regrowth.every) {
            for flower in self.field.iter_mut().filter(|it| it.species == Species::Flower) {
                flower.points = regrowth.up_to.min(flower.points + regrowth.points);
            }
        }
    }
}

impl Figure for Meadow {
    fn apply(&mut self, command: Value) -> Fallible {
        match serde_json::from_value(command)? {
            Command::Movement { bee, movement: name } => {
                let seen = self.field.iter().find(|seen| seen.character.name == bee);
                let id = seen.ok_or("there is no such bee")?.id;
                let movement = Movement::ALL.iter().find(|it| format!("{it:?}") == name);
                self.field.set_strategy(id, *movement.ok_or("there is no such strategy")?)?;
                self.news = format!("{bee} is now {name}, and keeps its place and its points.");
            }
            Command::Rules(rules) => {
                let (tagging, news) = match rules {
                    Rules::Standard => (presets::standard(), "A tag only takes a flower's points."),
                    Rules::Advanced => {
                        (presets::advanced(), "A daisy makes a bee Alpha. A rose makes it Greedy.")
                    }
                };
                self.field.set_tagging(tagging);
                (self.rules, self.news) = (rules, news.into());
            }
            Command::Tick => self.tick(),
        }
        Ok(())
    }

    fn view(&self) -> Value {
        let (mut flowers, mut bees) = (Vec::new(), Vec::new());
        for seen in self.field.iter() {
            let (Creature { name, points, species, .. }, at) = (seen.character, seen.position);
            let mut entry = json!({ "name": name, "points": points, "x": at.x, "y": at.y });
            match self.field.strategy(seen.id) {
                Some(&movement) if *species == Species::Bee => {
                    // Planning on copies changes nothing. A random step cannot be known in advance.
                    let plan = self.field.clone().plan(seen.id, &mut self.rng.clone());
                    let target = plan.ok().flatten().filter(|_| movement != Movement::Random);
                    entry["target"] = json!(target.map(|cell| json!({ "x": cell.x, "y": cell.y })));
                    entry["movement"] = json!(format!("{movement:?}"));
                    bees.push(entry);
                }
                _ => flowers.push(entry),
            }
        }
        json!({
            "width": self.field.size().width(),
            "height": self.field.size().height(),
            "flowers": flowers,
            "bees": bees,
            "movements": presets::BEE_MOVEMENTS.map(|it| format!("{it:?}")),
            "all_rules": [Rules::Standard, Rules::Advanced],
            "rules": self.rules,
            "tick": self.field.now(),
            "news": self.news,
        })
    }
}
