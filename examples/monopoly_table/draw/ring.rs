//! Where the squares of a board of any size fall in a window of any size.

use ratatui::layout::Rect;

/// The least width of a tile along the top or the bottom, with the gap after it.
const NARROWEST: u16 = 7;
const LOWEST: u16 = 3;
/// The rows that the middle keeps for the players.
const MIDDLE_ROWS: u16 = 9;

/// A place for one square: its name, and the strip that says who owns it.
pub struct Slot {
    pub face: Rect,
    pub strip: Rect,
}

pub struct Ring {
    /// Clockwise from the bottom right. A board too long for the window has fewer than squares.
    pub slots: Vec<Slot>,
    pub middle: Rect,
}

impl Ring {
    pub fn new(area: Rect, squares: u16) -> Self {
        let (most_across, most_down) = (area.width / NARROWEST, area.height - 2 * LOWEST);
        let half = squares.div_ceil(2);
        let across = (squares.div_ceil(4) + 1).max(half.saturating_sub(most_down)).min(most_across);
        let down = half.saturating_sub(across).min(most_down);

        // Spare height goes first to the side tiles, evenly, and then to the top and the bottom.
        let side_rows = (most_down / down.max(1) * down).max(MIDDLE_ROWS);
        let height = (LOWEST + (most_down - side_rows) / 2).min(5);
        let (top, bottom) = (area.y + height, area.bottom() - height);
        let side_width = (area.width / 5).clamp(23, 28);

        let share = |start: u16, length: u16, parts: u16, part: u16| {
            let edge = |part| (u32::from(length) * u32::from(part)).div_ceil(parts.into()) as u16;
            (start + edge(part), edge(part + 1) - edge(part))
        };
        let along = |column, face_y, strip_y| {
            let (x, width) = share(area.x, area.width + 1, across, column);
            let face = Rect::new(x, face_y, width - 1, height - 1);
            Slot { face, strip: Rect { y: strip_y, height: 1, ..face } }
        };
        let (face_width, strip_width) = (side_width - NARROWEST, NARROWEST - 1);
        let beside = |row, face_x, strip_x| {
            let (y, rows) = share(top, bottom - top, down, row);
            let face = Rect::new(face_x, y, face_width, rows);
            Slot { face, strip: Rect::new(strip_x, y, strip_width, 1) }
        };
        let (left, right) = (area.x, area.right());
        let slots = (0..across).rev().map(|column| along(column, bottom, area.bottom() - 1));
        let slots = slots
            .chain((0..down).rev().map(|row| beside(row, left, left + face_width + 1)))
            .chain((0..across).map(|column| along(column, area.y + 1, area.y)))
            .chain((0..down).map(|row| beside(row, right - face_width, right - side_width)));
        let middle_width = area.width - 2 * side_width;
        Self {
            slots: slots.take(squares.into()).collect(),
            middle: Rect::new(left + side_width, top, middle_width, bottom - top),
        }
    }
}
