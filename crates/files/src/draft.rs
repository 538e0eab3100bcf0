//! Replacing a file all at once.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::iter;
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// A file that takes its name only once it is whole. Needs the `write` feature.
///
/// Whatever fails, the target holds either all of its old contents or all of the new. A draft that
/// is dropped unfinished leaves nothing behind. Writes are not buffered.
#[derive(Debug)]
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
        let target = follow_links(target)?;
        // In the same folder, because a rename is atomic only within one file system.
        let folder = target.parent().ok_or(ErrorKind::NotFound)?;
        // `tempfile`'s own way to create it would hide a new file from other users.
        let file =
            Builder::new().prefix("unfinished-").make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        Ok(Self { file, target })
    }

    /// Syncs the file, and renames it over the target.
    ///
    /// # Errors
    /// The system's. The target is then as it was.
    pub fn finish(self) -> io::Result<()> {
        self.file.as_file().sync_all()?;
        self.file.persist(self.target)?;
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
