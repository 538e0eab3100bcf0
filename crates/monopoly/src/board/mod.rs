//! Boards, squares and cards: the part of a game that never changes, and that games can share.

mod card;
mod check;
mod error;
mod maker;
mod presets;
mod square;

use std::fmt;
use std::ops::Index;
use std::sync::Arc;

pub use card::{Card, CardDeck, CardKind, Instruction};
pub use error::{BoardError, BoardPart, BoardProblem};
pub use maker::BoardMaker;
pub use presets::{CLASSIC_BOARD, ClassicBoardMaker, SIMPLE_BOARD, SimpleBoardMaker};
pub use square::{Deed, DeedKind, HOTEL, Square, SquareKind};

pub use crate::id::{CardId, DeckId, GroupId};

use crate::id::numbered;
use crate::{Effect, NoEffect, SquareId, SquareSet};

/// Everything that a board is made of, unchecked. [`Board::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BoardPlan<E = NoEffect> {
    /// What the board is called.
    pub name: String,
    /// The names of its colour groups, by [`GroupId`].
    pub groups: Vec<String>,
    /// Its squares, from Go, by [`SquareId`].
    pub squares: Vec<Square<E>>,
    /// Its decks, by [`DeckId`].
    pub decks: Vec<CardDeck<E>>,
}

impl<E> BoardPlan<E> {
    /// A plan with nothing on it yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), groups: Vec::new(), squares: Vec::new(), decks: Vec::new() }
    }

    /// The plan must have a square.
    #[inline]
    fn destination(&self, from: SquareId, instruction: Instruction) -> Destination {
        let len = self.squares.len();
        let ahead = |steps: usize| SquareId(((from.index() + steps) % len) as u8);
        let next = |wanted: fn(&DeedKind) -> bool| {
            let (after, id) = (len.min(from.index() + 1), |index| SquareId(index as u8));
            let mut lap = (after..len).chain(0..after).map(id);
            lap.find(|id| self.squares[id.index()].deed().is_some_and(|deed| wanted(&deed.kind)))
        };
        let square = match instruction {
            Instruction::AdvanceTo(square) => Some(square).filter(|square| square.index() < len),
            Instruction::Forward(steps) => Some(ahead(steps.into())),
            Instruction::Back(steps) => Some(ahead(len - usize::from(steps) % len)),
            Instruction::NextRailroad { .. } => next(|k| matches!(k, DeedKind::Railroad { .. })),
            Instruction::NextUtility { .. } => next(|k| matches!(k, DeedKind::Utility { .. })),
            Instruction::GoToJail => return Destination::Jail,
            _ => None,
        };
        square.map_or(Destination::Stays, Destination::Square)
    }

    fn jail(&self) -> Option<SquareId> {
        numbered(&self.squares)
            .find(|(_, square)| matches!(square.kind, SquareKind::Jail))
            .map(|(id, _)| SquareId(id))
    }

    fn group_of(&self, id: SquareId) -> SquareSet {
        use DeedKind::{Flat, Railroad, Street, Utility};
        let Some(deed) = self.squares[id.index()].deed() else { return SquareSet::EMPTY };
        match deed.kind {
            Street { group, .. } => self.deeds_where(|other| other.group() == Some(group)),
            Railroad { .. } => self.deeds_where(|other| matches!(other.kind, Railroad { .. })),
            Utility { .. } => self.deeds_where(|other| matches!(other.kind, Utility { .. })),
            Flat { .. } => SquareSet::from_iter([id]),
        }
    }

    fn deeds_where(&self, wanted: impl Fn(&Deed) -> bool) -> SquareSet {
        numbered(&self.squares)
            .filter(|(_, square)| square.deed().is_some_and(&wanted))
            .map(|(id, _)| SquareId(id))
            .collect()
    }
}

impl BoardPlan {
    /// The same plan, ready to take squares and cards with custom effects.
    pub fn widen<E>(self) -> BoardPlan<E> {
        BoardPlan {
            name: self.name,
            groups: self.groups,
            squares: self.squares.into_iter().map(Square::widen).collect(),
            decks: self.decks.into_iter().map(CardDeck::widen).collect(),
        }
    }
}

/// Where an instruction takes a token, before that square takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    /// Nowhere: the instruction is not a move.
    Stays,
    /// To this square.
    Square(SquareId),
    /// To jail, as a prisoner.
    Jail,
}

