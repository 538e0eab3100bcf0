//! The Strategy pattern itself. A strategy reads a view and returns a decision; its owner applies it.

use alloc::boxed::Box;

use crate::chance::RandomSource;
use crate::{Sighting, Survey, World};

/// Decides where a character heads.
///
/// [`Move`](crate::Move) holds the built-in ones. To add yours and still save the game, wrap both
/// in an enum:
///
/// ```
/// use game_patterns_strategy::chance::RandomSource;
/// use game_patterns_strategy::{Cell, Grid, Move, MoveStrategy, Profile, Sighting, Survey};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// enum Brain {
///     BuiltIn(Move<()>),
///     /// Walks back to the first cell that it stood on.
///     Homing { home: Option<Cell> },
/// }
///
/// impl<C: Profile<Kind = ()>> MoveStrategy<Grid<C>> for Brain {
///     fn plan(
///         &mut self,
///         me: Sighting<'_, Grid<C>>,
///         survey: &mut Survey<'_, Grid<C>>,
///         rng: &mut dyn RandomSource,
///     ) -> Option<Cell> {
///         match self {
///             Self::BuiltIn(strategy) => strategy.plan(me, survey, rng),
///             Self::Homing { home } => Some(*home.get_or_insert(me.position)),
///         }
///     }
/// }
/// ```
#[doc(alias("Strategy", "MoveBehavior"))]
pub trait MoveStrategy<W: World> {
    /// The position that `me` heads for, however far, or `None` if there is nothing to head for.
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position>;
}

/// Decides what happens when one character tags another.
///
/// [`Tagging`](crate::Tagging) holds the built-in ones.
#[doc(alias("Strategy", "TagBehavior"))]
pub trait TagStrategy<W: World> {
    /// The decision, for the world's owner to apply.
    type Outcome;

    /// Whether `tagger` would tag `target` at all. By default anyone tags anyone.
    fn can_tag(&self, tagger: Sighting<'_, W>, target: Sighting<'_, W>, world: &W) -> bool {
        let _ = (tagger, target, world);
        true
    }

    /// The result of a tag that [`can_tag`](Self::can_tag) allowed.
    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        world: &W,
        rng: &mut dyn RandomSource,
    ) -> Self::Outcome;
}

impl<W: World, S: MoveStrategy<W> + ?Sized> MoveStrategy<W> for Box<S> {
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        (**self).plan(me, survey, rng)
    }
}

impl<W: World, S: TagStrategy<W> + ?Sized> TagStrategy<W> for Box<S> {
    type Outcome = S::Outcome;

    fn can_tag(&self, tagger: Sighting<'_, W>, target: Sighting<'_, W>, world: &W) -> bool {
        (**self).can_tag(tagger, target, world)
    }

    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        world: &W,
        rng: &mut dyn RandomSource,
    ) -> S::Outcome {
        (**self).tag(tagger, target, world, rng)
    }
}

/// A closure as a [`MoveStrategy`], for a game that need not be saved.
pub fn move_fn<W, F>(plan: F) -> impl MoveStrategy<W>
where
    W: World,
    F: FnMut(Sighting<'_, W>, &mut Survey<'_, W>, &mut dyn RandomSource) -> Option<W::Position>,
{
    FromFn(plan)
}

/// A closure of the tagger and the target as a [`TagStrategy`] under which anyone tags anyone,
/// for a game that need not be saved.
pub fn tag_fn<W, O, F>(tag: F) -> impl TagStrategy<W, Outcome = O>
where
    W: World,
    F: FnMut(Sighting<'_, W>, Sighting<'_, W>, &W, &mut dyn RandomSource) -> O,
{
    FromFn(tag)
}

struct FromFn<F>(F);

impl<W, F> MoveStrategy<W> for FromFn<F>
where
    W: World,
    F: FnMut(Sighting<'_, W>, &mut Survey<'_, W>, &mut dyn RandomSource) -> Option<W::Position>,
{
    fn plan(
        &mut self,
        me: Sighting<'_, W>,
        survey: &mut Survey<'_, W>,
        rng: &mut dyn RandomSource,
    ) -> Option<W::Position> {
        (self.0)(me, survey, rng)
    }
}

impl<W, O, F> TagStrategy<W> for FromFn<F>
where
    W: World,
    F: FnMut(Sighting<'_, W>, Sighting<'_, W>, &W, &mut dyn RandomSource) -> O,
{
    type Outcome = O;

    fn tag(
        &mut self,
        tagger: Sighting<'_, W>,
        target: Sighting<'_, W>,
        world: &W,
        rng: &mut dyn RandomSource,
    ) -> O {
        (self.0)(tagger, target, world, rng)
    }
}
