//! Every open room by its code, and the folder that keeps the rooms, one file each.

use std::collections::HashMap;
use std::error::Error;
use std::fmt;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use fs4::{FileExt, TryLockError};
use game_patterns_files::Draft;
use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use serde::Serialize;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::keeper::{Command, Farewell, Keeper};
use super::limits::{Permit, Quota};
use super::room::{RoomOf, Rules, Token};
use super::server::{Options, Warn};
use super::{Hosted, Limits, fresh_rng};
use crate::bots::chance::pick;
use crate::bots::replay::{Json, SaveFormat};

/// With no vowels, a code spells no word, and has no O or I that looks like a digit.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;
/// A connection sends one command at a time, and waits if the queue is full.
const QUEUE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Code(String);

impl Code {
    fn random() -> Self {
        let rng = &mut fresh_rng();
        let letters = (0..CODE_LENGTH).filter_map(|_| pick(CODE_LETTERS, rng));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }

    /// Accepts a room's link too, and ignores case, width, spaces and punctuation. The result is
    /// safe as the name of a file.
    fn parse(typed: &str) -> Option<Self> {
        let typed = Normalizer::new_nfkc().normalize(typed).to_ascii_uppercase();
        let end_of_link = typed.rsplit("/ROOM/").next()?.split(['?', '#']).next()?;
        let code = end_of_link.replace(|letter: char| !letter.is_alphanumeric(), "");
        let is_code =
            code.len() == CODE_LENGTH && code.bytes().all(|it| CODE_LETTERS.contains(&it));
        is_code.then_some(Self(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The way to send commands to a room's keeper.
pub(super) struct Handle<H: Hosted> {
    pub(super) code: Code,
    pub(super) commands: mpsc::Sender<Command<H>>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum NoRoom {
    #[error("there is no room with that code; check it, or make a new room")]
    Unknown,
    #[error("the server has as many rooms as it allows, in all or for your address")]
    Full,
    #[error("the server could not save a new room")]
    Unsaved,
    #[error("{}", Farewell::Broken)]
    Broken,
}

pub(super) struct Rooms<H: Hosted> {
    pub(super) rules: Rules<H>,
    pub(super) limits: Limits,
    pub(super) warn: Warn,
    pub(super) thinking_bots: Arc<Semaphore>,
    format: SaveFormat<RoomOf<H>, Json>,
    folder: PathBuf,
    open: Mutex<HashMap<Code, Arc<Handle<H>>>>,
    quota: Quota,
    /// Keeps a second server out of the folder. The system releases it however this server ends.
    _lock: File,
}

impl<H: Hosted> Rooms<H> {
    /// Opens every room in `folder`. A room that cannot be read is reported, and left as it is.
    pub(super) fn load(rules: Rules<H>, options: &Options, folder: &Path) -> io::Result<Arc<Self>> {
        // Without this, a missing runtime would go unnoticed until there were rooms to reopen.
        let _ = tokio::runtime::Handle::current();
        let limits = options.limits;
        let rooms = Arc::new(Self {
            rules,
            limits,
            warn: Arc::clone(&options.warn),
            thinking_bots: Arc::new(Semaphore::new(limits.thinking_bots)),
            format: SaveFormat::new(Json, format!("{}-online-room", options.slug()), 1),
            folder: folder.to_owned(),
            open: Mutex::default(),
            quota: Quota::new(limits.rooms, limits.rooms_per_address),
            _lock: lock(folder)?,
        });
        Draft::remove_unfinished(folder)?;
        for entry in fs::read_dir(folder)? {
            let file = entry?.path();
            let code = file.file_stem().and_then(|stem| Code::parse(stem.to_str()?));
            if let Some(code) = code.filter(|code| rooms.file_of(code) == file)
                && let Err(error) = rooms.reopen(&code)
            {
                (rooms.warn)(&format!("room {code} stays closed: {error}"));
            }
        }
        Ok(rooms)
    }

    fn reopen(self: &Arc<Self>, code: &Code) -> Result<(), Box<dyn Error>> {
        let file = self.file_of(code);
        #[cfg(unix)]
        if file.is_file() {
            fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        }
        // Loading may run the game's rules.
        let room = catch_unwind(AssertUnwindSafe(|| self.format.read(&file)));
        let room = room.map_err(|_| "the game panicked while it was loading")??;
        if !self.rules.seats.contains(&room.size()) {
            return Err(format!("this game cannot have {} seats", room.size()).into());
        }
        let permit = self.quota.take(Ipv4Addr::LOCALHOST.into()).ok_or(NoRoom::Full)?;
        self.start(code.clone(), Arc::new(room), permit);
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.open.lock().unwrap().len()
    }

    pub(super) fn find(&self, typed: &str) -> Result<Arc<Handle<H>>, NoRoom> {
        let handle =
            Code::parse(typed).and_then(|code| self.open.lock().unwrap().get(&code).cloned());
        match handle {
            Some(handle) if handle.commands.is_closed() => Err(NoRoom::Broken),
            handle => handle.ok_or(NoRoom::Unknown),
        }
    }

    /// A new room, and its host's token.
    pub(super) async fn create(
        self: &Arc<Self>,
        from: IpAddr,
    ) -> Result<(Arc<Handle<H>>, Token), NoRoom> {
        let permit = self.quota.take(from).ok_or(NoRoom::Full)?;
        let mut code = Code::random();
        while self.file_of(&code).exists() {
            code = Code::random();
        }
        let host = Token::random();
        let room = self.save(&code, self.rules.new_room(host.clone())).await;
        Ok((self.start(code, room.ok_or(NoRoom::Unsaved)?, permit), host))
    }

    /// Writes the room atomically, and returns it once it is on the disk.
    pub(super) async fn save(
        self: &Arc<Self>,
        code: &Code,
        room: RoomOf<H>,
    ) -> Option<Arc<RoomOf<H>>> {
        let (rooms, file) = (Arc::clone(self), self.file_of(code));
        let write = move || -> Result<_, Box<dyn Error + Send + Sync>> {
            let mut draft = Draft::create_private(&file)?;
            draft.write_all(&rooms.format.to_bytes(&room)?)?;
            draft.finish()?;
            Ok(Arc::new(room))
        };
        let saved = spawn_blocking(write).await.ok()?;
        saved.inspect_err(|error| (self.warn)(&format!("cannot save room {code}: {error}"))).ok()
    }

    fn start(self: &Arc<Self>, code: Code, room: Arc<RoomOf<H>>, permit: Permit) -> Arc<Handle<H>> {
        let (commands, mut inbox) = mpsc::channel(QUEUE);
        let handle = Arc::new(Handle { code: code.clone(), commands });
        self.open.lock().unwrap().insert(code.clone(), Arc::clone(&handle));
        let (rooms, keeper) = (Arc::clone(self), Keeper::new(Arc::clone(self), code.clone(), room));
        let keeper = tokio::spawn(async move {
            keeper.run(&mut inbox).await;
            inbox
        });
        tokio::spawn(async move {
            // The inbox stays open until the code is forgotten, so a closed inbox means a panic.
            let ended = keeper.await;
            if ended.as_ref().is_err_and(|error| error.is_panic()) {
                (rooms.warn)(&format!(
                    "room {code} has stopped, because its game panicked; its file is kept"
                ));
                sleep(rooms.limits.idle).await;
            }
            rooms.open.lock().unwrap().remove(&code);
            drop(permit);
            if ended.is_ok()
                && let Err(error) = fs::remove_file(rooms.file_of(&code))
            {
                (rooms.warn)(&format!("cannot delete the expired room {code}: {error}"));
            }
        });
        handle
    }

    fn file_of(&self, code: &Code) -> PathBuf {
        self.folder.join(&code.0).with_extension("json")
    }
}

/// Locks the folder. A new folder is for its owner only. An existing folder keeps its permissions,
/// because it may hold other things.
fn lock(folder: &Path) -> io::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join("server.lock"))?;
    match FileExt::try_lock(&lock) {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another server is using it")),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
