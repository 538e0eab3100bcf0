//! Guessing what a wrong name meant.

/// The longest name that [`nearest`] considers, because the time to compare two names is the
/// product of their lengths.
pub const MAX_NAME_BYTES: usize = 120;

/// The first of the `known` names that are the fewest edits from `name`, if that is at most one edit in
/// three letters. Case is ignored. Needs the `nearest` feature.
#[doc(alias = "did_you_mean")]
pub fn nearest(name: &str, known: impl IntoIterator<Item: AsRef<str>>) -> Option<String> {
    let fold = |text: &str| (text.len() <= MAX_NAME_BYTES).then(|| text.to_lowercase());
    let name = fold(name)?;
    let letters = name.chars().count();
    let allowed = letters.div_ceil(3).min(letters.checked_sub(1)?);
    let edits_to = |other: &str| {
        // Lengths alone rule most names out, and cost far less to compare.
        let other =
            fold(other).filter(|other| other.chars().count().abs_diff(letters) <= allowed)?;
        Some(strsim::osa_distance(&name, &other)).filter(|&edits| edits <= allowed)
    };
    known
        .into_iter()
        .filter_map(|other| Some((edits_to(other.as_ref())?, other)))
        .min_by_key(|(edits, _)| *edits)
        .map(|(_, best)| best.as_ref().to_owned())
}
