//! Turns a merged tree into the user's type.
//!
//! Serde has no way to ask what a type wants. So the loader makes an `attempt` to deserialise the
//! type, and the result decides whether to make another attempt. Most blueprints need only one.

mod attempt;
mod key;
mod reader;

use std::rc::Rc;

use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use self::attempt::{Attempt, Findings, Learned, Names, Order};
use self::reader::Reader;
use super::budget::Budget;
use super::mismatch::{Mismatch, Outcome};
use super::tree::{Field, Node, Place, Table, Value};

pub(super) struct Fitter<'a> {
    budget: &'a Budget,
    known: Option<Names>,
    ignores_unknown: bool,
    learned: Learned,
    /// What had been spent before this blueprint.
    spent: usize,
    /// What the latest attempt found.
    findings: Findings,
}

impl<'a> Fitter<'a> {
    /// `known` is what [`fields_of`] gave.
    pub(super) fn new(known: Option<Names>, ignores_unknown: bool, budget: &'a Budget) -> Self {
        let (learned, findings) = Default::default();
        Self { budget, known, ignores_unknown, learned, spent: 0, findings }
    }

    /// Builds a `T`, with the blueprint's `name` if `T` has a field for the name.
    pub(super) fn whole<T: DeserializeOwned>(
        &mut self,
        fields: &Table,
        name: Option<&Field>,
    ) -> Outcome<T> {
        self.spent = self.budget.spent();
        let Some(name) = name else { return self.with_comments(fields) };
        let mut refusal = None;
        if self.known.is_none_or(|known| known.contains(&&*name.key)) {
            match self.with_comments(&fields.with(name)) {
                Err(mismatch) if self.known.is_none() => refusal = Some(mismatch),
                outcome => return outcome,
            }
        }
        let outcome = self.with_comments(fields);
        self.findings.passed_over.get_mut().push(name.node.place);
        outcome.map_err(|it| refusal.filter(|_| it.is_missing(&name.key)).unwrap_or(it))
    }

    /// Checks fields that need not add up to a whole `T`. Each field is checked alone, because
    /// serde stops at its first error, and an incomplete table would hide the fields after it.
    pub(super) fn in_part<T: DeserializeOwned>(&mut self, fields: &Table) -> Outcome<()> {
        let alone = |it: &Field| self.whole::<T>(&Table::from_iter([it.clone()]), None).err();
        let mut mismatches = fields.fields.iter().filter_map(alone);
        mismatches.find(|mismatch| !mismatch.may_be_incompleteness()).map_or(Ok(()), Err)
    }

    /// The values that the latest [`whole`](Self::whole) did not use.
    pub(super) fn into_passed_over(self) -> Vec<Place> {
        self.findings.passed_over.into_inner()
    }

    /// A map first gets the comment keys like any other entry. If that fails, they are left out.
    fn with_comments<T: DeserializeOwned>(&mut self, fields: &Table) -> Outcome<T> {
        match self.ordered(fields, true) {
            Err(_) if self.findings.showed_comment.get() => self.ordered(fields, false),
            outcome => outcome,
        }
    }

    /// A flattened enum needs the newest fields first. But a flattened map may keep its keys in
    /// order, so a type that contains a map gets the fields as they were written.
    fn ordered<T: DeserializeOwned>(&mut self, fields: &Table, shows_comments: bool) -> Outcome<T> {
        let outcome = self.attempt(fields, Order::NewestFirst, shows_comments);
        let mut owners = self.findings.reordered.take();
        if owners.is_empty() {
            return outcome;
        }
        let value = outcome.map_err(|mismatch| {
            let findings = std::mem::take(&mut self.findings);
            let reversed = self.attempt::<T>(fields, Order::OldestFirst, shows_comments).err();
            self.findings = findings;
            mismatch.with_inheritance_hint(reversed)
        })?;
        owners.retain(|&owner| {
            self.attempt::<T>(fields, Order::Probing(owner), shows_comments).is_err()
        });
        if owners.is_empty() {
            return Ok(value);
        }
        self.attempt(fields, Order::AsWrittenFor(&owners), shows_comments)
    }

    /// Tries again after each new fact about a type. The facts are kept for later blueprints.
    fn attempt<T: DeserializeOwned>(
        &mut self,
        fields: &Table,
        order: Order,
        shows_comments: bool,
    ) -> Outcome<T> {
        loop {
            self.budget.rewind(self.spent);
            self.findings = Findings::default();
            let Self { budget, ref learned, ref findings, ignores_unknown, .. } = *self;
            let attempt =
                Attempt { budget, learned, order, shows_comments, ignores_unknown, findings };
            let outcome = T::deserialize(Reader(&Value::Table(fields.clone()), &attempt));
            let (alias, buffers) = (findings.alias.take(), findings.buffers.take());
            if alias.is_none() && buffers.is_none() {
                return outcome;
            }
            self.learned.aliases.extend(alias);
            self.learned.buffers.extend(buffers);
        }
    }
}

/// Whether the keys of `path` lead to a field that a plain struct in `T` does not have.
pub(super) fn lacks<T: DeserializeOwned>(path: &[Rc<str>]) -> bool {
    let node = |value| Node::new(Place { file: 0, position: 0 }, value);
    let only = |inner, key: &Rc<str>| {
        Table::from_iter([Field::new(key.clone(), node(Value::Table(inner)))])
    };
    let budget = Budget::default();
    let mut fitter = Fitter::new(None, true, &budget);
    // The table is incomplete, so only what the attempt ignores matters.
    let _ = fitter.whole::<T>(&path.iter().rfold(Table::default(), only), None);
    !fitter.into_passed_over().is_empty()
}

/// The keys that `T` takes, if `T` is a plain struct.
pub(super) fn fields_of<T: DeserializeOwned>() -> Option<Names> {
    let mut known = None;
    T::deserialize(Listener(&mut known)).err().and(known)
}

/// Records the fields that a type asks for, and then fails.
struct Listener<'a>(&'a mut Option<Names>);

impl<'de> Deserializer<'de> for Listener<'_> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Outcome<V::Value> {
        Err(Error::custom("there is no value"))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, known: Names, v: V) -> Outcome<V::Value> {
        *self.0 = Some(known);
        self.deserialize_any(v)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Outcome<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
