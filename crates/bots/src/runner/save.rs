//! How a match saves its players, and what is checked when it loads.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Match, Pace, Player};
use crate::{Contest, ContestError};

/// Not an `Option`, because in JSON a bot with no fields is `null`, and would load as a person.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Seated<B> {
    Person,
    Bot(B),
}

pub(super) fn serialize<B: Serialize, S: Serializer>(
    bot: &Option<B>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    bot.as_ref().map_or(Seated::Person, Seated::Bot).serialize(serializer)
}

pub(super) fn deserialize<'de, B: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<B>, D::Error> {
    Ok(match Seated::deserialize(deserializer)? {
        Seated::Person => None,
        Seated::Bot(bot) => Some(bot),
    })
}

#[derive(Deserialize)]
#[serde(rename = "Match")]
pub(super) struct Unchecked<G, B> {
    game: G,
    players: Vec<Player<B>>,
    pace: Pace,
}

impl<G: Contest, B> TryFrom<Unchecked<G, B>> for Match<G, B> {
    type Error = ContestError;

    fn try_from(Unchecked { game, players, pace }: Unchecked<G, B>) -> Result<Self, ContestError> {
        Self::checked(game, players, pace)
    }
}
