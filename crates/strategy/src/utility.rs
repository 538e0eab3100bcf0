//! Choosing by score, which is known as utility AI.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use smallvec::SmallVec;

use crate::chance::RandomSource;
use crate::{MoveStrategy, Sighting, Survey, World};

/// One factor that counts for or against a choice of a [`Utility`].
///
/// Implement it on your own enum, so that it can be saved and has a name in [`Utility::explain`].
/// If you need neither, a function is enough.
pub trait Consideration<W: World> {
    /// How much it adds to the choice, on a scale of your own, or `None` to rule the choice out.
    fn score(&self, me: Sighting<'_, W>, survey: &mut Survey<'_, W>) -> Option<i32>;
}

impl<W: World, F: Fn(Sighting<'_, W>, &mut Survey<'_, W>) -> Option<i32>> Consideration<W> for F {
    fn score(&self, me: Sighting<'_, W>, survey: &mut Survey<'_, W>) -> Option<i32> {
        self(me, survey)
    }
}

/// Takes whichever of its choices `S` has the highest sum of considerations `C`.
///
/// The choice that it took last gets the [reluctance](Self::with_reluctance) as a bonus. In a tie,
/// the first choice added wins. A choice can be anything, such as an ability: call
/// [`choose`](Self::choose). If the choices are move strategies, the utility is a move strategy
/// too. It then has no plan if the best choice has none. To try the next best choice, wrap the
/// utility in a [`Fallback`].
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
    /// The choice.
    pub strategy: &'u S,
    /// The score of each of its considerations.
    pub scores: Vec<Scored<'u, C>>,
    /// The reluctance if this is the choice last followed, and otherwise 0.
    pub bonus: u32,
    /// The sum of those, or `None` if it is ruled out.
    pub total: Option<i64>,
}

/// The score of one [`Consideration`].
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

    /// Adds a choice and its considerations. With no considerations it scores 0.
    #[must_use]
    pub fn with_choice(mut self, strategy: S, considerations: impl IntoIterator<Item = C>) -> Self {
        self.choices
            .push(Choice { strategy, considerations: considerations.into_iter().collect() });
        self
    }

    /// Gives the choice last followed this bonus, so that a character does not keep changing its mind.
    #[must_use]
    #[doc(alias("hysteresis", "inertia"))]
    pub fn with_reluctance(self, reluctance: u32) -> Self {
        Self { reluctance, ..self }
    }

    /// The choice that it took last.
    pub fn current(&self) -> Option<&S> {
        self.current.map(|place| &self.choices[place].strategy)
    }

    /// Takes the best choice, or returns `None` if every choice is ruled out. `score` says how much
    /// a consideration adds to its choice, or gives `None` to rule the choice out.
    pub fn choose(&mut self, score: impl FnMut(&S, &C) -> Option<i32>) -> Option<&S> {
        self.current = self.ranks(score).min().map(|rank| rank.place);
        self.current()
    }

    /// How every move scores now, best first. It changes nothing.
    #[doc(alias = "why")]
    pub fn explain<W: World>(&self, me: Sighting<'_, W>, world: &W) -> Vec<Appraisal<'_, S, C>>
    where
        C: Consideration<W>,
    {
        let survey = &mut Survey::new(world);
        self.explain_with(|_, consideration| consideration.score(me, survey))
    }

    /// How every choice would score in [`choose`](Self::choose), best first. It changes nothing.
    pub fn explain_with(
        &self,
        mut score: impl FnMut(&S, &C) -> Option<i32>,
    ) -> Vec<Appraisal<'_, S, C>> {
        let mut appraisals = Vec::new();
        for (place, Choice { strategy, considerations }) in self.choices.iter().enumerate() {
            let scores: Vec<_> = (considerations.iter())
                .map(|it| Scored { consideration: it, score: score(strategy, it) })
                .collect();
            let bonus = self.bonus(place);
            let total = total(bonus, scores.iter().map(|scored| scored.score));
            appraisals.push(Appraisal { strategy, scores, bonus, total });
        }
        appraisals.sort_by_key(|appraisal| Reverse(appraisal.total));
        appraisals
    }

    /// Leaves out the choices that are ruled out.
    fn ranks(&self, mut score: impl FnMut(&S, &C) -> Option<i32>) -> impl Iterator<Item = Rank> {
        self.choices.iter().enumerate().filter_map(move |(place, choice)| {
            let total = total(
                self.bonus(place),
                choice.considerations.iter().map(|it| score(&choice.strategy, it)),
            )?;
            Some(Rank { total: Reverse(total), place })
        })
    }

    fn bonus(&self, place: usize) -> u32 {
        if self.current == Some(place) { self.reluctance } else { 0 }
    }
}

/// The best choice has the smallest rank.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    total: Reverse<i64>,
    place: usize,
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
        self.choose(|_, consideration| consideration.score(me, survey));
        self.choices[self.current?].strategy.plan(me, survey, rng)
    }
}

/// A [`Utility`] of moves that tries the next best choice when the best has no plan. The choice
/// that gave the plan becomes the [current](Utility::current) choice. It saves in the same form as
/// the utility.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Fallback<S, C>(pub Utility<S, C>);

impl<W: World, S: MoveStrategy<W>, C: Consideration<W>> MoveStrategy<W> for Fallback<S, C> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        let Self(utility) = self;
        let mut ranks: SmallVec<[Rank; 8]> = utility.ranks(|_, it| it.score(me, survey)).collect();
        ranks.sort_unstable();
        let (place, plan) = (ranks.iter())
            .find_map(|&Rank { place, .. }| {
                Some((place, utility.choices[place].strategy.plan(me, survey, rng)?))
            })
            .unzip();
        utility.current = place;
        plan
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
