//! `decks`: a table of decks by name, each with its cards or with changes to the preset's.

use game_patterns_files::nearest;
use toml::de::DeValue;

use super::draft::Draft;
use super::fault::{FaultKind, Noun};
use super::fields::{Node, Place};
use super::instructions::{self, ReadInstruction};
use crate::id::numbered;
use crate::{BoardPart, BoardProblem, Card, CardDeck, CardId, CardKind, DeckId, Instruction};
use crate::{MAX_CARDS, MAX_DECKS};

/// What a card's `kind` may name.
enum Kind<E> {
    Obey(ReadInstruction<E>),
    JailFree,
    Ask,
    Custom,
}

fn kinds<E>() -> Vec<(&'static str, Kind<E>)> {
    let obeyed = instructions::kinds().map(|(name, read)| (name, Kind::Obey(read)));
    let others = [("jail_free", Kind::JailFree), ("ask", Kind::Ask), ("custom", Kind::Custom)];
    obeyed.into_iter().chain(others).collect()
}

/// A placeholder for a card that could not be read. It causes no further fault.
fn stand_in<E>() -> Card<E> {
    Card::obey("", Instruction::Collect(0))
}

impl<E: Clone> Draft<'_, E> {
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
    fn read_deck(&self, id: DeckId, node: &Node<'_>) -> Option<Vec<(Card<E>, Option<Place>)>> {
        self.check_deck_is_meant(id, node)?;
        let mut fields = node.fields()?;
        let [listed, remove, add] = ["cards", "remove", "add"].map(|key| fields.optional(key));
        let faults = self.report.len();
        fields.finish();

        let mut cards = Vec::new();
        match listed {
            Some(list) => self.add_cards(&list, &mut cards)?,
            None => {
                cards.extend(self.plan.decks[id.index()].cards.iter().map(|c| (c.clone(), None)))
            }
        }
        for text in remove.iter().filter_map(Node::list).flatten() {
            let texts = cards.iter().map(|(card, _)| &card.text);
            let reworded = text.value.as_str().and_then(|text| self.reworded(id, text));
            let index = texts.clone().position(|text| Some(text) == reworded);
            if let Some(index) = index.or_else(|| text.position(Noun::Card, texts).map(usize::from))
            {
                cards.remove(index);
            }
        }
        if let Some(list) = add {
            self.add_cards(&list, &mut cards)?;
        }
        // A deck that is empty only because `cards` is misspelt already has a fault.
        Some(cards).filter(|cards| !cards.is_empty() || self.report.len() == faults)
    }

    /// The text of a preset's card, updated for this board.
    fn reworded(&self, id: DeckId, text: &str) -> Option<&String> {
        let cards = &self.preset.as_ref()?.decks().get(id.index())?.cards;
        let index = cards.iter().position(|card| card.text == text)?;
        Some(&self.plan.decks[id.index()].cards[index].text)
    }

    /// A new deck that nothing draws from is probably a misspelt name of a preset's deck.
    fn check_deck_is_meant(&self, id: DeckId, node: &Node<'_>) -> Option<()> {
        let (Some(preset), []) = (&self.preset, &self.unread[..]) else { return Some(()) };
        let (name, known) = (&self.plan.decks[id.index()].name, preset.decks().iter());
        if id.index() < preset.decks().len() || self.drawn_decks.contains(name) {
            return Some(());
        }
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
        let kind = fields.by_kind(&kinds(), |kind, fields| match kind {
            Kind::Obey(read) => read(self, fields).map(CardKind::Obey),
            Kind::JailFree => Some(CardKind::JailFree),
            Kind::Ask => self.read_replies(fields).map(CardKind::Ask),
            Kind::Custom => (self.read_effect)(fields).map(CardKind::Custom),
        });
        Some(Card::new(text, kind?))
    }
}

/// Adds to `found` the text of every `deck` key within `value`.
pub(super) fn find_drawn_decks(value: &DeValue<'_>, found: &mut Vec<String>) {
    match value {
        DeValue::Array(items) => {
            items.iter().for_each(|item| find_drawn_decks(item.get_ref(), found))
        }
        DeValue::Table(table) => {
            found.extend(
                table.get("deck").and_then(|name| name.get_ref().as_str()).map(String::from),
            );
            table.values().for_each(|inner| find_drawn_decks(inner.get_ref(), found));
        }
        _ => {}
    }
}
