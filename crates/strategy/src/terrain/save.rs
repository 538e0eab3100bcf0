//! A terrain saves its tiles as runs in reading order, so that open ground takes no room.

use alloc::vec::Vec;
use core::iter;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Directions, Size, Terrain, Tile};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Terrain")]
struct Saved {
    size: Size,
    directions: Directions,
    /// Each tile, and how many times it comes in a row.
    runs: Vec<(Tile, u32)>,
}

#[derive(Debug, thiserror::Error)]
#[error("a {size} terrain has {} tiles, not {tiles}", size.area())]
struct WrongCount {
    size: Size,
    tiles: u64,
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut runs: Vec<(Tile, u32)> = Vec::new();
        for run in self.rows.iter().flat_map(|row| row.chunk_by(|a, b| a.tile == b.tile)) {
            match runs.last_mut() {
                Some((tile, count)) if *tile == run[0].tile => *count += run.len() as u32,
                _ => runs.push((run[0].tile, run.len() as u32)),
            }
        }
        Saved { size: self.size, directions: self.directions, runs }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { size, directions, runs } = Saved::deserialize(deserializer)?;
        let tiles = runs.iter().map(|&(_, count)| u64::from(count)).sum();
        if tiles != u64::from(size.area()) {
            return Err(D::Error::custom(WrongCount { size, tiles }));
        }
        let terrain = if let [(Tile::FLOOR, _)] = runs[..] {
            Self::open(size)
        } else {
            let tiles = runs.iter().flat_map(|&(tile, n)| iter::repeat_n(tile, n as usize));
            Self::from_tiles(size, &tiles.collect::<Vec<_>>())
        };
        Ok(terrain.with_directions(directions))
    }
}
