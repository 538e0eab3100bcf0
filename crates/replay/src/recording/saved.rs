//! A recording's saved form.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Recording, UndoLimit};
use crate::Playable;

/// A saved [`Recording`], read without replaying it.
///
/// Once your rules have changed, the old actions no longer lead to the saved game, and a
/// `Recording` refuses to load. This type still loads, so a migration can keep the game and drop
/// its history. `Game` may be your old state type.
///
/// ```
/// use game_patterns_replay::{Playable, Recording, UncheckedRecording};
///
/// /// For `SaveFormat::with_migration`.
/// fn keep_the_game<G: Playable>(old: UncheckedRecording<G, G::Action>) -> Recording<G> {
///     Recording::new(old.game).with_undo_limit(old.undo_limit)
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Recording")]
#[non_exhaustive]
pub struct UncheckedRecording<Game, Action> {
    /// The game before any action.
    pub start: Game,
    /// Every action, those that could be redone included.
    pub actions: Vec<Action>,
    /// How many of them led to `game`.
    pub position: usize,
    /// The game as it was saved.
    pub game: Game,
    /// How far back it could go.
    pub undo_limit: UndoLimit,
}

impl<G: Playable<Action: Serialize> + Serialize> Serialize for Recording<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        UncheckedRecording {
            start: self.start(),
            actions: self.actions.iter().collect(),
            position: self.position,
            game: &self.game,
            undo_limit: self.undo_limit,
        }
        .serialize(serializer)
    }
}

impl<'de, G> Deserialize<'de> for Recording<G>
where
    G: Playable<Action: Deserialize<'de>> + Deserialize<'de> + PartialEq,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = UncheckedRecording::<G, G::Action>::deserialize(deserializer)?;
        let mut recording = Self::new(saved.start);
        for action in saved.actions {
            let step = recording.position + 1;
            recording.apply(action, |_| {}).map_err(|refusal| {
                D::Error::custom(format_args!("recorded action {step} is refused: {refusal}"))
            })?;
        }
        recording.seek(saved.position).map_err(D::Error::custom)?;
        if recording.game != saved.game {
            return Err(D::Error::custom("the recorded actions do not lead to the saved game"));
        }
        Ok(recording.with_undo_limit(saved.undo_limit))
    }
}
