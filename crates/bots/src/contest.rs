//! What a contest adds to a game's rules.

use crate::{Playable, Secrets};

/// A game with seats and scores. Seats count from 0.
///
/// A game for two players who take turns needs only [`deciders`](Self::deciders) and
/// [`score`](Self::score), and also either [`NoSecrets`](crate::NoSecrets) or [`Secrets`].
pub trait Contest: Playable + Secrets {
    /// How many seats there are, counting those whose players are out. The default is 2.
    fn seats(&self) -> usize {
        2
    }

    /// The seats that the game is waiting for: usually one, as in `[self.turn]`. A game that
    /// returns several seats needs [`actor`](Self::actor) too. It is not called when the game is
    /// over.
    fn deciders(&self) -> impl IntoIterator<Item = usize>;

    /// How well `seat` has done. More is better, on any finite scale, and team-mates have the same
    /// score.
    ///
    /// It is called when the game is over, and when a game is stopped early.
    fn score(&self, seat: usize) -> f64;

    /// A graded measure of how well `seat` has done, such as its lead in points. More is better, on
    /// any finite scale. The default is 0.
    ///
    /// A search uses it together with the score, because a narrow loss says more than "lost". It
    /// never decides who won. A game whose score is already graded does not need it.
    fn reward(&self, seat: usize) -> f64 {
        let _ = seat;
        0.0
    }

    /// The highest score that any seat can end with, such as `Some(1.0)` if a win scores 1.
    ///
    /// In a game without secrets, a search can then prove a win without trying every other action.
    #[doc(alias = "upper_bound")]
    fn max_score(&self) -> Option<f64> {
        None
    }

    /// The seat that `action` belongs to, if actions name one. By default they do not, and any
    /// action is the decider's.
    fn actor(&self, action: &Self::Action) -> Option<usize> {
        let _ = action;
        None
    }

    /// The choices of `seat`, which is a decider. The default takes them from
    /// [`legal_actions`](Playable::legal_actions).
    ///
    /// Write your own to avoid allocating that `Vec`, or to hide useless actions from a search.
    fn actions(&self, seat: usize) -> impl IntoIterator<Item = Self::Action> {
        let mut actions = self.legal_actions();
        actions.retain(|action| self.actor(action).is_none_or(|actor| actor == seat));
        actions
    }

    /// An action that lets the game continue, to play for a bot that is overruled. Without one, any
    /// of the seat's [`actions`](Self::actions) is played at random.
    fn fallback(&self, seat: usize) -> Option<Self::Action> {
        let _ = seat;
        None
    }
}

/// A guess at the [score](Contest::score) that a seat will end with, on the same scale.
///
/// A closure `|game: &G, seat: usize| -> f64` is an evaluation. It sees only samples, never the
/// real game. For a bot that saves, implement this on a type of your own.
#[doc(alias = "heuristic")]
pub trait Evaluation<G> {
    /// What the unfinished `game` is worth to `seat`.
    fn evaluate(&self, game: &G, seat: usize) -> f64;
}

impl<G, F: Fn(&G, usize) -> f64> Evaluation<G> for F {
    fn evaluate(&self, game: &G, seat: usize) -> f64 {
        self(game, seat)
    }
}

/// The default [`Evaluation`]: a game is worth its current [score](Contest::score).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByScore;

impl<G: Contest> Evaluation<G> for ByScore {
    fn evaluate(&self, game: &G, seat: usize) -> f64 {
        game.score(seat)
    }
}
