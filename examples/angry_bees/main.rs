//! Angry Bees teaches **Strategy**: how a bee moves and what a tag does are values, not subclasses,
//! so both can change during play. A flower swaps the move strategy of the bee that tags it, and a
//! schedule swaps the tag strategy of the whole garden. The bees and flowers come from `create_bee`
//! and `create_flower`, the **Simple Factory** idiom.
//!
//!     cargo run --example angry_bees -- --seed 7

mod story;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use game_patterns::garden::{Event, Garden, Movement, Rules, Settings, Species, Tagged, presets};
use samples::Fallible;

/// Bees with swappable strategies compete for the points of flowers.
#[derive(Parser)]
struct Flags {
    /// The same seed plays the same game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The length of the game, 0 to 1000000
    #[arg(long, value_name = "N", default_value_t = presets::TICKS)]
    #[arg(value_parser = value_parser!(u32).range(..=1_000_000))]
    ticks: u32,
    /// How many bees, 0 to 500000
    #[arg(long, value_name = "N", default_value_t = presets::BEES)]
    #[arg(value_parser = value_parser!(u32).range(..=500_000))]
    bees: u32,
    /// How many flowers, 0 to 500000
    #[arg(long, value_name = "N", default_value_t = presets::FLOWERS)]
    #[arg(value_parser = value_parser!(u32).range(..=500_000))]
    flowers: u32,
    /// Print one line of JSON for every tag, and nothing else
    #[arg(long)]
    json: bool,
    /// Also print every steal
    #[arg(long)]
    full: bool,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        let out = &mut BufWriter::new(out);
        let settings = Settings::default().with_ticks(flags.ticks);
        let settings = settings.with_bees(flags.bees).with_flowers(flags.flowers);
        let mut garden = Garden::new(&settings, flags.seed)?;
        if flags.json {
            play(&mut garden, out, json_line)?;
        } else {
            story::opening(&garden, out)?;
            let tell = if flags.full { story::any_event } else { story::strategy_change };
            let steals = play(&mut garden, out, tell)?;
            if steals > 0 && !flags.full {
                writeln!(out, "Steals between bees: {steals}. Add --full to list them.")?;
            }
            story::ending(&garden, out)?;
        }
        Ok(out.flush()?)
    })
}

/// Returns the number of steals.
fn play(
    garden: &mut Garden,
    out: &mut dyn Write,
    tell: fn(Event, &Garden, &mut dyn Write) -> Fallible,
) -> Fallible<u64> {
    let (mut events, mut steals) = (Vec::new(), 0);
    while !garden.is_over() {
        garden.tick(|event| events.push(event))?;
        for event in events.drain(..) {
            steals += u64::from(matches!(event, Event::Tagged(tag) if tag.is_steal()));
            tell(event, garden, out)?;
        }
    }
    Ok(steals)
}

/// The names of the bee and of its target.
fn names<'g>(tag: &Tagged, garden: &'g Garden) -> [&'g str; 2] {
    [tag.bee, tag.target].map(|id| garden.get(id).expect("nobody leaves this garden").name)
}

fn json_line(event: Event, garden: &Garden, out: &mut dyn Write) -> Fallible {
    #[derive(serde::Serialize)]
    struct Line<'g> {
        tick: u32,
        rules: Rules,
        bee: &'g str,
        target: &'g str,
        kind: Species,
        had: u32,
        gained: u32,
        becomes: Option<Movement>,
    }

    if let Event::Tagged(tag) = event {
        let [bee, target] = names(&tag, garden);
        let Tagged { tick, rules, species: kind, had, gained, becomes, .. } = tag;
        let line = Line { tick, rules, bee, target, kind, had, gained, becomes };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(())
}
