//! What every player can see of a game.

use crate::{Board, NoEffect};

/// What every player can see of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<E = NoEffect> {
    board: Board<E>,
}

impl<E> View<E> {
    /// The board.
    pub fn board(&self) -> &Board<E> {
        &self.board
    }
}
