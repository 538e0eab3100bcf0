//! The built-in tag strategies, which move points and swap move strategies.

use alloc::string::String;
use alloc::vec::Vec;

use crate::chance::{Odds, RandomSource};
use crate::{KindOf, Move, Profile, Sighting, TagStrategy, World, names};

/// The built-in [`TagStrategy`]s, over a world's kinds `K` and the move strategies `M` that a tag
/// can assign. A target that they have no rule for is skipped.
///
/// ```
/// use game_patterns_strategy::chance::Odds;
/// use game_patterns_strategy::{TagEffect, Move, TagRule, Tagging};
///
/// let looting: Tagging<&str> = Tagging::Advanced(vec![
///     TagRule::named("chest", "mimic")
///         .with_effect(TagEffect::Spoil { leave: 0 })
///         .with_chance(Odds::percent(30)?, TagEffect::Become(Move::Stationary)),
///     TagRule::any("chest").with_effect(TagEffect::Take { leave: 0 }),
/// ]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Tagging<K, M = Move<K>> {
    /// The tagger takes a target's points, as by [`TagEffect::Take`].
    Standard {
        /// The only kind that is tagged.
        kind: K,
        /// The points that the target keeps.
        leave: u32,
    },
    /// A table of names, odds and effects. The first rule that fits the target applies, and a
    /// target that none fits is not tagged. A rule without effects makes a tag that does nothing.
    Advanced(Vec<TagRule<K, M>>),
}

/// One row of [`Tagging::Advanced`]: which targets it fits, and what tagging them does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct TagRule<K, M = Move<K>> {
    kind: K,
    name: Option<String>,
    effects: Vec<Chance<M>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Chance<M> {
    /// `None` for always, so that a file can leave it out.
    odds: Option<Odds>,
    effect: TagEffect<M>,
}

/// Something that a [`TagRule`] does.
///
/// Points that would take the tagger past `u32::MAX` stay with the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case", deny_unknown_fields))]
#[non_exhaustive]
pub enum TagEffect<M> {
    /// The target's points drop, and the tagger gains what it lost.
    Take {
        /// What they drop to. A target with fewer keeps what it has.
        leave: u32,
    },
    /// The target's points drop, and nobody gains them.
    Spoil {
        /// What they drop to. A target with fewer keeps what it has.
        leave: u32,
    },
    /// The tagger takes a share of the target's points, rounded down.
    Steal {
        /// An exact fraction: `Odds::new(1, 2)` is half.
        share: Odds,
    },
    /// The tagger switches to this move strategy.
    Become(M),
    /// The target switches to this move strategy.
    Convert(M),
}

/// What [`Tagging`] decided. [`Field::apply_tag`](crate::Field::apply_tag) applies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer<M> {
    /// The target's points before the tag.
    pub had: u32,
    /// The points that the target loses.
    pub lost: u32,
    /// The points that the tagger gains. From [`Tagging`], never more than `lost`.
    pub gained: u32,
    /// The strategy assigned to the tagger, even if it has that one already.
    pub tagger_becomes: Option<M>,
    /// The strategy assigned to the target, even if it has that one already.
    pub target_becomes: Option<M>,
}

impl<K, M> TagRule<K, M> {
    /// A rule for every target of a kind, with no effects yet.
    pub fn any(kind: K) -> Self {
        Self { kind, name: None, effects: Vec::new() }
    }

    /// A rule for the targets of a kind that have this name, in any case, with no effects yet.
    pub fn named(kind: K, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..Self::any(kind) }
    }

    /// Adds an effect that always happens. Effects apply in the order added.
    #[must_use]
    pub fn with_effect(mut self, effect: TagEffect<M>) -> Self {
        self.effects.push(Chance { odds: None, effect });
        self
    }

    /// Adds an effect that happens at these odds, rolled separately from other effects.
    #[must_use]
    pub fn with_chance(mut self, odds: Odds, effect: TagEffect<M>) -> Self {
        self.effects.push(Chance { odds: Some(odds), effect });
        self
    }
}

