//! The odds as a picture of the board.

use std::fmt::{self, Display, Formatter};

use game_patterns_lab::parts::XmlText;

use super::{JailPolicy, LandingOdds};
use crate::monopoly::SquareId;

const CELL: usize = 84;
const MARGIN: usize = 8;
/// The title and the legend need this many cells across.
const LEAST_COLUMNS: usize = 6;
/// The height of the title and the legend.
const CAPTION: usize = 150;
const LETTERS_PER_LINE: usize = 11;
const LINES: usize = 3;
/// From cold to hot. Each is darker than the last, so the map also reads in grey.
const SHADES: [[f64; 3]; 4] =
    [[255.0, 251.0, 235.0], [253.0, 208.0, 120.0], [232.0, 104.0, 52.0], [122.0, 14.0, 36.0]];
const INK: &str = "#1c1917";

impl<E> LandingOdds<E> {
    /// The board as an SVG document, with each square shaded by its odds.
    ///
    /// The shades run from the least visited square that is ever visited to the most visited.
    /// Prisoners are left out of that scale, and given as a figure of their own.
    pub fn heat_map(&self) -> String {
        let visited = || self.visits.landing.iter().copied().filter(|&share| share > 0.0);
        let hottest = visited().fold(0.0, f64::max);
        let coldest = visited().fold(hottest, f64::min);
        // A ring of `columns` by `rows` cells holds 2 × (columns + rows) − 4 squares.
        let half = self.board.squares().len().div_ceil(2) + 2;
        HeatMap { odds: self, columns: half.div_ceil(2), rows: half / 2, coldest, hottest }
            .to_string()
    }
}

struct HeatMap<'a, E> {
    odds: &'a LandingOdds<E>,
    columns: usize,
    rows: usize,
    coldest: f64,
    hottest: f64,
}

impl<E> Display for HeatMap<'_, E> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let caption_fits_inside = self.columns >= LEAST_COLUMNS + 2;
        let width = self.columns.max(LEAST_COLUMNS) * CELL + 2 * MARGIN;
        let ring = self.rows * CELL + 2 * MARGIN;
        let height = if caption_fits_inside { ring } else { ring + CAPTION };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">"#
        )?;
        writeln!(f, "<title>Landing odds: {}</title>", XmlText(self.odds.board.name()))?;
        writeln!(f, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        for (square, _) in self.odds.board.iter() {
            self.draw_square(f, square, (width - self.columns * CELL) / 2)?;
        }
        self.draw_caption(
            f,
            width / 2,
            if caption_fits_inside { (ring - CAPTION) / 2 } else { ring },
        )?;
        writeln!(f, "</svg>")
    }
}

