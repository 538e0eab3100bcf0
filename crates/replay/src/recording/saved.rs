//! A recording's saved form.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Recording, UndoLimit};
use crate::Playable;

/// Borrows its parts when saving, and owns them when loading.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Recording")]
struct Saved<Game, Actions> {
    start: Game,
    actions: Actions,
    position: usize,
    game: Game,
    undo_limit: UndoLimit,
}

impl<G: Playable<Action: Serialize> + Serialize> Serialize for Recording<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { game, actions, position, undo_limit, .. } = self;
        Saved { start: self.start(), actions, position: *position, game, undo_limit: *undo_limit }
            .serialize(serializer)
    }
}

impl<'de, G> Deserialize<'de> for Recording<G>
where
    G: Playable<Action: Deserialize<'de>> + Deserialize<'de> + PartialEq,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = Saved::<G, Vec<G::Action>>::deserialize(deserializer)?;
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
