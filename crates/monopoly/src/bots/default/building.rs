//! Putting cash into houses and mortgages, and getting it out again.

use game_patterns_monopoly::board::{Deed, HOTEL};
use game_patterns_monopoly::{Action, Debt, Money, Seat, SquareId, SquareSet, View};

use super::estate::SWEET_SPOT;
use super::survey;

/// What it keeps for small bills, as a share of the starting cash.
const POCKET_MONEY: f64 = 0.06;
/// What it keeps for each built street that its next throw could reach, as a share of the rent.
const PRUDENCE: f64 = 0.07;
/// Cash is idle beyond this share of the starting cash, and then lifts mortgages on spare deeds.
const IDLE: f64 = 0.54;

/// The next step in building up its groups, if it can afford one.
pub(crate) fn invest<E>(seat: Seat, view: &View<E>) -> Option<Action> {
    let (mine, cash) = (view.deeds(seat), view.spendable(seat));
    let (sites, mortgaged) = (mine & view.building_sites(), mine & view.mortgaged());
    let held_up = mortgaged & view.whole_groups();
    if sites.is_empty() && held_up.is_empty() {
        return lift_idly(seat, view);
    }
    let for_hotels = view.streets_at(HOTEL - 1);
    // Houses up to the sweet spot come first, then freeing the next group, then taller buildings.
    let means = cash + survey::loans(view, spare(seat, view));
    let low_sites = sites - view.streets_at(SWEET_SPOT) - for_hotels;
    let step = build(view, low_sites, means)
        .or_else(|| lift(view, held_up, means))
        .or_else(|| build(view, sites - low_sites, means));
    let cost = match step {
        Some(Action::Build(street)) => view.board().deed(street)?.house_cost()?,
        Some(Action::Lift(street)) => view.lifting_cost(street),
        _ => return lift_idly(seat, view),
    };
    if cost + reserve(seat, view) > means {
        return None;
    }
    pay_for(seat, view, step?, cost)
}

fn lift_idly<E>(seat: Seat, view: &View<E>) -> Option<Action> {
    let kept = (IDLE * view.rules().starting_cash as f64) as Money;
    lift(view, view.deeds(seat) & view.mortgaged(), view.spendable(seat).checked_sub(kept)?)
}

/// What it wants to be able to raise without selling a house.
pub(crate) fn reserve<E>(seat: Seat, view: &View<E>) -> Money {
    let here = view.player(seat).map_or(SquareId::GO, |player| player.square());
    let reach = 2 * usize::from(view.rules().dice_sides);
    let near =
        survey::hazards(seat, view).iter().filter(|&it| survey::steps(view, here, it) <= reach);
    let rents = survey::rents(view, near);
    (POCKET_MONEY * view.rules().starting_cash as f64 + PRUDENCE * rents as f64) as Money
}

/// Builds on the site that returns most for its cost, of those that `budget` and the bank allow.
pub(crate) fn build<E>(view: &View<E>, mut sites: SquareSet, budget: Money) -> Option<Action> {
    let for_hotels = view.streets_at(HOTEL - 1);
    if view.houses_left() == Some(0) {
        sites = sites & for_hotels;
    }
    if view.hotels_left() == Some(0) {
        sites = sites - for_hotels;
    }
    let affordable = survey::deeds(view, sites).filter(|it| it.1.house_cost() <= Some(budget));
    let best = best_by(affordable, |street, deed| {
        // A first house earns little, but is a step toward the third.
        let level = view.level(street);
        house_yield(view, street, deed, level, SWEET_SPOT.max(level + 1))
    });
    best.map(Action::Build)
}

/// Lifts the mortgage that frees the most rent for its cost, of those that `budget` covers.
pub(crate) fn lift<E>(view: &View<E>, mortgaged: SquareSet, budget: Money) -> Option<Action> {
    let affordable = survey::deeds(view, mortgaged).filter(|it| view.lifting_cost(it.0) <= budget);
    best_by(affordable, |_, deed| deed_yield(view, deed)).map(Action::Lift)
}

/// `action` if it has the cash for it, or else a mortgage toward it if spare deeds can raise enough.
pub(crate) fn pay_for<E>(
    seat: Seat,
    view: &View<E>,
    action: Action,
    cost: Money,
) -> Option<Action> {
    let (cash, spare) = (view.spendable(seat), spare(seat, view));
    if cost <= cash {
        return Some(action);
    }
    if cost <= cash + survey::loans(view, spare) { mortgage(view, spare) } else { None }
}

/// Raises cash where it costs the least rent: spare deeds, then unbuilt groups, then buildings.
pub(crate) fn raise_cash<E>(view: &View<E>, debt: &Debt) -> Action {
    if view.raisable(debt.debtor) < debt.amount {
        return Action::DeclareBankruptcy;
    }
    let mine = view.deeds(debt.debtor);
    let sell = || {
        let built = survey::deeds(view, mine & view.built_groups());
        let for_sale = built.filter(|&(street, _)| view.check(&Action::Sell(street)).is_ok());
        best_by(for_sale, |street, deed| {
            let level = view.level(street);
            -house_yield(view, street, deed, level - 1, level)
        })
    };
    mortgage(view, spare(debt.debtor, view))
        .or_else(|| mortgage(view, mine - view.mortgaged() - view.built_groups()))
        .or_else(|| sell().map(Action::Sell))
        .unwrap_or(Action::DeclareBankruptcy)
}

/// The player's deeds that can be mortgaged without holding up a whole group.
fn spare<E>(seat: Seat, view: &View<E>) -> SquareSet {
    view.deeds(seat) - view.mortgaged() - view.whole_groups()
}

/// Mortgages the one of these deeds whose rent it will miss least, if the rules allow.
fn mortgage<E>(view: &View<E>, deeds: SquareSet) -> Option<Action> {
    if !view.rules().mortgages {
        return None;
    }
    best_by(survey::deeds(view, deeds), |_, deed| -deed_yield(view, deed)).map(Action::Mortgage)
}

/// The rent that a deed earns by itself, for each unit of its price.
fn deed_yield<E>(view: &View<E>, deed: &Deed) -> f64 {
    survey::usual_rent(view, deed, deed.rent(0, 1, 2)) / deed.price.max(1) as f64
}

/// The rent that a street gains from one level to a higher, for each unit of the cost.
fn house_yield<E>(view: &View<E>, street: SquareId, deed: &Deed, from: u8, to: u8) -> f64 {
    let cost = Money::from(to - from) * deed.house_cost().unwrap_or(0);
    survey::traffic(view, street) * survey::rent_between(deed, from, to) / cost.max(1) as f64
}

fn best_by<'a>(
    deeds: impl Iterator<Item = (SquareId, &'a Deed)>,
    merit: impl Fn(SquareId, &Deed) -> f64,
) -> Option<SquareId> {
    let (mut best, mut highest) = (None, f64::NEG_INFINITY);
    for (square, deed) in deeds {
        let merit = merit(square, deed);
        if merit >= highest {
            (best, highest) = (Some(square), merit);
        }
    }
    best
}
