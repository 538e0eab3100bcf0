//! What designers write: the newer dice notation, and edits in blueprints.

use game_patterns::chance::{Dice, Generator};
use game_patterns::factory::{Catalog, Source};

use crate::{Fallible, json};

const EXPRESSIONS: &str = "d% 4dF 4dFkh2 0d6 5d6dl1dh1 d6r1 2d6ro<=2 2d6ro1ro2 d4! 3d10!>=9 \
    5d4!!kh3 4d4r1!dl1 d20+-5 3d6x10 (d8+1)*d4 2*(d4−d6)";

pub fn dice(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(8);
    for text in EXPRESSIONS.split(' ') {
        let mut dice: Dice = text.parse()?;
        resume!(out, dice);
        note!(out, (json(&dice)?, dice.min(), dice.max(), [(); 20].map(|()| dice.roll(rng))));
        for _ in 0..3 {
            out.push(json(&dice.roll_shown(rng))?);
        }
        let odds = dice.odds()?;
        note!(out, (odds.mean(), odds.exactly(3), odds.at_least(5), odds.iter().count()));
    }
    Ok(())
}

const MONSTERS: &str = r#"
    [goblin]
    health = 7
    speed = 1.25
    bite = "d6"
    tags = ["small", "green"]
    resist = { fire = 5, cold = 1 }
    tactic = "ambush"

    [elite]
    abstract = true
    multiply.health = 2
    add.tags = ["elite"]

    [chief]
    extends = "goblin"
    unset = ["tactic", "resist.fire"]
    remove.tags = ["small"]
    multiply = { health = 1.5, speed = 1.1, bite = 2 }
    add = { tags = ["boss"], bite = "d4+1", resist.cold = 10 }

    [king]
    extends = ["chief", "elite"]
    unset = "resist"
    resist.acid = 3
"#;

#[derive(serde::Serialize, serde::Deserialize)]
struct Monster {
    health: u32,
    speed: f64,
    bite: Dice,
    tags: Vec<String>,
    resist: std::collections::BTreeMap<String, i32>,
    tactic: Option<String>,
}

pub fn blueprint_edits(out: &mut Vec<String>) -> Fallible {
    let sources = [
        Source::toml("base", MONSTERS),
        Source::json("harder", r#"{"goblin": {"add": {"health": 2, "tags": ["angry"]}}}"#),
        Source::toml("winter", "goblin.remove.tags = ['green']\nking.multiply.health = 0.5"),
    ];
    for count in 1..=sources.len() {
        for monster in Catalog::<Monster>::load(&sources[..count])?.iter() {
            out.push(json(&monster)?);
        }
    }
    Ok(())
}