/// A checked board. It is immutable, and a clone shares it: owners and tokens belong to a game.
///
/// `board[id]` gives a square, and panics like a slice if there is none;
/// [`square`](Self::square) does not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board<E = NoEffect>(Arc<Checked<E>>);

/// A plan, and what is worth working out from it once.
#[derive(PartialEq, Eq, Hash)]
struct Checked<E> {
    plan: BoardPlan<E>,
    jail: Option<SquareId>,
    deeds: SquareSet,
    streets: SquareSet,
    /// By square, the deeds that count together with it.
    groups: Vec<SquareSet>,
}

impl<E: Effect> Board<E> {
    /// Checks a plan.
    ///
    /// # Errors
    /// The first of [`BoardPlan::errors`].
    pub fn new(plan: BoardPlan<E>) -> Result<Self, BoardError> {
        if let Some(error) = plan.errors().into_iter().next() {
            return Err(error);
        }
        Ok(Self(Arc::new(Checked {
            jail: plan.jail(),
            deeds: plan.deeds_where(|_| true),
            streets: plan.deeds_where(|deed| deed.group().is_some()),
            groups: numbered(&plan.squares).map(|(id, _)| plan.group_of(SquareId(id))).collect(),
            plan,
        })))
    }
}

impl<E> Board<E> {
    /// All that the board was made from. Clone it to make a variation.
    pub fn plan(&self) -> &BoardPlan<E> {
        &self.0.plan
    }

    /// What the board is called.
    pub fn name(&self) -> &str {
        &self.0.plan.name
    }

    /// The squares, from Go.
    #[inline]
    pub fn squares(&self) -> &[Square<E>] {
        &self.0.plan.squares
    }

    /// The squares with their ids, from Go.
    pub fn iter(&self) -> impl Iterator<Item = (SquareId, &Square<E>)> {
        numbered(self.squares()).map(|(id, square)| (SquareId(id), square))
    }

    /// The square with this id, if the board has one.
    #[inline]
    pub fn square(&self, id: SquareId) -> Option<&Square<E>> {
        self.squares().get(id.index())
    }

    /// The deed to a square, if it has one.
    #[inline]
    pub fn deed(&self, id: SquareId) -> Option<&Deed> {
        self.square(id)?.deed()
    }

    /// The squares that can be bought.
    #[inline]
    pub fn deeds(&self) -> SquareSet {
        self.0.deeds
    }

    /// The deeds that belong to colour groups.
    #[inline]
    pub fn streets(&self) -> SquareSet {
        self.0.streets
    }

    /// The names of the colour groups, by [`GroupId`].
    pub fn groups(&self) -> &[String] {
        &self.0.plan.groups
    }

    /// The deeds that count together with this one, itself included: a street's colour group, all
    /// the railroads, or all the utilities. A flat deed stands alone; other squares give nothing.
    #[inline]
    pub fn group_of(&self, id: SquareId) -> SquareSet {
        self.0.groups.get(id.index()).copied().unwrap_or_default()
    }

    /// The decks, unshuffled, by [`DeckId`].
    #[inline]
    pub fn decks(&self) -> &[CardDeck<E>] {
        &self.0.plan.decks
    }

    /// The card with this id, if the board has one.
    #[inline]
    pub fn card(&self, id: CardId) -> Option<&Card<E>> {
        self.decks().get(id.deck.index())?.cards.get(usize::from(id.index))
    }

    /// The jail. On a board without one, a third double only ends the turn.
    #[inline]
    pub fn jail(&self) -> Option<SquareId> {
        self.0.jail
    }

    /// Where `instruction` takes a token that is on `from`.
    #[inline]
    pub fn destination(&self, from: SquareId, instruction: Instruction) -> Destination {
        self.0.plan.destination(from, instruction)
    }
}

impl<E: fmt::Debug> fmt::Debug for Board<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(self.plan()).finish()
    }
}

impl<E> Index<SquareId> for Board<E> {
    type Output = Square<E>;

    #[inline]
    fn index(&self, id: SquareId) -> &Square<E> {
        &self.squares()[id.index()]
    }
}

#[cfg(feature = "serde")]
mod save {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Board, BoardPlan, Effect};

    impl<E: Serialize> Serialize for Board<E> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.plan().serialize(serializer)
        }
    }

    impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for Board<E> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Self::new(BoardPlan::deserialize(deserializer)?).map_err(D::Error::custom)
        }
    }
}
