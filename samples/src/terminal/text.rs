//! Text measured in a terminal's columns, where one character may take two.

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthStr;

/// `text` in exactly `width` columns: padded, or cut short between two characters.
pub fn fit(text: &str, width: usize) -> String {
    let (head, _) = split_at_width(text, width);
    format!("{head}{}", " ".repeat(width.saturating_sub(head.width())))
}

/// A name in at most `width` columns. One that is cut short ends in `…`, after a whole word if it can.
pub fn shorten(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let (head, tail) = split_at_width(name, width.saturating_sub(1));
    let whole_words = head.rsplit_once(' ').filter(|_| !tail.starts_with(' '));
    format!("{}…", whole_words.map_or(head, |(words, _)| words))
}

/// The most of `text` that fits in `width` columns, and the rest.
pub fn split_at_width(text: &str, width: usize) -> (&str, &str) {
    let (span, mut used, mut end) = (Span::raw(text), 0, 0);
    for grapheme in span.styled_graphemes(Style::new()) {
        used += grapheme.symbol.width();
        if used > width {
            break;
        }
        end += grapheme.symbol.len();
    }
    text.split_at_checked(end).unwrap_or(("", text))
}

/// A row of keys, each followed by what it does.
pub fn keys<'a>(keys: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>) -> Line<'static> {
    let spans = keys.into_iter().flat_map(|(key, effect)| {
        [format!(" {key}").bold().cyan(), Span::raw(format!(" {} ", effect.as_ref()))]
    });
    Line::from_iter(spans)
}

/// A frame with a title.
pub fn panel(title: impl AsRef<str>) -> Block<'static> {
    let title = Span::styled(format!(" {} ", title.as_ref()), Style::reset().bold());
    Block::bordered().border_type(BorderType::Rounded).border_style(FAINT).title(title)
}

/// For unimportant text. This grey shows on both dark and light backgrounds.
pub const FAINT: Style = Style::new().fg(Color::Indexed(244));

/// The first of `len` rows to show in `room`, so that `wanted` is near the middle.
pub fn scroll(wanted: usize, len: usize, room: usize) -> usize {
    wanted.saturating_sub(room / 2).min(len.saturating_sub(room))
}
