//! A save is the setup and the moves. Loading derives the rest by the rules themselves, so the
//! phases, the ballot and the transcript cannot disagree, however the file was edited.

use game_patterns_replay::Playable;
use serde::{Deserialize, Serialize};

use crate::{Action, Game, Refusal, Setup, SetupError};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    setup: Setup,
    actions: Vec<Action>,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("saved action {number} breaks the rules: {refusal}")]
    Action { number: usize, refusal: Refusal },
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        Self { setup: game.setup, actions: game.history }
    }
}

impl TryFrom<Saved> for Game {
    type Error = LoadError;

    fn try_from(saved: Saved) -> Result<Self, LoadError> {
        let mut game = Self::new(saved.setup)?;
        for (action, number) in saved.actions.iter().zip(1..) {
            game.apply(action, |_| {}).map_err(|refusal| LoadError::Action { number, refusal })?;
        }
        Ok(game)
    }
}
