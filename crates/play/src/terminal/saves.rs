//! Save files that are replaced only by the terminal that loaded or wrote them.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use game_patterns_files::{Draft, read};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{PlayError, Store, Terminal};
use crate::bots::replay::{Codec, MAX_SAVE_BYTES, SaveError, SaveFormat};
use crate::{Session, Show};

impl<'a, G: Show, B> Terminal<'a, G, B> {
    /// Adds the commands `save [FILE]` and `resume [FILE]`, with `path` as the default file.
    ///
    /// A file is replaced only if it is empty, or holds what this terminal last read or wrote there.
    #[must_use]
    pub fn with_save_file(
        self,
        format: SaveFormat<Session<G, B>, impl Codec + 'a>,
        path: impl Into<PathBuf>,
    ) -> Self
    where
        Session<G, B>: Serialize + DeserializeOwned + 'a,
    {
        let store = Box::new(Files { format, known: BTreeMap::new() });
        Self { store: Some(store), path: path.into(), ..self }
    }

    /// Also saves to the default file before each of a person's decisions, and when play stops.
    #[must_use]
    pub fn with_autosave(self, autosaves: bool) -> Self {
        Self { autosaves, ..self }
    }
}

struct Files<T, C> {
    format: SaveFormat<T, C>,
    /// What was last read or written, by canonical path.
    known: BTreeMap<PathBuf, Vec<u8>>,
}

impl<T, C> Files<T, C> {
    fn may_replace(&self, path: &Path) -> bool {
        let known = fs::canonicalize(path).ok().and_then(|path| self.known.get(&path));
        let is_unchanged = |known: &Vec<u8>| read(path, known.len()).is_ok_and(|now| now == *known);
        !fs::metadata(path).is_ok_and(|file| file.len() > 0) || known.is_some_and(is_unchanged)
    }

    fn remember(&mut self, path: &Path, bytes: Vec<u8>) {
        self.known.extend(fs::canonicalize(path).map(|path| (path, bytes)));
    }
}

impl<T: Serialize + DeserializeOwned, C: Codec> Store<T> for Files<T, C> {
    fn save(&mut self, path: &Path, session: &T) -> Result<(), PlayError> {
        let failed = |cause: io::Error| SaveError::Write { path: path.to_owned(), cause };
        let (bytes, mut draft) =
            (self.format.to_bytes(session)?, Draft::create(path).map_err(failed)?);
        if !self.may_replace(path) {
            return Err(PlayError::WouldReplace { path: path.to_owned() });
        }
        draft.write_all(&bytes).and_then(|()| draft.finish()).map_err(failed)?;
        self.remember(path, bytes);
        Ok(())
    }

    fn load(&mut self, path: &Path) -> Result<T, PlayError> {
        let failed = |cause| SaveError::Read { path: path.to_owned(), cause };
        let bytes = read(path, MAX_SAVE_BYTES).map_err(failed)?;
        let session = self.format.from_bytes(&bytes)?;
        self.remember(path, bytes);
        Ok(session)
    }
}
