//! Games small enough that their right answers are known.

mod cards;
mod generated;
mod kuhn;
mod pennies;
mod script;
mod tic_tac_toe;
mod track;

pub(crate) use cards::{Cards, Plant};
use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Bot, Contest, Viewpoint};
pub(crate) use generated::{Generated, Scoring};
pub(crate) use kuhn::{Kuhn, Wager};
pub(crate) use pennies::{Call, Pennies};
pub(crate) use script::{Script, end, turn};
pub(crate) use tic_tac_toe::TicTacToe;
pub(crate) use track::{Rules, Track};

/// What `bot` chooses for the first decider.
pub(crate) fn choice<G: Contest>(mut bot: impl Bot<G>, game: &G, seed: u64) -> Option<G::Action> {
    let seat = game.deciders().into_iter().next().unwrap();
    bot.decide(&Viewpoint::new(game, seat), &mut Generator::new(seed))
}
