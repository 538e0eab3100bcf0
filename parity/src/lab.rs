//! The lab's totals, intervals, tests, tables and pictures.

use game_patterns::bots::{Random, Search};
use game_patterns::lab::{Experiment, Measure, Sweep};

use crate::Fallible;
use crate::nim::Nim;

pub fn run(out: &mut Vec<String>) -> Fallible {
    let experiment = |stones: u32| {
        Experiment::new(move |seed| Nim { stones, turn: (seed % 3) as usize })
            .with_max_actions(7)
            .with_event_measure("threes", |&taken| taken == 3)
            .with_wins_by("seat", |_, _, seat| seat)
            .between([("random", Random); 3])
    };
    let mut report = experiment(12).run(0..100)?;
    resume!(out, report);
    report.measures().for_each(|measure| note!(out, report.estimate(measure)));

    let sweep = Sweep::run("stones", [4, 8, 12], experiment, 0..50)?;
    sweep.steps().iter().for_each(|step| note!(out, step.differences));
    let ladder = experiment(8).ladder([0, 20], Search::new, 0..12)?;
    out.extend([report.to_string(), sweep.to_string(), ladder.to_string(), ladder.to_svg()]);
    out.extend(sweep.to_svg(&Measure::MedianLength));
    Ok(())
}
