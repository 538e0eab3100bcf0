//! What a game reports as it happens.

use crate::{Asker, CardId, CounterId, Debt, Instruction, Money, Offer, Outcome};
use crate::{ReplyId, Seat, SquareId, Throw};

/// Something that happened, which every player may know.
///
/// Every movement of money is one [`Paid`](Self::Paid), so those alone account for all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Event {
    /// A player's turn began.
    TurnBegan {
        /// Whose.
        seat: Seat,
        /// The round, counted from 1.
        round: u32,
    },
    /// The dice were thrown: to start, to move, in jail, or for a utility's rent.
    Threw {
        /// By whom.
        seat: Seat,
        /// What they showed.
        throw: Throw,
    },
    /// A token moved. Going to jail is [`Jailed`](Self::Jailed) instead.
    Moved {
        /// Whose.
        seat: Seat,
        /// Where it was.
        from: SquareId,
        /// Where it landed.
        to: SquareId,
    },
    /// Money changed hands. It is never 0.
    Paid {
        /// Who paid.
        from: Party,
        /// Who was paid.
        to: Party,
        /// How much.
        amount: Money,
        /// What for.
        reason: Reason,
    },
    /// A player drew a card.
    Drew {
        /// Who.
        seat: Seat,
        /// Which.
        card: CardId,
    },
    /// A custom effect or a reply gave an instruction that could not be followed.
    Ignored(Instruction),
    /// A player threw a third double in one turn, and does not move by it.
    ThirdDouble(Seat),
    /// A player went to jail.
    Jailed(Seat),
    /// A prisoner's throw was not a double, and they stay.
    StayedInJail(Seat),
    /// A prisoner left jail.
    Released {
        /// Who.
        seat: Seat,
        /// How.
        by: Release,
    },
    /// A player bought a deed from the bank, at its price or at auction.
    Bought {
        /// Who.
        seat: Seat,
        /// Which.
        square: SquareId,
        /// For how much.
        price: Money,
    },
    /// A player chose not to buy a deed.
    Declined {
        /// Who.
        seat: Seat,
        /// Which.
        square: SquareId,
    },
    /// An auction of this deed began.
    AuctionOpened(SquareId),
    /// A player bid.
    Bid {
        /// Who.
        seat: Seat,
        /// How much.
        amount: Money,
    },
    /// A player left the auction.
    Passed(Seat),
    /// Nobody bid for this deed, and the bank keeps it.
    Unsold(SquareId),
    /// A street went up one level.
    Built {
        /// Its owner.
        seat: Seat,
        /// The street.
        square: SquareId,
        /// Its level now.
        level: u8,
    },
    /// A street came down one level or more.
    Sold {
        /// Its owner.
        seat: Seat,
        /// The street.
        square: SquareId,
        /// Its level now.
        level: u8,
    },
    /// A deed was mortgaged.
    Mortgaged {
        /// Its owner.
        seat: Seat,
        /// The deed.
        square: SquareId,
    },
    /// A mortgage was lifted.
    Lifted {
        /// The deed's owner.
        seat: Seat,
        /// The deed.
        square: SquareId,
    },
    /// A trade was proposed.
    Proposed(Offer),
    /// This player accepted the trade.
    Accepted(Seat),
    /// This player rejected the trade.
    Rejected(Seat),
    /// A deed left a player, by a trade or a bankruptcy.
    DeedMoved {
        /// Which.
        square: SquareId,
        /// Who had it.
        from: Seat,
        /// Who has it now: a player, or the bank.
        to: Party,
    },
    /// A jail-free card left a player, by a trade or a bankruptcy.
    JailCardMoved {
        /// Which.
        card: CardId,
        /// Who had it.
        from: Seat,
        /// Who has it now: a player, or the bank if it went back to its deck.
        to: Party,
    },
    /// A player was charged more than their cash covers.
    Owes(Debt),
    /// The debtor is out of the game because of this debt.
    Bankrupt(Debt),
    /// The game ended.
    Ended(Outcome),
    /// A player answered a square or a card, or was offered only one reply.
    Chose {
        /// Who.
        seat: Seat,
        /// What asked.
        asker: Asker,
        /// The reply's place among [all of its replies](crate::Board::replies).
        reply: ReplyId,
    },
    /// A counter changed.
    Counted {
        /// Whose it is, or who changed a shared one.
        seat: Seat,
        /// Which.
        counter: CounterId,
        /// What it holds now.
        value: u64,
    },
}

/// Someone who can hold money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Party {
    /// The bank.
    Bank,
    /// The Free Parking pot.
    Pot,
    /// A player.
    Player(Seat),
}

/// What a payment is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Reason {
    /// Passing Go, or landing on it.
    Salary,
    /// Buying this deed from the bank.
    Purchase(SquareId),
    /// Landing on this deed.
    Rent(SquareId),
    /// Landing on a tax square.
    Tax,
    /// The instruction of a card, a reply or a custom effect.
    Instruction,
    /// Leaving jail.
    JailFine,
    /// Taking the pot.
    Pot,
    /// Buying or selling buildings on this street.
    Building(SquareId),
    /// Mortgaging this deed, or lifting its mortgage.
    Mortgage(SquareId),
    /// Receiving mortgaged deeds.
    Interest,
    /// The cash in a trade.
    Trade,
    /// All that a bankrupt had left.
    Bankruptcy,
}

/// How a prisoner left jail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Release {
    /// They paid the fine before throwing.
    Fine,
    /// They used a jail-free card.
    Card,
    /// They threw a double.
    Double,
    /// They failed to throw a double for the third time, and paid any fine.
    ThirdMiss,
}
