//! Designers' text: guessing what a wrong name meant, and quoting it safely.

/// Comparing two names takes the product of their lengths, so longer ones get no suggestion.
const LONGEST_COMPARED: usize = 120;
/// A message shows no more than this many letters of anybody's text.
const LONGEST_SHOWN: usize = 200;

/// The first of the `known` names that are fewest slips from `name`, if that is at most one slip in
/// three letters. Case is no slip.
pub(super) fn nearest(name: &str, known: impl IntoIterator<Item: AsRef<str>>) -> Option<String> {
    let fold = |text: &str| (text.len() <= LONGEST_COMPARED).then(|| text.to_lowercase());
    let name = fold(name)?;
    let letters = name.chars().count();
    let (slips, best) = known
        .into_iter()
        .filter_map(|other| Some((strsim::osa_distance(&name, &fold(other.as_ref())?), other)))
        .min_by_key(|(slips, _)| *slips)?;
    (slips < letters && slips <= letters.div_ceil(3)).then(|| best.as_ref().to_owned())
}

/// `text` cut to a length that suits a message, and inert in a terminal.
pub(super) fn excerpt(text: &str) -> String {
    let mut shown: String = text.chars().take(LONGEST_SHOWN).map(inert).collect();
    if text.chars().nth(LONGEST_SHOWN).is_some() {
        shown.push('…');
    }
    shown
}

/// `text` as a TOML string on one line.
pub(super) fn quote(text: &str) -> String {
    let escaped = text.replace('\\', r"\\").replace('"', r#"\""#);
    format!("\"{}\"", escaped.chars().map(inert).collect::<String>())
}

/// `text` as a TOML key.
pub(super) fn key(text: &str) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    if !text.is_empty() && text.bytes().all(is_bare) { text.to_owned() } else { quote(text) }
}

/// A letter, or its TOML escape if a terminal would obey it.
fn inert(letter: char) -> String {
    match letter {
        '\n' => r"\n".into(),
        '\0'..' ' | '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            format!(r"\u{:04X}", u32::from(letter))
        }
        _ => letter.into(),
    }
}
