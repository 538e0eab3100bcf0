//! Command and Memento: a game implements one trait, and gains undo, seek, saves and a playtest.
//! It also shows why undo past a throw is cheating, and how a recording forbids it.
//!
//! Run it with `cargo run --example time_travel`.

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::replay::{Json, Playable, Playtest, Recording, SaveFormat, UndoLimit};
use samples::Fallible;
use samples::pig::solo::{GOAL, Pig};
use samples::pig::{Action, Event};

/// A time traveller plays the dice game Pig.
#[derive(Parser)]
#[command(name = "time_travel")]
struct Flags {
    /// The same seed gives the same game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    let Flags { seed } = Flags::parse();
    samples::run(|out| {
        writeln!(out, "Pig: bank {GOAL} points. A 1 loses all that is at stake.")?;
        writeln!(out, "\nWith free undo, the traveller takes back any loss:")?;
        let mut cheated = play(Recording::new(Pig::new(seed)), out)?;

        writeln!(out, "\nWith the same dice, and no undo past a throw:")?;
        play(Recording::new(Pig::new(seed)).with_undo_limit(UndoLimit::LastReveal), out)?;

        writeln!(out, "\nBack to the middle of the first game, through a save, and on again:")?;
        cheated.seek(cheated.len() / 2)?;
        let format = SaveFormat::new(Json, "pig", 1);
        let mut resumed = format.from_bytes(&format.to_bytes(&cheated)?)?;
        for position in [resumed.position(), resumed.len()] {
            resumed.seek(position)?;
            let Pig { banked, at_stake, .. } = resumed.game();
            writeln!(out, "  after action {position}: {banked} banked, {at_stake} at stake")?;
        }

        // In your own game this belongs in a #[test].
        let seen = Playtest::new(Pig::new)
            .with_invariant("a 1 never scores", |pig| pig.at_stake != 1)
            .with_saves(Json)
            .must_end_within(500)
            .run()?;
        let (games, actions) = (seen.games, seen.accepted);
        Ok(writeln!(out, "\nA playtest of {games} games and {actions} actions found no flaw.")?)
    })
}

/// Throws until it has 20 at stake or the goal in reach, and tries to undo every loss.
fn play(mut recording: Recording<Pig>, out: &mut dyn Write) -> Fallible<Recording<Pig>> {
    let mut is_doomed = false;
    while !recording.game().is_over() {
        let Pig { banked, at_stake, .. } = *recording.game();
        let should_bank = is_doomed || at_stake >= 20 || banked + at_stake >= GOAL;
        let mut happened = None;
        let action = if should_bank { Action::Bank } else { Action::Throw };
        recording.apply(action, |event| happened = Some(event))?;

        is_doomed = false;
        match happened.ok_or("every action reports an event")? {
            Event::Threw { face } => write!(out, "  {face}")?,
            Event::Banked { points } => writeln!(out, "  banks {points}")?,
            Event::Lost { points: 0 } => writeln!(out, "  1  nothing was at stake")?,
            Event::Lost { points } => match recording.undo() {
                Ok(()) => {
                    // The generator went back too, so that 1 is still the next throw.
                    is_doomed = true;
                    write!(out, "  1  << undone")?;
                }
                Err(refusal) => writeln!(out, "  1  loses {points} << refused: {refusal}")?,
            },
        }
    }
    writeln!(out, "{} banked in {} actions.", recording.game().banked, recording.len())?;
    Ok(recording)
}
