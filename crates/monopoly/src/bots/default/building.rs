//! Putting cash into houses and mortgages, and getting it out again.

use std::cmp::Reverse;

use game_patterns_monopoly::board::{Deed, HOTEL};
use game_patterns_monopoly::{Action, Debt, Money, Seat, SquareId, SquareSet, View};

use super::estate::BEST_LEVEL;
use super::survey;

/// The houses that a hotel replaces.
const FULL_STREET: u8 = HOTEL - 1;

/// What it keeps for small bills, in percent of the starting cash. It keeps nothing for the large
/// ones: an early house wins more games than a forced sale loses.
const SMALL_BILLS_RESERVE: Money = 3;
/// Cash above this percentage of the starting cash is not needed, so it is used to lift mortgages
/// on spare deeds.
const SPARE_CASH: Money = 54;

/// The next step in building up its groups, if it can afford one.
pub(crate) fn invest<E>(seat: Seat, view: &View<E>) -> Option<Action> {
    let (mine, cash) = (view.deeds(seat), view.spendable(seat));
    if !mine.is_disjoint(view.whole_groups()) {
        let means = cash + survey::loans(view, spare(seat, view));
        let budget = means.checked_sub(survey::percent_of_start(view, SMALL_BILLS_RESERVE))?;
        if let Some(street) = best_project(seat, view, budget) {
            let cost = project_cost(view, street);
            return if cost <= cash {
                Some(project(view, street))
            } else {
                borrow(seat, view, street, cost)
            };
        }
    }
    let idle = cash.checked_sub(survey::percent_of_start(view, SPARE_CASH))?;
    best_lift(view, mine & view.mortgaged(), idle).map(Action::Lift)
}

/// Each whole group has one next step: lifting a mortgage, or else building on its last site, since
/// rents rise along a group. This is the street of the best step that `budget` and the bank allow.
pub(crate) fn best_project<E>(seat: Seat, view: &View<E>, budget: Money) -> Option<SquareId> {
    let open = view.mortgaged() | view.building_sites();
    let is_in_stock = |street| match view.level(street) {
        _ if view.mortgaged().contains(street) => true,
        FULL_STREET => view.hotels_left() != Some(0),
        _ => view.houses_left() != Some(0),
    };
    let groups = survey::groups(view, view.deeds(seat) & view.whole_groups() & open);
    let steps = groups.filter_map(|group| (group & open).last());
    let possible =
        steps.filter(|&street| project_cost(view, street) <= budget && is_in_stock(street));
    best_by(possible, |street| {
        // A first house earns little, but is a step toward the third.
        let level = view.level(street);
        house_yield(view, street, level, BEST_LEVEL.max(level + 1))
    })
}

/// The action that is the next step on `street`.
pub(crate) fn project<E>(view: &View<E>, street: SquareId) -> Action {
    if view.mortgaged().contains(street) { Action::Lift(street) } else { Action::Build(street) }
}

fn project_cost<E>(view: &View<E>, street: SquareId) -> Money {
    match view.mortgaged().contains(street) {
        true => view.lifting_cost(street),
        false => view.board().deed(street).and_then(Deed::house_cost).unwrap_or(0),
    }
}

/// The mortgage that frees the most rent for its cost, of those that `budget` can lift.
pub(crate) fn best_lift<E>(
    view: &View<E>,
    mortgaged: SquareSet,
    budget: Money,
) -> Option<SquareId> {
    let affordable = mortgaged.iter().filter(|&square| view.lifting_cost(square) <= budget);
    best_by(affordable, |square| deed_yield(view, square))
}

/// A mortgage toward `cost`, if spare deeds can raise what it lacks. Those in the group of the
/// `square` that it is paying for go last.
pub(crate) fn borrow<E>(
    seat: Seat,
    view: &View<E>,
    square: SquareId,
    cost: Money,
) -> Option<Action> {
    let (cash, spare) = (view.spendable(seat), spare(seat, view));
    if cost > cash + survey::loans(view, spare) {
        return None;
    }
    mortgage(view, spare - view.board().group_of(square)).or_else(|| mortgage(view, spare))
}

/// Raises cash where it costs the least rent: spare deeds, then unbuilt groups, then buildings.
pub(crate) fn raise_cash<E>(view: &View<E>, debt: &Debt) -> Action {
    if view.raisable(debt.debtor) < debt.amount {
        return Action::DeclareBankruptcy;
    }
    let mine = view.deeds(debt.debtor);
    let sell = || {
        let tallest = |group: SquareSet| group.iter().min_by_key(|&it| Reverse(view.level(it)));
        best_by(survey::groups(view, mine & view.built_groups()).filter_map(tallest), |street| {
            let level = view.level(street);
            -house_yield(view, street, level - 1, level)
        })
    };
    mortgage(view, spare(debt.debtor, view))
        .or_else(|| mortgage(view, mine - view.mortgaged() - view.built_groups()))
        .or_else(|| sell().map(Action::Sell))
        .unwrap_or(Action::DeclareBankruptcy)
}

/// The player's deeds that can be mortgaged without blocking the building on a whole group.
fn spare<E>(seat: Seat, view: &View<E>) -> SquareSet {
    view.deeds(seat) - view.mortgaged() - view.whole_groups()
}

/// Mortgages the one of these deeds whose rent it will miss least, if the rules allow.
fn mortgage<E>(view: &View<E>, deeds: SquareSet) -> Option<Action> {
    if !view.rules().mortgages {
        return None;
    }
    best_by(deeds.iter(), |square| -deed_yield(view, square)).map(Action::Mortgage)
}

/// The rent that a deed earns by itself, for each unit of its price.
fn deed_yield<E>(view: &View<E>, square: SquareId) -> f64 {
    let Some(deed) = view.board().deed(square) else { return 0.0 };
    survey::usual_rent(view, deed, deed.rent(0, 1, 2)) / deed.price.max(1) as f64
}

/// The rent that a street gains from one level to a higher, for each unit of the cost.
fn house_yield<E>(view: &View<E>, street: SquareId, from: u8, to: u8) -> f64 {
    let Some(deed) = view.board().deed(street) else { return 0.0 };
    let cost = Money::from(to - from) * deed.house_cost().unwrap_or(0);
    survey::traffic(view, street) * survey::rent_between(deed, from, to) as f64 / cost.max(1) as f64
}

/// The last of the squares with the highest score. A single square is not scored at all.
fn best_by(
    squares: impl Iterator<Item = SquareId>,
    merit: impl Fn(SquareId) -> f64,
) -> Option<SquareId> {
    squares.max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
}
