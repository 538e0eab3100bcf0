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
    pub(super) fn of<E>(view: &View<E>, square: SquareId) -> Self {
        let members = view.board().group_of(square);
        let mut group = Self { members, size: 0, premium: 0, is_colour: false };
        for deed in members.iter().filter_map(|member| view.board().deed(member)) {
            group.size += 1;
            group.premium += premium(deed, view.rules().building);
            group.is_colour = deed.group().is_some();
        }
        group
    }

    /// The premium of whoever has `deeds`. A colour group pays little until it is whole, while
    /// railroads and utilities gain with each one.
    pub(super) fn premium_for(&self, deeds: SquareSet) -> Money {
        let held = (deeds & self.members).iter().count();
        match held {
            0 => 0,
            _ if held == self.size => self.premium,
            _ => {
                let share = self.premium * (held - 1) as Money / (self.size - 1) as Money;
                if self.is_colour { share / 3 } else { share * held as Money / self.size as Money }
            }
        }
    }
}

/// One deed's part of its whole group's premium, from the rent that the group unlocks.
fn premium(deed: &Deed, building: bool) -> Money {
    let (alone, together) = (deed.rent(0, 1, 2), deed.rent(0, usize::MAX, usize::MAX));
    match deed.kind {
        // Three houses are where rent rises most steeply.
        DeedKind::Street { house_cost, rents, .. } if building => {
            rents[3].saturating_sub(house_cost) / 2
        }
        DeedKind::Utility { .. } => together.saturating_sub(alone) * 7,
        _ => together.saturating_sub(alone),
    }
}

/// What an unowned deed is worth to `seat`: its price, what it adds to their share of the group, and
/// half of what it would add to a rival's.
pub(super) fn of_deed<E>(seat: Seat, view: &View<E>, square: SquareId) -> Money {
    let group = Group::of(view, square);
    let adds = |owner: Seat| {
        let mut deeds = view.deeds(owner);
        let before = group.premium_for(deeds);
        deeds.insert(square);
        group.premium_for(deeds) - before
    };
    let owners = group.members.iter().filter_map(|member| view.title(member).owner());
    let denied = owners.filter(|&owner| owner != seat).map(adds).max().unwrap_or(0);
    view.price(square) + adds(seat) + denied / 2
}

/// What deeds are worth apart from their groups: their prices, less the cost of any mortgages.
pub(super) fn at_face<E>(view: &View<E>, deeds: SquareSet) -> Money {
    let owed = view.sum_over(deeds & view.mortgaged(), |deed| deed.mortgage() + deed.interest());
    view.sum_over(deeds, |deed| deed.price) - owed
}
