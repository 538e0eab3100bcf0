//! How well the search plays. Every run is seeded, so the results are the same on any machine.
//!
//!     cargo bench --bench strength
//!     cargo bench --bench strength -- deck_builder learning games=20 simulations=500
//!
//! Name games and bots to run only those. `RAYON_NUM_THREADS=1` keeps it to one thread.

mod hero;
mod pig_odds;
mod score_only;
mod trials;

use std::process::ExitCode;
use std::sync::LazyLock;

use hero::{Hero, Kind};
use pig_odds::Odds;
use rayon::prelude::*;
use samples::deck_builder::{DeckBuilder, MoneyRule};
use samples::hoard::{self, Hoard};
use samples::oh_hell::{self, OhHell, Searcher};
use samples::skirmish::{self, Skirmish};
use samples::take_or_pay::{self, TakeOrPay};
use trials::{Trial, chance_at_pig, solves, wins};

/// A game's name, its default number of trials, and how to run the trial with a given number.
type Game = (&'static str, u64, fn(Hero, u64) -> Trial);

static PIG_ODDS: LazyLock<Odds> = LazyLock::new(Odds::solve);

const GAMES: [Game; 9] = [
    ("connect_four", 4_000, solves),
    ("pig", 200, |hero, number| chance_at_pig(hero, &PIG_ODDS, number)),
    ("hoard", 400, |hero, number| {
        wins(Hoard::new(number), hero.bot(hoard::RuleOfThumb), hoard::RuleOfThumb, number)
    }),
    ("take_or_pay", 400, |hero, number| {
        let rule = take_or_pay::RuleOfThumb;
        wins(TakeOrPay::new(number), hero.bot(rule), rule, number)
    }),
    ("skirmish", 100, |hero, number| {
        let rule = skirmish::RuleOfThumb;
        wins(Skirmish::new(number), hero.bot(rule), rule, number)
    }),
    ("oh_hell", 60, |hero, number| {
        let rule = oh_hell::RuleOfThumb;
        wins(OhHell::new(3, 7, number).unwrap(), hero.bot(rule), rule, number)
    }),
    // The example's bot, whose rollouts stop at the end of the deal.
    ("oh_hell_example", 600, |hero, number| {
        let searcher = Box::new(Searcher(hero.simulations));
        wins(OhHell::new(3, 7, number).unwrap(), searcher, oh_hell::RuleOfThumb, number)
    }),
    ("deck_builder", 60, |hero, number| {
        wins(DeckBuilder::new(2, number).unwrap(), hero.bot(MoneyRule), MoneyRule, number)
    }),
    ("deck_builder_no_reward", 60, |hero, number| {
        let bot = hero.bot_without_reward(MoneyRule);
        wins(DeckBuilder::new(2, number).unwrap(), bot, MoneyRule, number)
    }),
];

fn main() -> ExitCode {
    let (mut games, mut kinds, mut trials, mut simulations) = (vec![], vec![], None, 1_000);
    for word in std::env::args().skip(1).filter(|word| !word.starts_with('-')) {
        let number = |name| word.strip_prefix(name)?.parse::<u32>().ok();
        if let Some(game) = GAMES.into_iter().find(|game| game.0 == word) {
            games.push(game);
        } else if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == word) {
            kinds.push(kind);
        } else if let Some(number @ 1..) = number("games=") {
            trials = Some(number.into());
        } else if let Some(number) = number("simulations=") {
            simulations = number;
        } else {
            let (games, bots) = (GAMES.map(|game| game.0), Kind::ALL.map(Kind::name));
            eprintln!(
                "{word:?} is not games=N, simulations=N, one of {games:?} or one of {bots:?}"
            );
            return ExitCode::FAILURE;
        }
    }
    for &(name, default_trials, trial) in if games.is_empty() { &GAMES[..] } else { &games } {
        for &kind in if kinds.is_empty() { &Kind::ALL[..] } else { &kinds } {
            if name != "oh_hell_example" || kind == Kind::RuleRollouts {
                report(name, Hero { kind, simulations }, trials.unwrap_or(default_trials), trial);
            }
        }
    }
    ExitCode::SUCCESS
}

/// Prints the mean result with its 95% margin, and the hero's CPU time for one move.
fn report(game: &str, hero: Hero, count: u64, trial: fn(Hero, u64) -> Trial) {
    let trials: Vec<Trial> = (0..count).into_par_iter().map(|number| trial(hero, number)).collect();
    let total = |of: &dyn Fn(&Trial) -> f64| trials.iter().map(of).sum::<f64>();
    let mean = total(&|trial| trial.result) / count as f64;
    let margin = 1.96 * total(&|trial| (trial.result - mean).powi(2)).sqrt() / count as f64;
    let per_move = total(&|trial| trial.seconds) / total(&|trial| trial.moves.into());
    println!(
        "{game:<23}{:<16}{:5.1}% ± {:4.1} of {count:<6}{:8.2} ms a move",
        hero.kind.name(),
        100.0 * mean,
        100.0 * margin,
        1_000.0 * per_move,
    );
}
