//! A board before it is checked.

use std::collections::BTreeMap;

use super::{Asker, CardDeck, CardKind, Counter, Currency, Deed, DeedKind, Instruction};
use super::{Reply, Square, SquareKind};
use crate::id::numbered;
use crate::{CardId, DeckId, Effect, NoEffect, SquareId, SquareSet};

/// Everything that a board is made of, unchecked. [`Board::new`](super::Board::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BoardPlan<E = NoEffect> {
    /// What the board is called.
    pub name: String,
    /// The names of its colour groups, by [`GroupId`](super::GroupId).
    pub groups: Vec<String>,
    /// Its squares, from Go, by [`SquareId`].
    pub squares: Vec<Square<E>>,
    /// Its decks, by [`DeckId`].
    pub decks: Vec<CardDeck<E>>,
    /// How its sums are written. [`set_currency`](Self::set_currency) rewords the cards too.
    pub currency: Currency,
    /// The counters that its squares and cards keep, by [`CounterId`](super::CounterId).
    pub counters: Vec<Counter>,
}

impl<E> BoardPlan<E> {
    /// A plan with nothing on it yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            groups: Vec::new(),
            squares: Vec::new(),
            decks: Vec::new(),
            currency: Currency::default(),
            counters: Vec::new(),
        }
    }

    /// The plan must have a square.
    #[inline]
    pub(super) fn destination(&self, from: SquareId, instruction: Instruction) -> Destination {
        let len = self.squares.len();
        let ahead = |steps: usize| SquareId(((from.index() + steps) % len) as u8);
        let next = |wanted: fn(&DeedKind) -> bool| {
            let (after, id) = (len.min(from.index() + 1), |index| SquareId(index as u8));
            let mut lap = (after..len).chain(0..after).map(id);
            lap.find(|id| self.squares[id.index()].deed().is_some_and(|deed| wanted(&deed.kind)))
        };
        let square = match instruction {
            Instruction::AdvanceTo(square) | Instruction::BackTo(square) => {
                Some(square).filter(|square| square.index() < len)
            }
            Instruction::Forward(steps) => Some(ahead(steps.into())),
            Instruction::Back(steps) => Some(ahead(len - usize::from(steps) % len)),
            Instruction::NextRailroad { .. } => next(|k| matches!(k, DeedKind::Railroad { .. })),
            Instruction::NextUtility { .. } => next(|k| matches!(k, DeedKind::Utility { .. })),
            Instruction::GoToJail => return Destination::Jail,
            _ => None,
        };
        square.map_or(Destination::Stays, Destination::Square)
    }

    pub(super) fn jail(&self) -> Option<SquareId> {
        numbered(&self.squares)
            .find(|(_, square)| matches!(square.kind, SquareKind::Jail))
            .map(|(id, _)| SquareId(id))
    }

    pub(super) fn group_of(&self, id: SquareId) -> SquareSet {
        use DeedKind::{Flat, Railroad, Street, Utility};
        let Some(deed) = self.squares[id.index()].deed() else { return SquareSet::EMPTY };
        match deed.kind {
            Street { group, .. } => self.deeds_where(|other| other.group() == Some(group)),
            Railroad { .. } => self.deeds_where(|other| matches!(other.kind, Railroad { .. })),
            Utility { .. } => self.deeds_where(|other| matches!(other.kind, Utility { .. })),
            Flat { .. } => SquareSet::from_iter([id]),
        }
    }

    pub(super) fn deeds_where(&self, wanted: impl Fn(&Deed) -> bool) -> SquareSet {
        numbered(&self.squares)
            .filter(|(_, square)| square.deed().is_some_and(&wanted))
            .map(|(id, _)| SquareId(id))
            .collect()
    }
}

impl<E: Effect> BoardPlan<E> {
    /// The replies of each square and card that could have any.
    pub(super) fn replies(&self) -> BTreeMap<Asker, Vec<Reply>> {
        let mut all = BTreeMap::new();
        for (id, square) in numbered(&self.squares) {
            let replies = match &square.kind {
                SquareKind::Ask(replies) => replies.clone(),
                SquareKind::Custom(effect) => effect.replies(),
                _ => continue,
            };
            all.insert(Asker::Square(SquareId(id)), replies);
        }
        for (id, deck) in numbered(&self.decks) {
            for (index, card) in numbered(&deck.cards) {
                let replies = match &card.kind {
                    CardKind::Ask(replies) => replies.clone(),
                    CardKind::Custom(effect) => effect.replies(),
                    _ => continue,
                };
                all.insert(Asker::Card(CardId { deck: DeckId(id), index }), replies);
            }
        }
        all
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
            currency: self.currency,
            counters: self.counters,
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
