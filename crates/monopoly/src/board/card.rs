//! Cards, and the instructions that cards and custom effects give.

use crate::{CounterId, DeckId, Money, NoEffect, Reply, Seat, SquareId};

/// A deck before play: its name and its cards, unshuffled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CardDeck<E = NoEffect> {
    /// What players call it. No two decks of a board share a name.
    pub name: String,
    /// Its cards: at least one, and at most [`MAX_CARDS`](crate::MAX_CARDS).
    pub cards: Vec<Card<E>>,
}

impl<E> CardDeck<E> {
    /// A deck of these cards.
    pub fn new(name: impl Into<String>, cards: impl IntoIterator<Item = Card<E>>) -> Self {
        Self { name: name.into(), cards: cards.into_iter().collect() }
    }
}

impl CardDeck {
    /// The same deck, for a board that has custom effects.
    pub fn widen<E>(self) -> CardDeck<E> {
        let widen = |card: Card| match card.kind {
            CardKind::Obey(instruction) => Card::obey(card.text, instruction),
            CardKind::JailFree => Card::new(card.text, CardKind::JailFree),
            CardKind::Ask(replies) => Card::new(card.text, CardKind::Ask(replies)),
        };
        CardDeck::new(self.name, self.cards.into_iter().map(widen))
    }
}

/// One card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Card<E = NoEffect> {
    /// What it says.
    pub text: String,
    /// What drawing it does.
    pub kind: CardKind<E>,
}

impl<E> Card<E> {
    /// A card of any kind.
    pub fn new(text: impl Into<String>, kind: CardKind<E>) -> Self {
        Self { text: text.into(), kind }
    }

    /// A card that gives one instruction.
    pub fn obey(text: impl Into<String>, instruction: Instruction) -> Self {
        Self::new(text, CardKind::Obey(instruction))
    }
}

/// What drawing a card does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum CardKind<E = NoEffect> {
    /// The player follows the instruction, and the card goes under its deck.
    Obey(Instruction),
    /// The player keeps the card, to leave jail with or to trade.
    JailFree,
    /// Whatever your own [`Effect`](crate::Effect) says; the card goes under its deck.
    Custom(E),
    /// The player chooses one of these, and the card goes under its deck.
    Ask(Vec<Reply>),
}

/// Something that a card, a [`Reply`] or a custom [`Effect`](crate::Effect) tells a player to do.
///
/// After any move the new square takes effect. A move forward pays the salary once if it reaches or
/// passes Go. A payment that the payer cannot make becomes a debt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Instruction {
    /// Move forward to this square: a whole lap, if already there.
    AdvanceTo(SquareId),
    /// Move this many squares forward.
    Forward(u8),
    /// Move this many squares back, with no salary.
    Back(u8),
    /// Move forward to the next railroad.
    NextRailroad {
        /// What multiplies its rent.
        multiplier: u8,
    },
    /// Move forward to the next utility.
    NextUtility {
        /// The rent is a new throw times this number.
        multiplier: u8,
    },
    /// Go to jail, with no salary.
    GoToJail,
    /// Take this much from the bank.
    Collect(Money),
    /// Pay this much to the bank, or into the Free Parking pot if the rules have one.
    Pay(Money),
    /// Pay this much to every other player.
    PayEachPlayer(Money),
    /// Take this much from every other player.
    CollectFromEachPlayer(Money),
    /// Pay for each building owned, to the same place as [`Pay`](Self::Pay).
    Repairs {
        /// The charge for each house.
        house: Money,
        /// The charge for each hotel.
        hotel: Money,
    },
    /// Pay one player, if they are in the game.
    PayPlayer {
        /// Who is paid.
        seat: Seat,
        /// How much.
        amount: Money,
    },
    /// Take from one player, if they are in the game.
    CollectFromPlayer {
        /// Who pays.
        seat: Seat,
        /// How much.
        amount: Money,
    },
    /// Pay this much into the pot, even if the rules have no Free Parking pot.
    PayIntoPot(Money),
    /// Take all that is in the pot.
    CollectPot,
    /// Move back to this square, with no salary.
    BackTo(SquareId),
    /// Draw from this deck.
    DrawCard(DeckId),
    /// Pay this percentage of the player's [worth](crate::View::worth), rounded down, to the same place
    /// as [`Pay`](Self::Pay). It is at most 100.
    PayPercent(u8),
    /// Add to a counter: the player's own, unless it is shared.
    AddToCounter {
        /// Which.
        counter: CounterId,
        /// How much. A negative amount lowers the counter, but not below 0.
        amount: i64,
    },
    /// Set a counter: the player's own, unless it is shared.
    SetCounter {
        /// Which.
        counter: CounterId,
        /// What it is to hold.
        value: u64,
    },
    /// Take as much from the bank as a counter holds, and set it to 0.
    CollectCounter(CounterId),
}

impl Instruction {
    /// The sums of money that the instruction names.
    pub(crate) fn sums(self) -> impl Iterator<Item = Money> {
        let sums = match self {
            Self::Collect(amount)
            | Self::Pay(amount)
            | Self::PayEachPlayer(amount)
            | Self::CollectFromEachPlayer(amount)
            | Self::PayPlayer { amount, .. }
            | Self::CollectFromPlayer { amount, .. }
            | Self::PayIntoPot(amount) => [Some(amount), None],
            Self::Repairs { house, hotel } => [Some(house), Some(hotel)],
            _ => [None, None],
        };
        sums.into_iter().flatten()
    }
}
