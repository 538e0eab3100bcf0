//! Merges each blueprint with its parents, and finds the blueprint that wrote a bad field.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use super::ancestry::Ancestry;
use super::budget::Budget;
use super::definition::{Definition, Layer};
use super::edit::Editor;
use super::fault::FaultKind;
use super::keys::Keys;
use super::limits::MAX_INHERITED_BYTES;
use super::mention;
use super::mismatch::{Mismatch, Outcome};
use super::report::{Report, Subject};
use super::suggest::Suggester;
use super::tree::{Field, Node, Place, Table, Value};

pub(super) struct Family<'a> {
    pub(super) definitions: &'a [Definition],
    pub(super) editor: Editor<'a>,
    ancestry: &'a Ancestry,
    keys: &'a Keys,
    budget: &'a Budget,
    /// Each blueprint with all that it inherits, unless its ancestry is broken or an edit failed.
    merged: Vec<Option<Table>>,
    /// Which blueprints are records, or descend from one.
    holds_its_name: Vec<bool>,
    /// Which parent gave a value to a blueprint. It is cached, because every child asks too.
    givers: HashMap<(usize, Place), Option<usize>>,
    /// A file, and the names in the files before it. It is made when a fault in that file needs it.
    patchable: Option<(u32, Suggester<'a>)>,
    /// The results of [`Self::authors`] so far.
    authors: HashMap<usize, Rc<[Place]>>,
}

impl<'a> Family<'a> {
    /// Merges each blueprint once, from its parents' results, so diamonds cost nothing extra.
    /// Gives `None` at [`MAX_INHERITED_BYTES`] or at the end of the `budget`.
    pub(super) fn merge(
        definitions: &'a [Definition],
        ancestry: &'a Ancestry,
        keys: &'a Keys,
        budget: &'a Budget,
        editor: Editor<'a>,
        report: &mut Report,
    ) -> Option<Self> {
        let mut family = Self {
            definitions,
            editor,
            ancestry,
            keys,
            budget,
            merged: vec![None; definitions.len()],
            holds_its_name: definitions.iter().map(|it| it.record_name.is_some()).collect(),
            givers: HashMap::new(),
            patchable: None,
            authors: HashMap::new(),
        };
        let mut sizes = vec![0; definitions.len()];
        let mut inherited = 0_usize;
        for &id in &ancestry.order {
            inherited =
                family.parents(id).map(|id| sizes[id]).fold(inherited, usize::saturating_add);
            if inherited > MAX_INHERITED_BYTES {
                family.blame(id, FaultKind::InheritanceTooLarge.into(), report);
                return None;
            }
            family.resolve(id, report);
            if budget.is_overspent() {
                return None;
            }
            let edits = definitions[id].edits().filter(|_| definitions[id].is_mix_in());
            sizes[id] =
                family.merged(id).map_or(0, Table::size) + edits.map(Node::size).sum::<usize>();
        }
        Some(family)
    }

    pub(super) fn merged(&self, id: usize) -> Option<&Table> {
        self.merged[id].as_ref()
    }

    /// The field that gives a blueprint its own name, if it is to have one and has written none.
    pub(super) fn own_name(&self, id: usize) -> Option<Field> {
        let (definition, key) = (&self.definitions[id], self.keys.name());
        let is_due = self.keys.name.is_some() || self.holds_its_name[id];
        (is_due && !definition.writes(key)).then(|| Field::new(key, definition.name_node()))
    }

    fn resolve(&mut self, id: usize, report: &mut Report) {
        // The parent has a fault already, and fixing the parent fixes the child.
        if self.parents(id).any(|parent| self.merged(parent).is_none()) {
            return;
        }
        self.holds_its_name[id] |= self.parents(id).any(|parent| self.holds_its_name[parent]);
        match self.lay_out(id) {
            Ok(merged) => self.merged[id] = Some(merged),
            Err(mismatch) => {
                // `blame` looks among the parents only of a blueprint that has merged.
                self.merged[id] = Some(Table::default());
                self.blame(id, mismatch, report);
                self.merged[id] = None;
            }
        }
    }

    fn lay_out(&mut self, id: usize) -> Outcome<Table> {
        let definitions = self.definitions;
        if definitions[id].is_mix_in() {
            return Ok(definitions[id].fields());
        }
        let mut pile = Vec::new();
        for parent in self.parents(id) {
            if definitions[parent].is_mix_in() {
                self.lay(&definitions[parent].layers, &mut pile)?;
            } else {
                pile.extend(self.merged[parent].clone());
            }
        }
        self.lay(&definitions[id].layers, &mut pile)?;
        let merged = Table::merge(&pile);
        // Counting text now refuses too many dice before any time is spent on parsing them.
        if !definitions[id].is_abstract {
            self.budget.spend_on_text(&Value::Table(merged.clone()))?;
        }
        Ok(merged)
    }

