//! Designers' text as TOML writes it, and safe to show in a terminal.

use game_patterns_files::is_inert;

/// `text` as a TOML string on one line.
pub(super) fn quote(text: &str) -> String {
    let escape = |letter| match letter {
        '\n' => r"\n".into(),
        '\\' | '"' => format!(r"\{letter}"),
        _ if is_inert(letter) => letter.into(),
        _ => format!(r"\u{:04X}", u32::from(letter)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// `text` as a TOML key.
pub(super) fn key(text: &str) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-');
    if !text.is_empty() && text.bytes().all(is_bare) { text.to_owned() } else { quote(text) }
}
