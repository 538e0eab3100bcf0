//! A map of `#`, `.`, `@` and `>`.

use std::path::Path;

use game_patterns::strategy::{Cell, Terrain, Tile};
use game_patterns_files::{Lines, decode, read};
use samples::Fallible;

const MAX_FILE_BYTES: usize = 16 << 20;

pub struct Level {
    pub terrain: Terrain,
    pub start: Cell,
    pub stairs: Cell,
}

impl Level {
    pub fn crypt() -> Fallible<Self> {
        Self::parse(include_str!("crypt.txt"))
    }

    pub fn read(path: &Path) -> Fallible<Self> {
        let level = || Self::parse(&decode(&read(path, MAX_FILE_BYTES)?)?);
        Ok(level().map_err(|error| format!("{}: {error}", path.display()))?)
    }

    fn parse(text: &str) -> Fallible<Self> {
        let text = &text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        let (mut start, mut stairs) = (None, None);
        let terrain = Terrain::from_text(text, |cell, symbol| {
            match symbol {
                '#' => return Some(Tile::WALL),
                '.' => {}
                '@' => start = Some(cell),
                '>' => stairs = Some(cell),
                _ => return None,
            }
            Some(Tile::FLOOR)
        })?;
        let line = |offset| Lines::new(text).line_of(offset);
        let only = |symbol, cell: Option<Cell>| match text.match_indices(symbol).nth(1) {
            Some((offset, _)) => Err(format!("line {}: there is a second {symbol}", line(offset))),
            None => cell.ok_or_else(|| {
                format!("line {}: the map ends without any {symbol}", line(text.trim_end().len()))
            }),
        };
        Ok(Self { terrain, start: only('@', start)?, stairs: only('>', stairs)? })
    }
}
