//! How well the search plays. Every run is seeded, so the figures are the same on any machine.
//!
//!     cargo bench --bench strength [-- solved | pig_costs | pig | oh_hell]

mod pig_odds;

use game_patterns::bots::{Bot, Contest, Match, Playable, Random, Search, Viewpoint};
use game_patterns::chance::Generator;
use pig_odds::Odds;
use rayon::prelude::*;
use samples::connect_four::{ConnectFour, Wary};
use samples::oh_hell::{OhHell, RuleOfThumb, Searcher};
use samples::pig::{HoldAt, Pig};

/// Positions solved with the `connect-four-ai` crate, each with the columns that keep its result.
const SOLVED: &str = include_str!("connect_four.csv");

fn main() {
    let names: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |name| names.is_empty() || names.iter().any(|wanted| wanted == name);
    if is_wanted("solved") {
        for simulations in [1_000, 10_000] {
            let search = Search::new(simulations);
            let what = |rollouts| format!("Solved positions, {simulations} {rollouts} rollouts");
            report(&what("random"), 2_000, |number| solves(search, number));
            report(&what("wary"), 800, |number| solves(search.with_rollouts(Wary), number));
        }
    }
    let pig_search = Search::new(10_000).with_rollouts(HoldAt(20));
    if is_wanted("pig_costs") {
        let odds = Odds::solve();
        let [first, second] = [0, 1].map(|seat| 100.0 * odds.at_start(seat));
        println!("Pig, the best reply to hold-at-20: {first:.2}% first and {second:.2}% second");
        report("Pig, that less the search's mistakes", 24, |number| {
            chance_at_pig(pig_search, &odds, number)
        });
    }
    if is_wanted("pig") {
        report("Pig, games won against hold-at-20", 1_000, |number| {
            wins(Pig::new(number), pig_search, HoldAt(20), number)
        });
    }
    if is_wanted("oh_hell") {
        let deal = |number| OhHell::new(3, 7, number).unwrap();
        report("Oh Hell, the rule of thumb against two random bots", 3_000, |number| {
            wins(deal(number), RuleOfThumb, Random, number)
        });
        report("Oh Hell, 300 simulations against two rules of thumb", 600, |number| {
            wins(deal(number), Searcher(300), RuleOfThumb, number)
        });
    }
}

/// Prints the mean of `trials` results from 0 to 1, with its 95% margin.
fn report(what: &str, trials: u64, trial: impl Fn(u64) -> f64 + Send + Sync) {
    let results: Vec<f64> = (0..trials).into_par_iter().map(trial).collect();
    let mean = results.iter().sum::<f64>() / trials as f64;
    let squares: f64 = results.iter().map(|result| (result - mean).powi(2)).sum();
    let margin = 1.96 * squares.sqrt() / trials as f64;
    println!("{what}: {:.1}% ± {:.1} of {trials}", 100.0 * mean, 100.0 * margin);
}

fn solves(mut bot: impl Bot<ConnectFour>, number: u64) -> f64 {
    let row = SOLVED.lines().skip(1).cycle().nth(number as usize).unwrap();
    let [moves, best, _] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
    let game: ConnectFour = moves.parse().unwrap();
    let viewpoint = Viewpoint::new(&game, game.turn());
    let column = bot.decide(&viewpoint, &mut Generator::new(number)).unwrap();
    best.contains(&column.to_string()).into()
}

/// The best reply's chance, less what each of the hero's choices gave away. Its mean is the hero's
/// chance of winning, with far less noise than a count of wins, but it cannot see cheating.
fn chance_at_pig(mut hero: impl Bot<Pig>, odds: &Odds, number: u64) -> f64 {
    let (seat, rng) = (number as usize % 2, &mut Generator::stream(number, 1));
    let (mut game, mut chance) = (Pig::new(number), odds.at_start(seat));
    while !game.is_over() {
        let turn = game.standing.turn();
        let bot: &mut dyn Bot<Pig> = if turn == seat { &mut hero } else { &mut HoldAt(20) };
        let action = bot.decide(&Viewpoint::new(&game, turn), rng).unwrap();
        if turn == seat {
            chance -= odds.cost(game.standing, action);
        }
        game.apply(&action, |_| {}).unwrap();
    }
    chance
}

/// The hero's share of the win, in the seat that `number` gives it.
fn wins<G: Contest>(
    game: G,
    hero: impl Bot<G> + Copy,
    rival: impl Bot<G> + Copy,
    number: u64,
) -> f64 {
    let place = number as usize % game.seats();
    let bots = (0..game.seats()).map(|seat| -> Box<dyn Bot<G>> {
        if seat == place { Box::new(hero) } else { Box::new(rival) }
    });
    let mut contest = Match::new(game, bots, Generator::stream(number, 1)).unwrap();
    while let Some(played) = contest.step(|_| {}).unwrap() {
        assert!(!played.overruled);
    }
    let winners = contest.winners().unwrap();
    f64::from(winners.contains(&place)) / winners.len() as f64
}
