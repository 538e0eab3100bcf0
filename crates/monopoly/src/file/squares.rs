//! `squares`: a list of a file's own, or a table of changes to the preset's.

use toml::de::{DeTable, DeValue};

use super::draft::Draft;
use super::fault::Noun;
use super::fields::{Fields, Node};
use super::keys::misplaced;
use super::print;
use crate::{BoardPart, BoardProblem, Deed, DeedKind, GroupId, Money};
use crate::{MAX_SQUARES, MIN_SQUARES, Square, SquareId, SquareKind};

/// Reads the keys of one kind of square. Returns `None` if they name something unknown.
type ReadKind<E> = fn(&Draft<'_, E>, &mut Fields<'_>) -> Option<SquareKind<E>>;

fn kinds<E>() -> [(&'static str, ReadKind<E>); 12] {
    [
        ("go", |_, _| Some(SquareKind::Go)),
        ("street", street),
        ("railroad", |_, fields| {
            let (price, rents) = (fields.money("price"), ladder(fields, "rents"));
            deed(price, DeedKind::Railroad { rents })
        }),
        ("utility", |_, fields| {
            let (price, multipliers) = (fields.money("price"), ladder(fields, "multipliers"));
            deed(price, DeedKind::Utility { multipliers })
        }),
        ("flat", |_, fields| {
            deed(fields.money("price"), DeedKind::Flat { rent: fields.money("rent") })
        }),
        ("tax", |_, fields| Some(SquareKind::Tax(fields.money("amount")))),
        ("draw", |draft, fields| draft.named_deck(fields).map(SquareKind::Draw)),
        ("jail", |_, _| Some(SquareKind::Jail)),
        ("go_to_jail", |_, _| Some(SquareKind::GoToJail)),
        ("free_parking", |_, _| Some(SquareKind::FreeParking)),
        ("ask", |draft, fields| draft.read_replies(fields).map(SquareKind::Ask)),
        ("custom", |draft, fields| (draft.read_effect)(fields).map(SquareKind::Custom)),
    ]
}

fn deed<E>(price: Money, kind: DeedKind) -> Option<SquareKind<E>> {
    Some(SquareKind::Deed(Deed { price, kind }))
}

fn street<E>(draft: &Draft<'_, E>, fields: &mut Fields<'_>) -> Option<SquareKind<E>> {
    let groups = draft.plan.groups.iter();
    let group = fields.required("group").and_then(|node| node.position(Noun::Group, groups));
    let (price, house_cost) = (fields.money("price"), fields.money("house_cost"));
    let rents = fields.required("rents")?;
    let rents = sums(&rents)?
        .try_into()
        .ok()
        .or_else(|| rents.mistyped("6 rents (with no houses, with 1 to 4, and with a hotel)"))?;
    deed(price, DeedKind::Street { group: GroupId(group?), house_cost, rents })
}

fn sums(list: &Node<'_>) -> Option<Vec<Money>> {
    Some(list.list()?.map(|item| item.money()).collect())
}

fn ladder(fields: &mut Fields<'_>, key: &'static str) -> Vec<Money> {
    fields.required(key).and_then(|list| sums(&list)).unwrap_or(vec![0])
}

/// A placeholder for a square that could not be read. It causes no further fault.
fn stand_in<E>(id: SquareId) -> SquareKind<E> {
    if id == SquareId::GO { SquareKind::Go } else { SquareKind::FreeParking }
}

/// Squares get their names before any is read, because a reply may name a later one.
fn name_in<'a>(square: &Node<'a>) -> Option<&'a str> {
    square.value.as_table()?.get("name")?.get_ref().as_str()
}

impl<E> Draft<'_, E> {
    pub(super) fn list_squares(&mut self, list: &Node<'_>) -> Option<()> {
        let items: Vec<_> =
            list.list_of(MIN_SQUARES..=MAX_SQUARES, BoardProblem::SquareCount)?.collect();
        let ids = || (0..=u8::MAX).map(SquareId);
        for (id, item) in ids().zip(&items) {
            self.plan.squares.push(Square::new(name_in(item).unwrap_or_default(), stand_in(id)));
        }
        for (id, item) in ids().zip(&items) {
            match item.fields() {
                Some(fields) => self.read_square(id, fields),
                None => self.unread.push(id),
            }
        }
        Some(())
    }

    /// Each key is a position, or a name that means every square of the preset that has it.
    pub(super) fn change_squares(&mut self, changes: &Node<'_>) {
        let (Some(preset), Some(changes)) = (self.preset.clone(), changes.fields()) else { return };
        let mut by_square = vec![Vec::new(); preset.squares().len()];
        for (key, change) in changes.entries() {
            let is_meant =
                |(id, square): &(SquareId, &Square)| square.name == key || id.0.to_string() == key;
            let meant: Vec<_> = preset.iter().filter(is_meant).collect();
            if meant.is_empty() {
                let names = preset.squares().iter().map(|known| &known.name);
                match misplaced(key) {
                    Some(fault) => change.fault(|| fault),
                    None => change.unknown(Noun::Square, key, names),
                }
            }
            for (id, square) in meant {
                // A position is more exact than a name, so its change is applied last.
                let layers = &mut by_square[id.index()];
                layers.insert(if square.name == key { 0 } else { layers.len() }, change.clone());
            }
        }
        for (square, changes) in self.plan.squares.iter_mut().zip(&by_square) {
            if let Some(name) = changes.iter().rev().find_map(name_in) {
                square.name = name.into();
            }
        }
        for ((id, square), changes) in preset.iter().zip(by_square) {
            if !changes.is_empty() {
                // Changes are merged into the square's TOML form, so one reader handles new and changed squares.
                let text = print::square(preset.plan(), square).unwrap_or_default();
                if let DeValue::Table(old) = DeValue::parse_recoverable(&text).0.into_inner() {
                    self.change_square(id, old, &changes);
                }
            }
        }
    }

    fn change_square<'a>(&mut self, id: SquareId, mut old: DeTable<'a>, changes: &[Node<'a>]) {
        let kind = |table: &DeTable<'_>| Some(table.get("kind")?.get_ref().as_str()?.to_owned());
        for fields in changes.iter().filter_map(Node::fields) {
            let new = fields.table;
            // A square of another kind keeps only its name.
            if kind(new).is_some_and(|new| Some(new) != kind(&old)) {
                old = old.into_iter().filter(|(key, _)| key.get_ref() == "name").collect();
            }
            let faults = self.report.len();
            self.read_square(id, fields.with_inherited(&old));
            if self.report.len() > faults {
                return;
            }
            old.extend(new.clone());
        }
    }

    fn read_square(&mut self, id: SquareId, mut fields: Fields<'_>) {
        self.places.insert(BoardPart::Square(id), fields.place.clone());
        let name = fields.text("name");
        let mut is_known = false;
        let kind = fields.by_kind(&kinds(), |read, fields| {
            is_known = true;
            read(self, fields)
        });
        self.unread.extend((!is_known).then_some(id));
        self.plan.squares[id.index()] = Square::new(name, kind.unwrap_or(stand_in(id)));
    }
}
