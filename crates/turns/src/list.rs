//! Checks on lists of the user's ids, which need only be comparable.

/// The first item that equals an earlier one.
pub(crate) fn first_repeat<'a, T: PartialEq + 'a>(
    items: impl Iterator<Item = &'a T> + Clone,
) -> Option<&'a T> {
    let repeats = |&(count, item): &(usize, &T)| items.clone().take(count).any(|seen| seen == item);
    items.clone().enumerate().find(repeats).map(|(_, item)| item)
}
