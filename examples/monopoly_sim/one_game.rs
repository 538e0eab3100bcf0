//! One of the simulated games, told as the `monopoly` example tells its own.

use std::io::Write;

use crate::flags::{Experiment, Plan};
use samples::Fallible;
use samples::monopoly::narrate::NAMES;
use samples::monopoly::story;

pub fn tell(plan: &Plan, number: u64, out: &mut dyn Write) -> Fallible {
    let Some(variant) = &plan.variant else { return play_aloud(&plan.baseline, number, out) };
    writeln!(out, "== Baseline ==")?;
    play_aloud(&plan.baseline, number, out)?;
    writeln!(out, "\n== Versus ==")?;
    play_aloud(variant, number, out)
}

fn play_aloud(experiment: &Experiment, number: u64, out: &mut dyn Write) -> Fallible {
    let mut contest = experiment.game(number);
    let seats = NAMES.iter().zip(contest.bots()).map(|(name, bot)| format!("{name} ({bot})"));
    writeln!(out, "Game {number}: {}", seats.collect::<Vec<_>>().join(", "))?;
    story::opening(contest.game().view(), out)?;

    let mut events = Vec::new();
    while contest.step(|event| events.push(event)).is_some() {
        for event in events.drain(..) {
            story::tell(&event, contest.game().view(), out)?;
        }
    }
    Ok(story::standings(contest.game().view(), out)?)
}
