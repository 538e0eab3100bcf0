//! What the game is waiting for.

use std::fmt;

use crate::{Asker, MAX_REPLIES, Money, Party, Reason, ReplyId};
use crate::{Seat, SeatSet, SquareId, SquareSet, Trade};

/// What the [decider](crate::View::decider) must decide now.
///
/// To *manage* is to build, sell, mortgage, lift a mortgage or propose a trade, as far as the rules
/// allow. The same decision then comes up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[repr(u8)]
pub enum Decision {
    /// Throw, to see who starts.
    Opening,
    /// Throw, or manage first. A prisoner may also pay the fine or use a card.
    Throw,
    /// End the turn, or manage first. It is not asked if the rules allow no managing.
    EndTurn,
    /// Buy this deed or decline it, or manage first.
    Buy(SquareId),
    /// Bid or pass.
    Auction(Auction),
    /// Sell, mortgage or trade; the debt is paid as soon as the cash is there. Or, if it cannot be
    /// raised, declare bankruptcy.
    Debt(Debt),
    /// Accept or reject.
    Offer(Offer),
    /// Lift any of these deeds, just received, for the mortgage alone; or keep them mortgaged.
    Redeem(SquareSet),
    /// Nothing: the game is over.
    Over,
    /// Choose one of the [replies](crate::View::replies) to a square or a card.
    Question(Question),
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Opening => "the game is waiting for an opening throw",
            Self::Throw => "the game is waiting for a throw",
            Self::EndTurn => "the game is waiting for the turn to end",
            Self::Buy(_) => "a deed is waiting to be bought or declined",
            Self::Auction(_) => "an auction is waiting for a bid or a pass",
            Self::Debt(_) => "a debt is waiting to be paid",
            Self::Offer(_) => "a trade is waiting for an answer",
            Self::Redeem(_) => "mortgages are waiting to be lifted or kept",
            Self::Over => "the game is over",
            Self::Question(_) => "a question is waiting for a reply",
        })
    }
}

/// An auction in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Auction {
    /// The deed for sale.
    pub square: SquareId,
    /// Who has not passed.
    pub bidders: SeatSet,
    /// Who made the highest bid, if anyone has bid.
    pub leader: Option<Seat>,
    /// The highest bid, or 0.
    pub highest: Money,
}

/// A sum that a player must pay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Debt {
    /// Who owes it.
    pub debtor: Seat,
    /// Who is owed.
    pub creditor: Party,
    /// How much.
    pub amount: Money,
    /// What for.
    pub reason: Reason,
}

/// A trade that has been proposed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Offer {
    /// Who proposed it.
    pub proposer: Seat,
    /// The trade, as the proposer sees it.
    pub trade: Trade,
}

/// A choice that a square or a card offers to the current player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Question {
    /// The square or card.
    pub asker: Asker,
    /// A bit for each of its replies that may be chosen.
    offered: u16,
}

impl Question {
    /// Each reply's number must be below [`MAX_REPLIES`].
    pub(crate) fn new(asker: Asker, replies: &[ReplyId]) -> Self {
        Self { asker, offered: replies.iter().map(|reply| 1 << reply.0).sum() }
    }

    pub(crate) fn offers(&self, reply: ReplyId) -> bool {
        reply.index() < MAX_REPLIES && self.offered & (1 << reply.0) != 0
    }
}