impl<K: PartialEq, M> TagRule<K, M> {
    fn fits(&self, target: &impl Profile<Kind = K>) -> bool {
        self.kind == target.kind()
            && self.name.as_ref().is_none_or(|name| names::compare(name, target.name()).is_eq())
    }
}

impl<M> Transfer<M> {
    /// A tag that changes nothing, of a target that has `had` points. A tag strategy of your own
    /// starts from this and sets the fields, and can then be applied or combined like [`Tagging`].
    pub const fn new(had: u32) -> Self {
        Self { had, lost: 0, gained: 0, tagger_becomes: None, target_becomes: None }
    }
}

impl<M: Clone> Transfer<M> {
    fn add(&mut self, effect: &TagEffect<M>, tagger_points: u32) {
        let left = self.had - self.lost;
        let room = u32::MAX - tagger_points - self.gained;
        match effect {
            TagEffect::Take { leave } => self.hand_over(left.saturating_sub(*leave).min(room)),
            TagEffect::Spoil { leave } => self.lost += left.saturating_sub(*leave),
            TagEffect::Steal { share } => {
                let loot = u64::from(left) * u64::from(share.hits()) / u64::from(share.out_of());
                self.hand_over((loot as u32).min(room));
            }
            TagEffect::Become(strategy) => self.tagger_becomes = Some(strategy.clone()),
            TagEffect::Convert(strategy) => self.target_becomes = Some(strategy.clone()),
        }
    }

    fn hand_over(&mut self, points: u32) {
        self.lost += points;
        self.gained += points;
    }
}

impl<W: World, M: Clone> TagStrategy<W> for Tagging<KindOf<W>, M> {
    type Outcome = Transfer<M>;

    fn can_tag(&self, _: Sighting<'_, W>, target: Sighting<'_, W>, _: &W) -> bool {
        match self {
            Self::Standard { kind, .. } => target.character.kind() == *kind,
            Self::Advanced(rules) => rules.iter().any(|rule| rule.fits(target.character)),
        }
    }

    /// For a target that has no rule, the tag changes nothing.
    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        _: &W,
        rng: &mut dyn RandomSource,
    ) -> Transfer<M> {
        let (tagger_points, target) = (tagger.character.points(), target.character);
        let mut transfer = Transfer::new(target.points());
        match self {
            Self::Standard { kind, leave } => {
                if target.kind() == *kind {
                    transfer.add(&TagEffect::Take { leave: *leave }, tagger_points);
                }
            }
            Self::Advanced(rules) => {
                let rule = rules.iter().find(|rule| rule.fits(target));
                for Chance { odds, effect } in rule.into_iter().flat_map(|rule| &rule.effects) {
                    if odds.is_none_or(|odds| odds.roll(rng)) {
                        transfer.add(effect, tagger_points);
                    }
                }
            }
        }
        transfer
    }
}

/// The [`TagStrategy`] that decides nothing: anyone with a reach tags anyone, and the caller
/// decides the result. It also suits a field where nobody has a reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "saved::Touch", into = "saved::Touch"))]
pub struct Touch;

/// It saves by name, since some formats, such as TOML, have no unit value.
#[cfg(feature = "serde")]
mod saved {
    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub(super) enum Touch {
        Touch,
    }

    impl From<super::Touch> for Touch {
        fn from(_: super::Touch) -> Self {
            Self::Touch
        }
    }

    impl From<Touch> for super::Touch {
        fn from(_: Touch) -> Self {
            Self
        }
    }
}

impl<W: World> TagStrategy<W> for Touch {
    type Outcome = ();

    fn tag(&mut self, _: Sighting<'_, W>, _: Sighting<'_, W>, _: &W, _: &mut dyn RandomSource) {}
}
