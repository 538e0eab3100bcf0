//! Writing a board and its rules as a designer would: one square or card to a line.

use serde::Serialize;
use toml::Value;

use super::keys::slots;
use super::limits::MAX_FILE_BYTES;
use super::quoting::{key, quote};
use super::source;
use crate::{
    Board, BoardPlan, Card, CardKind, Currency, Deed, DeedKind, Instruction, Rules, RulesError,
};
use crate::{CounterId, DeckId, Reply, Square, SquareId, SquareKind};

/// Why an [`Edition`](super::Edition) cannot be written as a file that would load.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// A rule is out of its range.
    #[error(transparent)]
    Rules(RulesError),
    /// TOML cannot hold a custom effect.
    #[error("a custom effect cannot be written in TOML: {message}")]
    Effect {
        /// The reason.
        message: String,
    },
    /// The text would be over [`MAX_FILE_BYTES`].
    #[error("the file would be larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
}

debug_as_display!(PrintError);

type Printed = Result<String, PrintError>;

pub(super) fn edition<E: Serialize>(board: &Board<E>, mut rules: Rules) -> Printed {
    if let Some(error) = rules.errors().into_iter().next() {
        return Err(PrintError::Rules(error));
    }
    let plan = board.plan();
    let groups = list(plan.groups.iter().map(|name| quote(name)));
    let mut text =
        format!("name = {}\ncurrency = {}\n", quote(&plan.name), currency(&plan.currency));
    if !plan.counters.is_empty() {
        let counters = plan.counters.iter().map(|counter| {
            format!("{{ name = {}, shared = {} }}", quote(&counter.name), counter.shared)
        });
        text += &format!("counters = {}\n", list(counters));
    }
    text += &format!("groups = {groups}\n\nsquares = [\n");
    for (position, one) in plan.squares.iter().enumerate() {
        text += &format!("  {}, # {position}\n", square(plan, one)?);
    }
    text += "]\n\n[rules]\n";
    for (key, value, note) in slots(&mut rules) {
        text += &format!("{:28} # {note}\n", format!("{key} = {value}"));
    }
    for deck in &plan.decks {
        text += &format!("\n[decks.{}]\ncards = [\n", key(&deck.name));
        for one in &deck.cards {
            text += &format!("  {},\n", card(plan, one)?);
        }
        text += "]\n";
    }
    if text.len() > MAX_FILE_BYTES {
        return Err(PrintError::FileTooLarge);
    }
    if let Some((_, excess)) = source::past_limits(&text) {
        return Err(PrintError::Effect { message: excess.to_string() });
    }
    Ok(text)
}

pub(super) fn square<E: Serialize>(plan: &BoardPlan<E>, square: &Square<E>) -> Printed {
    let (kind, details) = match &square.kind {
        SquareKind::Go => ("go", String::new()),
        SquareKind::Deed(terms) => deed(&plan.groups, terms),
        SquareKind::Tax(amount) => ("tax", format!(", amount = {amount}")),
        SquareKind::Draw(deck) => draw(plan, *deck),
        SquareKind::Jail => ("jail", String::new()),
        SquareKind::GoToJail => ("go_to_jail", String::new()),
        SquareKind::FreeParking => ("free_parking", String::new()),
        SquareKind::Ask(replies) => ask(plan, replies),
        SquareKind::Custom(custom) => ("custom", effect(custom)?),
    };
    Ok(format!("{{ name = {}, kind = \"{kind}\"{details} }}", quote(&square.name)))
}

fn deed(groups: &[String], Deed { price, kind }: &Deed) -> (&'static str, String) {
    match kind {
        DeedKind::Street { group, house_cost, rents } => {
            let (group, rents) = (quote(&groups[group.index()]), list(rents));
            let costs = format!("price = {price}, house_cost = {house_cost}");
            ("street", format!(", group = {group}, {costs}, rents = {rents}"))
        }
        DeedKind::Railroad { rents } => {
            ("railroad", format!(", price = {price}, rents = {}", list(rents)))
        }
        DeedKind::Utility { multipliers } => {
            ("utility", format!(", price = {price}, multipliers = {}", list(multipliers)))
        }
        DeedKind::Flat { rent } => ("flat", format!(", price = {price}, rent = {rent}")),
    }
}

fn card<E: Serialize>(plan: &BoardPlan<E>, card: &Card<E>) -> Printed {
    let (kind, details) = match &card.kind {
        CardKind::Obey(order) => instruction(plan, *order),
        CardKind::JailFree => ("jail_free", String::new()),
        CardKind::Ask(replies) => ask(plan, replies),
        CardKind::Custom(custom) => ("custom", effect(custom)?),
    };
    Ok(format!("{{ text = {}, kind = \"{kind}\"{details} }}", quote(&card.text)))
}

