//! Counting actions by their kind.

use std::collections::BTreeMap;
use std::fmt::{Debug, Write};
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
    /// It is forgotten between games, so that no game depends on which its thread played before.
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
        known.map(|&(_, place)| place).unwrap_or_else(|| self.look_up(action))
    }

    fn look_up(&mut self, action: &Action) -> usize {
        let own = self.kind_of.map(|kind_of| kind_of(action));
        let kind = own.as_deref().unwrap_or_else(|| variant_name(action, &mut self.text));
        let place = self.places.get(kind).copied().unwrap_or_else(|| {
            self.places.insert(kind.to_owned(), self.taken.len());
            self.taken.push(0);
            self.sums.push(Sum::default());
            self.taken.len() - 1
        });
        if own.is_none() {
            self.variants.push((mem::discriminant(action), place));
        }
        place
    }
}

/// The `Bid` of `Bid(3)`. A number, a tuple or a `bool` has no such name.
fn variant_name<'t>(action: &impl Debug, text: &'t mut String) -> &'t str {
    text.clear();
    let _ = write!(text, "{action:?}"); // What a failing `Debug` did write will do.
    let name = text.split(['(', ' ']).next().filter(|name| name.starts_with(char::is_uppercase));
    name.unwrap_or("any")
}
