//! From a file or some bytes to a tree.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use game_patterns_files::{Lines, decode, read};

use super::fault::FaultKind;
use super::limits::MAX_FILE_BYTES;
use super::report::Rejection;
use super::tree::Node;

/// Where blueprints come from: a file, or text that the game already holds.
///
/// Text may be UTF-8 or UTF-16, with or without a byte order mark, and with any line endings.
/// Nothing is read or checked before [`Catalog::load`](crate::Catalog::load).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    format: Option<Format>,
    content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    #[cfg(feature = "json")]
    Json,
    #[cfg(feature = "toml")]
    Toml,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    File(PathBuf),
    Bytes(Vec<u8>),
}

impl Source {
    /// A file, which is read again at each load. Its extension, `.toml` or `.json`, gives the format.
    pub fn file(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            #[cfg(feature = "json")]
            Some("json") => Some(Format::Json),
            #[cfg(feature = "toml")]
            Some("toml") => Some(Format::Toml),
            _ => None,
        };
        Self { name: path.display().to_string(), format, content: Content::File(path.to_owned()) }
    }

    /// TOML, as text or bytes. Faults call it `name`. Needs the `toml` feature.
    #[cfg(feature = "toml")]
    pub fn toml(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), format: Some(Format::Toml), content: Content::Bytes(text.into()) }
    }

    /// JSON, as text or bytes. Faults call it `name`. Needs the `json` feature.
    #[cfg(feature = "json")]
    pub fn json(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), format: Some(Format::Json), content: Content::Bytes(text.into()) }
    }

    /// What faults call this source.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The top-level value, and the lines if its places are byte offsets.
    pub(super) fn parse(&self, file: u32) -> Result<(Node, Option<Lines>), Rejection> {
        let bytes = match &self.content {
            Content::Bytes(bytes) if bytes.len() <= MAX_FILE_BYTES => Ok(Cow::Borrowed(bytes)),
            Content::Bytes(_) => Err(ErrorKind::FileTooLarge.into()),
            Content::File(path) => read(path, MAX_FILE_BYTES).map(Cow::Owned),
        };
        let bytes = bytes.map_err(|error| match error.kind() {
            ErrorKind::FileTooLarge => FaultKind::FileTooLarge,
            _ => FaultKind::Unreadable { message: error.to_string() },
        })?;
        let format = self.format.ok_or(FaultKind::UnknownFormat)?;
        let text = decode(&bytes)
            .map_err(|error| Rejection { line: error.line, kind: FaultKind::Encoding })?;
        match format {
            #[cfg(feature = "json")]
            Format::Json => Ok((super::json::parse(&text, file)?, None)),
            #[cfg(feature = "toml")]
            Format::Toml => {
                let lines = Lines::new(&text);
                Ok((super::toml::parse(&text, &lines, file)?, Some(lines)))
            }
        }
    }
}
