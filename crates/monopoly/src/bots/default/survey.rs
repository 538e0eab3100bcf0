//! Small questions about a view, which the other files keep asking.

use game_patterns_monopoly::board::{Deed, DeedKind};
use game_patterns_monopoly::{Money, Seat, SquareId, SquareSet, View};

/// How much busier the squares just past the jail are than those just before it.
const JAIL_TRAFFIC: f64 = 0.22;

/// These squares, each with its deed.
pub(crate) fn deeds<E>(
    view: &View<E>,
    squares: SquareSet,
) -> impl Iterator<Item = (SquareId, &Deed)> {
    squares.iter().filter_map(|square| Some((square, view.board().deed(square)?)))
}

/// The whole of each group that one of these deeds is in.
pub(crate) fn groups<E>(view: &View<E>, mut deeds: SquareSet) -> impl Iterator<Item = SquareSet> {
    std::iter::from_fn(move || {
        let group = view.board().group_of(deeds.first()?);
        deeds = deeds - group;
        (!group.is_empty()).then_some(group)
    })
}

/// A sum that suits the board, as a percentage of the starting cash.
pub(crate) fn percent_of_start<E>(view: &View<E>, percent: Money) -> Money {
    view.rules().starting_cash * percent / 100
}

/// The player who has all of these deeds, if one has.
pub(crate) fn holder<E>(view: &View<E>, deeds: SquareSet) -> Option<Seat> {
    let place = view.players().iter().position(|player| deeds.is_subset(player.deeds()))?;
    Some(Seat(place as u8))
}

/// The streets of the groups that rivals have built on.
pub(crate) fn hazards<E>(seat: Seat, view: &View<E>) -> SquareSet {
    view.built_groups() - view.deeds(seat)
}

/// The rents of those streets, added up.
pub(crate) fn rents_ahead<E>(seat: Seat, view: &View<E>) -> Money {
    deeds(view, hazards(seat, view)).map(|(street, deed)| deed.rent(view.level(street), 1, 1)).sum()
}

/// The rent that a street of a whole group gains from one level to another.
#[inline]
pub(crate) fn rent_between(deed: &Deed, from: u8, to: u8) -> Money {
    deed.rent(to, 1, 1).saturating_sub(deed.rent(from, 1, 1))
}

/// The amount of `rent` on a usual throw, which matters for a utility.
pub(crate) fn usual_rent<E>(view: &View<E>, deed: &Deed, rent: Money) -> f64 {
    match deed.kind {
        DeedKind::Utility { .. } => rent as f64 * (f64::from(view.rules().dice_sides) + 1.0),
        _ => rent as f64,
    }
}

/// What the bank asks for these deeds.
pub(crate) fn prices<E>(view: &View<E>, squares: SquareSet) -> Money {
    deeds(view, squares).map(|(_, deed)| deed.price).sum()
}

/// What mortgaging would raise on those of these deeds that are not mortgaged yet.
pub(crate) fn loans<E>(view: &View<E>, squares: SquareSet) -> Money {
    let free = if view.rules().mortgages { squares - view.mortgaged() } else { SquareSet::EMPTY };
    deeds(view, free).map(|(_, deed)| deed.mortgage()).sum()
}

/// What it would cost to lift the mortgages on any of these deeds.
pub(crate) fn debts<E>(view: &View<E>, squares: SquareSet) -> Money {
    deeds(view, squares & view.mortgaged()).map(|(_, deed)| deed.mortgage() + deed.interest()).sum()
}

/// How many steps forward lead from one square to another.
pub(crate) fn steps<E>(view: &View<E>, from: SquareId, to: SquareId) -> usize {
    let lap = if to < from { view.board().squares().len() } else { 0 };
    to.index() + lap - from.index()
}

/// How busy a square is, where 1 is usual. Many tokens start from the jail, so it is busiest a
/// throw past there, and decreases around the board.
pub(crate) fn traffic<E>(view: &View<E>, square: SquareId) -> f64 {
    let Some(jail) = view.board().jail() else { return 1.0 };
    let past = steps(view, jail, square);
    if past < view.rules().dice_sides.into() {
        return 1.0;
    }
    1.0 + JAIL_TRAFFIC * (0.6 - past as f64 / view.board().squares().len() as f64)
}
