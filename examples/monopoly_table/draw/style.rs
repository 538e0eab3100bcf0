//! Colours and marks. Whatever a colour says, a letter or a word says too.

use game_patterns::monopoly::board::DeedKind;
use game_patterns::monopoly::{Seat, SquareId, View};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthChar;

use crate::table::Table;
use crate::words::group_name;

const PLAYERS: [u8; 8] = [45, 203, 77, 214, 177, 69, 211, 143];
/// A group that is named after one of these colours gets it, and any other takes them in turn.
const GROUPS: [(&str, u8); 12] = [
    ("brown", 130),
    ("light blue", 117),
    ("pink", 212),
    ("orange", 208),
    ("red", 160),
    ("yellow", 220),
    ("green", 35),
    ("dark blue", 26),
    ("purple", 98),
    ("teal", 37),
    ("blue", 33),
    ("lime", 148),
];
const DARK_TILES: [u8; 5] = [130, 160, 26, 98, 237];

pub fn player(seat: Seat) -> Style {
    Style::new().fg(Color::Indexed(PLAYERS[seat.index() % PLAYERS.len()]))
}

/// A player's initial, or the number of their seat if that would be too wide or ambiguous.
pub fn token(table: &Table, seat: Seat) -> char {
    let initial = |seat| table.name(seat).chars().flat_map(char::to_uppercase).next();
    let is_unique = table.seats().filter(|&other| initial(other) == initial(seat)).count() == 1;
    let letter = initial(seat).filter(|l| is_unique && l.is_alphabetic() && l.width() == Some(1));
    letter.unwrap_or(char::from(b'1' + seat.0))
}

pub fn group(view: &View, square: SquareId) -> Color {
    Color::Indexed(match view.board().deed(square).map(|deed| &deed.kind) {
        Some(DeedKind::Street { group, .. }) => {
            let name = group_name(view, square);
            let named = GROUPS.iter().find(|(colour, _)| colour.eq_ignore_ascii_case(&name));
            named.unwrap_or(&GROUPS[group.index() % GROUPS.len()]).1
        }
        Some(DeedKind::Railroad { .. }) => 250,
        Some(DeedKind::Utility { .. }) => 187,
        Some(_) => [152, 109][square.index() % 2],
        None => 237,
    })
}

pub fn tile(view: &View, square: SquareId) -> Style {
    let colour = group(view, square);
    let is_dark = DARK_TILES.map(Color::Indexed).contains(&colour);
    Style::new().bg(colour).fg(Color::Indexed(if is_dark { 255 } else { 16 }))
}
