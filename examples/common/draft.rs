//! An output file that takes its name only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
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
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        // Renaming onto a link would replace the link, and not the file that it names.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.into());
        let mut scratch = target.clone().into_os_string();
        scratch.push(format!(".{}.part", std::process::id()));
        let file = BufWriter::new(File::create_new(&scratch)?);
        let draft = Self { file, target, scratch: Some(scratch.into()) };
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

fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
