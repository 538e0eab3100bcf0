//! A field saves its characters, and rebuilds its index on loading.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Blocked, Cell, Field, FieldRefusal, Id, Mind, Piece, Size};
use crate::{Profile, Terrain};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Field")]
struct Saved<C, M, T> {
    size: Size,
    now: u32,
    next_id: Id,
    blocked: Obstacles,
    tagging: T,
    pieces: Vec<Placed<C, M>>,
}

/// Version 1 had a [`Blocked`] here, and a field of open ground still writes just that.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Blocked", rename_all = "snake_case")]
enum Obstacles {
    Wait,
    Sidestep,
    OnTerrain { blocked: Blocked, terrain: Terrain },
}

#[derive(Serialize, Deserialize)]
struct Placed<C, M> {
    id: Id,
    cell: Cell,
    piece: Piece<C, M>,
}

#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error("character {0} is repeated or out of order")]
    OutOfOrder(Id),
    #[error("character {id} is not before the next id, {next_id}")]
    NotGivenOut { id: Id, next_id: Id },
    #[error("character {0} is misplaced: {1}")]
    Misplaced(Id, FieldRefusal),
    #[error("the field is {field}, but its terrain is {terrain}")]
    Misfit { field: Size, terrain: Size },
}

impl<C: Serialize, M: Serialize, T: Serialize> Serialize for Field<C, M, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { grid, minds, tagging, blocked, next_id } = self;
        let pieces =
            grid.bodies.iter().zip(minds.iter()).map(|((id, body), (_, Mind { strategy, .. }))| {
                let (character, layer, reach) = (&body.character, body.layer, body.reach);
                Placed { id, cell: body.cell, piece: Piece { character, strategy, layer, reach } }
            });
        let blocked = match *blocked {
            Blocked::Wait if grid.terrain.is_open() => Obstacles::Wait,
            Blocked::Sidestep if grid.terrain.is_open() => Obstacles::Sidestep,
            blocked => Obstacles::OnTerrain { blocked, terrain: grid.terrain.clone() },
        };
        let (size, now, pieces) = (grid.size(), grid.now, pieces.collect());
        Saved { size, now, next_id: *next_id, blocked, tagging, pieces }.serialize(serializer)
    }
}

impl<'de, C, M, T> Deserialize<'de> for Field<C, M, T>
where
    C: Profile + Deserialize<'de>,
    M: Deserialize<'de>,
    T: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.rebuild().map_err(serde::de::Error::custom)
    }
}

impl<C: Profile, M, T> Saved<C, M, T> {
    fn rebuild(self) -> Result<Field<C, M, T>, LoadError> {
        let (blocked, terrain) = match self.blocked {
            Obstacles::Wait => (Blocked::Wait, Terrain::open(self.size)),
            Obstacles::Sidestep => (Blocked::Sidestep, Terrain::open(self.size)),
            Obstacles::OnTerrain { blocked, terrain } => (blocked, terrain),
        };
        if terrain.size() != self.size {
            return Err(LoadError::Misfit { field: self.size, terrain: terrain.size() });
        }
        let mut field = Field::from_terrain(terrain, self.tagging).with_blocked(blocked);
        for Placed { id, cell, piece } in self.pieces {
            if id < field.next_id {
                return Err(LoadError::OutOfOrder(id));
            }
            if id >= self.next_id {
                return Err(LoadError::NotGivenOut { id, next_id: self.next_id });
            }
            field.next_id = id;
            field.add(piece, cell).map_err(|refusal| LoadError::Misplaced(id, refusal))?;
        }
        (field.grid.now, field.next_id) = (self.now, self.next_id);
        Ok(field)
    }
}