    /// Layers without edits are collected and merged in one pass. An edit needs the merged result.
    fn lay(&mut self, layers: &[Layer], pile: &mut Vec<Table>) -> Outcome<()> {
        for layer in layers {
            if layer.edits.is_empty() {
                pile.push(layer.fields.clone());
            } else {
                *pile = vec![self.editor.apply(layer, Table::merge(pile))?];
            }
        }
        Ok(())
    }

    /// Reports what is wrong with a blueprint, and the chain of ancestors that it came through.
    pub(super) fn blame(&mut self, id: usize, mismatch: Mismatch, report: &mut Report) {
        let definitions = self.definitions;
        let mut subject = Subject::new(&definitions[id].name, mismatch.path());
        let culprit = mismatch.place().or_else(|| self.suspect(id, &mismatch, &mut subject));
        let place = culprit.unwrap_or(definitions[id].place);
        let mut child = id;
        while let Some(giver) = culprit.and_then(|place| self.giver(child, place)) {
            subject.chain.push(Arc::clone(&definitions[giver].name));
            child = giver;
        }
        subject.writer = subject.chain.last().cloned();
        // A broken ancestry may be a cycle, so the chain ends where one begins.
        while let Some(parent) = self.parents(child).next_back() {
            subject.chain.push(Arc::clone(&definitions[parent].name));
            if self.merged(parent).is_none() {
                break;
            }
            child = parent;
        }
        if mismatch.is_missing_at_top() && !report.is_full() {
            subject.meant_to_patch = self.meant_to_patch(&definitions[id]);
        }
        report.add(place, subject, mismatch.into_kind(self.keys));
    }

    /// Finds the likeliest place for an error that has none, such as a refusal by the game's check.
    /// If several files made the blueprint, any of them may be the cause, so `subject` gets the rest.
    fn suspect(&mut self, id: usize, mismatch: &Mismatch, subject: &mut Subject) -> Option<Place> {
        let (fields, own) = (self.merged(id)?.clone(), self.definitions[id].place);
        let authors = self.authors(id);
        let [_, .., latest] = *authors else { return None };
        let place = match mismatch.kind() {
            FaultKind::CatalogTooLarge => return None,
            // The blueprint is incomplete, or a later file has unset the field.
            FaultKind::MissingField => {
                subject.other_places.extend(authors.iter().filter(|it| it.file > own.file));
                return None;
            }
            kind => mention::find(&kind.to_string(), &fields).unwrap_or(latest),
        };
        subject.other_places.extend(authors.iter().filter(|it| it.file != place.file));
        Some(place)
    }

    /// One place in each file that wrote or patched the blueprint or an ancestor, in file order.
    fn authors(&mut self, id: usize) -> Rc<[Place]> {
        /// Only so many files are kept, the latest ones.
        const MOST: usize = 16;
        if let Some(known) = self.authors.get(&id) {
            return known.clone();
        }
        let definition = &self.definitions[id];
        let mut places = [&[definition.place][..], &definition.patches].concat();
        for parent in self.parents(id).rev() {
            places.extend(self.authors(parent).iter());
        }
        places.sort_by_key(|place| place.file);
        places.dedup_by_key(|place| place.file);
        let latest = Rc::from(&places[places.len().saturating_sub(MOST)..]);
        self.authors.entry(id).or_insert(latest).clone()
    }

    /// A patch with a typo in its name looks like a new blueprint that lacks nearly everything.
    fn meant_to_patch(&mut self, new: &'a Definition) -> Option<String> {
        let file = new.place.file;
        if file == 0 || !new.parents.is_empty() {
            return None;
        }
        self.patchable.take_if(|(made_for, _)| *made_for != file);
        let earlier = self.definitions.iter().take_while(|old| old.place.file < file);
        let names = || (file, Suggester::new(earlier.map(|old| &*old.name)));
        self.patchable.get_or_insert_with(names).1.nearest(&new.name, &new.name)
    }

    fn parents(&self, id: usize) -> impl DoubleEndedIterator<Item = usize> + use<'a> {
        self.ancestry.parents[id].iter().map(|parent| parent.id)
    }

    fn giver(&mut self, child: usize, place: Place) -> Option<usize> {
        // Without a merge nothing was inherited, and nothing was paid for searching the parents.
        self.merged(child)?;
        let mut parents = self.parents(child);
        let has_it = |&id: &usize| {
            let (parent, merged) = (&self.definitions[id], self.merged[id].as_ref());
            merged.is_some_and(|it| it.holds(place))
                || (parent.is_mix_in() && parent.edits().any(|edit| edit.holds(place)))
        };
        *self.givers.entry((child, place)).or_insert_with(|| parents.rfind(has_it))
    }
}
