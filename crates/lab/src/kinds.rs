//! Counting actions by their kind.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Write};
use std::mem::{self, Discriminant};

use crate::experiment::KindOf;
use crate::tally::{ONE, Sum};

pub(crate) struct Kinds<'a, Action> {
    kind_of: Option<&'a KindOf<Action>>,
    places: BTreeMap<String, usize>,
    /// For each place, how often its kind has been taken in this game, and in those before.
    taken: Vec<i64>,
    sums: Vec<Sum>,
    /// The place of each variant seen in this game, since formatting every action would be slow.
    /// It is cleared between games, so that no game depends on what its thread played before.
    variants: Vec<(Discriminant<Action>, usize)>,
    text: String,
}

impl<'a, Action: Debug> Kinds<'a, Action> {
    pub(crate) fn new(kind_of: Option<&'a KindOf<Action>>) -> Self {
        let (places, text) = (BTreeMap::new(), String::new());
        Self { kind_of, places, taken: Vec::new(), sums: Vec::new(), variants: Vec::new(), text }
    }

    /// Lists its kind, even if no bot ever takes it.
    pub(crate) fn offer(&mut self, action: &Action) {
        self.place_of(action);
    }

    #[inline]
    pub(crate) fn take(&mut self, action: &Action) {
        let place = self.place_of(action);
        self.taken[place] += 1;
    }

    pub(crate) fn end_game(&mut self) {
        self.variants.clear();
        for (sum, taken) in self.sums.iter_mut().zip(&mut self.taken) {
            *sum += Sum::of(mem::take(taken) * ONE);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn into_sums(self) -> impl Iterator<Item = (String, Sum)> {
        self.places.into_iter().map(move |(kind, place)| (kind, self.sums[place]))
    }

    #[inline]
    fn place_of(&mut self, action: &Action) -> usize {
        let known = self.variants.iter().find(|(variant, _)| *variant == mem::discriminant(action));
        match known {
            // All values of a `Box` or a struct have the same discriminant. So it tells the kind
            // only after a second discriminant has shown that the type is an enum.
            Some(&(_, place)) if self.variants.len() > 1 => place,
            Some(_) => self.look_up(action),
            None => {
                let place = self.look_up(action);
                if self.kind_of.is_none() {
                    self.variants.push((mem::discriminant(action), place));
                }
                place
            }
        }
    }

    fn look_up(&mut self, action: &Action) -> usize {
        let own = self.kind_of.map(|kind_of| kind_of(action));
        let kind = own.as_deref().unwrap_or_else(|| variant_name(action, &mut self.text));
        self.places.get(kind).copied().unwrap_or_else(|| {
            self.places.insert(kind.to_owned(), self.taken.len());
            self.taken.push(0);
            self.sums.push(Sum::default());
            self.taken.len() - 1
        })
    }
}

/// The `Bid` of `Bid(3)`. A number, a tuple or a `bool` has no such name.
fn variant_name<'t>(action: &impl Debug, text: &'t mut String) -> &'t str {
    text.clear();
    let _ = write!(FirstWord(text), "{action:?}"); // The error only means that the word has ended.
    if text.starts_with(char::is_uppercase) { text } else { "any" }
}

/// Keeps the first word that is written, and then fails, so that the fields are never formatted.
struct FirstWord<'t>(&'t mut String);

impl Write for FirstWord<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = text.bytes().position(|byte| matches!(byte, b'(' | b' '));
        self.0.push_str(&text[..end.unwrap_or(text.len())]);
        if end.is_some() { Err(fmt::Error) } else { Ok(()) }
    }
}
