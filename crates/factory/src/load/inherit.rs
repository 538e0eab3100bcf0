//! Merges each blueprint with its parents, and traces a bad field back to whoever wrote it.

use std::collections::HashMap;
use std::sync::Arc;

use super::ancestry::Ancestry;
use super::definition::{ABSTRACT, Definition, EXTENDS};
use super::fault::FaultKind;
use super::limits::MAX_INHERITED_BYTES;
use super::mismatch::Mismatch;
use super::report::{Report, Subject};
use super::suggest::Suggester;
use super::tree::{Place, Table};

pub(super) struct Family<'a> {
    definitions: &'a [Definition],
    ancestry: &'a Ancestry,
    /// Each blueprint with all that it inherits, unless its ancestry is broken.
    merged: Vec<Option<Table>>,
    /// Which parent handed a blueprint a value. Remembered, since all its children will ask too.
    givers: HashMap<(usize, Place), Option<usize>>,
    /// The names that the files before this one have, once a fault in it has needed them.
    patchable: Option<(u32, Suggester<'a>)>,
}

impl<'a> Family<'a> {
    /// Merges each blueprint once, from its parents' results, so diamonds cost nothing extra.
    /// Gives `None` at [`MAX_INHERITED_BYTES`], which bounds the time here as well as the memory
    /// that the user's values will need.
    pub(super) fn merge(
        definitions: &'a [Definition],
        ancestry: &'a Ancestry,
        report: &mut Report,
    ) -> Option<Self> {
        let merged = vec![None; definitions.len()];
        let mut family =
            Self { definitions, ancestry, merged, givers: HashMap::new(), patchable: None };
        let mut sizes = vec![0; definitions.len()];
        let mut inherited = 0_usize;
        for &id in &ancestry.order {
            inherited =
                family.parents(id).map(|id| sizes[id]).fold(inherited, usize::saturating_add);
            if inherited > MAX_INHERITED_BYTES {
                family.blame(id, FaultKind::InheritanceTooLarge.into(), report);
                return None;
            }
            let parents = family.parents(id).filter_map(|parent| family.merged(parent));
            let layers: Vec<_> = parents.chain([&definitions[id].fields]).collect();
            let merged = Table::merge(&layers);
            sizes[id] = merged.size();
            family.merged[id] = Some(merged);
        }
        Some(family)
    }

    pub(super) fn merged(&self, id: usize) -> Option<&Table> {
        self.merged[id].as_ref()
    }

    /// Reports what is wrong with a blueprint, and the chain through which that reached it.
    pub(super) fn blame(&mut self, id: usize, mismatch: Mismatch, report: &mut Report) {
        let definitions = self.definitions;
        let mut subject = Subject::new(&definitions[id].name, mismatch.path());
        let place = mismatch.place().unwrap_or(definitions[id].place);
        let mut heir = id;
        while let Some(giver) = mismatch.place().and_then(|place| self.giver(heir, place)) {
            subject.chain.push(Arc::clone(&definitions[giver].name));
            heir = giver;
        }
        subject.writer = subject.chain.last().cloned();
        // A broken ancestry may be a cycle, so the chain ends where one begins.
        while let Some(parent) = self.parents(heir).next_back() {
            subject.chain.push(Arc::clone(&definitions[parent].name));
            if self.merged(parent).is_none() {
                break;
            }
            heir = parent;
        }
        if mismatch.is_missing_at_top() && !report.is_full() {
            subject.meant_to_patch = self.meant_to_patch(&definitions[id]);
        }
        report.add(place, subject, mismatch.into_kind(&[EXTENDS, ABSTRACT]));
    }

    /// A patch with a slip in its name looks like a new blueprint that lacks nearly everything.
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

    fn giver(&mut self, heir: usize, place: Place) -> Option<usize> {
        // Without a merge nothing was inherited, and nothing was paid for searching the parents.
        self.merged(heir)?;
        let mut parents = self.parents(heir);
        let has_it = |&id: &usize| self.merged[id].as_ref().is_some_and(|it| it.holds(place));
        *self.givers.entry((heir, place)).or_insert_with(|| parents.rfind(has_it))
    }
}
