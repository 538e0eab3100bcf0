//! Who inherits from whom: unknown parents, cycles, depth, and an order with parents first.

use std::collections::HashMap;
use std::iter;
use std::sync::Arc;

use super::definition::Definition;
use super::fault::FaultKind;
use super::limits::MAX_INHERITANCE;
use super::report::{Report, Subject};
use super::suggest::Suggester;
use super::tree::{Place, Step};

/// Blueprints are identified by their index among the definitions.
pub(super) struct Ancestry {
    /// Each blueprint's known parents.
    pub(super) parents: Vec<Vec<Link>>,
    /// The blueprints with nothing wrong in their ancestry, each after its parents.
    pub(super) order: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) id: usize,
    place: Place,
}

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    /// On the path being walked, at this position.
    OnPath(usize),
    /// Has this many levels of ancestors, through this parent.
    Valid {
        levels: usize,
        deepest: Option<Link>,
    },
    Broken,
}

pub(super) fn trace(definitions: &[Definition], key: &str, report: &mut Report) -> Ancestry {
    let key = [Step::Key(key.into())];
    let ancestry = Ancestry { parents: link(definitions, &key, report), order: Vec::new() };
    let mut walk = Walk {
        definitions,
        key: &key,
        ancestry,
        marks: vec![Mark::Unseen; definitions.len()],
        report,
    };
    (0..definitions.len()).for_each(|id| walk.climb_from(id));
    walk.ancestry
}

fn link(definitions: &[Definition], key: &[Step], report: &mut Report) -> Vec<Vec<Link>> {
    let names = || definitions.iter().map(|definition| &*definition.name);
    // Backwards, so that a name means its original and not a duplicate.
    let ids: HashMap<_, _> = names().enumerate().rev().map(|(id, name)| (name, id)).collect();
    let mut suggester = None;
    let mut links = vec![Vec::new(); definitions.len()];
    for (child, links) in definitions.iter().zip(&mut links) {
        for parent in &child.parents {
            if let Some(&id) = ids.get(&*parent.name) {
                links.push(Link { id, place: parent.place });
                continue;
            }
            let suggester = suggester.get_or_insert_with(|| Suggester::new(names()));
            let is_listed = !report.is_full();
            let nearest = is_listed.then(|| suggester.nearest(&parent.name, &child.name)).flatten();
            let kind = FaultKind::UnknownParent { name: parent.name.to_string(), nearest };
            report.add(parent.place, Subject::new(&child.name, key), kind);
        }
    }
    links
}

struct Walk<'a> {
    definitions: &'a [Definition],
    /// The field that names parents.
    key: &'a [Step],
    ancestry: Ancestry,
    marks: Vec<Mark>,
    report: &'a mut Report,
}

/// A blueprint on the path, and how many of its parents the walk has tried.
struct Visit {
    id: usize,
    tried: usize,
}

impl Walk<'_> {
    /// Depth first, visiting each blueprint once however many children it has. The path is a
    /// vector because a file can hold a chain far longer than the call stack.
    fn climb_from(&mut self, start: usize) {
        let mut path = Vec::new();
        self.enter(start, &mut path);
        while let Some(visit) = path.last_mut() {
            let id = visit.id;
            let Some(&parent) = self.ancestry.parents[id].get(visit.tried) else {
                self.marks[id] = self.judge(id);
                path.pop();
                continue;
            };
            visit.tried += 1;
            if let Mark::OnPath(position) = self.marks[parent.id] {
                self.report_cycle(&path[position..]);
            } else {
                self.enter(parent.id, &mut path);
            }
        }
    }

    /// Blames the `extends` in the latest file, because a mod may create a cycle in valid files.
    fn report_cycle(&mut self, cycle: &[Visit]) {
        let place = |at: usize| self.ancestry.parents[cycle[at].id][cycle[at].tried - 1].place;
        // Many cycles can share one long path, so only its end is searched.
        let last = cycle.len() - 1;
        let searched = last.saturating_sub(MAX_INHERITANCE)..=last;
        let blamed = searched.max_by_key(|&at| place(at).file).unwrap_or(last);
        let (before, after) = cycle.split_at(blamed + 1);
        let chain = after.iter().chain(before).map(|visit| visit.id);
        let subject = self.subject(cycle[blamed].id, chain);
        self.report.add(place(blamed), subject, FaultKind::Cycle { length: cycle.len() });
    }

    fn enter(&mut self, id: usize, path: &mut Vec<Visit>) {
        if let Mark::Unseen = self.marks[id] {
            self.marks[id] = Mark::OnPath(path.len());
            path.push(Visit { id, tried: 0 });
        }
    }

    /// The result for a blueprint whose parents have all been tried. A child of a broken
    /// blueprint is broken too, but gets no fault, because fixing the parent fixes it.
    fn judge(&mut self, id: usize) -> Mark {
        let (definition, parents) = (&self.definitions[id], &self.ancestry.parents[id]);
        if definition.is_malformed || parents.len() < definition.parents.len() {
            return Mark::Broken;
        }
        let (mut levels, mut deepest) = (0, None);
        for &parent in parents {
            let Mark::Valid { levels: above, .. } = self.marks[parent.id] else {
                return Mark::Broken;
            };
            if above >= levels {
                (levels, deepest) = (above + 1, Some(parent));
            }
        }
        if let Some(parent) = deepest.filter(|_| levels > MAX_INHERITANCE) {
            let line = iter::successors(Some(parent), |link| match self.marks[link.id] {
                Mark::Valid { deepest, .. } => deepest,
                _ => None,
            });
            let subject = self.subject(id, line.map(|link| link.id));
            self.report.add(parent.place, subject, FaultKind::InheritanceTooDeep);
            return Mark::Broken;
        }
        self.ancestry.order.push(id);
        Mark::Valid { levels, deepest }
    }

    fn subject(&self, id: usize, chain: impl Iterator<Item = usize>) -> Subject {
        let chain =
            chain.take(MAX_INHERITANCE + 1).map(|id| Arc::clone(&self.definitions[id].name));
        Subject::new(&self.definitions[id].name, self.key).through(chain)
    }
}
