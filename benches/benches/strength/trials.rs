//! The three ways to judge a bot: by its wins, by solved positions, and by exact odds.

use cpu_time::ThreadTime;
use game_patterns::bots::{Bot, Contest, Match, Playable, Status, Viewpoint};
use game_patterns::chance::Generator;
use samples::connect_four::{ConnectFour, Wary};
use samples::pig::{HoldAt, Pig};

use crate::hero::Hero;
use crate::pig_odds::Odds;

/// Positions solved with the `connect-four-ai` crate, each with the columns that keep its result.
const SOLVED: &str = include_str!("connect_four.csv");

/// One game or one position.
#[derive(Default)]
pub struct Trial {
    /// From 0 to 1.
    pub result: f64,
    /// The hero's moves that offered a choice, and the CPU time of all its moves.
    pub moves: u32,
    pub seconds: f64,
}

impl Trial {
    fn time<T>(&mut self, choices: usize, decide: impl FnOnce() -> T) -> T {
        let start = ThreadTime::now();
        let decision = decide();
        self.seconds += start.elapsed().as_secs_f64();
        self.moves += u32::from(choices > 1);
        decision
    }
}

/// The hero's share of the win, in the seat that `number` gives it.
pub fn wins<G: Contest + 'static>(
    game: G,
    hero: Box<dyn Bot<G>>,
    rival: impl Bot<G> + Copy + 'static,
    number: u64,
) -> Trial {
    let (place, mut trial) = (number as usize % game.seats(), Trial::default());
    let mut bots = Vec::from_iter((1..game.seats()).map(|_| Box::new(rival) as Box<dyn Bot<G>>));
    bots.insert(place, hero);
    let mut contest = Match::new(game, bots, Generator::stream(number, 1)).unwrap();
    while let Status::Bot(seat) = contest.status().unwrap() {
        let choices = Viewpoint::new(contest.game(), seat).actions().count();
        let mut step = || contest.step(|_| {}).unwrap();
        if seat == place {
            trial.time(choices, step)
        } else {
            step()
        };
    }
    assert_eq!(contest.last_overrule(), None);
    let winners = contest.winners().unwrap();
    Trial { result: f64::from(winners.contains(&place)) / winners.len() as f64, ..trial }
}

/// Whether the hero chooses a best column in a solved position of Connect Four.
pub fn solves(hero: Hero, number: u64) -> Trial {
    let row = SOLVED.lines().skip(1).cycle().nth(number as usize).unwrap();
    let [moves, best, _] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
    let (game, mut trial) = (moves.parse::<ConnectFour>().unwrap(), Trial::default());
    let (viewpoint, rng) = (Viewpoint::new(&game, game.turn()), &mut Generator::new(number));
    let column = trial.time(viewpoint.actions().count(), || hero.bot(Wary).decide(&viewpoint, rng));
    Trial { result: best.contains(&column.unwrap().to_string()).into(), ..trial }
}

/// A perfect player's chance against hold-at-20, less what each of the hero's choices lost. Its mean
/// is the hero's chance of winning, with far less noise than a count of wins.
pub fn chance_at_pig(hero: Hero, odds: &Odds, number: u64) -> Trial {
    let (seat, rng) = (number as usize % 2, &mut Generator::stream(number, 1));
    let (mut game, mut hero) = (Pig::new(number), hero.bot(HoldAt(20)));
    let mut trial = Trial { result: odds.at_start(seat), ..Trial::default() };
    while !game.is_over() {
        let viewpoint = Viewpoint::new(&game, game.standing.turn());
        let action = if viewpoint.seat() == seat {
            let action = trial.time(viewpoint.actions().count(), || hero.decide(&viewpoint, rng));
            trial.result -= odds.cost(game.standing, action.unwrap());
            action
        } else {
            HoldAt(20).decide(&viewpoint, rng)
        };
        game.apply(&action.unwrap(), |_| {}).unwrap();
    }
    trial
}
