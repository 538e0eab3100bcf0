//! The lab's totals, intervals, tests, tables and pictures.

use game_patterns::bots::{Contest, NoSecrets, Playable, Random, Reveal, Search};
use game_patterns::lab::{Experiment, Measure, Sweep};

use crate::Fallible;

/// Three players take 1 to 3 sticks in turn, and whoever takes the last scores.
#[derive(Clone, Hash)]
struct Nim {
    sticks: u8,
    turn: usize,
}

impl Playable for Nim {
    type Action = u8;
    type Event = u8;
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u8> {
        (1..=self.sticks.min(3)).collect()
    }

    fn apply(&mut self, take: &u8, mut on_event: impl FnMut(u8)) -> Result<Reveal, &'static str> {
        self.sticks = self.sticks.checked_sub(*take).ok_or("there are too few sticks")?;
        self.turn = (self.turn + 1) % 3;
        on_event(*take);
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.sticks == 0
    }
}

impl NoSecrets for Nim {}

impl Contest for Nim {
    fn seats(&self) -> usize {
        3
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn]
    }

    fn score(&self, seat: usize) -> f64 {
        if self.is_over() && self.turn == (seat + 1) % 3 { 0.7 } else { 0.1 }
    }
}

pub fn run(out: &mut Vec<String>) -> Fallible {
    let experiment = |sticks: u8| {
        Experiment::new(move |seed| Nim { sticks, turn: (seed % 3) as usize })
            .with_max_actions(7)
            .with_event_measure("threes", |&taken| taken == 3)
            .with_wins_by("seat", |_, _, seat| seat)
            .between([("random", Random); 3])
    };
    let mut report = experiment(12).run(0..100)?;
    resume!(out, report);
    report.measures().for_each(|measure| note!(out, report.estimate(measure)));

    let sweep = Sweep::run("sticks", [4, 8, 12], experiment, 0..50)?;
    sweep.steps().iter().for_each(|step| note!(out, step.differences));
    let ladder = experiment(8).ladder([0, 20], Search::new, 0..12)?;
    out.extend([report.to_string(), sweep.to_string(), ladder.to_string(), ladder.to_svg()]);
    out.extend(sweep.to_svg(&Measure::MedianLength));
    Ok(())
}
