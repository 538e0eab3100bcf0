//! What deeds are worth to a bot: their prices, and a premium for having them together.

use crate::{Money, Seat, SquareId, SquareSet, View};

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
        let facts = view.board().facts(square);
        let from_building = if view.rules().building { facts.rent_from_building / 2 } else { 0 };
        Self {
            members: facts.group,
            size: facts.group_size,
            premium: facts.rent_from_grouping.max(from_building),
            is_colour: view.board().streets().contains(square),
        }
    }

    /// The premium of whoever has `held` of the group. It halves with each deed that is missing, and
    /// a colour group, which cannot be built on until it is whole, loses more.
    #[inline]
    pub(super) fn premium_for(&self, held: usize) -> Money {
        let missing = self.size - held;
        let halvings = missing + 2 * usize::from(self.is_colour & (missing > 0));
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
        let held = view.owned_in_group(seat, square);
        group.premium_for(held + 1) - group.premium_for(held)
    };
    let rivals = group.members - view.deeds(seat) - view.unowned();
    let rival = rivals.first().and_then(|deed| view.owner(deed));
    view.price(square) + adds(seat) + rival.map_or(0, adds) / 2
}

/// What deeds are worth apart from their groups: their prices, less the cost of any mortgages.
#[inline(always)]
pub(super) fn at_face<E>(view: &View<E>, deeds: SquareSet) -> Money {
    let value = |square| {
        let deed = view.board().facts(square);
        deed.price - (deed.mortgage + deed.interest) * Money::from(view.is_mortgaged(square))
    };
    deeds.iter().map(value).sum()
}
