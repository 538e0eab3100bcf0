//! Which file a fault names when the game's check refuses a blueprint that several files made.

use game_patterns_factory::{Catalog, LoadError, Source};

use crate::toml;

#[derive(Debug, serde::Deserialize)]
struct Mage {
    spells: Vec<String>,
    level: u8,
}

const BASE: &str = "[mage]\nlevel = 1\nspells = ['fire']\n[witch]\nextends = 'mage'";

fn refusal(base: &str, mods: [&str; 2]) -> LoadError {
    let sources =
        [toml(base), Source::toml("one.toml", mods[0]), Source::toml("two.toml", mods[1])];
    let check = |_: &str, mage: &Mage| match mage.spells.iter().find(|it| it.len() != 4) {
        Some(spell) => Err(format!("no spell is called {spell}")),
        None if mage.level > 9 => Err("too strong".into()),
        None => Ok(()),
    };
    Catalog::load_with(&sources, check).unwrap_err()
}

#[test]
fn the_fault_points_to_the_file_that_wrote_the_bad_name() {
    let (bad, good) = ("[mage]\nadd.spells = ['fires']", "mage.add.spells = ['cold']");
    let error = refusal(BASE, [bad, good]);
    let expected = "2 faults in the blueprints
  one.toml:2: in `mage`: no spell is called fires (also written in base.toml:1, two.toml:1)
  one.toml:2: in `witch` (extends `mage`): no spell is called fires (also written in base.toml:4, two.toml:1)";
    assert_eq!(error.to_string(), expected);
    // This is what `main` prints.
    assert_eq!(format!("{error:?}"), expected);

    assert_eq!(refusal(BASE, [good, bad]).faults()[0].file(), "two.toml");
    assert_eq!(refusal(&BASE.replace("fire", "fir"), [good, ""]).faults()[0].file(), "base.toml");
}

#[test]
fn a_fault_that_mentions_no_value_names_every_file_that_made_the_blueprint() {
    assert_eq!(
        refusal(BASE, ["witch.level = 10", "mage.level = 2"]).to_string(),
        "two.toml:1: in `witch` (extends `mage`): too strong (also written in base.toml:4, one.toml:1)"
    );
    assert_eq!(
        refusal(BASE, ["witch.unset = 'level'", ""]).to_string(),
        "base.toml:4: in `witch` (extends `mage`), field `level`: missing field (also written in one.toml:1)"
    );
}
