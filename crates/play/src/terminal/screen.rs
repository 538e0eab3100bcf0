//! Draws scenes and menus as lines of text.

use std::fmt;
use std::io::{self, Write};

use game_patterns_files::inert;
use unicode_width::UnicodeWidthStr;

use crate::{Color, Label, Part, Scene, Tile};

const WIDTH: usize = 79;

pub(super) struct Screen<'a> {
    pub(super) out: Box<dyn Write + 'a>,
    pub(super) has_color: bool,
}

impl Screen<'_> {
    /// Writes text, and wraps its long lines.
    pub(super) fn say(&mut self, text: &str) -> io::Result<()> {
        text.lines().try_for_each(|line| self.flow(line.split(' ').map(Tile::new), 1))
    }

    pub(super) fn draw(&mut self, scene: &Scene) -> io::Result<()> {
        scene.parts.iter().try_for_each(|part| match part {
            Part::Text(text) => self.say(text),
            Part::Row { title, tiles } => {
                let title = (!title.is_empty()).then(|| Tile::new(format!("{title}:")));
                let none = tiles.is_empty().then(|| Tile::new("none"));
                self.flow(title.into_iter().chain(tiles.iter().cloned()).chain(none), 2)
            }
            Part::Grid(rows) => {
                let cell = rows.iter().flatten().map(width).max().unwrap_or(0);
                // A space before each cell makes it look square, if there is room.
                let gap = usize::from(cell > 1 || rows.iter().all(|row| 2 * row.len() <= WIDTH));
                rows.iter().try_for_each(|row| self.columns(row, gap, |_| cell))
            }
            Part::Table(rows) => {
                let rows: Vec<Vec<_>> =
                    rows.iter().map(|row| row.iter().map(Tile::new).collect()).collect();
                let widest =
                    |column| rows.iter().filter_map(|row| row.get(column)).map(width).max();
                rows.iter().try_for_each(|row| self.columns(row, 2, |at| widest(at).unwrap_or(0)))
            }
        })
    }

    /// `labels` has each group's labels together. A label with a note gets its own line.
    pub(super) fn menu(&mut self, labels: &[Label], is_numbered: bool) -> io::Result<()> {
        let mut numbers = 1..;
        for group in labels.chunk_by(|a, b| a.group == b.group) {
            group[0].group.iter().try_for_each(|heading| self.say(&format!("{heading}:")))?;
            let entry = |(Label { text, .. }, number): (&Label, usize)| {
                Tile::new(if is_numbered { format!("{number:>2}) {text}") } else { text.clone() })
            };
            let entries = Vec::from_iter(group.iter().zip(&mut numbers).map(entry));
            let widest = entries.iter().map(width).max().unwrap_or(0);
            if group.iter().any(|label| label.note.is_some()) {
                for (entry, label) in entries.into_iter().zip(group) {
                    let note = Tile::new(label.note.as_deref().unwrap_or(""));
                    self.columns(&[entry, note], 2, |_| widest)?;
                }
            } else {
                let mut lines = entries.chunks((WIDTH / (widest + 2)).max(1));
                lines.try_for_each(|line| self.columns(line, 2, |_| widest))?;
            }
        }
        Ok(())
    }

    /// Erases the screen and the lines above it, or without control codes scrolls them away.
    pub(super) fn clear(&mut self) -> io::Result<()> {
        let code = if self.has_color { "\x1b[H\x1b[2J\x1b[3J".into() } else { "\n".repeat(100) };
        self.out.write_all(code.as_bytes())
    }

    /// Writes tiles `gap` apart, on as many lines as they need.
    fn flow(&mut self, tiles: impl Iterator<Item = Tile>, gap: usize) -> io::Result<()> {
        let mut used = 0;
        for (index, tile) in tiles.enumerate() {
            let mut gap = if index == 0 { 0 } else { gap };
            if index > 0 && used + gap + width(&tile) > WIDTH {
                writeln!(self.out)?;
                (used, gap) = (0, 0);
            }
            write!(self.out, "{:gap$}{}", "", self.paint(&tile))?;
            used += gap + width(&tile);
        }
        writeln!(self.out)
    }

    /// Writes one line, with `gap` spaces before each column.
    fn columns(
        &mut self,
        row: &[Tile],
        gap: usize,
        size: impl Fn(usize) -> usize,
    ) -> io::Result<()> {
        let cell = |(column, tile)| {
            let padding = " ".repeat(size(column).saturating_sub(width(tile)));
            format!("{:gap$}{}{padding}", "", self.paint(tile))
        };
        let line: String = row.iter().enumerate().map(cell).collect();
        writeln!(self.out, "{}", line.trim_end())
    }

    /// All text goes through here, so that a name or a card cannot control the terminal.
    fn paint(&self, tile: &Tile) -> String {
        let code = match tile.color.filter(|_| self.has_color) {
            None => return inert(&tile.text),
            Some(Color::Red) => 31,
            Some(Color::Green) => 32,
            Some(Color::Yellow) => 33,
            Some(Color::Blue) => 94,
            Some(Color::Magenta) => 35,
            Some(Color::Cyan) => 36,
            Some(Color::Gray) => 90,
        };
        format!("\x1b[{code}m{}\x1b[0m", inert(&tile.text))
    }
}

/// Draws the scene as a terminal does. `{:#}` adds color.
impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut text, has_color) = (Vec::new(), f.alternate());
        Screen { out: Box::new(&mut text), has_color }.draw(self).map_err(|_| fmt::Error)?;
        f.write_str(&String::from_utf8_lossy(&text))
    }
}

fn width(tile: &Tile) -> usize {
    inert(&tile.text).width()
}
