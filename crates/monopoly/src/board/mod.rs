//! Boards, squares and cards: the part of a game that never changes, and that games can share.

mod card;
mod check;
mod error;
mod maker;
mod plan;
mod presets;
mod reply;
mod square;
mod wording;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;
use std::sync::Arc;

pub use card::{Card, CardDeck, CardKind, Instruction};
pub use error::{BoardError, BoardPart, BoardProblem};
pub use maker::BoardMaker;
pub use plan::{BoardPlan, Destination};
pub use presets::{CLASSIC_BOARD, ClassicBoardMaker, SIMPLE_BOARD, SimpleBoardMaker};
pub use reply::{Asker, Counter, Reply};
pub use square::{Deed, DeedKind, HOTEL, Square, SquareKind};
pub use wording::Currency;

pub use crate::id::{CardId, CounterId, DeckId, GroupId, ReplyId};

use crate::id::numbered;
use crate::{Effect, Money, NoEffect, SquareId, SquareSet};

/// A checked board. It is immutable, and a clone shares it: owners and tokens belong to a game.
///
/// `board[id]` gives a square, and panics like a slice if there is none;
/// [`square`](Self::square) does not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board<E = NoEffect>(Arc<Checked<E>>);

/// A plan, and the values that are calculated from it once.
#[derive(PartialEq, Eq, Hash)]
struct Checked<E> {
    plan: BoardPlan<E>,
    jail: Option<SquareId>,
    deeds: SquareSet,
    streets: SquareSet,
    /// For each square, the deeds of its group.
    groups: Vec<SquareSet>,
    replies: BTreeMap<Asker, Vec<Reply>>,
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
            replies: plan.replies(),
            plan,
        })))
    }
}

impl<E> Board<E> {
    /// The plan that the board was made from. Clone it to make a variation.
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

    /// The group of this deed, including the deed itself: a street's colour group, all
    /// the railroads, or all the utilities. A flat deed is alone. Other squares give an empty set.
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

    /// All the replies of a square or a card, whether built in or [custom](Effect::replies). The
    /// list is empty if it never asks. [`View::replies`](crate::View::replies) has the replies that
    /// are on offer now.
    pub fn replies(&self, asker: Asker) -> &[Reply] {
        self.0.replies.get(&asker).map_or(&[], Vec::as_slice)
    }

    /// The custom effect of a square or a card, if it has one.
    pub(crate) fn effect(&self, asker: Asker) -> Option<&E> {
        match asker {
            Asker::Square(id) => match &self.square(id)?.kind {
                SquareKind::Custom(effect) => Some(effect),
                _ => None,
            },
            Asker::Card(id) => match &self.card(id)?.kind {
                CardKind::Custom(effect) => Some(effect),
                _ => None,
            },
        }
    }

    /// The counters that its squares and cards keep, by [`CounterId`].
    pub fn counters(&self) -> &[Counter] {
        &self.0.plan.counters
    }

    /// How its sums are written.
    pub fn currency(&self) -> &Currency {
        &self.0.plan.currency
    }

    /// A sum in the board's currency, such as `$200`.
    pub fn money(&self, amount: Money) -> String {
        self.currency().show(amount)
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
