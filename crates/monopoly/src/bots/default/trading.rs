//! Judging, pricing and finding trades.

use game_patterns_monopoly::chance::RandomSource;
use game_patterns_monopoly::limits::MAX_MONEY;
use game_patterns_monopoly::{Bundle, Money, Offer, Seat, SquareSet, Trade, View};

use super::estate::{Estate, Group};
use super::survey;

/// The share of the other side's gain that it wants for itself.
const ENVY: f64 = 0.72;
/// What it wants on top, as a share of the prices of the deeds that move, in case it is wrong.
const MARGIN: f64 = 0.04;
/// The share of its own gain that it offers on top of the least that it would take itself.
const SWEETENER: f64 = 0.01;
/// It looks for a trade only with this share of the starting cash in hand.
const WAR_CHEST: f64 = 0.14;
/// It looks for a trade in one turn out of this many, so that it does not pester.
const TURNS_PER_OFFER: u32 = 2;

/// Whether it accepts.
pub(crate) fn accepts<E>(view: &View<E>, offer: &Offer) -> bool {
    Deal::new(view, offer.proposer, &offer.trade).suits_partner(payment(&offer.trade))
}

/// The same trade with the least more cash for which it accepts.
pub(crate) fn counter_offer<E>(view: &View<E>, proposer: Seat, trade: &Trade) -> Option<Trade> {
    let price = Deal::new(view, proposer, trade).asking_price(payment(trade))?;
    Some(paying(price, *trade))
}

/// Picks one of its split groups, and bids for a rival's share of it: with its own share of a group
/// that the rival wants, if there is one, and with the least cash that it would take in their place.
pub(crate) fn propose<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Option<Trade> {
    let mine = view.deeds(seat);
    let footholds = mine & view.split_groups();
    // A group is no use without the cash to build on it.
    let is_ready = view.spendable(seat) as f64 >= WAR_CHEST * view.rules().starting_cash as f64;
    let is_due = is_ready && (view.round() + u32::from(seat.0)).is_multiple_of(TURNS_PER_OFFER);
    if footholds.is_empty() || !is_due || !view.rules().trades || view.proposals(seat) > 0 {
        return None;
    }
    let mut any =
        |set: SquareSet| set.iter().nth(rng.up_to(set.len().checked_sub(1)? as u32) as usize);
    let wanted = view.board().group_of(any(footholds)?);
    let partner = view.title(any(wanted - mine)?).owner()?;
    let theirs = view.deeds(partner);

    let offered = survey::groups(view, footholds - wanted)
        .filter(|group| group.is_subset(mine | theirs))
        .fold(SquareSet::EMPTY, |all, group| all | group);
    let offered = any(offered).map_or(SquareSet::EMPTY, |street| view.board().group_of(street));
    let give = Bundle::EMPTY.with_deeds(offered & mine);
    let trade = Trade { partner, give, take: Bundle::EMPTY.with_deeds(wanted & theirs) };

    let deal = Deal::new(view, seat, &trade);
    let price = deal.asking_price(i64::MIN)?;
    let sweetener = (SWEETENER * deal.proposer.gain(-price)).max(0.0) as i64;
    let price = deal.proposer.cash.min(price + sweetener);
    deal.suits_proposer(price).then(|| paying(price, trade))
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
        let moved = trade.give.deeds | trade.take.deeds;
        let groups: Vec<_> = survey::groups(view, moved).map(|it| Group::new(view, it)).collect();
        let prices: Money = survey::deeds(view, moved).map(|(_, deed)| deed.price).sum();
        Self {
            proposer: Side::new(proposer, view, &groups, &trade.give, &trade.take),
            partner: Side::new(trade.partner, view, &groups, &trade.take, &trade.give),
            margin: MARGIN * prices as f64,
        }
    }

    fn suits_partner(&self, payment: i64) -> bool {
        self.is_enough(self.partner.gain(payment), self.proposer.gain(-payment))
    }

    fn suits_proposer(&self, payment: i64) -> bool {
        self.is_enough(self.proposer.gain(-payment), self.partner.gain(payment))
    }

    fn is_enough(&self, own_gain: f64, other_gain: f64) -> bool {
        own_gain > self.margin + ENVY * other_gain.max(0.0)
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

impl Side {
    fn new<E>(seat: Seat, view: &View<E>, groups: &[Group], gives: &Bundle, gets: &Bundle) -> Self {
        let at_stake = groups.iter().fold(SquareSet::EMPTY, |all, group| all | group.members);
        let mut before = Estate::around(seat, view, at_stake);
        let mut after = before;
        for group in groups {
            let held = view.deeds(seat) & group.members;
            before.add(view, group, held);
            after.add(view, group, (held - gives.deeds) | (gets.deeds & group.members));
        }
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
