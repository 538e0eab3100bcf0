//! A number for each position that a search has met.

use alloc::boxed::Box;
use alloc::vec::Vec;

const PAGE: usize = 1024;
const BLANK: u32 = u32::MAX;

/// Numbers by [`Map::index`](crate::Map::index). It is as quick as an array, but a page is made
/// only when it is written on, so that a short search of a huge map stays cheap.
#[derive(Clone, Default)]
pub(crate) struct CostMap {
    pages: Vec<Option<Box<[u32; PAGE]>>>,
}

impl CostMap {
    #[inline]
    pub(crate) fn get(&self, index: u32) -> Option<u32> {
        let page = self.pages.get(index as usize / PAGE)?.as_ref()?;
        Some(page[index as usize % PAGE]).filter(|&number| number != BLANK)
    }

    #[inline]
    pub(crate) fn has(&self, index: u32) -> bool {
        self.get(index).is_some()
    }

    /// Writes a number unless one as low is there already, and says whether it did.
    #[inline]
    pub(crate) fn lower(&mut self, index: u32, number: u32) -> bool {
        let page = match self.pages.get_mut(index as usize / PAGE) {
            Some(Some(page)) => page,
            _ => self.add_page(index as usize / PAGE),
        };
        let entry = &mut page[index as usize % PAGE];
        let is_lower = number < *entry;
        if is_lower {
            *entry = number;
        }
        is_lower
    }

    /// For use as a set: adds an index, and says whether it is new.
    pub(crate) fn mark(&mut self, index: u32) -> bool {
        self.lower(index, 0)
    }

    /// Removes every number. Keeps the pages that were in use, for a next search in the same area.
    pub(super) fn clear(&mut self) {
        for slot in &mut self.pages {
            match slot {
                Some(page) if page.iter().any(|&number| number != BLANK) => page.fill(BLANK),
                _ => *slot = None,
            }
        }
    }

    fn entries(&self) -> impl Iterator<Item = (usize, u32)> {
        let pages = self.pages.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)));
        let all = pages.flat_map(|(at, page)| (at * PAGE..).zip(page.iter().copied()));
        all.filter(|&(_, number)| number != BLANK)
    }

    #[cold]
    fn add_page(&mut self, page: usize) -> &mut Box<[u32; PAGE]> {
        if page >= self.pages.len() {
            self.pages.resize(page + 1, None);
        }
        self.pages[page].insert(Box::new([BLANK; PAGE]))
    }
}

/// Empty pages make no difference.
impl PartialEq for CostMap {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries())
    }
}

impl Eq for CostMap {}
