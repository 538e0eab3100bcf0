//! Judging, pricing and finding trades.

use game_patterns_monopoly::chance::RandomSource;
use game_patterns_monopoly::limits::MAX_MONEY;
use game_patterns_monopoly::{Action, Bundle, Money, Offer, Seat, SquareSet, Trade, View};

use super::estate::{Estate, Group, Lot};
use super::survey;

/// The share of the other side's gain that it wants for itself.
const RIVAL_GAIN_SHARE: f64 = 0.72;
/// What it wants on top, as a share of the prices of the deeds that move, in case it is wrong.
const MARGIN: f64 = 0.04;
/// It looks for a trade only with this percentage of the starting cash in hand.
const MIN_CASH_TO_TRADE: Money = 10;
/// It looks for a trade in one turn out of this many, so that it does not annoy people.
const TURNS_PER_OFFER: u32 = 2;

/// Whether it accepts.
pub(crate) fn accepts<E>(view: &View<E>, offer: &Offer) -> bool {
    Deal::new(view, offer.proposer, &offer.trade).suits_partner(payment(&offer.trade))
}

/// The same trade with the least extra cash for which it accepts.
pub(crate) fn counter_offer<E>(view: &View<E>, proposer: Seat, trade: &Trade) -> Option<Trade> {
    let price = Deal::new(view, proposer, trade).asking_price(payment(trade))?;
    Some(paying(price, *trade))
}

/// Sometimes it picks a trade, and offers the least cash that it would take in the partner's place.
pub(crate) fn propose<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Option<Action> {
    let is_due = (view.round() + u32::from(seat.0)).is_multiple_of(TURNS_PER_OFFER);
    if !is_due || view.deeds(seat).is_disjoint(view.split_groups()) {
        return None;
    }
    let trade = pick_trade(seat, view, rng)?;
    let deal = Deal::new(view, seat, &trade);
    let price = deal.asking_price(i64::MIN)?;
    deal.suits_proposer(price).then(|| Action::Propose(paying(price, trade)))
}

/// A rival's share of one of its split groups, for its own share of a group that the rival wants if
/// there is one.
fn pick_trade<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Option<Trade> {
    // A group is no use without the cash to build on it.
    let (mine, cash) = (view.deeds(seat), view.spendable(seat));
    let is_ready = cash >= survey::percent_of_start(view, MIN_CASH_TO_TRADE);
    if !is_ready || !view.rules().trades || view.proposals(seat) > 0 {
        return None;
    }
    let mut any =
        |set: SquareSet| set.iter().nth(rng.up_to(set.len().checked_sub(1)? as u32) as usize);
    let footholds = mine & view.split_groups();
    let wanted = view.board().group_of(any(footholds)?);
    let partner = view.title(any(wanted - mine)?).owner()?;
    let theirs = view.deeds(partner);

    let offered = survey::groups(view, footholds - wanted)
        .filter(|group| group.is_subset(mine | theirs))
        .fold(SquareSet::EMPTY, |all, group| all | group);
    let offered = any(offered).map_or(SquareSet::EMPTY, |street| view.board().group_of(street));
    // Buying out a rival and then building takes more cash than the whole group cost.
    if offered.is_empty() && wanted.is_subset(mine | theirs) && cash < survey::prices(view, wanted)
    {
        return None;
    }
    let give = Bundle::EMPTY.with_deeds(offered & mine);
    Some(Trade { partner, give, take: Bundle::EMPTY.with_deeds(wanted & theirs) })
}

/// What the proposer pays, or is paid if it is negative. No game holds more than `MAX_MONEY`.
fn payment(trade: &Trade) -> i64 {
    trade.give.cash.min(MAX_MONEY) as i64 - trade.take.cash.min(MAX_MONEY) as i64
}

fn paying(payment: i64, trade: Trade) -> Trade {
    let give = trade.give.with_cash(payment.max(0).unsigned_abs());
    Trade { give, take: trade.take.with_cash(payment.min(0).unsigned_abs()), ..trade }
}

/// The deeds and cards of a trade, valued once so that any payment can be tried.
struct Deal {
    proposer: Side,
    partner: Side,
    margin: f64,
}

struct Side {
    /// What the side must end up with to be no worse off.
    before: f64,
    after: Estate,
    /// Its cash once it has paid the interest on the mortgages that it gets.
    cash: i64,
}

impl Deal {
    fn new<E>(view: &View<E>, proposer: Seat, trade: &Trade) -> Self {
        let Trade { partner, give, take } = trade;
        let moved = give.deeds | take.deeds;
        let at_stake = survey::groups(view, moved).fold(SquareSet::EMPTY, |all, group| all | group);
        let mut ours = Change::new(proposer, view, at_stake);
        let mut theirs = Change::new(*partner, view, at_stake);
        for members in survey::groups(view, moved) {
            let group = Group::new(view, members);
            ours.add(view, &group, give, take);
            theirs.add(view, &group, take, give);
        }
        let (given, taken) = (Lot::of(view, give.deeds), Lot::of(view, take.deeds));
        ours.after.exchange(&given, &taken);
        theirs.after.exchange(&taken, &given);
        Self {
            proposer: Side::new(view, &ours, give, take),
            partner: Side::new(view, &theirs, take, give),
            margin: MARGIN * (given.prices + taken.prices),
        }
    }

    fn suits_partner(&self, payment: i64) -> bool {
        self.is_enough(self.partner.gain(payment), self.proposer.gain(-payment))
    }

    fn suits_proposer(&self, payment: i64) -> bool {
        self.is_enough(self.proposer.gain(-payment), self.partner.gain(payment))
    }

    fn is_enough(&self, own_gain: f64, other_gain: f64) -> bool {
        own_gain > self.margin + RIVAL_GAIN_SHARE * other_gain.max(0.0)
    }

    /// The least payment from `floor` up that suits the partner, if both sides can afford it. More
    /// cash never suits them less, so halving the range finds it.
    fn asking_price(&self, floor: i64) -> Option<i64> {
        let (mut low, mut high) = (floor.max(-self.partner.cash), self.proposer.cash);
        if low > high || !self.suits_partner(high) {
            return None;
        }
        while low < high {
            let middle = low + (high - low) / 2;
            if self.suits_partner(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Some(high)
    }
}

/// One player's estate without a trade, and with it.
struct Change {
    seat: Seat,
    before: Estate,
    after: Estate,
}

impl Change {
    fn new<E>(seat: Seat, view: &View<E>, at_stake: SquareSet) -> Self {
        let estate = Estate::around(seat, view, at_stake);
        Self { seat, before: estate, after: estate }
    }

    fn add<E>(&mut self, view: &View<E>, group: &Group, gives: &Bundle, gets: &Bundle) {
        let held = view.deeds(self.seat);
        self.before.add(view, group, held & group.members);
        self.after.add(view, group, ((held - gives.deeds) | gets.deeds) & group.members);
    }
}

impl Side {
    fn new<E>(view: &View<E>, change: &Change, gives: &Bundle, gets: &Bundle) -> Self {
        let &Change { seat, before, after } = change;
        let cards_lost = f64::from(gives.jail_cards) - f64::from(gets.jail_cards);
        let cash = view.spendable(seat);
        Self {
            before: before.value(cash as f64) + cards_lost * view.rules().jail_fine as f64 / 2.0,
            after,
            cash: cash as i64 - view.interest_on(gets.deeds) as i64,
        }
    }

    fn gain(&self, received: i64) -> f64 {
        self.after.value((self.cash + received) as f64) - self.before
    }
}
