//! The board as it takes shape.

use std::collections::HashMap;

use super::fields::{Place, ReadEffect, Report};
use crate::{Board, BoardPart, BoardPlan, SquareId};

/// A plan that a file is filling in.
pub(super) struct Draft<'a, E> {
    pub(super) plan: BoardPlan<E>,
    /// The board that the file changes, unless it lists its own.
    pub(super) preset: Option<Board>,
    pub(super) read_effect: ReadEffect<E>,
    /// Where the file wrote or changed each part.
    pub(super) places: HashMap<BoardPart, Place>,
    /// The squares whose kind could not be read.
    pub(super) unread: Vec<SquareId>,
    /// The names of the decks that the file draws from, wherever it does.
    pub(super) drawn_decks: Vec<String>,
    pub(super) report: &'a Report,
}
