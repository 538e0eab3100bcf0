//! What deeds are worth to a bot: their prices, and a premium for having them together.

use crate::{Deed, DeedKind, Money, Seat, SquareId, SquareSet, View};

/// A group, summed up for valuing any share of it.
pub(super) struct Group {
    pub members: SquareSet,
    size: usize,
    /// What having all of it is worth beyond the prices.
    premium: Money,
    is_colour: bool,
}

impl Group {
    /// The group that `square` is in.
    #[inline]
    pub(super) fn of<E>(view: &View<E>, square: SquareId) -> Self {
        let members = view.board().group_of(square);
        let size = members.len();
        let deeds = || members.iter().filter_map(|member| view.board().deed(member));
        let from_grouping: Money = deeds().map(|deed| rent_from_grouping(deed, size)).sum();
        let from_building: Money = deeds().map(rent_from_building).sum();
        Self {
            members,
            size,
            premium: from_grouping.max(if view.rules().building { from_building / 2 } else { 0 }),
            is_colour: view.board().streets().contains(square),
        }
    }

    /// The premium of whoever has `held` of the group. It halves with each deed that is missing, and
    /// a colour group, which cannot be built on until it is whole, loses more.
    #[inline]
    pub(super) fn premium_for(&self, held: usize) -> Money {
        let missing = self.size - held;
        let halvings = missing + 2 * usize::from(self.is_colour && missing > 0);
        if held > 1 || missing == 0 { self.premium >> halvings.min(63) } else { 0 }
    }

    #[inline]
    pub(super) fn count(&self, deeds: SquareSet) -> usize {
        (deeds & self.members).len()
    }
}

/// What an unowned deed is worth to `seat`: its price, what it adds to their share of the group, and
/// half of what it would add to a rival's.
pub(super) fn of_deed<E>(seat: Seat, view: &View<E>, square: SquareId) -> Money {
    let group = Group::of(view, square);
    let adds = |seat| {
        let held = group.count(view.deeds(seat));
        group.premium_for(held + 1) - group.premium_for(held)
    };
    let rivals = group.members - view.deeds(seat) - view.unowned();
    let rival = rivals.first().and_then(|deed| view.owner(deed));
    view.price(square) + adds(seat) + rival.map_or(0, adds) / 2
}

/// What deeds are worth apart from their groups: their prices, less the cost of any mortgages.
pub(super) fn at_face<E>(view: &View<E>, deeds: SquareSet) -> Money {
    let owed = |square| if view.is_mortgaged(square) { view.lifting_cost(square) } else { 0 };
    deeds.iter().map(|square| view.price(square) - owed(square)).sum()
}

/// The rent that a deed gains when its whole group has one owner, a utility's at 7 pips.
fn rent_from_grouping(deed: &Deed, size: usize) -> Money {
    let pips = if matches!(deed.kind, DeedKind::Utility { .. }) { 7 } else { 1 };
    pips * deed.rent(0, size, size).saturating_sub(deed.rent(0, 1, size))
}

/// A street's rent with three houses, less the cost of one.
fn rent_from_building(deed: &Deed) -> Money {
    deed.house_cost().map_or(0, |cost| deed.rent(3, 1, 1).saturating_sub(cost))
}
