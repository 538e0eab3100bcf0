//! Listing what may be done. Candidates go through [`View::check`], so the two cannot disagree.

use crate::{Action, Auction, Bundle, Debt, Decision, Seat, SquareId, Trade, View};

/// How many trades the list suggests.
const SUGGESTED_TRADES: usize = 4;

impl<E> View<E> {
    /// The actions that the decider may take; none only if the game is over.
    ///
    /// Every action is listed, except that there are too many bids and trades. The bids listed are
    /// the lowest legal bid, 10 and 50 over the highest bid, the deed's price, and all that the
    /// bidder has. The trades are up to four: buying a street that another player holds of a split
    /// group at twice its price, or, for a debtor, selling a deed for what they lack.
    /// [`check`](Self::check) checks any other bid or trade.
    pub fn legal_actions(&self) -> Vec<Action> {
        use Action::*;
        let seat = self.progress.decider;
        let mut actions = match self.decision() {
            Decision::Opening | Decision::Throw => vec![Throw, PayFine, UseJailCard],
            Decision::EndTurn => vec![EndTurn],
            Decision::Buy(_) => vec![Buy, Decline],
            Decision::Auction(auction) => self.suggested_bids(seat, auction),
            Decision::Debt(_) => vec![DeclareBankruptcy],
            Decision::Offer(_) => vec![Accept, Reject],
            Decision::Redeem(_) => vec![KeepMortgages],
            Decision::Question(_) => self.replies().map(|(reply, _)| Choose(reply)).collect(),
            Decision::Over => return Vec::new(),
        };
        let allowed = |action: &Action| self.check(action).is_ok();
        actions.retain(allowed);
        let mine = self.deeds(seat);
        actions.extend((mine & self.building_sites()).iter().map(Build).filter(allowed));
        actions.extend((mine & self.built_groups()).iter().map(Sell).filter(allowed));
        actions.extend((mine - self.mortgaged()).iter().map(Mortgage).filter(allowed));
        actions.extend((mine & self.mortgaged()).iter().map(Lift).filter(allowed));
        let trades: Box<dyn Iterator<Item = Trade>> = match self.decision() {
            Decision::Debt(debt) => Box::new(self.suggested_sales(debt)),
            _ => Box::new(self.suggested_purchases(seat)),
        };
        actions.extend(trades.map(Propose).filter(allowed).take(SUGGESTED_TRADES));
        actions
    }

    /// A legal action that does as little as it can, for a player who will not or cannot choose:
    /// throw, decline, pass, reject, give the first reply, end the turn, or raise a debt in board
    /// order. Taking only these always brings the turn to its end. There is none once the game is
    /// over.
    pub fn fallback_action(&self) -> Option<Action> {
        Some(match self.decision() {
            Decision::Opening | Decision::Throw => Action::Throw,
            Decision::EndTurn => Action::EndTurn,
            Decision::Buy(_) => Action::Decline,
            Decision::Auction(_) => Action::Pass,
            Decision::Offer(_) => Action::Reject,
            Decision::Redeem(_) => Action::KeepMortgages,
            Decision::Debt(debt) => {
                let deeds = self.deeds(debt.debtor);
                let raising =
                    deeds.iter().map(Action::Mortgage).chain(deeds.iter().map(Action::Sell));
                let mut options = [Action::DeclareBankruptcy].into_iter().chain(raising);
                return options.find(|action| self.check(action).is_ok());
            }
            Decision::Question(_) => Action::Choose(self.replies().next()?.0),
            Decision::Over => return None,
        })
    }

    fn suggested_bids(&self, seat: Seat, auction: &Auction) -> Vec<Action> {
        let Auction { highest, square, .. } = *auction;
        let mut bids =
            vec![highest + 1, highest + 10, highest + 50, self.price(square), self.spendable(seat)];
        bids.sort_unstable();
        bids.dedup();
        [Action::Pass].into_iter().chain(bids.into_iter().map(Action::Bid)).collect()
    }

    fn suggested_purchases(&self, seat: Seat) -> impl Iterator<Item = Trade> {
        let mine = self.deeds(seat);
        let wanted = move |street: &SquareId| !(self.board.group_of(*street) & mine).is_empty();
        (self.split_groups() - mine).iter().filter(wanted).filter_map(|street| {
            let give = Bundle::EMPTY.with_cash(2 * self.price(street));
            let take = Bundle::EMPTY.with_deeds([street]);
            Some(Trade { partner: self.owner(street)?, give, take })
        })
    }

    fn suggested_sales(&self, debt: &Debt) -> impl Iterator<Item = Trade> {
        let seat = debt.debtor;
        let take = Bundle::EMPTY.with_cash(debt.amount - self.spendable(seat));
        (self.deeds(seat) - self.built_groups()).iter().flat_map(move |square| {
            let give = Bundle::EMPTY.with_deeds([square]);
            self.living.without(seat).iter().map(move |partner| Trade { partner, give, take })
        })
    }
}
