//! Boards, squares and bots for the tests.

use game_patterns_monopoly_lab::chance::{RandomSource, pick};
use game_patterns_monopoly_lab::monopoly::board::{BoardPlan, Instruction, Square, SquareKind};
use game_patterns_monopoly_lab::monopoly::bots::BuiltinBot;
use game_patterns_monopoly_lab::monopoly::effect::{Effect, Movement};
use game_patterns_monopoly_lab::monopoly::{Board, CLASSIC_BOARD, Rules, SIMPLE_BOARD, Seat, View};
use game_patterns_monopoly_lab::{Experiment, LandingOdds};

/// A square that gives one of its instructions at random. With none, it keeps its movement secret.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wheel(pub Vec<Instruction>);

impl Effect for Wheel {
    fn resolve(
        &self,
        _: Seat,
        _: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        pick(&self.0, rng).into_iter().copied().collect()
    }

    fn movement(&self) -> Movement {
        if self.0.is_empty() { Movement::Unknown } else { Movement::OneOf(self.0.clone()) }
    }
}

pub(crate) fn wheel(instructions: &[Instruction]) -> SquareKind<Wheel> {
    SquareKind::Custom(Wheel(instructions.to_vec()))
}

/// Go, and then squares that do nothing, but for those in `special`.
pub(crate) fn ring(
    size: usize,
    special: impl IntoIterator<Item = (usize, SquareKind<Wheel>)>,
) -> BoardPlan<Wheel> {
    let mut plan = BoardPlan::new("Ring");
    plan.squares = vec![Square::new("Lawn", SquareKind::FreeParking); size];
    plan.squares[0] = Square::new("Go", SquareKind::Go);
    for (place, kind) in special {
        plan.squares[place] = Square::new("Special", kind);
    }
    plan
}

pub(crate) fn board(plan: BoardPlan<Wheel>) -> Board<Wheel> {
    Board::new(plan).unwrap()
}

/// Each square's share, and then the prisoners'.
pub(crate) fn shares<E>(odds: &LandingOdds<E>) -> Vec<f64> {
    odds.board().iter().map(|(square, _)| odds.landing(square)).chain([odds.in_jail()]).collect()
}

#[track_caller]
pub(crate) fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    assert_eq!(found.len(), expected.len());
    for (place, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!((found - expected).abs() <= tolerance, "at {place}: {found} is not {expected}");
    }
}

pub(crate) fn limited(mut rules: Rules, rounds: u32) -> Rules {
    rules.round_limit = Some(rounds);
    rules
}

/// Classic games, some of which finish and some of which are cut off.
pub(crate) fn classic(seed: u64) -> Experiment {
    let bots = [BuiltinBot::Default, BuiltinBot::Cautious, BuiltinBot::Default];
    Experiment::new(&CLASSIC_BOARD, limited(Rules::CLASSIC, 60), bots, seed).unwrap()
}

/// Simple games of one round, which are quick and often tied.
pub(crate) fn brief(players: usize, seed: u64) -> Experiment {
    let mut rules = limited(Rules::SIMPLE, 1);
    rules.max_players = 8;
    Experiment::new(&SIMPLE_BOARD, rules, vec![BuiltinBot::Default; players], seed).unwrap()
}
