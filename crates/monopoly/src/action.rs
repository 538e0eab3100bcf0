//! What a player can do.

use crate::{Money, ReplyId, Seat, SquareId, SquareSet};

/// One move by the player who must make the current [`Decision`](crate::Decision).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[repr(u8)]
pub enum Action {
    /// Throw the dice.
    Throw,
    /// Pass the dice to the next player.
    EndTurn,
    /// Buy the deed on offer, at its price.
    Buy,
    /// Do not buy it.
    Decline,
    /// Bid this much in the auction.
    Bid(Money),
    /// Leave the auction permanently.
    Pass,
    /// Add a house to a street, or make its four houses a hotel.
    Build(SquareId),
    /// Sell one level of a street's buildings back to the bank.
    Sell(SquareId),
    /// Mortgage a deed.
    Mortgage(SquareId),
    /// Lift a deed's mortgage.
    Lift(SquareId),
    /// Leave mortgaged the deeds just received.
    KeepMortgages,
    /// Pay the fine to leave jail before throwing.
    PayFine,
    /// Give up a jail-free card to leave jail before throwing.
    UseJailCard,
    /// Propose a trade.
    Propose(Trade),
    /// Accept the trade on offer.
    Accept,
    /// Reject the trade on offer.
    Reject,
    /// Leave the game, because of a debt that selling and mortgaging cannot cover.
    DeclareBankruptcy,
    /// Answer a square or a card with the [reply](crate::View::replies) of this number.
    Choose(ReplyId),
}

impl Action {
    /// Throwing and ending the turn always advance the game. Any other action might be repeated.
    #[inline]
    pub(crate) fn could_stall(&self) -> bool {
        !matches!(self, Self::Throw | Self::EndTurn)
    }
}

/// A trade, as its proposer sees it.
///
/// ```
/// use game_patterns_monopoly::{Bundle, Seat, SquareId, Trade};
///
/// let trade = Trade {
///     partner: Seat(2),
///     give: Bundle::EMPTY.with_deeds([SquareId(1)]).with_cash(100),
///     take: Bundle::EMPTY.with_deeds([SquareId(39)]),
/// };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Trade {
    /// Who is asked.
    pub partner: Seat,
    /// What the proposer hands over.
    pub give: Bundle,
    /// What the proposer gets.
    pub take: Bundle,
}

/// One side of a [`Trade`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Bundle {
    /// Cash.
    pub cash: Money,
    /// Deeds, whose groups must have no buildings.
    pub deeds: SquareSet,
    /// A number of jail-free cards.
    pub jail_cards: u16,
}

impl Bundle {
    /// Nothing at all.
    pub const EMPTY: Self = Self { cash: 0, deeds: SquareSet::EMPTY, jail_cards: 0 };

    /// The same, with this much cash.
    #[must_use]
    #[inline]
    pub fn with_cash(self, cash: Money) -> Self {
        Self { cash, ..self }
    }

    /// The same, with these deeds.
    #[must_use]
    pub fn with_deeds(self, deeds: impl IntoIterator<Item = SquareId>) -> Self {
        Self { deeds: deeds.into_iter().collect(), ..self }
    }

    /// The same, with this many jail-free cards.
    #[must_use]
    pub fn with_jail_cards(self, jail_cards: u16) -> Self {
        Self { jail_cards, ..self }
    }

    /// Whether it holds nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }
}
