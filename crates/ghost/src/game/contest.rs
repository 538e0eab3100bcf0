//! Ghost as a contest of the `bots` crate, where seats count from 0.

use std::borrow::Cow;

use game_patterns_bots::{Contest, Secrets, Viewpoint};
use game_patterns_chance::Generator;

use super::Game;
use crate::{Action, Bot, Ending, Move, Seat, Step, View};

fn seat_at(index: usize) -> Seat {
    Seat(u8::try_from(index).map_or(0, |index| index.wrapping_add(1)))
}

impl Secrets for Game {
    type View = View;

    fn view(&self, seat: usize) -> Cow<'_, View> {
        Cow::Owned(self.view(seat_at(seat)).unwrap_or_else(|| self.public_view()))
    }

    fn sample(view: &View, _: usize, rng: &mut Generator) -> Self {
        Self::imagined(view, rng)
    }
}

impl Contest for Game {
    fn seats(&self) -> usize {
        self.names.len()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        let empty = self.setup.seats().filter(|seat| self.names[seat.index()].is_none());
        empty.chain(self.awaited()).map(Seat::index)
    }

    /// 1 for each of the winning team, 0 for the losers, and a half for all until the end.
    fn score(&self, seat: usize) -> f64 {
        let is_winner = |ending| self.is_ghost(seat_at(seat)) == (ending != Ending::GhostsOut);
        self.ending.map_or(0.5, |ending| is_winner(ending).into())
    }

    fn actor(&self, action: &Action) -> Option<usize> {
        Some(action.seat.index())
    }

    /// Leaves out the ghosts' talk, which could go on for ever and changes nothing.
    fn actions(&self, seat: usize) -> impl IntoIterator<Item = Action> {
        let seat = seat_at(seat);
        let mut moves = self.sample_moves(seat);
        moves.retain(|does| self.step() != Step::Conference || matches!(does, Move::Vote(_)));
        moves.into_iter().map(move |does| Action { seat, does })
    }
}

impl game_patterns_bots::Bot<Game> for Bot {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, Game>, rng: &mut Generator) -> Option<Action> {
        let view = viewpoint.view();
        match view.step {
            Step::Seating => viewpoint.actions().next(),
            _ => Some(Action { seat: view.seat?, does: self.choose(&view, rng)? }),
        }
    }
}
