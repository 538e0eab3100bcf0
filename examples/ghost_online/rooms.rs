//! Every open room by its code, and the folder that keeps them, one file each.

use std::collections::HashMap;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use game_patterns::chance::pick;
use serde::Serialize;
use tokio::sync::mpsc;

use crate::keeper::{Command, Keeper, room_format, save, system_rng};
use crate::limits::{Limits, Quota, Share};
use crate::room::{Room, Token};

/// With no vowels, a code spells no word, and has no O or I to take for a digit.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;
/// A connection has one command under way at a time, and waits if the queue is full.
const QUEUE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Code(String);

impl Code {
    fn random() -> Self {
        let letters = (0..CODE_LENGTH).filter_map(|_| pick(CODE_LETTERS, &mut system_rng()));
        Self(letters.map(|&letter| char::from(letter)).collect())
    }

    /// Forgives case and spaces. What it accepts is safe as the name of a file.
    fn parse(typed: &str) -> Option<Self> {
        let code = typed.replace(char::is_whitespace, "").to_ascii_uppercase();
        let is_code =
            code.len() == CODE_LENGTH && code.bytes().all(|it| CODE_LETTERS.contains(&it));
        is_code.then_some(Self(code))
    }
}

/// The way to a room's keeper.
#[derive(Clone)]
pub struct Door {
    pub code: Code,
    pub commands: mpsc::Sender<Command>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoRoom {
    #[error("there is no room with that code; check it, or make a new room")]
    Unknown,
    #[error("the server has as many rooms as it allows, in all or for your address")]
    Full,
    #[error("the server could not save a new room")]
    Unsaved,
}

pub struct Rooms {
    pub limits: Limits,
    folder: PathBuf,
    open: Mutex<HashMap<Code, Door>>,
    quota: Quota,
    /// Keeps a second server out of the folder. The system lets go of it however this one ends.
    _lock: File,
}

impl Rooms {
    /// Opens every room in `folder`. One that cannot be read is reported, and left as it is.
    pub fn load(folder: &Path, limits: Limits) -> io::Result<Arc<Self>> {
        let (quota, folder) = (Quota::new(limits.rooms), folder.to_owned());
        let _lock = claim(&folder)?;
        let rooms = Arc::new(Self { limits, folder, open: Mutex::default(), quota, _lock });
        for entry in fs::read_dir(&rooms.folder)? {
            let file = entry?.path();
            let code = file.file_stem().and_then(|stem| Code::parse(stem.to_str()?));
            let Some(code) = code.filter(|code| rooms.file_of(code) == file) else { continue };
            match (room_format().read(&file), rooms.quota.take(Ipv4Addr::LOCALHOST.into())) {
                (Ok(room), Some(share)) => drop(rooms.start(code, room, share)),
                (Ok(_), None) => crate::warn(&format!("no space for room {}", code.0)),
                (Err(error), _) => crate::warn(&format!("room {} stays shut: {error}", code.0)),
            }
        }
        Ok(rooms)
    }

    pub fn count(&self) -> usize {
        self.open.lock().unwrap().len()
    }

    pub fn find(&self, typed: &str) -> Result<Door, NoRoom> {
        let open = self.open.lock().unwrap();
        Code::parse(typed).and_then(|code| open.get(&code).cloned()).ok_or(NoRoom::Unknown)
    }

    /// A new room, and its host's token.
    pub async fn create(self: &Arc<Self>, from: IpAddr) -> Result<(Door, Token), NoRoom> {
        let share = self.quota.take(from).ok_or(NoRoom::Full)?;
        let mut code = Code::random();
        while self.file_of(&code).exists() {
            code = Code::random();
        }
        let host = Token::new(&mut system_rng());
        let room = save(Room::new(host.clone()), self.file_of(&code)).await;
        Ok((self.start(code, room.map_err(|_| NoRoom::Unsaved)?, share), host))
    }

    fn start(self: &Arc<Self>, code: Code, room: Room, share: Share) -> Door {
        let (commands, inbox) = mpsc::channel(QUEUE);
        let door = Door { code: code.clone(), commands };
        self.open.lock().unwrap().insert(code.clone(), door.clone());
        let rooms = Arc::clone(self);
        tokio::spawn(async move {
            Keeper::new(room, rooms.file_of(&code), rooms.limits).run(inbox).await;
            rooms.open.lock().unwrap().remove(&code);
            drop(share);
            if let Err(error) = fs::remove_file(rooms.file_of(&code)) {
                crate::warn(&format!("cannot delete the expired room {}: {error}", code.0));
            }
        });
        door
    }

    fn file_of(&self, code: &Code) -> PathBuf {
        self.folder.join(&code.0).with_extension("json")
    }
}

/// Makes the folder, for its owner's eyes only since it holds every secret, and locks it.
fn claim(folder: &Path) -> io::Result<File> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = File::options().create(true).append(true).open(folder.join("ghost_online.lock"))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another server is using it")),
        locked => Ok(locked.map(|()| lock)?),
    }
}
