//! Replacing a file all at once.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{iter, process};

/// Lets `write` fill a new file beside `path`, then renames it over `path`.
/// Whatever fails, `path` holds either all of the old contents or all of the new.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let permissions = permissions_to_keep(path)?;
    let path = follow_links(path)?;
    let (draft_path, mut draft) = create_draft_beside(&path)?;
    let written = permissions
        .map_or(Ok(()), |permissions| draft.set_permissions(permissions))
        .and_then(|()| write(&mut draft))
        .and_then(|()| draft.sync_all());
    drop(draft);
    written.and_then(|()| fs::rename(&draft_path, &path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft_path); // The first error is the one to report.
    })
}

/// A rename ignores what it replaces, so this refuses what a plain write would not overwrite.
fn permissions_to_keep(path: &Path) -> io::Result<Option<Permissions>> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(old) => Ok(Some(old.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Renaming over a symbolic link would replace the link, and not the save that it names.
/// Unlike `fs::canonicalize`, this also finds a save that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let linked = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = iter::successors(Some(path.to_owned()), linked);
    let end = chain.take(64).find(|path| !path.is_symlink());
    end.ok_or_else(|| io::Error::other("it leads through too many links"))
}

/// In the same folder, because a rename is atomic only within one file system.
fn create_draft_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    for attempt in 0..1000 {
        let draft_path = path.with_file_name(format!(".save-{}-{attempt}.tmp", process::id()));
        match File::create_new(&draft_path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            draft => return Ok((draft_path, draft?)),
        }
    }
    Err(io::Error::other("its folder is full of unfinished .save-*.tmp files"))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, "old").unwrap();
        let outcome = replace(&path, |file| {
            file.write_all(b"ne")?;
            Err(ErrorKind::StorageFull.into())
        });
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
