//! An estimate of the memory that the user's values take, kept as they are built.

use std::cell::Cell;

use super::fault::FaultKind;
use super::limits::MAX_CATALOG_BYTES;

#[derive(Default)]
pub(super) struct Budget {
    spent: Cell<usize>,
}

impl Budget {
    pub(super) fn spend(&self, bytes: usize) -> Result<(), FaultKind> {
        self.spent.set(self.spent.get().saturating_add(bytes));
        if self.is_overspent() { Err(FaultKind::CatalogTooLarge) } else { Ok(()) }
    }

    /// Any text may be dice, which take room for each of their terms.
    pub(super) fn spend_on_text(&self, text: &str) -> Result<(), FaultKind> {
        let signs = text.bytes().filter(|byte| matches!(byte, b'+' | b'-' | b'*')).count();
        self.spend(text.len() + 64 * (signs + 1))
    }

    pub(super) fn is_overspent(&self) -> bool {
        self.spent.get() > MAX_CATALOG_BYTES
    }
}
