//! What is settled before anyone sits down.

use game_patterns_chance::{RandomSource, shuffle};

use crate::refusal::check_text;
use crate::{Seat, TextError, is_same_word, words};

/// The smallest table.
pub const MIN_PLAYERS: u8 = 3;
/// The largest table.
pub const MAX_PLAYERS: u8 = 10;
/// The words that open a vote, unless the [`Setup`] has others.
pub const TIME_TO_VOTE: &str = "Time to vote";

/// Civilians, fools and ghosts, for each size of table from [`MIN_PLAYERS`] up.
const CASTS: [[usize; 3]; 8] =
    [[2, 0, 1], [2, 1, 1], [3, 1, 1], [3, 1, 2], [3, 2, 2], [4, 2, 2], [4, 2, 3], [4, 3, 3]];

/// What a player is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Role {
    /// Has the word that the ghosts are after.
    Civilian,
    /// Has a similar word, and is on the civilians' side.
    Fool,
    /// Has no word, and knows the other ghosts.
    Ghost,
}

impl Role {
    /// How many have this role at a table of `players`, which everyone may know. It is 0 for a
    /// size that Ghost does not seat.
    pub fn count_among(self, players: u8) -> usize {
        cast(players.into()).into_iter().flatten().filter(|&role| role == self).count()
    }
}

/// The roles and the words. They are all that is random in a game, and are hidden until the end.
/// [`Game::new`](crate::Game::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Setup {
    /// By seat.
    pub roles: Vec<Role>,
    /// The word that the ghosts try to guess.
    pub civilians_word: String,
    /// A similar word.
    pub fools_word: String,
    /// The words that open a vote.
    pub announcement: String,
}

/// Why a [`Setup`] cannot be played.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few players, or too many.
    #[error("Ghost seats {MIN_PLAYERS} to {MAX_PLAYERS} players, not {0}")]
    Players(usize),
    /// The numbers of each role are not those of [`Role::count_among`].
    #[error("{0:?} are not the roles for that many players")]
    Roles(Vec<Role>),
    /// The two words differ only in case, or not at all.
    #[error("the civilians and the fools both have the word {0:?}")]
    SameWord(String),
    /// A word is empty or too long.
    #[error("a secret word {0}")]
    Word(TextError),
    /// The announcement is empty or too long.
    #[error("the announcement {0}")]
    Announcement(TextError),
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl std::fmt::Debug for SetupError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl Setup {
    /// These roles by seat, and these words: the civilians', then the fools'.
    pub fn new(roles: Vec<Role>, [civilians_word, fools_word]: [&str; 2]) -> Self {
        Self {
            roles,
            civilians_word: civilians_word.to_owned(),
            fools_word: fools_word.to_owned(),
            announcement: TIME_TO_VOTE.to_owned(),
        }
    }

    /// The roles in a random order, and one of the [`word_pairs`](crate::word_pairs), either way
    /// round.
    ///
    /// # Errors
    /// If Ghost does not seat that many.
    pub fn random(players: u8, rng: &mut (impl RandomSource + ?Sized)) -> Result<Self, SetupError> {
        // Before the first draw, so that a refusal leaves the generator as it was.
        cast(players.into())?;
        Self::shuffled(players, words::draw(rng), rng)
    }

    /// The roles in a random order, with your own words: the civilians', then the fools'.
    ///
    /// # Errors
    /// If Ghost does not seat that many.
    pub fn shuffled(
        players: u8,
        words: [&str; 2],
        rng: &mut (impl RandomSource + ?Sized),
    ) -> Result<Self, SetupError> {
        let mut roles = cast(players.into())?;
        shuffle(&mut roles, rng);
        Ok(Self::new(roles, words))
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (1..=MAX_PLAYERS).map(Seat).take(self.roles.len())
    }

    /// The seats that have `role`, in order.
    pub fn seats_of(&self, role: Role) -> Vec<Seat> {
        self.seats().filter(|seat| self.roles[seat.index()] == role).collect()
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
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

pub(crate) fn cast(players: usize) -> Result<Vec<Role>, SetupError> {
    let counts = CASTS.iter().find(|counts| counts.iter().sum::<usize>() == players);
    let &[civilians, fools, ghosts] = counts.ok_or(SetupError::Players(players))?;
    Ok([vec![Role::Civilian; civilians], vec![Role::Fool; fools], vec![Role::Ghost; ghosts]]
        .concat())
}
