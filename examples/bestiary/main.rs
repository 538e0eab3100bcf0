//! Prototype and Simple Factory: monsters are copies of blueprints that inherit from each other in
//! a data file, and their tactics are made by name.
//!
//!     cargo run --example bestiary
//!     cargo run --example bestiary -- examples/bestiary/monsters.toml examples/bestiary/winter.json
//!     cargo run --example bestiary -- examples/bestiary/{monsters.toml,horde.json} --explain warlord
//!
//! The second file is a mod that patches the first. Misspell something in either to see a fault.

mod monster;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::chance::Generator;
use game_patterns::factory::{Catalog, Loader, Named, Source, SpawnTable};
use samples::{Fallible, plain};
use unicode_width::UnicodeWidthStr;

use crate::monster::{Monster, Tactics};

const ENCOUNTER_SIZE: usize = 5;
/// One long name should not widen every row of the table.
const WIDEST_COLUMN: usize = 40;

/// Loads monsters from blueprint files, shows them, and spawns an encounter.
#[derive(Parser)]
struct Flags {
    /// TOML or JSON files to load in place of the built-in monsters; later ones patch earlier ones
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print only the resolved blueprints, as one JSON object
    #[arg(long)]
    json: bool,
    /// Print only where each value of this blueprint came from
    #[arg(long, value_name = "NAME", conflicts_with = "json")]
    explain: Option<String>,
    /// The same seed spawns the same encounter
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let mut sources: Vec<_> = flags.files.iter().map(Source::file).collect();
        if sources.is_empty() {
            sources.push(Source::toml("monsters.toml", include_str!("monsters.toml")));
        }
        let tactics = monster::tactics()?;
        let monsters = Catalog::load_with(&sources, |_, monster: &Monster| {
            tactics.check(monster.tactic()).map_err(|error| format!("unknown tactic: {error}"))
        })?;

        if let Some(name) = &flags.explain {
            let origins = Loader::new().explain::<Monster>(&sources, name)?;
            return Ok(origins.iter().try_for_each(|origin| writeln!(out, "{origin}"))?);
        }
        if flags.json {
            return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&monsters)?)?);
        }
        show_table(&monsters, out)?;
        spawn_encounter(&monsters, &tactics, &mut Generator::new(flags.seed), out)
    })
}

fn spawn_encounter(
    monsters: &Catalog<Monster>,
    tactics: &Tactics,
    rng: &mut Generator,
    out: &mut dyn Write,
) -> Fallible {
    let weights = monsters.iter().map(|(name, monster)| (name, monster.weight()));
    if weights.clone().all(|(_, weight)| weight == 0) {
        return Ok(writeln!(out, "\nNo encounter: there is no monster with a weight above 0.")?);
    }
    let wilds = SpawnTable::new(monsters, weights)?;

    writeln!(out, "\nAn encounter:")?;
    for _ in 0..ENCOUNTER_SIZE {
        let Named { name, blueprint } = wilds.pick(rng);
        let health = blueprint.health.roll(rng);
        let tactic = tactics.create(blueprint.tactic(), &blueprint.damage)?;
        writeln!(out, "  {} ({health} health) {}", plain(name), tactic.open(rng))?;
    }
    Ok(())
}

fn show_table(monsters: &Catalog<Monster>, out: &mut dyn Write) -> Fallible {
    let heading = ["Monster", "Health", "Damage", "Armour", "Tactic", "Notes"].map(String::from);
    let rows = monsters.iter().map(|(name, monster)| {
        [
            plain(name),
            monster.health.to_string(),
            monster.damage.to_string(),
            monster.armour.unwrap_or(0).to_string(),
            monster.tactic().to_owned(),
            notes(monster),
        ]
    });
    let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
    let widths: [usize; 6] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].width().min(WIDEST_COLUMN)).max().unwrap_or(0)
    });
    for row in &rows {
        let cells = row.iter().zip(widths);
        let padded = cells
            .map(|(cell, width)| cell.clone() + &" ".repeat(width.saturating_sub(cell.width())));
        writeln!(out, "{}", padded.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}

fn notes(monster: &Monster) -> String {
    let resist = monster.resist.unwrap_or_default();
    let resistances = [("fire", resist.fire), ("cold", resist.cold), ("poison", resist.poison)]
        .into_iter()
        .filter_map(|(element, percent)| Some(format!("{element} {}%", percent?)));
    let tags = monster.tags.iter().flatten().map(|tag| plain(tag));
    tags.chain(resistances).collect::<Vec<_>>().join(", ")
}
