//! What is settled before anyone sits down.

use game_patterns::chance::{RandomSource, shuffle};
use serde::{Deserialize, Serialize};

use super::terms::{Seat, TextError, check_text, is_same_word};

pub const MIN_PLAYERS: u8 = 3;
pub const MAX_PLAYERS: u8 = 10;
pub const TIME_TO_VOTE: &str = "Time to vote";

/// Civilians, fools and ghosts, for each size of table from [`MIN_PLAYERS`] up.
const CASTS: [[usize; 3]; 8] =
    [[2, 0, 1], [2, 1, 1], [3, 1, 1], [3, 1, 2], [3, 2, 2], [4, 2, 2], [4, 2, 3], [4, 3, 3]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Civilian,
    Fool,
    Ghost,
}

/// Like a shuffled pack, it holds all of a game's chance and is hidden until the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// By seat.
    pub roles: Vec<Role>,
    pub civilians_word: String,
    pub fools_word: String,
    /// The words that open a vote.
    pub announcement: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Ghost seats {MIN_PLAYERS} to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    #[error("{0:?} are not the roles for that many players")]
    Roles(Vec<Role>),
    #[error("the civilians and the fools both have the word {0:?}")]
    SameWord(String),
    #[error("a secret word {0}")]
    Word(TextError),
    #[error("the announcement {0}")]
    Announcement(TextError),
}

impl Setup {
    /// The roles for this many players, in a random order.
    pub fn shuffled(
        players: u8,
        [civilians_word, fools_word]: [&str; 2],
        rng: &mut (impl RandomSource + ?Sized),
    ) -> Result<Self, SetupError> {
        let mut roles = cast(players.into())?;
        shuffle(&mut roles, rng);
        Ok(Self {
            roles,
            civilians_word: civilians_word.to_owned(),
            fools_word: fools_word.to_owned(),
            announcement: TIME_TO_VOTE.to_owned(),
        })
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (1..=MAX_PLAYERS).map(Seat).take(self.roles.len())
    }

    pub fn seats_of(&self, role: Role) -> Vec<Seat> {
        self.seats().filter(|seat| self.roles[seat.index()] == role).collect()
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        let expected = cast(self.roles.len())?;
        let mut roles = self.roles.clone();
        roles.sort();
        if roles != expected {
            return Err(SetupError::Roles(roles));
        }
        for word in [&self.civilians_word, &self.fools_word] {
            check_text(word).map_err(SetupError::Word)?;
        }
        if is_same_word(&self.civilians_word, &self.fools_word) {
            return Err(SetupError::SameWord(self.fools_word.clone()));
        }
        check_text(&self.announcement).map_err(SetupError::Announcement)
    }
}

fn cast(players: usize) -> Result<Vec<Role>, SetupError> {
    let counts = CASTS.iter().find(|counts| counts.iter().sum::<usize>() == players);
    let &[civilians, fools, ghosts] = counts.ok_or(SetupError::Players(players))?;
    Ok([vec![Role::Civilian; civilians], vec![Role::Fool; fools], vec![Role::Ghost; ghosts]]
        .concat())
}
