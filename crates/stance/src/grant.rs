//! Connects the states of a machine to stats.

use crate::stats::Holder;
use crate::{Modifier, Stats};

/// Ties modifiers to a state: they are granted just before its entry action, and exactly those
/// are taken back just after its exit action.
///
/// The machine calls [`State::modifiers`](crate::State::modifiers) at both moments, so you name the
/// modifiers once. The choice of stats and source must depend only on the state. Also, change
/// nothing else there. The modifiers themselves may depend on the context: they are fixed at entry.
///
/// ```
/// use game_patterns_stance::{Grant, Machine, Modifier, Reaction, State, Stats};
///
/// #[derive(Clone, Debug, PartialEq)]
/// enum Mood { Calm, Furious }
/// type Numbers = Stats<&'static str, &'static str>;
///
/// impl State for Mood {
///     type Event = Mood;
///     type Context<'a> = Numbers;
///     type Refusal = std::convert::Infallible;
///
///     fn react(&self, next: &Mood, _: &Numbers) -> Result<Reaction<Self>, Self::Refusal> {
///         Ok(Reaction::Go(next.clone()))
///     }
///
///     fn modifiers(&self, grant: Grant, stats: &mut Numbers) {
///         if *self == Mood::Furious {
///             grant.to(stats, "fury", &[Modifier::percent("damage", 50)]);
///         }
///     }
/// }
///
/// let mut stats = Stats::new().with_base("damage", 10);
/// let mut mood = Machine::new(Mood::Furious, &mut stats)?;
/// assert_eq!(stats.value(&"damage"), 15);
/// mood.apply(&Mood::Calm, &mut stats)?;
/// assert_eq!(stats.value(&"damage"), 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Grant {
    holder: Holder,
    entering: bool,
}

impl Grant {
    #[inline]
    pub(crate) fn entering(holder: Holder) -> Self {
        Self { holder, entering: true }
    }

    #[inline]
    pub(crate) fn exiting(holder: Holder) -> Self {
        Self { holder, entering: false }
    }

    /// Gives `stats` these modifiers while the state is active. Call it again for another source,
    /// or for another character's stats.
    pub fn to<K, S>(&self, stats: &mut Stats<K, S>, source: S, modifiers: &[Modifier<K>])
    where
        K: Clone + PartialEq,
        S: PartialEq,
    {
        if self.entering {
            stats.granted_mut().give(self.holder, source, modifiers);
        } else {
            stats.granted_mut().take_back(self.holder, &source, modifiers);
        }
    }
}
