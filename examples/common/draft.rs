//! An output file that takes its name only once it is whole.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Writes beside its target and then renames, so a run that fails leaves an older file as it was.
pub struct Draft {
    file: BufWriter<File>,
    target: PathBuf,
    /// `None` for a pipe or a device, which is written to directly.
    scratch: Option<PathBuf>,
}

impl Draft {
    /// Fails at once if the target cannot be written, and not after a long run.
    pub fn create(target: &Path) -> io::Result<Self> {
        Self::open(target).map_err(|error| about(target, error))
    }

    fn open(target: &Path) -> io::Result<Self> {
        let existing = match File::options().append(true).open(target) {
            Ok(file) if file.metadata()?.is_file() => Some(file.metadata()?.permissions()),
            Ok(file) => {
                return Ok(Self {
                    file: BufWriter::new(file),
                    target: target.into(),
                    scratch: None,
                });
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // An administrator can open a read-only file all the same.
        if existing.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        let target = follow_links(target)?;
        let (scratch, file) = create_beside(&target)?;
        let draft = Self { file: BufWriter::new(file), target, scratch: Some(scratch) };
        if let Some(permissions) = existing {
            draft.file.get_ref().set_permissions(permissions)?;
        }
        Ok(draft)
    }

    /// Puts the file in its place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let Some(scratch) = &self.scratch else { return Ok(()) };
        let renamed =
            self.file.get_ref().sync_all().and_then(|()| fs::rename(scratch, &self.target));
        renamed.map_err(|error| about(&self.target, error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| about(&self.target, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| about(&self.target, error))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(scratch) = &self.scratch {
            // After `finish` there is nothing to remove.
            let _ = fs::remove_file(scratch);
        }
    }
}

/// Renaming onto a link would replace the link, and not the file that it names.
/// Unlike `fs::canonicalize`, this also finds a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..64 {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("it leads through too many links"))
}

/// In the same folder, because a rename is atomic only within one file system. A run that was
/// killed may have left its draft under this process's id.
fn create_beside(target: &Path) -> io::Result<(PathBuf, File)> {
    for attempt in 0..1000 {
        let mut path = target.as_os_str().to_owned();
        path.push(format!(".{}-{attempt}.part", std::process::id()));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return Ok((path.into(), file?)),
        }
    }
    Err(io::Error::other("its folder is full of unfinished .part files"))
}

fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
