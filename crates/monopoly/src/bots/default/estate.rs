//! What deeds and cash are worth to a player, in money.
//!
//! Deeds are worth their prices and the rent that they may earn. Cash is worth more than its face
//! value when it could buy houses, or when there is too little of it for the rents ahead. Sums are
//! floats here, and use only operations that round in the same way on every platform.

use game_patterns_monopoly::{Money, Seat, SquareId, SquareSet, View};

use super::survey;

/// Rent rises most steeply up to this many houses.
pub(crate) const BEST_LEVEL: u8 = 3;

/// How many times it expects to collect the rent of a street that it builds on.
const VISITS: f64 = 1.62;
/// The same for railroads and similar deeds, which need no houses and so start earning sooner.
const EARLY_VISITS: f64 = 3.51;
/// The share of a deed's price that it does not expect to see again.
const SUNK_IN_DEEDS: f64 = 0.08;
/// The same for the cost of a house.
const SUNK_IN_HOUSES: f64 = 0.24;

/// The share of a colour group's expected gain that is spread over its streets.
const STREET_SHARE: f64 = 0.1;
/// A further share in a large group, which grows faster than the streets held. Such a group takes
/// several trades to gather, and without this the early ones would gain nobody anything.
const LARGE_GROUP_SHARE: f64 = 0.5;
/// The further share for holding all the streets that one rival lacks.
const BLOCKING_SHARE: f64 = 0.14;
/// The share for having the whole group, even with no cash to build on it.
const WHOLE_GROUP_SHARE: f64 = 0.03;

/// The cash that it likes to have within reach, as a share of the starting cash.
const CASH_TARGET: f64 = 1.08;
/// What it adds to that for the rents on rivals' buildings, as a share of their sum.
const RENT_WEIGHT: f64 = 0.46;
/// The penalty for having none of that cash, as a share of that cash.
const NO_CASH_PENALTY: f64 = 0.4;

/// A colour group, the railroads or the utilities, summed up for valuing any share of it.
pub(crate) struct Group {
    pub(crate) members: SquareSet,
    /// Building it up from nothing, if it can be built on.
    works: Option<Works>,
}

impl Group {
    pub(crate) fn new<E>(view: &View<E>, members: SquareSet) -> Self {
        let is_colour = view.rules().building && members.is_subset(view.board().streets());
        Self { members, works: is_colour.then(|| Works::on(view, members, |_| 0)) }
    }

    /// What `buyer` may gain by adding a `deed` to their share of it.
    pub(crate) fn gain<E>(&self, view: &View<E>, buyer: Seat, deed: SquareSet) -> f64 {
        let held = self.members & view.deeds(buyer);
        let works = self.works.filter(|_| held | deed == self.members);
        // Houses are paid for over about one lap, and not from the cash in hand alone.
        let funds = view.spendable(buyer) + view.rules().salary;
        let building = works.map_or(0.0, |works| works.profit_with(funds as f64));
        self.hopes(view, held | deed) - self.hopes(view, held) + building
    }

    /// What the deeds that are `held` of it may bring, before any cash is put into houses.
    pub(crate) fn hopes<E>(&self, view: &View<E>, held: SquareSet) -> f64 {
        let lacking = self.members - held;
        match self.works {
            _ if held.is_empty() => 0.0,
            Some(works) if lacking.is_empty() => WHOLE_GROUP_SHARE * works.profit,
            Some(works) => {
                let veto =
                    if survey::holder(view, lacking).is_some() { BLOCKING_SHARE } else { 0.0 };
                let gathering = if self.members.len() > 3 { LARGE_GROUP_SHARE } else { 0.0 };
                let share = held.len() as f64 / self.members.len() as f64;
                (STREET_SHARE * share + gathering * share * share + veto) * works.profit
            }
            None => {
                let (count, size) = (held.len(), self.members.len());
                let rents = survey::deeds(view, held)
                    .map(|(_, deed)| survey::usual_rent(view, deed, deed.rent(0, count, size)));
                EARLY_VISITS * rents.sum::<f64>()
            }
        }
    }
}

/// Houses that could be built.
#[derive(Clone, Copy, Default)]
struct Works {
    cost: f64,
    profit: f64,
    /// The loans that the player gives up, because nobody can build on a group with a mortgage.
    tied_up: f64,
}

impl Works {
    /// Raising each street of `group` from its `level` to the most profitable level.
    fn on<E>(view: &View<E>, group: SquareSet, level: impl Fn(SquareId) -> u8) -> Self {
        let (mut cost, mut rent, mut loans) = (0, 0, 0);
        for (street, deed) in survey::deeds(view, group) {
            let level = level(street).min(BEST_LEVEL);
            cost += Money::from(BEST_LEVEL - level) * deed.house_cost().unwrap_or(0);
            rent += survey::rent_between(deed, level, BEST_LEVEL);
            loans += deed.mortgage();
        }
        let visits = VISITS * group.first().map_or(1.0, |street| survey::traffic(view, street));
        let profit = (visits * rent as f64 - SUNK_IN_HOUSES * cost as f64).max(0.0);
        let tied_up = if view.rules().mortgages { loans as f64 } else { 0.0 };
        Self { cost: cost as f64, profit, tied_up }
    }

