//! Nearest names for any number of unknown ones, without comparing every pair.

use std::cmp::Ordering;
use std::collections::HashMap;

use game_patterns_files::{MAX_NAME_BYTES, nearest};

/// How many pairs of letters one load may compare in searches of every name.
const THOROUGH_WORK: usize = 4_000_000;
/// How many more it may compare in quick searches: enough for every fault, with ordinary names.
const QUICK_WORK: usize = 400_000_000;
/// How many names on each side a quick search compares.
const NEIGHBOURS: usize = 3;

/// Compares a name with all others while that is cheap, and from then on only with its neighbours
/// when sorted by beginning and by ending: a typo leaves at least half of a name unchanged.
pub(super) struct Suggester<'a> {
    by_beginning: Vec<&'a str>,
    by_ending: Vec<&'a str>,
    letters: usize,
    work_done: usize,
    answers: HashMap<&'a str, Option<String>>,
}

impl<'a> Suggester<'a> {
    pub(super) fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let mut by_beginning: Vec<_> = names.filter(|name| name.len() <= MAX_NAME_BYTES).collect();
        by_beginning.sort_unstable();
        by_beginning.dedup();
        let mut by_ending = by_beginning.clone();
        by_ending.sort_unstable_by(|a, b| backwards(a, b));
        let letters = by_beginning.iter().map(|name| name.len()).sum();
        Self { by_beginning, by_ending, letters, work_done: 0, answers: HashMap::new() }
    }

    /// The name nearest to `name`, except the name of the `child` itself.
    pub(super) fn nearest(&mut self, name: &'a str, child: &str) -> Option<String> {
        let known = self.answers.get(name).filter(|known| known.as_deref() != Some(child));
        if let Some(known) = known {
            return known.clone();
        }
        let answer = self.search(name, child);
        self.answers.entry(name).or_insert_with(|| answer.clone());
        answer
    }

    fn search(&mut self, name: &str, child: &str) -> Option<String> {
        if name.len() > MAX_NAME_BYTES || self.work_done > THOROUGH_WORK + QUICK_WORK {
            return None;
        }
        let is_other = |other: &&str| *other != child;
        let thorough_work = self.letters.saturating_mul(name.len() + 1);
        if thorough_work <= THOROUGH_WORK.saturating_sub(self.work_done) {
            self.work_done += thorough_work;
            return nearest(name, self.by_beginning.iter().copied().filter(is_other));
        }
        self.work_done += 4 * NEIGHBOURS * name.len() * name.len();
        let beginning = neighbours(&self.by_beginning, |other| other < name);
        let ending = neighbours(&self.by_ending, |other| backwards(other, name).is_lt());
        nearest(name, beginning.iter().chain(ending).copied().filter(is_other))
    }
}

fn backwards(a: &str, b: &str) -> Ordering {
    a.bytes().rev().cmp(b.bytes().rev())
}

fn neighbours<'s, 'a>(sorted: &'s [&'a str], is_before: impl Fn(&str) -> bool) -> &'s [&'a str] {
    let middle = sorted.partition_point(|name| is_before(name));
    &sorted[middle.saturating_sub(NEIGHBOURS)..sorted.len().min(middle + NEIGHBOURS)]
}
