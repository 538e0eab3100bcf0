//! Finding and judging trades.

use super::value::{self, Group};
use crate::chance::RandomSource;
use crate::{Bundle, Money, Offer, Seat, SquareSet, Trade, View};

/// A bot looks for a trade once in this many rounds, so that it does not pester.
const ROUNDS_BETWEEN_OFFERS: u32 = 2;

/// What each side of a trade would gain, or lose.
#[derive(Clone, Copy)]
pub(super) struct Gains {
    pub proposer: i64,
    pub partner: i64,
}

impl Gains {
    /// The gains if the proposer also pays `cash`, or is paid if it is negative.
    fn paying(self, cash: i64) -> Self {
        Self { proposer: self.proposer - cash, partner: self.partner + cash }
    }

    /// A side agrees if it gains, and at least half as much as the other.
    fn suits(own: i64, other: i64) -> bool {
        own > 0 && 2 * own >= other
    }
}

/// Sums stay far below 2⁶³: see [`MAX_MONEY`](crate::MAX_MONEY).
fn signed(amount: Money) -> i64 {
    amount.cast_signed()
}

pub(super) fn gains<E>(view: &View<E>, proposer: Seat, trade: &Trade) -> Gains {
    let mut touched = trade.give.deeds | trade.take.deeds;
    let Trade { partner, give, take } = trade;
    let face = |bundle: &Bundle| {
        let cards = Money::from(bundle.jail_cards) * view.rules().jail_fine / 2;
        signed(bundle.cash + cards + value::at_face(view, bundle.deeds))
    };
    let mut gains = Gains { proposer: 0, partner: 0 }.paying(face(give) - face(take));
    while let Some(square) = touched.first() {
        let group = Group::of(view, square);
        let (given, taken) = (group.count(give.deeds), group.count(take.deeds));
        let change = |seat, gives, gets| {
            let held = group.count(view.deeds(seat));
            signed(group.premium_for(held - gives + gets)) - signed(group.premium_for(held))
        };
        gains.proposer += change(proposer, given, taken);
        gains.partner += change(*partner, taken, given);
        touched = touched - group.members;
    }
    gains
}

/// Whether the default bot accepts.
pub(super) fn is_welcome<E>(view: &View<E>, offer: &Offer) -> bool {
    let gains = gains(view, offer.proposer, &offer.trade);
    Gains::suits(gains.partner, gains.proposer)
}

/// Whether it is time to look for a trade. A group is no use without the cash to build on it, and a
/// swap made when poor only arms the partner.
#[inline]
pub(super) fn is_due<E>(seat: Seat, view: &View<E>) -> bool {
    let is_time = (view.round() + u32::from(seat.0)).is_multiple_of(ROUNDS_BETWEEN_OFFERS);
    is_time && 3 * view.spendable(seat) >= 2 * view.rules().starting_cash
}

/// Picks one of its split groups at random, and bids for a rival's share of it: with the streets
/// that the rival wants most, if it has any, and with cash to share the gain evenly.
pub(super) fn propose<E>(seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Option<Trade> {
    if !view.rules().trades || view.proposals(seat) > 0 {
        return None;
    }
    let mine = view.deeds(seat);
    let footholds = mine & view.split_groups();
    let foothold =
        footholds.iter().nth(rng.up_to(footholds.len().checked_sub(1)? as u32) as usize)?;
    let group = view.board().group_of(foothold);
    let partner = view.owner((group - mine).first()?)?;
    let theirs = view.deeds(partner);

    let completes_theirs = |street| {
        let other = view.board().group_of(street);
        (other - theirs - mine).is_empty().then_some(other & mine)
    };
    let swap = (footholds - group).iter().find_map(completes_theirs).unwrap_or(SquareSet::EMPTY);
    let (give, take) = (
        Bundle { deeds: swap, ..Bundle::EMPTY },
        Bundle { deeds: group & theirs, ..Bundle::EMPTY },
    );
    balance(seat, view, Trade { partner, give, take })
}

/// Adds the cash that makes a trade of deeds fair, if enough of it can be found. Both sides must be
/// left with their interest, and the proposer with something to build with.
fn balance<E>(seat: Seat, view: &View<E>, mut trade: Trade) -> Option<Trade> {
    let gains = gains(view, seat, &trade);
    let can_pay =
        |payer, gets: &Bundle| signed(view.spendable(payer)) - signed(view.interest_on(gets.deeds));
    let for_building = signed(view.rules().starting_cash / 3);
    let least = -can_pay(trade.partner, &trade.give);
    let most = can_pay(seat, &trade.take) - for_building;
    if least > most {
        return None;
    }
    let fair = (gains.proposer - gains.partner + 1).div_euclid(2);
    let cash = fair.clamp(least, most);
    let Gains { proposer, partner } = gains.paying(cash);
    (trade.give.cash, trade.take.cash) = (cash.max(0).unsigned_abs(), cash.min(0).unsigned_abs());
    let agreeable = Gains::suits(proposer, partner) && Gains::suits(partner, proposer);
    agreeable.then_some(trade)
}
