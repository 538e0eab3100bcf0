//! What is worked out once about each square, so that play never has to search the board.

use super::{BoardPlan, Deed, DeedKind};
use crate::{HOTEL, Money, SquareId, SquareSet};

/// A square's deed and its group in plain numbers, all 0 if it has no deed.
#[derive(Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Facts {
    pub group: SquareSet,
    pub group_size: usize,
    /// The number of the group's first square, under which a game keeps its counts.
    pub group_leader: u8,
    pub price: Money,
    pub mortgage: Money,
    pub interest: Money,
    pub house_cost: Money,
    pub house_refund: Money,
    /// Its rent, by the number of the group's deeds that its owner has plus its building level. One
    /// list serves for both because only a whole group is built on.
    pub rents: Box<[Money]>,
    pub is_utility: bool,
    /// Whether a street further from Go costs less to build on. On the classic board none does.
    pub has_cheaper_after: bool,
    /// The rent that the group's deeds gain in all by having one owner, a utility's at 7 pips.
    pub rent_from_grouping: Money,
    /// The group's rents in all with three houses on each street, less one house's cost for each.
    pub rent_from_building: Money,
}

impl Facts {
    pub(super) fn of<E>(plan: &BoardPlan<E>, square: SquareId) -> Self {
        let deed_at = |id: SquareId| plan.squares.get(id.index())?.deed();
        let Some(deed) = deed_at(square) else { return Self::default() };
        let group = plan.deeds_where(|other| count_together(deed, other));
        let group_size = group.len();
        let total =
            |amount: &dyn Fn(&Deed) -> Money| group.iter().filter_map(deed_at).map(amount).sum();
        let is_utility = matches!(deed.kind, DeedKind::Utility { .. });
        let pips = if is_utility { 7 } else { 1 };
        let unbuilt = (0..=group_size).map(|owned| deed.rent(0, owned, group_size));
        let built = (1..=HOTEL).map(|level| deed.rent(level, group_size, group_size));
        let house_cost = deed.house_cost().unwrap_or(0);
        let mut later_costs =
            plan.squares[square.index()..].iter().filter_map(|later| later.deed()?.house_cost());
        Self {
            group,
            group_size,
            group_leader: group.first().unwrap_or(square).0,
            price: deed.price,
            mortgage: deed.mortgage(),
            interest: deed.interest(),
            house_cost,
            house_refund: deed.house_refund(),
            rents: unbuilt.chain(built).collect(),
            is_utility,
            has_cheaper_after: later_costs.any(|cost| cost < house_cost),
            rent_from_grouping: total(&|deed| {
                pips * deed
                    .rent(0, group_size, group_size)
                    .saturating_sub(deed.rent(0, 1, group_size))
            }),
            rent_from_building: total(&|deed| {
                deed.house_cost().map_or(0, |cost| deed.rent(3, 1, 1).saturating_sub(cost))
            }),
        }
    }
}

fn count_together(deed: &Deed, other: &Deed) -> bool {
    match (&deed.kind, &other.kind) {
        (DeedKind::Street { .. }, DeedKind::Street { .. }) => deed.group() == other.group(),
        (DeedKind::Railroad { .. }, DeedKind::Railroad { .. })
        | (DeedKind::Utility { .. }, DeedKind::Utility { .. }) => true,
        _ => std::ptr::eq(deed, other),
    }
}