impl<E> HeatMap<'_, E> {
    /// The column and row of a square. Go is at the bottom right, and play runs clockwise.
    fn cell_of(&self, square: SquareId) -> (usize, usize) {
        let (right, bottom) = (self.columns - 1, self.rows - 1);
        match square.index() {
            steps if steps < right => (right - steps, bottom),
            steps if steps < right + bottom => (0, right + bottom - steps),
            steps if steps < 2 * right + bottom => (steps - right - bottom, 0),
            steps => (right, steps - 2 * right - bottom),
        }
    }

    fn draw_square(&self, f: &mut Formatter<'_>, square: SquareId, left: usize) -> fmt::Result {
        let (column, row) = self.cell_of(square);
        let (x, y, middle) = (left + column * CELL, MARGIN + row * CELL, CELL / 2);
        let (name, share) = (&self.odds.board[square].name, self.odds.landing(square));
        // Differences that the figures do not show get no shades of their own.
        let heat = ((share - self.coldest) / (self.hottest - self.coldest).max(1e-4)).max(0.0);
        let fill = if share > 0.0 { shade(heat) } else { "#e7e5e4".to_owned() };
        let ink = if heat > 0.75 { "white" } else { INK };

        // An inner `svg` clips a name that is wider than its estimated width.
        writeln!(
            f,
            r#"<svg x="{x}" y="{y}" width="{CELL}" height="{CELL}"><g fill="{ink}" font-size="11">"#
        )?;
        writeln!(f, "<title>{}: {}</title>", square.0, XmlText(name))?;
        writeln!(
            f,
            r#"<rect width="{CELL}" height="{CELL}" fill="{fill}" stroke="white" stroke-width="2"/>"#
        )?;
        for (line, y) in wrap(name).iter().zip((18..).step_by(13)) {
            writeln!(f, r#"<text x="{middle}" y="{y}">{}</text>"#, XmlText(line))?;
        }
        let percent = 100.0 * share;
        writeln!(
            f,
            r#"<text x="{middle}" y="63" font-size="15" font-weight="bold">{percent:.2}%</text>"#
        )?;
        if self.odds.board.jail() == Some(square) {
            let percent = 100.0 * self.odds.in_jail();
            writeln!(
                f,
                r#"<text x="{middle}" y="77" font-size="9">+{percent:.2}% in jail</text>"#
            )?;
        }
        writeln!(f, "</g></svg>")
    }

    fn draw_caption(&self, f: &mut Formatter<'_>, x: usize, y: usize) -> fmt::Result {
        let prisoners = match (self.odds.board.jail(), self.odds.policy) {
            (None, _) => "no jail",
            (_, JailPolicy::Pay) => "prisoners pay at once",
            (_, JailPolicy::Stay) => "prisoners try for a double",
        };
        let (name, sides) = (shorten(self.odds.board.name(), 30), self.odds.dice_sides);
        writeln!(f, r#"<g transform="translate({x} {y})" fill="{INK}" font-size="14">"#)?;
        writeln!(f, r#"<text y="32" font-size="26" font-weight="bold">{}</text>"#, XmlText(&name))?;
        writeln!(f, r#"<text y="60">The share of throws that end on each square</text>"#)?;
        writeln!(f, r#"<text y="80">Two {sides}-sided dice; {prisoners}</text>"#)?;
        for step in 0..=20 {
            let (x, fill) = (step * 14 - 147, shade(f64::from(step) / 20.0));
            writeln!(f, r#"<rect x="{x}" y="98" width="14" height="16" fill="{fill}"/>"#)?;
        }
        for (x, share) in [(-140, self.coldest), (140, self.hottest)] {
            writeln!(f, r#"<text x="{x}" y="132">{:.2}%</text>"#, 100.0 * share)?;
        }
        writeln!(f, "</g>")
    }
}

/// The colour of a heat from 0 to 1.
fn shade(heat: f64) -> String {
    let place = heat * (SHADES.len() - 1) as f64;
    let below = (place as usize).min(SHADES.len() - 2);
    let mix = |channel: usize| {
        let (from, to) = (SHADES[below][channel], SHADES[below + 1][channel]);
        (from + (to - from) * (place - below as f64)).round() as u8
    };
    format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2))
}

/// Roughly how many narrow letters wide a letter is. Those of East Asia, and emoji, are two.
fn width(letter: char) -> usize {
    if letter >= '\u{2e80}' { 2 } else { 1 }
}

/// The longest start of `text` that is no wider than `room`.
fn fitting(text: &str, room: usize) -> &str {
    let mut used = 0;
    let past = text.char_indices().find(|&(_, letter)| {
        used += width(letter);
        used > room
    });
    past.map_or(text, |(end, _)| &text[..end])
}

fn shorten(text: &str, room: usize) -> String {
    if fitting(text, room) == text {
        text.to_owned()
    } else {
        format!("{}…", fitting(text, room - 1))
    }
}

/// Breaks a name into the lines of a cell, at spaces where it can.
fn wrap(name: &str) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), name.trim());
    while lines.len() + 1 < LINES && fitting(rest, LETTERS_PER_LINE) != rest {
        let space = fitting(rest, LETTERS_PER_LINE + 1).rfind(' ');
        let (line, after) = rest.split_at(space.unwrap_or(fitting(rest, LETTERS_PER_LINE).len()));
        lines.push(line.to_owned());
        rest = after.trim_start();
    }
    lines.push(shorten(rest, LETTERS_PER_LINE));
    lines
}
