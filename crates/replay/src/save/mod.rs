//! Saves that say which game and which version wrote them.

mod codec;
mod error;

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

#[cfg(feature = "json")]
pub use codec::Json;
pub use codec::{Codec, Postcard};
pub use error::SaveError;
use game_patterns_files::Draft;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// The largest save that is written or read: 256 MiB.
pub const MAX_SAVE_BYTES: usize = 256 << 20;

/// How a game saves its state `T`: under what name and version, in which [`Codec`], and how older
/// saves are opened.
///
/// ```
/// use game_patterns_replay::{Postcard, SaveFormat};
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Serialize, Deserialize)]
/// struct HeroV1 { gold: u32 }
/// #[derive(Serialize, Deserialize)]
/// struct Hero { gold: u32, lives: u8 }
///
/// let old_save = SaveFormat::new(Postcard, "quest", 1).to_bytes(&HeroV1 { gold: 40 })?;
///
/// let format = SaveFormat::new(Postcard, "quest", 2)
///     .with_migration(1, |old: HeroV1| Hero { gold: old.gold, lives: 3 });
/// let hero = format.from_bytes(&old_save)?;
/// assert_eq!((hero.gold, hero.lives), (40, 3));
/// # Ok::<(), game_patterns_replay::SaveError>(())
/// ```
pub struct SaveFormat<T, C> {
    codec: C,
    game: String,
    version: u32,
    migrations: BTreeMap<u32, Migration<T, C>>,
}

type Migration<T, C> = Box<dyn Fn(&C, &[u8]) -> Result<T, SaveError> + Send + Sync>;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Save")]
struct Envelope<State> {
    game: String,
    version: u32,
    state: State,
}

#[derive(Deserialize)]
#[serde(rename = "Save")]
struct Heading {
    game: String,
    version: u32,
}

impl<T: Serialize + DeserializeOwned, C: Codec> SaveFormat<T, C> {
    /// Saves of `game`, whose state now has the layout numbered `version`.
    pub fn new(codec: C, game: impl Into<String>, version: u32) -> Self {
        Self { codec, game: game.into(), version, migrations: BTreeMap::new() }
    }

    /// Opens saves of an earlier `version`, whose state was an `Old`.
    #[must_use]
    pub fn with_migration<Old: DeserializeOwned>(
        self,
        version: u32,
        migrate: impl Fn(Old) -> T + Send + Sync + 'static,
    ) -> Self {
        self.with_fallible_migration(version, move |old| Ok::<T, fmt::Error>(migrate(old)))
    }

    /// Like [`with_migration`](Self::with_migration), for a migration that validates.
    /// Its error becomes [`SaveError::Damaged`].
    #[must_use]
    pub fn with_fallible_migration<Old: DeserializeOwned, E: Display>(
        mut self,
        version: u32,
        migrate: impl Fn(Old) -> Result<T, E> + Send + Sync + 'static,
    ) -> Self {
        let open = move |codec: &C, bytes: &[u8]| migrate(state(codec, bytes)?).map_err(damaged);
        self.migrations.insert(version, Box::new(open));
        self
    }

    /// A save of `state`.
    ///
    /// # Errors
    /// If the codec cannot write it, or it is over [`MAX_SAVE_BYTES`].
    pub fn to_bytes(&self, state: &T) -> Result<Vec<u8>, SaveError> {
        let envelope = Envelope { game: self.game.clone(), version: self.version, state };
        let bytes = self
            .codec
            .encode(&envelope)
            .map_err(|error| SaveError::Unsavable { reason: error.to_string() })?;
        check_size(&bytes)?;
        Ok(bytes)
    }

    /// The state in a save, migrated if it is older.
    ///
    /// # Errors
    /// If the save is incomplete, inconsistent, another game's, newer or too large.
    pub fn from_bytes(&self, bytes: &[u8]) -> Result<T, SaveError> {
        check_size(bytes)?;
        let Heading { game, version: found } = heading(&self.codec, bytes)?;
        let current = self.version;
        if game != self.game && game.contains(|letter: char| letter == '"' || letter.is_control()) {
            // A binary codec finds a "name" in almost any file.
            Err(SaveError::NotASave { reason: "it may be in another format".to_owned() })
        } else if game != self.game {
            Err(SaveError::Foreign { found: game, expected: self.game.clone() })
        } else if found > current {
            Err(SaveError::Newer { found, current })
        } else if found < current {
            let migrate =
                self.migrations.get(&found).ok_or(SaveError::NoMigration { found, current })?;
            migrate(&self.codec, bytes)
        } else {
            state(&self.codec, bytes)
        }
    }

    /// Saves to a file, atomically: if this fails, an earlier save at `path` is still whole.
    /// A symbolic link is followed, and stays a link.
    ///
    /// # Errors
    /// As [`to_bytes`](Self::to_bytes), or if the file cannot be written.
    pub fn write(&self, path: impl AsRef<Path>, state: &T) -> Result<(), SaveError> {
        let (path, bytes) = (path.as_ref(), self.to_bytes(state)?);
        Draft::create(path)
            .and_then(|mut draft| draft.write_all(&bytes).and_then(|()| draft.finish()))
            .map_err(|cause| SaveError::Write { path: path.to_owned(), cause })
    }

    /// Loads from a file.
    ///
    /// # Errors
    /// As [`from_bytes`](Self::from_bytes), or if the file cannot be read.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<T, SaveError> {
        let path = path.as_ref();
        let explain = |cause: io::Error| match cause.kind() {
            ErrorKind::FileTooLarge => SaveError::TooLarge,
            _ => SaveError::Read { path: path.to_owned(), cause },
        };
        let bytes = game_patterns_files::read(path, MAX_SAVE_BYTES).map_err(explain)?;
        self.from_bytes(&bytes)
    }
}

/// Reads the name and version without knowing the state's type. A format that describes itself
/// can skip the state; one that does not can stop before it.
fn heading(codec: &impl Codec, bytes: &[u8]) -> Result<Heading, SaveError> {
    match codec.decode::<Envelope<IgnoredAny>>(bytes) {
        Ok(Envelope { game, version, .. }) => Ok(Heading { game, version }),
        Err(_) => codec
            .decode_front(bytes)
            .map_err(|error| SaveError::NotASave { reason: error.to_string() }),
    }
}

fn state<T: DeserializeOwned>(codec: &impl Codec, bytes: &[u8]) -> Result<T, SaveError> {
    codec.decode(bytes).map(|envelope: Envelope<T>| envelope.state).map_err(damaged)
}

fn damaged(reason: impl Display) -> SaveError {
    SaveError::Damaged { reason: reason.to_string() }
}

fn check_size(bytes: &[u8]) -> Result<(), SaveError> {
    if bytes.len() > MAX_SAVE_BYTES { Err(SaveError::TooLarge) } else { Ok(()) }
}

impl<T, C> fmt::Debug for SaveFormat<T, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveFormat")
            .field("game", &self.game)
            .field("version", &self.version)
            .field("migrates", &self.migrations.keys())
            .finish_non_exhaustive()
    }
}
