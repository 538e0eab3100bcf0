//! Replacing a file all at once.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// A draft's name is this prefix, and then some random letters and digits.
const PREFIX: &str = "unfinished-";
const RANDOM_LETTERS: usize = 6;

/// A temporary file that replaces its target only when it is complete. Needs the `write` feature.
///
/// Even after a failure, the target holds either all of its old contents or all of the new. A draft
/// that is dropped unfinished leaves nothing behind. Writes are not buffered.
#[derive(Debug)]
#[doc(alias = "AtomicFile")]
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Starts a file that will replace `target`, and keep its permissions.
    /// A symbolic link is followed, and stays a link.
    ///
    /// # Errors
    /// If the target is read-only or not an ordinary file, or its folder cannot be written.
    pub fn create(target: &Path) -> io::Result<Self> {
        let permissions = permissions_to_keep(target)?;
        let draft = Self::open(target, File::options())?;
        if let Some(permissions) = permissions {
            draft.file.as_file().set_permissions(permissions)?;
        }
        Ok(draft)
    }

    /// Like [`create`](Self::create), for a file that holds secrets. On Unix, only its owner can
    /// read it, whatever permissions the target had.
    ///
    /// # Errors
    /// As [`create`](Self::create).
    pub fn create_private(target: &Path) -> io::Result<Self> {
        permissions_to_keep(target)?;
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Self::open(target, options)
    }

    fn open(target: &Path, mut options: OpenOptions) -> io::Result<Self> {
        let target = follow_links(target)?;
        // In the same folder, because a rename is atomic only within one file system.
        let folder = target.parent().ok_or(ErrorKind::NotFound)?;
        // `tempfile`'s own way to create the file would always hide it from other users.
        let create = |path: &Path| options.write(true).create_new(true).open(path);
        let file =
            Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).make_in(folder, create)?;
        Ok(Self { file, target })
    }

    /// Syncs the file, renames it over the target, and syncs the folder. After that, the new
    /// contents survive a power cut.
    ///
    /// # Errors
    /// The operating system's error. The target is then unchanged, unless only the sync of the
    /// folder failed.
    pub fn finish(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        // Windows cannot open a folder in this way, and a folder may be writable but not readable.
        let folder = File::open(self.file.path().with_file_name("."));
        self.file.persist(self.target)?;
        match folder.map_or(Ok(()), |folder| folder.sync_all()) {
            // Some file systems cannot sync a folder.
            Err(error)
                if [ErrorKind::InvalidInput, ErrorKind::Unsupported].contains(&error.kind()) =>
            {
                Ok(())
            }
            synced => synced,
        }
    }

    /// Deletes the drafts that a killed program left in `folder`. Call it only when no other
    /// program is writing there.
    ///
    /// # Errors
    /// If the folder cannot be read, or a draft cannot be deleted.
    pub fn remove_unfinished(folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name();
            let is_draft =
                name.as_encoded_bytes().strip_prefix(PREFIX.as_bytes()).is_some_and(|rest| {
                    rest.len() == RANDOM_LETTERS && rest.iter().all(u8::is_ascii_alphanumeric)
                });
            if is_draft && entry.file_type()?.is_file() {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.as_file().flush()
    }
}

/// A rename ignores what it replaces, so this refuses what a plain write would not overwrite.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(old) => Ok(Some(old.permissions())),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        // Only the rename, at the very end, would notice that `saves/` names no file.
        Err(error) if path.to_string_lossy().ends_with(std::path::is_separator) => Err(error),
        Err(_) => Ok(None),
    }
}

/// Renaming over a symbolic link would replace the link, and not the file that it names.
/// Unlike `fs::canonicalize`, this also finds a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let linked = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = iter::successors(Some(path.to_owned()), linked);
    let end = chain.take(64).find(|path| !path.is_symlink());
    end.ok_or_else(|| io::Error::other("it leads through too many links"))
}
