//! The numbers that name seats, squares, groups, decks, counters, replies and cards.

use std::fmt;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
        pub struct $name(pub u8);

        impl $name {
            /// The number, for indexing a list.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($noun, " {}"), self.0)
            }
        }
    };
}

id!(
    /// A player, by their place at the table, counted from 0.
    Seat, "seat"
);
id!(
    /// A square, by its distance from Go. A deed has the id of its square.
    SquareId, "square"
);
id!(
    /// A colour group, by its place in the board's list of groups.
    GroupId, "group"
);
id!(
    /// A deck, by its place in the board's list of decks.
    DeckId, "deck"
);
id!(
    /// A counter, by its place in the board's list of counters.
    CounterId, "counter"
);
id!(
    /// A reply, by its place among all those of its square or card.
    ReplyId, "reply"
);

impl SquareId {
    /// The first square of every board.
    pub const GO: Self = Self(0);
}

/// A card, by its deck and its place in the board's unshuffled list of that deck's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CardId {
    /// The deck that the card belongs to.
    pub deck: DeckId,
    /// Its place in that deck's list, counted from 0.
    pub index: u8,
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "card {} of {}", self.index, self.deck)
    }
}

/// Pairs each item with its number. Items past the 256th have none, and are left out.
pub(crate) fn numbered<T>(items: &[T]) -> impl Iterator<Item = (u8, &T)> {
    items.iter().take(256).enumerate().map(|(index, item)| (index as u8, item))
}
