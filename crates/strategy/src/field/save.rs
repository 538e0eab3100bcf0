//! A field saves its characters, and rebuilds its index on loading.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Blocked, Cell, Field, FieldRefusal, Id, Mind, Piece, Size};
use crate::Profile;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Field")]
struct Saved<C, M, T> {
    size: Size,
    now: u32,
    next_id: Id,
    blocked: Blocked,
    tagging: T,
    pieces: Vec<Placed<C, M>>,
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
}

impl<C: Serialize, M: Serialize, T: Serialize> Serialize for Field<C, M, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { grid, minds, tagging, blocked, next_id } = self;
        let pieces =
            grid.bodies.iter().zip(minds.iter()).map(|((id, body), (_, Mind { strategy, .. }))| {
                let (character, layer, reach) = (&body.character, body.layer, body.reach);
                Placed { id, cell: body.cell, piece: Piece { character, strategy, layer, reach } }
            });
        let (size, now, pieces) = (grid.size, grid.now, pieces.collect());
        Saved { size, now, next_id: *next_id, blocked: *blocked, tagging, pieces }
            .serialize(serializer)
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
        let mut field = Field::new(self.size, self.tagging).with_blocked(self.blocked);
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
