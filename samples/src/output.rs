//! Files that an example writes, and the checks that keep it from destroying one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use game_patterns_files::Draft;

/// Call this before play, so that `--save` fails at once and not after a long game. It accepts a
/// file that can be written, and is new, empty or the save that is being `resumed`.
pub fn check_save(path: &Path, resumed: Option<&Path>) -> io::Result<()> {
    Draft::create(path).map_err(|error| cannot_write(path, error))?;
    if is_same(path, "/dev/stdout") || is_same(path, "/dev/stderr") {
        return Err(cannot_write(path, "this program also prints to it"));
    }
    let is_resumed = resumed.is_some_and(|resumed| is_same(path, resumed));
    if !is_resumed && fs::metadata(path).is_ok_and(|old| old.len() > 0) {
        let cause = "that would overwrite it. If it is a saved game, continue it with --resume. \
                     Otherwise choose another file";
        return Err(cannot_write(path, cause));
    }
    Ok(())
}

/// Where a flag such as `--csv` sends its text. An older file stays as it was until
/// [`finish`](Self::finish).
pub struct Output {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    File(BufWriter<Draft>),
    /// A pipe, a device, or a file that the shell has opened.
    Stream(BufWriter<Box<dyn Write>>),
}

impl Output {
    /// Fails at once if `path` cannot be written, or is one of the run's `inputs` by any name.
    pub fn create(path: &Path, inputs: &[&Path]) -> io::Result<Self> {
        if let Some(input) = inputs.iter().find(|input| input.is_file() && is_same(path, input)) {
            let cause = format!("that would overwrite the input {}", input.display());
            return Err(cannot_write(path, cause));
        }
        let sink = Sink::open(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self { path: path.to_owned(), sink })
    }

    /// Puts the file in its place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let Sink::File(file) = self.sink else { return Ok(()) };
        file.into_inner()?.finish().map_err(|error| cannot_write(&self.path, error))
    }

    /// Only a closed standard output (`| head`) may end a run quietly.
    fn explain(&self, error: io::Error) -> io::Error {
        if is_same(&self.path, "/dev/stdout") { error } else { cannot_write(&self.path, error) }
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc");
        // Opened a second time, a standard stream's file would be written over from its start.
        let stream: Box<dyn Write> = if is_same(path, "/dev/stdout") {
            Box::new(io::stdout())
        } else if is_same(path, "/dev/stderr") {
            Box::new(io::stderr())
        } else if is_descriptor || (path.exists() && !path.is_file()) {
            Box::new(File::options().append(true).open(path)?)
        } else {
            return Ok(Self::File(BufWriter::new(Draft::create(path)?)));
        };
        Ok(Self::Stream(BufWriter::new(stream)))
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::File(file) => file,
            Self::Stream(stream) => stream,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.writer().write(bytes).map_err(|error| self.explain(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.writer().flush().map_err(|error| self.explain(error))
    }
}

/// Whether both names, through any links, lead to one file that exists.
fn is_same(path: &Path, other: impl AsRef<Path>) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| fs::canonicalize(path).ok();
    identity(path).is_some_and(|file| Some(file) == identity(other.as_ref()))
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("cannot write {}: {cause}", path.display()))
}
