//! Choosing a strategy by score, which is known as utility AI.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use crate::chance::RandomSource;
use crate::{MoveStrategy, Sighting, Survey, World};

/// One thing that speaks for or against a choice of a [`Utility`].
///
/// An enum of yours that implements it can be saved, and names itself when you ask why. Where
/// neither matters, a function will do.
pub trait Consideration<W: World> {
    /// How much it speaks for the choice, on a scale of your own, or `None` to rule the choice out.
    fn score(&self, me: Sighting<'_, W>, survey: &mut Survey<'_, W>) -> Option<i32>;
}

impl<W: World, F: Fn(Sighting<'_, W>, &mut Survey<'_, W>) -> Option<i32>> Consideration<W> for F {
    fn score(&self, me: Sighting<'_, W>, survey: &mut Survey<'_, W>) -> Option<i32> {
        self(me, survey)
    }
}

/// Follows whichever of its strategies `S` has the highest sum of considerations `C`.
///
/// The one that it last followed gets its reluctance as a bonus. Of equal totals the first added
/// wins, and if every choice is ruled out there is no plan.
///
/// ```
/// use game_patterns_strategy::{Consideration, Move, Profile, Search, Sighting, Survey, Utility, World};
///
/// #[derive(Debug)]
/// enum Urge { Health, Caution(i32) }
///
/// impl<W: World> Consideration<W> for Urge {
///     fn score(&self, me: Sighting<'_, W>, _: &mut Survey<'_, W>) -> Option<i32> {
///         match *self {
///             Self::Health => me.character.points().try_into().ok(),
///             Self::Caution(score) => Some(score),
///         }
///     }
/// }
///
/// let goblin: Utility<Move<&str>, Urge> = Utility::new()
///     .with_choice(Move::Nearest(Search::new("hero")), [Urge::Health])
///     .with_choice(Move::Flee(Search::new("hero")), [Urge::Caution(5)])
///     .with_reluctance(2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedUtility<S, C>"))]
pub struct Utility<S, C> {
    choices: Vec<Choice<S, C>>,
    reluctance: u32,
    /// The place of the choice last followed.
    current: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Choice<S, C> {
    strategy: S,
    considerations: Vec<C>,
}

/// How one choice of a [`Utility`] scores. It displays as a sum: `9 = Health 7 + reluctance 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Appraisal<'u, S, C> {
    /// The strategy.
    pub strategy: &'u S,
    /// What each of its considerations said.
    pub scores: Vec<Scored<'u, C>>,
    /// The reluctance if this is the choice last followed, and otherwise 0.
    pub bonus: u32,
    /// The sum of those, or `None` if it is ruled out.
    pub total: Option<i64>,
}

/// What one [`Consideration`] said.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored<'u, C> {
    /// The consideration.
    pub consideration: &'u C,
    /// Its score, or `None` if it rules the choice out.
    pub score: Option<i32>,
}

impl<S, C> Utility<S, C> {
    /// No choices yet, and no reluctance.
    pub const fn new() -> Self {
        Self { choices: Vec::new(), reluctance: 0, current: None }
    }

    /// Adds a strategy and what speaks for it. With no considerations it scores 0.
    #[must_use]
    pub fn with_choice(mut self, strategy: S, considerations: impl IntoIterator<Item = C>) -> Self {
        self.choices
            .push(Choice { strategy, considerations: considerations.into_iter().collect() });
        self
    }

    /// Gives the choice last followed this bonus, so that a character does not dither.
    #[must_use]
    #[doc(alias("hysteresis", "inertia"))]
    pub fn with_reluctance(self, reluctance: u32) -> Self {
        Self { reluctance, ..self }
    }

    /// The strategy that the last plan followed.
    pub fn current(&self) -> Option<&S> {
        self.current.map(|place| &self.choices[place].strategy)
    }

    /// How every choice scores as the world stands, best first. It changes nothing.
    #[doc(alias = "why")]
    pub fn explain<W: World>(&self, me: Sighting<'_, W>, world: &W) -> Vec<Appraisal<'_, S, C>>
    where
        C: Consideration<W>,
    {
        let survey = &mut Survey::new(world);
        let mut appraisals = Vec::new();
        for (place, Choice { strategy, considerations }) in self.choices.iter().enumerate() {
            let scores: Vec<_> = (considerations.iter())
                .map(|it| Scored { consideration: it, score: it.score(me, survey) })
                .collect();
            let bonus = self.bonus(place);
            let total = total(bonus, scores.iter().map(|scored| scored.score));
            appraisals.push(Appraisal { strategy, scores, bonus, total });
        }
        appraisals.sort_by_key(|appraisal| Reverse(appraisal.total));
        appraisals
    }

    fn bonus(&self, place: usize) -> u32 {
        if self.current == Some(place) { self.reluctance } else { 0 }
    }
}

fn total(bonus: u32, mut scores: impl Iterator<Item = Option<i32>>) -> Option<i64> {
    scores.try_fold(i64::from(bonus), |sum, score| Some(sum + i64::from(score?)))
}

impl<S, C> Default for Utility<S, C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<W: World, S: MoveStrategy<W>, C: Consideration<W>> MoveStrategy<W> for Utility<S, C> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        let totals = self.choices.iter().enumerate().filter_map(|(place, choice)| {
            let scores = choice.considerations.iter().map(|it| it.score(me, survey));
            Some((place, total(self.bonus(place), scores)?))
        });
        self.current = totals.min_by_key(|&(_, total)| Reverse(total)).map(|(place, _)| place);
        self.choices[self.current?].strategy.plan(me, survey, rng)
    }
}

impl<S, C: fmt::Debug> fmt::Display for Appraisal<'_, S, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(veto) = self.scores.iter().find(|scored| scored.score.is_none()) {
            return write!(f, "ruled out by {:?}", veto.consideration);
        }
        write!(f, "{}", self.total.unwrap_or(0))?;
        let mut sign = '=';
        for Scored { consideration, score } in &self.scores {
            write!(f, " {sign} {consideration:?} {}", score.unwrap_or(0))?;
            sign = '+';
        }
        if self.bonus > 0 { write!(f, " {sign} reluctance {}", self.bonus) } else { Ok(()) }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Utility", deny_unknown_fields)]
struct UncheckedUtility<S, C> {
    choices: Vec<Choice<S, C>>,
    #[serde(default)]
    reluctance: u32,
    current: Option<usize>,
}

#[cfg(feature = "serde")]
#[derive(Debug, thiserror::Error)]
#[error("the current choice is number {0}, counting from 0, but there are only {1}")]
struct NoSuchChoice(usize, usize);

#[cfg(feature = "serde")]
impl<S, C> TryFrom<UncheckedUtility<S, C>> for Utility<S, C> {
    type Error = NoSuchChoice;

    fn try_from(unchecked: UncheckedUtility<S, C>) -> Result<Self, NoSuchChoice> {
        let UncheckedUtility { choices, reluctance, current } = unchecked;
        match current {
            Some(place) if place >= choices.len() => Err(NoSuchChoice(place, choices.len())),
            _ => Ok(Self { choices, reluctance, current }),
        }
    }
}
