//! Search, mixed matches and balance reports, through the `bots` crate.

use std::borrow::Cow;

use game_patterns_bots::{Contest, Secrets, Viewpoint};

use crate::chance::Generator;
use crate::{Action, Bot, BuiltinBot, Effect, Game, Money, Seat, View};

/// An index that is too large gives a seat that no game has.
fn seat_at(index: usize) -> Seat {
    Seat(index.try_into().unwrap_or(u8::MAX))
}

/// Every seat sees the same: everything except the order of the decks and the future dice.
impl<E: Effect> Secrets for Game<E> {
    type View = View<E>;

    fn view(&self, _: usize) -> Cow<'_, View<E>> {
        Cow::Borrowed(&self.view)
    }

    fn sample(view: &View<E>, _: usize, rng: &mut Generator) -> Self {
        view.sample(rng)
    }
}

/// The scores add up to 1. The winners share it equally, and until the game is over each player has
/// their share of what all are [worth](View::worth).
impl<E: Effect> Contest for Game<E> {
    fn seats(&self) -> usize {
        self.view.players().len()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        self.decider().map(Seat::index)
    }

    fn score(&self, seat: usize) -> f64 {
        let (view, seat) = (&self.view, seat_at(seat));
        let total: Money = view.living.iter().map(|seat| view.worth(seat)).sum();
        let sharers = match view.outcome() {
            Some(outcome) => outcome.winners,
            None if total == 0 => view.living,
            None => return view.worth(seat) as f64 / total as f64,
        };
        if sharers.contains(seat) { 1.0 / sharers.len() as f64 } else { 0.0 }
    }

    fn fallback(&self, _: usize) -> Option<Action> {
        self.view.fallback_action()
    }
}

/// Seats any Monopoly [`Bot`] in a match or a search of the `bots` crate, or in `lab`.
///
/// It saves as the bot alone. A [`BuiltinBot`] does not need it.
#[doc(alias = "adapter")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct ContestBot<B>(pub B);

impl<E: Effect, B: Bot<E>> game_patterns_bots::Bot<Game<E>> for ContestBot<B> {
    fn decide(
        &mut self,
        viewpoint: &Viewpoint<'_, Game<E>>,
        rng: &mut Generator,
    ) -> Option<Action> {
        Some(self.0.decide(seat_at(viewpoint.seat()), &viewpoint.view(), rng))
    }
}

impl<E: Effect> game_patterns_bots::Bot<Game<E>> for BuiltinBot {
    fn decide(
        &mut self,
        viewpoint: &Viewpoint<'_, Game<E>>,
        rng: &mut Generator,
    ) -> Option<Action> {
        game_patterns_bots::Bot::decide(&mut ContestBot(*self), viewpoint, rng)
    }
}
