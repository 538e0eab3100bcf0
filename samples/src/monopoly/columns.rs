//! A designer's own words, in the tables of the Monopoly lab.

use game_patterns::monopoly::Board;
use unicode_width::UnicodeWidthStr;

use crate::plain;

/// A designer's name, made safe to print and exactly `columns` wide.
pub fn fit(name: &str, columns: usize) -> String {
    let mut shown = plain(name);
    if shown.width() > columns {
        let ends = shown.char_indices().map(|(end, _)| end).take(8 * columns);
        let end = ends.take_while(|&end| shown[..end].width() < columns).last();
        shown.replace_range(end.unwrap_or(0).., "…");
    }
    let padding = " ".repeat(columns.saturating_sub(shown.width()));
    shown + &padding
}

/// What sums on `board` are counted in, such as `$` or `kr`.
pub fn currency(board: &Board) -> String {
    let currency = board.currency();
    match format!("{}{}", currency.before, currency.after).trim() {
        "" => "money".into(),
        sign => plain(sign),
    }
}
