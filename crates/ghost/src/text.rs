//! Text as people type it: which characters count, and which are only punctuation or invisible.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use crate::MAX_TEXT_LETTERS;

/// Whether a reader would see nothing at all.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| is_invisible(letter) || is_combining_mark(letter))
}

/// How many letters the ghosts are told that `word` has.
pub(crate) fn letter_count(word: &str) -> usize {
    letters(word).chars().count().clamp(1, MAX_TEXT_LETTERS)
}

/// Whether two words differ only in case, spaces, punctuation or encoding. Accents matter.
pub(crate) fn has_same_letters(a: &str, b: &str) -> bool {
    // Upper case, because "ß" and "ss" are equal there, and so are "σ" and "ς".
    letters(a).to_uppercase() == letters(b).to_uppercase()
}

/// The letters and digits in one encoding. A word with none, such as an emoji, keeps its symbols.
fn letters(word: &str) -> String {
    let visible: String = word.nfkc().filter(|&letter| !is_invisible(letter)).collect();
    // Unicode counts U+02BC as a letter, but keyboards use it as an apostrophe.
    let is_letter = |letter: char| letter.is_alphanumeric() && letter != '\u{2bc}';
    if !visible.contains(is_letter) {
        return visible;
    }
    visible.chars().filter(|&letter| is_letter(letter) || is_combining_mark(letter)).collect()
}

fn is_invisible(letter: char) -> bool {
    match letter {
        // A Hangul filler and the empty Braille cell have a width, but draw nothing.
        '\u{115f}' | '\u{2800}' => true,
        // Variation selectors are the combining marks that do not change a word.
        '\u{fe00}'..='\u{fe0f}' => true,
        _ if letter.is_whitespace() => true,
        _ => letter.width().unwrap_or(0) == 0 && !is_combining_mark(letter),
    }
}
