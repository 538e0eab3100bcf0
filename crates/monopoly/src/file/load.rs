//! The top level of a file.

use std::collections::HashMap;

use toml::de::DeValue;

use super::decks::find_drawn_decks;
use super::draft::Draft;
use super::fault::{FaultKind, LoadError};
use super::fields::{Fields, Node, Place, ReadEffect, Report};
use super::keys::TOP_LEVEL_KEYS;
use super::{settings, source};
use crate::{
    Board, BoardPart, BoardPlan, BoardProblem, Counter, CounterId, Currency, Effect, GroupId,
};
use crate::{CLASSIC_BOARD, MAX_COUNTERS, MIN_SQUARES, Rules, SIMPLE_BOARD};

type Preset = fn() -> (Board, Rules);

const PRESETS: [(&str, Preset); 2] = [
    ("simple", || (SIMPLE_BOARD.clone(), Rules::SIMPLE)),
    ("classic", || (CLASSIC_BOARD.clone(), Rules::CLASSIC)),
];

pub(super) fn edition<E: Effect>(
    name: &str,
    bytes: &[u8],
    read_effect: ReadEffect<E>,
) -> Result<(Board<E>, Rules), LoadError> {
    let text = source::decode(name, bytes)?;
    let (tree, report) = (source::parse(name, &text)?, Report::default());
    read_edition(Fields::new(&tree, Place::default(), &report), read_effect)
        .ok_or_else(|| report.to_error(name, &text))
}

/// Returns `None` only after it has reported a fault.
fn read_edition<E: Effect>(
    mut top: Fields<'_>,
    read_effect: ReadEffect<E>,
) -> Option<(Board<E>, Rules)> {
    let report = top.report;
    let [extends, name, currency, counters, groups, squares, decks, changed_rules] =
        TOP_LEVEL_KEYS.map(|key| top.optional(key));
    top.finish();

    let preset = extends.as_ref().and_then(|node| node.choice(&PRESETS)).map(|make| make());
    let mut rules = preset.as_ref().map_or(Rules::CLASSIC, |&(_, rules)| rules);
    if let Some(fields) = changed_rules.and_then(|node| node.fields()) {
        settings::read(fields, &mut rules);
    }

    let listed = squares.as_ref().and_then(|node| node.value.as_array()).map(|list| list.len());
    if preset.is_some() && listed.is_some_and(|count| count < MIN_SQUARES) {
        // The designer most likely meant to add to the preset's squares, which a list replaces.
        return squares?.mistyped("a table of changes to the preset, or a list of a whole board");
    }
    let lists_squares = listed.is_some();
    let preset = preset.filter(|_| !lists_squares).map(|(board, _)| board);
    if !lists_squares && preset.is_none() {
        if extends.is_none() {
            report.add(&Place::default(), || FaultKind::NoBoard);
        }
        return None;
    }
    let plan =
        preset.as_ref().map_or(BoardPlan::new("Custom"), |board| board.plan().clone().widen());
    let mut drawn_decks = Vec::new();
    squares.iter().chain(&decks).for_each(|node| find_drawn_decks(node.value, &mut drawn_decks));
    let mut draft = Draft {
        plan,
        preset,
        read_effect,
        places: HashMap::new(),
        unread: Vec::new(),
        drawn_decks,
        report,
    };
    if let Some(name) = name.and_then(|node| node.text()) {
        draft.plan.name = name.into();
    }
    if let Some(currency) = currency {
        draft.read_currency(&currency);
    }
    if let Some(counters) = counters {
        draft.read_counters(&counters)?;
    }
    draft.read_board(groups, squares, decks)?;
    Some((draft.into_board()?, rules))
}

impl<E: Effect> Draft<'_, E> {
    /// Squares name groups and decks, and cards name squares, so they are read in this order.
    fn read_board(
        &mut self,
        groups: Option<Node<'_>>,
        squares: Option<Node<'_>>,
        decks: Option<Node<'_>>,
    ) -> Option<()> {
        if let Some(groups) = groups {
            self.add_groups(&groups)?;
        }
        let decks = match decks {
            Some(decks) => self.name_decks(&decks)?,
            None => Vec::new(),
        };
        match squares {
            Some(changes) if self.preset.is_some() => self.change_squares(&changes),
            Some(list) => self.list_squares(&list)?,
            None => {}
        }
        // A currency that is too long will be refused, and is not worth copying into every card.
        if let Some(preset) = self.preset.as_ref().filter(|_| self.plan.check_currency().is_ok()) {
            self.plan.reword_cards(&preset.plan().wording());
        }
        for (id, deck) in decks {
            self.fill_deck(id, &deck);
        }
        Some(())
    }

    /// Text alone comes before the number.
    fn read_currency(&mut self, node: &Node<'_>) -> Option<()> {
        self.places.insert(BoardPart::Currency, node.place.clone());
        self.plan.currency = match node.value {
            DeValue::String(before) => Currency::new(&**before, ""),
            DeValue::Table(_) => {
                let mut fields = node.fields()?;
                let sides = ["before", "after"].map(|side| fields.optional(side)?.text());
                fields.finish();
                let [before, after] = sides.map(Option::unwrap_or_default);
                Currency::new(before, after)
            }
            _ => node.mistyped("a sign in quotes, or a table with `before` and `after`")?,
        };
        Some(())
    }

    fn read_counters(&mut self, list: &Node<'_>) -> Option<()> {
        for item in list.list_of(0..=MAX_COUNTERS, BoardProblem::TooManyCounters)? {
            let Some(mut fields) = item.fields() else { continue };
            let name = fields.text("name");
            let shared = fields.optional("shared").and_then(|node| node.switch()).unwrap_or(false);
            fields.finish();
            let id = CounterId(self.plan.counters.len() as u8);
            self.places.insert(BoardPart::Counter(id), item.place);
            self.plan.counters.push(Counter { name, shared });
        }
        Some(())
    }

    fn add_groups(&mut self, list: &Node<'_>) -> Option<()> {
        let groups = &mut self.plan.groups;
        let of_preset = groups.len();
        let items = list.list()?;
        let most = of_preset + items.len();
        for item in items {
            let Some(name) = item.text() else { continue };
            if groups[..of_preset].iter().any(|known| known == name) {
                continue;
            }
            let Ok(id) = u8::try_from(groups.len()) else {
                list.fault(|| FaultKind::Board(BoardProblem::TooManyGroups(most)));
                return None;
            };
            groups.push(name.into());
            self.places.insert(BoardPart::Group(GroupId(id)), item.place);
        }
        Some(())
    }
}