    /// The profit on as much of it as `funds` pay for.
    fn profit_with(self, funds: f64) -> f64 {
        if funds >= self.cost {
            self.profit
        } else {
            self.profit * funds.max(0.0) / self.cost.max(1.0)
        }
    }
}

/// The sums printed on some deeds that change hands.
#[derive(Default)]
pub(crate) struct Lot {
    pub(crate) prices: f64,
    /// What it would cost to lift their mortgages.
    debts: f64,
    /// What mortgaging the others would raise.
    loans: f64,
}

impl Lot {
    pub(crate) fn of<E>(view: &View<E>, deeds: SquareSet) -> Self {
        let prices = survey::prices(view, deeds);
        let (debts, loans) = (survey::debts(view, deeds), survey::loans(view, deeds));
        Self { prices: prices as f64, debts: debts as f64, loans: loans as f64 }
    }
}

/// A player's deeds, summed up so that they can be valued with any amount of cash.
#[derive(Clone, Copy)]
pub(crate) struct Estate {
    /// Prices, minus mortgages.
    face: f64,
    /// What the deeds may bring beyond that, without new buildings.
    hopes: f64,
    /// What mortgaging could raise, minus what must be lifted before building.
    credit: f64,
    /// What it would build first, and all that it would build after that.
    works: [Works; 2],
    /// The cash and credit below which the player is at risk.
    comfort: f64,
    time_left: f64,
}

impl Estate {
    /// The estate of `seat`, without the groups that are `at_stake`, to be [added](Self::add) as
    /// each outcome would leave them. Of the rest, only what affects the use of cash is counted.
    pub(crate) fn around<E>(seat: Seat, view: &View<E>, at_stake: SquareSet) -> Self {
        let mine = view.deeds(seat);
        let rents = survey::rents_ahead(seat, view);
        let mut estate = Self {
            face: 0.0,
            hopes: 0.0,
            credit: survey::loans(view, mine) as f64,
            works: Default::default(),
            comfort: 1.0
                + CASH_TARGET * view.rules().starting_cash as f64
                + RENT_WEIGHT * rents as f64,
            time_left: time_left(view),
        };
        let whole = (mine - at_stake) & view.whole_groups();
        for group in survey::groups(view, whole).filter(|_| view.rules().building) {
            estate.plan(Works::on(view, group, |street| view.level(street)));
        }
        estate
    }

    /// Adds the expected gain of the deeds that are `held` of a group that has no buildings.
    pub(crate) fn add<E>(&mut self, view: &View<E>, group: &Group, held: SquareSet) {
        self.hopes += group.hopes(view, held);
        if let Some(works) = group.works.filter(|_| held == group.members) {
            let wanted = f64::from(BEST_LEVEL) * held.len() as f64;
            let supply = view.houses_left().map_or(1.0, |it| (f64::from(it) / wanted).min(1.0));
            self.plan(Works { cost: works.cost * supply, profit: works.profit * supply, ..works });
        }
    }

    /// Counts the sums on the deeds that it `gives` and `gets`.
    pub(crate) fn exchange(&mut self, gives: &Lot, gets: &Lot) {
        let prices = gets.prices - gives.prices;
        self.face += prices - (gets.debts - gives.debts);
        self.hopes -= SUNK_IN_DEEDS * prices;
        self.credit += gets.loans - gives.loans;
    }

    fn plan(&mut self, mut works: Works) {
        self.credit -= works.tied_up;
        let [first, later] = &mut self.works;
        if works.profit * first.cost >= first.profit * works.cost && works.profit > 0.0 {
            std::mem::swap(first, &mut works);
        }
        later.cost += works.cost;
        later.profit += works.profit;
    }

    /// What it is worth together with `cash`. Only the difference of two such values has a meaning.
    pub(crate) fn value(&self, cash: f64) -> f64 {
        let funds = cash + self.credit;
        let lack = (self.comfort - funds).max(0.0);
        let [first, later] = self.works;
        let building = first.profit_with(funds) + later.profit_with(funds - first.cost);
        let future = self.hopes + building - NO_CASH_PENALTY * lack * lack / self.comfort;
        cash + self.face + future * self.time_left
    }
}

/// How much the future counts: 1, until the round limit leaves too few turns for all the visits.
pub(crate) fn time_left<E>(view: &View<E>) -> f64 {
    let Some(limit) = view.rules().round_limit else { return 1.0 };
    let turns = f64::from(limit.saturating_sub(view.round())) * view.players().len() as f64;
    (turns / (VISITS * view.board().squares().len() as f64)).min(1.0)
}
