//! The instructions that cards give, and the replies that are made of them.

use super::draft::Draft;
use super::fault::{FaultKind, Noun};
use super::fields::{Fields, Node};
use crate::{BoardProblem, CounterId, DeckId, Instruction, Reply, Seat, SquareId};
use crate::{MAX_INSTRUCTIONS, MAX_REPLIES};

/// Reads the keys of one kind of instruction. Returns `None` if they name something unknown.
pub(super) type ReadInstruction<E> = fn(&Draft<'_, E>, &mut Fields<'_>) -> Option<Instruction>;

pub(super) fn kinds<E>() -> [(&'static str, ReadInstruction<E>); 22] {
    use Instruction::*;
    [
        ("advance_to", |draft, keys| draft.named_square(keys).map(AdvanceTo)),
        ("back_to", |draft, keys| draft.named_square(keys).map(BackTo)),
        ("forward", |_, keys| Some(Forward(keys.number("steps", 1..=u8::MAX)))),
        ("back", |_, keys| Some(Back(keys.number("steps", 1..=u8::MAX)))),
        ("next_railroad", |_, keys| Some(NextRailroad { multiplier: multiplier(keys) })),
        ("next_utility", |_, keys| Some(NextUtility { multiplier: multiplier(keys) })),
        ("go_to_jail", |_, _| Some(GoToJail)),
        ("draw", |draft, keys| draft.named_deck(keys).map(DrawCard)),
        ("collect", |_, keys| Some(Collect(keys.money("amount")))),
        ("pay", |_, keys| Some(Pay(keys.money("amount")))),
        ("pay_percent", |_, keys| Some(PayPercent(keys.number("percent", 0..=100)))),
        ("pay_each_player", |_, keys| Some(PayEachPlayer(keys.money("amount")))),
        ("collect_from_each_player", |_, keys| Some(CollectFromEachPlayer(keys.money("amount")))),
        ("repairs", |_, keys| {
            Some(Repairs { house: keys.money("house"), hotel: keys.money("hotel") })
        }),
        ("pay_player", |_, keys| {
            Some(PayPlayer { seat: seat(keys), amount: keys.money("amount") })
        }),
        ("collect_from_player", |_, keys| {
            Some(CollectFromPlayer { seat: seat(keys), amount: keys.money("amount") })
        }),
        ("pay_into_pot", |_, keys| Some(PayIntoPot(keys.money("amount")))),
        ("collect_pot", |_, _| Some(CollectPot)),
        ("add_to_counter", |draft, keys| {
            let amount = keys.money("amount").cast_signed();
            Some(AddToCounter { counter: draft.named_counter(keys)?, amount })
        }),
        ("take_from_counter", |draft, keys| {
            let amount = -keys.money("amount").cast_signed();
            Some(AddToCounter { counter: draft.named_counter(keys)?, amount })
        }),
        ("set_counter", |draft, keys| {
            let value = keys.money("value");
            Some(SetCounter { counter: draft.named_counter(keys)?, value })
        }),
        ("collect_counter", |draft, keys| draft.named_counter(keys).map(CollectCounter)),
    ]
}

fn multiplier(keys: &mut Fields<'_>) -> u8 {
    keys.number("multiplier", 0..=u8::MAX)
}

fn seat(keys: &mut Fields<'_>) -> Seat {
    Seat(keys.number("seat", 0..=u8::MAX))
}

impl<E> Draft<'_, E> {
    /// The `replies` of a square or a card that asks.
    pub(super) fn read_replies(&self, keys: &mut Fields<'_>) -> Option<Vec<Reply>> {
        let list = keys.required("replies")?;
        let items = list.list_of(1..=MAX_REPLIES, BoardProblem::ReplyCount)?;
        // Read every reply first, so that all their faults are reported.
        let replies: Vec<_> = items.map(|item| self.read_reply(&item)).collect();
        replies.into_iter().collect()
    }

    /// A reply is written like a card, or else lists its `instructions`.
    fn read_reply(&self, node: &Node<'_>) -> Option<Reply> {
        let mut keys = node.fields()?;
        let text = keys.text("text");
        let Some(list) = keys.optional("instructions") else {
            return Some(Reply::new(text, [self.read_instruction(keys)?]));
        };
        keys.finish();
        let items = list.list_of(0..=MAX_INSTRUCTIONS, BoardProblem::TooManyInstructions)?;
        let read = |item: Node<'_>| self.read_instruction(item.fields()?);
        let instructions: Vec<_> = items.map(read).collect();
        Some(Reply::new(text, instructions.into_iter().collect::<Option<Vec<_>>>()?))
    }

    fn read_instruction(&self, keys: Fields<'_>) -> Option<Instruction> {
        keys.by_kind(&kinds(), |read, keys| read(self, keys))
    }

    pub(super) fn named_deck(&self, keys: &mut Fields<'_>) -> Option<DeckId> {
        let names = self.plan.decks.iter().map(|deck| &deck.name);
        keys.required("deck")?.position(Noun::Deck, names).map(DeckId)
    }

    fn named_counter(&self, keys: &mut Fields<'_>) -> Option<CounterId> {
        let names = self.plan.counters.iter().map(|counter| &counter.name);
        keys.required("counter")?.position(Noun::Counter, names).map(CounterId)
    }

    /// A square by its position, or by a name that no other has.
    fn named_square(&self, keys: &mut Fields<'_>) -> Option<SquareId> {
        let node = keys.required("square")?;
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
