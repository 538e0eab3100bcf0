//! The simple bots, and an enum of all that come with the crate.

use crate::chance::{Generator, RandomSource, shuffle};
use crate::referee::worth;
use crate::{Bot, ByScore, Contest, Evaluation, Search, Viewpoint};

/// How many samples [`Greedy`] tries each action in, if the game has secrets.
const GREEDY_SAMPLES: usize = 16;

/// Chooses one of its actions at random, with equal chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Random;

impl<G: Contest> Bot<G> for Random {
    #[inline]
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        let mut actions = viewpoint.actions();
        let count = match actions.size_hint() {
            (least, Some(most)) if least == most => least,
            _ => viewpoint.actions().count(),
        };
        let last = u32::try_from(count.checked_sub(1)?).unwrap_or(u32::MAX);
        actions.nth(rng.up_to(last) as usize)
    }
}

/// Looks one action ahead, and takes the action that its [`Evaluation`] rates highest.
///
/// An action that ends the game is worth its score. Where there are secrets, each action is tried
/// in the same 16 samples. Ties are broken at random, and an action that is refused or whose worth
/// is not a finite number is skipped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Greedy<E = ByScore>(pub E);

impl<G: Contest, E: Evaluation<G>> Bot<G> for Greedy<E> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        let count = if G::HAS_SECRETS { GREEDY_SAMPLES } else { 1 };
        let samples: Vec<G> = (0..count).map(|_| viewpoint.sample(rng)).collect();
        let worth_in = |sample: &G, action: &G::Action| {
            let mut game = sample.clone();
            game.apply(action, |_| {}).ok()?;
            worth(&game, viewpoint.seat(), &self.0).ok()
        };

        let mut actions: Vec<_> = viewpoint.actions().collect();
        shuffle(&mut actions, rng);
        let rated = actions.into_iter().filter_map(|action| {
            // Divided first, so that the sum cannot overflow.
            let share = |sample| Some(worth_in(sample, &action)? / count as f64);
            Some((samples.iter().map(share).sum::<Option<f64>>()?, action))
        });
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}

/// The bots that come with the crate, in one type that saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum BuiltinBot {
    /// [`Random`].
    Random,
    /// [`Greedy`], by the game's score.
    Greedy,
    /// A [`Search`] with random rollouts.
    Search(Search),
}

impl<G: Contest> Bot<G> for BuiltinBot {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        match self {
            Self::Random => Random.decide(viewpoint, rng),
            Self::Greedy => Greedy(ByScore).decide(viewpoint, rng),
            Self::Search(search) => search.decide(viewpoint, rng),
        }
    }
}
