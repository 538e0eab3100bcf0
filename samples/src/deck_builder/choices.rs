//! Which actions are legal.

use super::card::CardSet;
use super::{Action, Card, DeckBuilder, Pending, Place, Step};

/// The legal actions: one kind of action with any of some cards, and perhaps one other action.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    kind: fn(Card) -> Action,
    cards: CardSet,
    other: Option<Action>,
}

impl Choices {
    pub(super) fn iter(self) -> impl Iterator<Item = Action> {
        self.cards.iter().map(self.kind).chain(self.other)
    }

    pub(super) fn contains(self, action: Action) -> bool {
        let is_offered = |card| self.cards.contains(card) && (self.kind)(card) == action;
        self.other == Some(action) || action.card().is_some_and(is_offered)
    }

    /// The only legal action, if there is exactly one.
    pub(super) fn forced(self) -> Option<Action> {
        match (self.cards.len(), self.other) {
            (0, other) => other,
            (1, None) => self.iter().next(),
            _ => None,
        }
    }
}

impl Action {
    /// The card that the action names.
    pub fn card(self) -> Option<Card> {
        use Action::*;
        match self {
            Play(card) | Buy(card) | Discard(card) | Block(card) => Some(card),
            Scrap(card) | Gain(card) | PutBack(card) | Fetch(card) => Some(card),
            StopWork | EndTurn => None,
        }
    }
}

impl DeckBuilder {
    pub(super) fn choices(&self) -> Choices {
        let (board, seat) = (&self.board, self.board.decider());
        let any = |kind, cards| Choices { kind, cards, other: None };
        let hand = || self.cards.cards(&Place::Hand(seat)).copied();
        if board.is_over {
            return any(Action::Buy, CardSet::default());
        }
        match (board.pending, board.step()) {
            (Some(Pending::Scrap { .. }), _) => any(Action::Scrap, hand().collect()),
            (Some(Pending::Gain { max_cost }), _) => any(Action::Gain, self.for_sale(max_cost)),
            (Some(Pending::PutBack), _) => any(Action::PutBack, hand().collect()),
            (Some(Pending::Fetch), _) => {
                any(Action::Fetch, self.cards.cards(&Place::Discards(seat)).copied().collect())
            }
            (None, Step::Defend) => {
                let blocker = hand().find(|card| card.blueprint().blocks_attacks);
                Choices {
                    other: blocker.map(Action::Block),
                    ..any(Action::Discard, hand().collect())
                }
            }
            (None, Step::Work) => {
                let workers =
                    hand().filter(|card| board.plays > 0 && card.blueprint().work.is_some());
                Choices { other: Some(Action::StopWork), ..any(Action::Play, workers.collect()) }
            }
            (None, Step::Buy) => {
                let cards =
                    if board.buys > 0 { self.for_sale(board.coins) } else { CardSet::default() };
                Choices { other: Some(Action::EndTurn), ..any(Action::Buy, cards) }
            }
        }
    }

    pub(super) fn for_sale(&self, max_cost: u32) -> CardSet {
        let is_for_sale =
            |&card: &Card| self.board.stock(card) > 0 && card.blueprint().cost <= max_cost;
        Card::all().filter(is_for_sale).collect()
    }
}
