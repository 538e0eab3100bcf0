//! Why the rules say no.

use crate::{Decision, MAX_PROPOSALS, Money, Seat, SquareId};

/// Why an action is not allowed. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The action is no answer to this decision.
    #[error("not now: {0}")]
    NotNow(Decision),
    /// The rules have no building.
    #[error("these rules have no building")]
    NoBuilding,
    /// The rules have no mortgages.
    #[error("these rules have no mortgages")]
    NoMortgages,
    /// The rules have no trades.
    #[error("these rules have no trades")]
    NoTrades,
    /// The rules do not let a prisoner pay to leave.
    #[error("these rules do not let a prisoner pay to leave")]
    NoBail,
    /// A player has too little cash.
    #[error("that takes ${cost}, and only ${available} can be spent")]
    CannotAfford {
        /// Who: in a trade, it may be either side.
        seat: Seat,
        /// What it takes.
        cost: Money,
        /// What they may spend.
        available: Money,
    },
    /// A bid does not beat the last.
    #[error("a bid of ${bid} does not beat ${highest}")]
    BidTooLow {
        /// The bid.
        bid: Money,
        /// The bid to beat.
        highest: Money,
    },
    /// A player does not own a square, or there is no such square.
    #[error("{square} does not belong to {seat}")]
    NotOwner {
        /// Who.
        seat: Seat,
        /// Which.
        square: SquareId,
    },
    /// Only streets take buildings.
    #[error("{0} is not a street, and takes no buildings")]
    NotAStreet(SquareId),
    /// The owner lacks part of this street's colour group.
    #[error("building on {0} needs its whole colour group")]
    GroupIncomplete(SquareId),
    /// This deed, or one in the group being built on, is mortgaged.
    #[error("{0} is mortgaged")]
    Mortgaged(SquareId),
    /// This deed has no mortgage to lift.
    #[error("{0} is not mortgaged")]
    NotMortgaged(SquareId),
    /// This deed is not one of those just received.
    #[error("{0} is not one of the mortgaged deeds just received")]
    NotJustReceived(SquareId),
    /// This street has a hotel.
    #[error("{0} already has a hotel")]
    FullyBuilt(SquareId),
    /// This street has no building to sell.
    #[error("{0} has no buildings")]
    NothingBuilt(SquareId),
    /// Another street of this one's group must come first.
    #[error("changing {0} would leave its group unevenly built")]
    Uneven(SquareId),
    /// The bank has no house.
    #[error("the bank has no houses left")]
    NoHousesLeft,
    /// The bank has no hotel.
    #[error("the bank has no hotels left")]
    NoHotelsLeft,
    /// This deed's group has buildings, so it cannot be mortgaged or traded.
    #[error("the buildings in the group of {0} must be sold first")]
    GroupBuilt(SquareId),
    /// This player is not a prisoner.
    #[error("{0} is not in jail")]
    NotInJail(Seat),
    /// A player has too few jail-free cards.
    #[error("{seat} holds {held} jail-free cards, not {needed}")]
    TooFewJailCards {
        /// Who.
        seat: Seat,
        /// How many it takes.
        needed: u16,
        /// How many they hold.
        held: u16,
    },
    /// This seat is the proposer's own, or nobody in the game has it.
    #[error("{0} is not another player in the game")]
    NoSuchPartner(Seat),
    /// Neither side of the trade holds anything.
    #[error("the trade is empty")]
    EmptyTrade,
    /// The player has used up this turn's proposals.
    #[error("a player may propose at most {MAX_PROPOSALS} trades a turn")]
    TooManyProposals,
    /// A debtor's trade would leave them unable to pay.
    #[error("after that trade only ${raisable} of the ${debt} owed could be raised")]
    LeavesDebtUnpaid {
        /// What they owe.
        debt: Money,
        /// What they could raise after the trade.
        raisable: Money,
    },
    /// A debtor who can raise the sum is not bankrupt.
    #[error("selling and mortgaging can raise ${raisable}, which covers the ${debt} owed")]
    CanStillPay {
        /// What they owe.
        debt: Money,
        /// What they can raise.
        raisable: Money,
    },
}

/// Whether an action is allowed.
pub(crate) type Allowed = Result<(), Refusal>;

/// Returns the refusal unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $refusal:expr) => {
        if !$condition {
            return Err($refusal);
        }
    };
}
pub(crate) use ensure;
