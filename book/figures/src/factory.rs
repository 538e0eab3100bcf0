//! Prototype: the reader edits a blueprint file, and sees its monsters or its faults.

use game_patterns::factory::{Catalog, Source};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Fallible, Figure};

/// The file is loaded again after every key, so it must stay small.
const MAX_BYTES: usize = 10_000;

const FIRST_TEXT: &str = r#"[goblin]
health = 10
damage = 3
tags = ["small"]

[chief]
extends = "goblin"
health = 30

[ghost]
extends = "chief"
multiply.health = 0.5
add.tags = ["undead"]"#;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Monster {
    health: u32,
    damage: u32,
    #[serde(default)]
    tags: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Edit(String),
}

pub(crate) struct Bestiary {
    text: String,
}

impl Bestiary {
    pub(crate) fn new() -> Self {
        Self { text: FIRST_TEXT.into() }
    }
}

impl Figure for Bestiary {
    fn apply(&mut self, command: Value) -> Fallible {
        let Command::Edit(text) = serde_json::from_value(command)?;
        if text.len() > MAX_BYTES {
            return Err(format!("this figure reads at most {MAX_BYTES} bytes").into());
        }
        self.text = text;
        Ok(())
    }

    fn view(&self) -> Value {
        let (mut monsters, mut faults) = (Vec::new(), Vec::new());
        let source = Source::toml("monsters.toml", self.text.as_str());
        let news = match Catalog::<Monster>::load(&[source]) {
            Ok(catalog) => {
                monsters.extend(catalog.iter().map(|(name, it)| json!({ "name": name, "is": it })));
                format!("Blueprints loaded: {}.", catalog.len())
            }
            Err(error) => {
                let found = error.faults().iter();
                faults.extend(found.map(|it| json!({ "line": it.line(), "text": it.to_string() })));
                format!("Nothing was loaded. Faults: {}.", faults.len() + error.omitted())
            }
        };
        json!({ "text": self.text, "monsters": monsters, "faults": faults, "news": news })
    }
}
