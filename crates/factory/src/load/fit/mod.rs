//! Turns a merged tree into the user's type.
//!
//! Serde cannot be asked what a type wants, only shown a value. So where the answer matters, the
//! type is shown one `attempt`, and what comes of it decides the next. Most blueprints need one.

mod attempt;
mod key;
mod reader;

use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use self::attempt::{Alias, Attempt, Findings, Names, Order};
use self::reader::Reader;
use super::budget::Budget;
use super::mismatch::{Mismatch, Outcome};
use super::tree::{Field, Place, Table, Value};

pub(super) struct Fitter<'a> {
    budget: &'a Budget,
    known: Option<Names>,
    aliases: Vec<Alias>,
    /// What had been spent before this blueprint.
    spent: usize,
    /// Those of the latest attempt.
    findings: Findings,
}

impl<'a> Fitter<'a> {
    /// `known` is what [`fields_of`] gave.
    pub(super) fn new(known: Option<Names>, budget: &'a Budget) -> Self {
        Self { budget, known, aliases: Vec::new(), spent: 0, findings: Findings::default() }
    }

    /// Builds a `T`, with the blueprint's `name` if it has room for that.
    pub(super) fn whole<T: DeserializeOwned>(
        &mut self,
        fields: &Table,
        name: Option<&Field>,
    ) -> Outcome<T> {
        self.spent = self.budget.spent();
        let Some(name) = name else { return self.remarked(fields) };
        let mut refusal = None;
        if self.known.is_none_or(|known| known.contains(&&*name.key)) {
            match self.remarked(&fields.with(name)) {
                Err(mismatch) if self.known.is_none() => refusal = Some(mismatch),
                outcome => return outcome,
            }
        }
        let outcome = self.remarked(fields);
        self.findings.passed_over.get_mut().push(name.node.place);
        outcome.map_err(|it| refusal.filter(|_| it.is_missing(&name.key)).unwrap_or(it))
    }

    /// Checks fields that need not add up to a whole `T`. Each goes alone, because serde stops at
    /// its first complaint, and one about an unfinished table would hide the fields after it.
    pub(super) fn in_part<T: DeserializeOwned>(&mut self, fields: &Table) -> Outcome<()> {
        let alone = |it: &Field| self.whole::<T>(&Table::from_iter([it.clone()]), None).err();
        let mut mismatches = fields.fields.iter().filter_map(alone);
        mismatches.find(|mismatch| !mismatch.may_be_incompleteness()).map_or(Ok(()), Err)
    }

    /// The values that the latest [`whole`](Self::whole) had no use for.
    pub(super) fn into_passed_over(self) -> Vec<Place> {
        self.findings.passed_over.into_inner()
    }

    /// A map is shown remarks like any other entry. If that fails, it did not want them.
    fn remarked<T: DeserializeOwned>(&mut self, fields: &Table) -> Outcome<T> {
        match self.ordered(fields, true) {
            Err(_) if self.findings.showed_remark.get() => self.ordered(fields, false),
            outcome => outcome,
        }
    }

    /// A flattened enum needs the newest fields first. A flattened map may keep their order, so a
    /// type that has one, and therefore refuses a stranger, is shown them as written.
    fn ordered<T: DeserializeOwned>(&mut self, fields: &Table, shows_remarks: bool) -> Outcome<T> {
        let outcome = self.attempt(fields, Order::NewestFirst, shows_remarks);
        if !self.findings.reordered.get() {
            return outcome;
        }
        let value = outcome.map_err(Mismatch::with_inheritance_hint)?;
        match self.attempt::<T>(fields, Order::WithStranger, shows_remarks) {
            Ok(_) => Ok(value),
            Err(_) => self.attempt(fields, Order::AsWritten, shows_remarks),
        }
    }

    /// Tries again after each alias that comes to light. They are kept for later blueprints.
    fn attempt<T: DeserializeOwned>(
        &mut self,
        fields: &Table,
        order: Order,
        shows_remarks: bool,
    ) -> Outcome<T> {
        loop {
            self.budget.rewind(self.spent);
            self.findings = Findings::default();
            let Self { budget, aliases, findings, .. } = &*self;
            let attempt = Attempt { budget, aliases, order, shows_remarks, findings };
            let outcome = T::deserialize(Reader(&Value::Table(fields.clone()), &attempt));
            match self.findings.alias.take() {
                Some(alias) => self.aliases.push(alias),
                None => return outcome,
            }
        }
    }
}

/// The keys that `T` takes, if it is a plain struct, which is never shown any other.
pub(super) fn fields_of<T: DeserializeOwned>() -> Option<Names> {
    let mut known = None;
    T::deserialize(Listener(&mut known)).err().and(known)
}

/// Hears what a type asks for, and gives it nothing.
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
