//! `decks`: a table of decks by name, each with its cards or with changes to the preset's.

use game_patterns_files::nearest;

use super::draft::Draft;
use super::fault::{FaultKind, Noun};
use super::fields::{Fields, Node, Place};
use crate::id::numbered;
use crate::{BoardPart, BoardProblem, Card, CardDeck, CardId, CardKind, DeckId, Instruction};
use crate::{MAX_CARDS, MAX_DECKS, Seat, SquareId, SquareKind};

/// Reads the keys of one kind of card. It gives nothing if they name something unknown.
type ReadKind<E> = fn(&Draft<'_, E>, &mut Fields<'_>) -> Option<CardKind<E>>;

fn kinds<E>() -> [(&'static str, ReadKind<E>); 17] {
    use Instruction::*;
    [
        ("advance_to", |draft, card| {
            obey(AdvanceTo(draft.find_square(&card.required("square")?)?))
        }),
        ("forward", |_, card| obey(Forward(card.number("steps", 1..=u8::MAX)))),
        ("back", |_, card| obey(Back(card.number("steps", 1..=u8::MAX)))),
        ("next_railroad", |_, card| obey(NextRailroad { multiplier: multiplier(card) })),
        ("next_utility", |_, card| obey(NextUtility { multiplier: multiplier(card) })),
        ("go_to_jail", |_, _| obey(GoToJail)),
        ("jail_free", |_, _| Some(CardKind::JailFree)),
        ("collect", |_, card| obey(Collect(card.money("amount")))),
        ("pay", |_, card| obey(Pay(card.money("amount")))),
        ("pay_each_player", |_, card| obey(PayEachPlayer(card.money("amount")))),
        ("collect_from_each_player", |_, card| obey(CollectFromEachPlayer(card.money("amount")))),
        ("repairs", |_, card| {
            obey(Repairs { house: card.money("house"), hotel: card.money("hotel") })
        }),
        ("pay_player", |_, card| {
            obey(PayPlayer { seat: seat(card), amount: card.money("amount") })
        }),
        ("collect_from_player", |_, card| {
            obey(CollectFromPlayer { seat: seat(card), amount: card.money("amount") })
        }),
        ("pay_into_pot", |_, card| obey(PayIntoPot(card.money("amount")))),
        ("collect_pot", |_, _| obey(CollectPot)),
        ("custom", |draft, card| (draft.read_effect)(card).map(CardKind::Custom)),
    ]
}

fn obey<E>(instruction: Instruction) -> Option<CardKind<E>> {
    Some(CardKind::Obey(instruction))
}

fn multiplier(card: &mut Fields<'_>) -> u8 {
    card.number("multiplier", 0..=u8::MAX)
}

fn seat(card: &mut Fields<'_>) -> Seat {
    Seat(card.number("seat", 0..=u8::MAX))
}

/// Holds the place of a card that could not be read, and upsets no other check.
fn stand_in<E>() -> Card<E> {
    Card::obey("", Instruction::Collect(0))
}

impl<E> Draft<'_, E> {
    /// Adds the new decks, empty for now, so that squares can name them.
    pub(super) fn name_decks<'n>(&mut self, table: &Node<'n>) -> Option<Vec<(DeckId, Node<'n>)>> {
        let decks = &mut self.plan.decks;
        let (of_preset, mut named) = (decks.len(), Vec::new());
        for (name, node) in table.fields()?.entries() {
            let index = decks[..of_preset].iter().position(|deck| deck.name == name);
            named.push((DeckId(index.unwrap_or(decks.len()) as u8), node));
            decks.extend(index.is_none().then(|| CardDeck::new(name, [])));
        }
        if decks.len() > MAX_DECKS {
            table.fault(|| FaultKind::Board(BoardProblem::TooManyDecks(decks.len())));
            return None;
        }
        Some(named)
    }

    pub(super) fn fill_deck(&mut self, id: DeckId, node: &Node<'_>) {
        let cards = self.read_deck(id, node).unwrap_or(vec![(stand_in(), None)]);
        self.places.insert(BoardPart::Deck(id), node.place.clone());
        for (index, (_, place)) in numbered(&cards) {
            let part = BoardPart::Card(CardId { deck: id, index });
            self.places.extend(place.clone().map(|place| (part, place)));
        }
        self.plan.decks[id.index()].cards = cards.into_iter().map(|(card, _)| card).collect();
    }

    /// The deck's cards, with the places of those that the file wrote.
    fn read_deck(&mut self, id: DeckId, node: &Node<'_>) -> Option<Vec<(Card<E>, Option<Place>)>> {
        self.check_deck_is_meant(id, node)?;
        let mut fields = node.fields()?;
        let [listed, remove, add] = ["cards", "remove", "add"].map(|key| fields.optional(key));
        let faults = self.report.len();
        fields.finish();

        let mut cards = Vec::new();
        match listed {
            Some(list) => self.add_cards(&list, &mut cards)?,
            None => cards.extend(self.plan.decks[id.index()].cards.drain(..).map(|c| (c, None))),
        }
        for text in remove.iter().filter_map(Node::list).flatten() {
            let texts = cards.iter().map(|(card, _)| &card.text);
            if let Some(index) = text.position(Noun::Card, texts) {
                cards.remove(index.into());
            }
        }
        if let Some(list) = add {
            self.add_cards(&list, &mut cards)?;
        }
        // A deck that is empty only because `cards` is misspelt has had its fault.
        Some(cards).filter(|cards| !cards.is_empty() || self.report.len() == faults)
    }

    /// A new deck that no square draws from is a slip for one of the preset's.
    fn check_deck_is_meant(&self, id: DeckId, node: &Node<'_>) -> Option<()> {
        let (Some(preset), []) = (&self.preset, &self.unread[..]) else { return Some(()) };
        let draws = |kind: &_| matches!(kind, &SquareKind::Draw(deck) if deck == id);
        if id.index() < preset.decks().len() || self.plan.squares.iter().any(|s| draws(&s.kind)) {
            return Some(());
        }
        let (name, known) = (&self.plan.decks[id.index()].name, preset.decks().iter());
        node.fault(|| FaultKind::UnusedDeck {
            nearest: nearest(name, known.map(|deck| &deck.name)),
        });
        None
    }

    fn add_cards(&self, list: &Node<'_>, cards: &mut Vec<(Card<E>, Option<Place>)>) -> Option<()> {
        let items = list.list()?;
        let count = cards.len() + items.len();
        if count > MAX_CARDS {
            list.fault(|| FaultKind::Board(BoardProblem::TooManyCards(count)));
            return None;
        }
        cards.extend(
            items.map(|item| (self.read_card(&item).unwrap_or(stand_in()), Some(item.place))),
        );
        Some(())
    }

    fn read_card(&self, node: &Node<'_>) -> Option<Card<E>> {
        let mut fields = node.fields()?;
        let text = fields.text("text");
        let Some(read) = fields.required("kind").and_then(|node| node.choice(&kinds())) else {
            fields.abandon();
            return None;
        };
        let kind = read(self, &mut fields);
        fields.finish();
        Some(Card::new(text, kind?))
    }

    /// A square by its position, or by a name that no other has.
    fn find_square(&self, node: &Node<'_>) -> Option<SquareId> {
        let names = self.plan.squares.iter().map(|square| &square.name);
        if node.value.is_integer() {
            return node.number(0..=(names.len() - 1) as u8).map(SquareId);
        }
        let name = node.value.as_str().or_else(|| node.mistyped("a square's name or position"))?;
        let first = SquareId(node.position(Noun::Square, names.clone())?);
        if names.filter(|other| *other == name).count() > 1 {
            node.fault(|| FaultKind::AmbiguousSquare { name: name.into(), first });
            return None;
        }
        Some(first)
    }
}
