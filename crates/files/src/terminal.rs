//! Showing a user's text without letting it move the cursor or reorder the line.

/// The most letters that an excerpt shows.
const LONGEST_EXCERPT: usize = 300;

/// Whether a terminal only displays this character, and does not treat it as a command.
pub fn is_inert(letter: char) -> bool {
    let moves_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !letter.is_control() && !moves_text
}

/// `text` on one line, with control characters escaped, as in `\n`.
#[doc(alias = "escape")]
pub fn inert(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_inert(letter) {
            shown.push(letter);
        } else {
            shown.extend(letter.escape_default());
        }
    }
    shown
}

/// Like [`inert`], but cut to 300 letters, to suit a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => inert(&text[..end]) + "…",
        None => inert(text),
    }
}