fn currency(Currency { before, after }: &Currency) -> String {
    if after.is_empty() {
        quote(before)
    } else {
        format!("{{ before = {}, after = {} }}", quote(before), quote(after))
    }
}

fn draw<E>(plan: &BoardPlan<E>, deck: DeckId) -> (&'static str, String) {
    ("draw", format!(", deck = {}", quote(&plan.decks[deck.index()].name)))
}

fn ask<E>(plan: &BoardPlan<E>, replies: &[Reply]) -> (&'static str, String) {
    let keys = |order: &Instruction| {
        let (kind, details) = instruction(plan, *order);
        format!("kind = \"{kind}\"{details}")
    };
    let replies = replies.iter().map(|Reply { text, instructions }| match &instructions[..] {
        [only] => format!("{{ text = {}, {} }}", quote(text), keys(only)),
        all => {
            let tables = all.iter().map(|order| format!("{{ {} }}", keys(order)));
            format!("{{ text = {}, instructions = {} }}", quote(text), list(tables))
        }
    });
    ("ask", format!(", replies = {}", list(replies)))
}

fn instruction<E>(plan: &BoardPlan<E>, instruction: Instruction) -> (&'static str, String) {
    use Instruction::*;
    let sum = |amount| format!(", amount = {amount}");
    let named = |id: CounterId| format!(", counter = {}", quote(&plan.counters[id.index()].name));
    match instruction {
        AdvanceTo(id) => ("advance_to", format!(", square = {}", target(plan, id))),
        Forward(steps) => ("forward", format!(", steps = {steps}")),
        Back(steps) => ("back", format!(", steps = {steps}")),
        NextRailroad { multiplier } => ("next_railroad", format!(", multiplier = {multiplier}")),
        NextUtility { multiplier } => ("next_utility", format!(", multiplier = {multiplier}")),
        GoToJail => ("go_to_jail", String::new()),
        Collect(amount) => ("collect", sum(amount)),
        Pay(amount) => ("pay", sum(amount)),
        PayEachPlayer(amount) => ("pay_each_player", sum(amount)),
        CollectFromEachPlayer(amount) => ("collect_from_each_player", sum(amount)),
        Repairs { house, hotel } => ("repairs", format!(", house = {house}, hotel = {hotel}")),
        PayPlayer { seat, amount } => ("pay_player", format!(", seat = {}{}", seat.0, sum(amount))),
        CollectFromPlayer { seat, amount } => {
            ("collect_from_player", format!(", seat = {}{}", seat.0, sum(amount)))
        }
        PayIntoPot(amount) => ("pay_into_pot", sum(amount)),
        CollectPot => ("collect_pot", String::new()),
        BackTo(id) => ("back_to", format!(", square = {}", target(plan, id))),
        DrawCard(deck) => draw(plan, deck),
        PayPercent(percent) => ("pay_percent", format!(", percent = {percent}")),
        AddToCounter { counter, amount } => {
            let kind = if amount < 0 { "take_from_counter" } else { "add_to_counter" };
            (kind, named(counter) + &sum(amount.unsigned_abs()))
        }
        SetCounter { counter, value } => {
            ("set_counter", format!("{}, value = {value}", named(counter)))
        }
        CollectCounter(counter) => ("collect_counter", named(counter)),
    }
}

/// A square's name, which stays right if the square moves. Its position, if the name is shared.
fn target<E>(plan: &BoardPlan<E>, id: SquareId) -> String {
    let name = &plan.squares[id.index()].name;
    let namesakes = plan.squares.iter().filter(|square| square.name == *name).count();
    if namesakes == 1 { quote(name) } else { id.0.to_string() }
}

fn effect<E: Serialize>(effect: &E) -> Printed {
    match Value::try_from(effect) {
        Ok(value) => Ok(format!(", effect = {}", inline(&value))),
        // TOML has no value for a unit struct, and it needs none.
        Err(_) if size_of::<E>() == 0 => Ok(String::new()),
        Err(error) => Err(PrintError::Effect { message: error.to_string() }),
    }
}

/// `Value`'s own display breaks lines, and does not escape a terminal's control characters.
fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => quote(text),
        Value::Array(items) => list(items.iter().map(inline)),
        Value::Table(table) => {
            let pairs =
                table.iter().map(|(name, value)| format!("{} = {}", key(name), inline(value)));
            format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(", "))
}
