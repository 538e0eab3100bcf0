use std::ops::Range;

use game_patterns::bots::{Contest, NoSecrets, Playable, Reveal, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::lab::{Experiment, ExperimentError, Measure, Report, Sweep};

use crate::harness::check;

/// Two players take 1 or 2 sticks in turn, and whoever takes the last wins.
#[derive(Clone, Hash)]
struct Nim {
    sticks: u8,
    turn: usize,
}

impl Playable for Nim {
    type Action = u8;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u8> {
        (1..=self.sticks.min(2)).collect()
    }

    fn apply(&mut self, take: &u8, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        self.sticks = self.sticks.checked_sub(*take).ok_or("there are too few sticks")?;
        self.turn = 1 - self.turn;
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.sticks == 0
    }
}

impl NoSecrets for Nim {}

impl Contest for Nim {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turn]
    }

    fn score(&self, seat: usize) -> f64 {
        f64::from(self.is_over() && seat != self.turn)
    }
}

/// Unlike a built-in bot it will never improve, so the fixtures can pin its games.
fn taker(most: u32) -> impl Fn(&Viewpoint<Nim>, &mut Generator) -> Option<u8> + Copy + Send + Sync {
    move |viewpoint, _| Some(viewpoint.view().sticks.min(most as u8))
}

fn experiment(fewest: u8) -> Experiment<Nim> {
    Experiment::new(move |seed| Nim { sticks: fewest + (seed % 5) as u8, turn: 0 })
        .with_name("Nim")
        .with_seed(u64::MAX)
        .with_max_actions(4)
        .with_bot("slow", taker(1))
        .with_bot("quick", taker(2))
        .with_measure("debt", |end| -1e11 * f64::from(end.sticks))
        .with_wins_by("parity", |start, _, _| start.sticks % 2)
}

const GAMES: u64 = 12;

/// What `play` makes of each game alone. Made once, since the harness takes many steps.
fn singles<T>(play: impl Fn(Range<u64>) -> Result<T, ExperimentError>) -> Vec<T> {
    (0..GAMES).map(|number| play(number..number + 1).unwrap()).collect()
}

fn any<'a, T>(singles: &'a [T], rng: &mut Generator) -> &'a T {
    &singles[rng.up_to(GAMES as u32 - 1) as usize]
}

/// Drawing is slow, so only a few steps do it.
fn draws(rng: &mut Generator) -> bool {
    rng.up_to(29) == 0
}

fn assert_valid(report: &Report) {
    for wins in [report.win_rates_by_bot(), report.win_rates_by_position()] {
        assert!((wins.iter().map(|wins| wins.value).sum::<f64>() - 1.0).abs() < 1e-9);
    }
    let finished: u64 = report.histogram().iter().map(|bar| bar.games).sum();
    assert_eq!(finished + report.cut_off(), report.games());
    assert!(report.win_rates_by("parity").values().all(|wins| wins.high <= 1.0));
}

#[test]
fn report() {
    let parts = singles(|games| experiment(3).run(games));
    let start = |rng: &mut Generator| any(&parts, rng).clone();
    check("lab-report", start, |report, rng| {
        let merged = report.merge(any(&parts, rng));
        assert_valid(report);
        (merged, draws(rng).then(|| report.to_string()))
    });
}

#[test]
fn comparison() {
    let parts = singles(|games| experiment(3).compare(&experiment(4), games));
    let start = |rng: &mut Generator| any(&parts, rng).clone();
    check("lab-comparison", start, |comparison, rng| {
        (comparison.merge(any(&parts, rng)), draws(rng).then(|| comparison.to_string()))
    });
}

#[test]
fn sweep() {
    let sweep = Sweep::run("sticks", [3, 4], experiment, 0..GAMES).unwrap();
    let draw = |sweep: &Sweep| (sweep.to_string(), sweep.to_svg(&Measure::MedianLength));
    check("lab-sweep", |_| sweep.clone(), |sweep, rng| draws(rng).then(|| draw(sweep)));
}

#[test]
fn ladder() {
    let ladder = experiment(3).ladder([1, 2], taker, 0..GAMES).unwrap();
    check("lab-ladder", |_| ladder.clone(), |ladder, rng| draws(rng).then(|| ladder.to_svg()));
}
