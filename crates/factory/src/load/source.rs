//! From a file or some bytes to a tree.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use bumpalo::Bump;

use super::report::Lines;
use super::tree::Table;
use super::{FaultKind, MAX_FILE_BYTES};

pub(super) const EXTENSIONS: &str = match (cfg!(feature = "toml"), cfg!(feature = "json")) {
    (true, true) => ".toml or .json",
    (true, false) => ".toml (.json needs the `json` feature)",
    (false, _) => ".json (.toml needs the `toml` feature)",
};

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

/// Why a whole file is useless.
pub(super) struct Rejection {
    pub(super) line: Option<usize>,
    pub(super) kind: FaultKind,
}

impl From<FaultKind> for Rejection {
    fn from(kind: FaultKind) -> Self {
        Self { line: None, kind }
    }
}

impl Source {
    /// A file, read afresh at each load. Its extension, `.toml` or `.json`, gives the format.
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

    /// Its size in bytes, or 0 if that cannot be told before reading it.
    pub(super) fn size_hint(&self) -> u64 {
        match &self.content {
            Content::Bytes(bytes) => bytes.len() as u64,
            Content::File(path) => path.metadata().map_or(0, |metadata| metadata.len()),
        }
    }

    /// The top-level table, and the lines if its places are byte offsets.
    pub(super) fn parse<'a>(
        &self,
        file: u32,
        arena: &'a Bump,
    ) -> Result<(Table<'a>, Option<Lines>), Rejection> {
        let bytes = match &self.content {
            Content::Bytes(bytes) => Cow::Borrowed(bytes),
            Content::File(path) => Cow::Owned(
                read(path).map_err(|error| FaultKind::Unreadable { message: error.to_string() })?,
            ),
        };
        let format = self.format.ok_or(FaultKind::UnknownFormat)?;
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FaultKind::FileTooLarge.into());
        }
        let text = decode(&bytes)?;
        match format {
            #[cfg(feature = "json")]
            Format::Json => Ok((super::json::parse(&text, file, arena)?, None)),
            #[cfg(feature = "toml")]
            Format::Toml => Ok((
                super::toml::parse(arena.alloc_str(&text), file, arena)?,
                Some(Lines::new(&text)),
            )),
        }
    }
}

/// Stops one byte past the limit, since a pipe or a device may never end.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text, with no byte order mark and `\n` for every line ending.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Rejection> {
    // Both formats begin with an ASCII character, so zeros give the encoding away without a mark.
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => Err(FaultKind::Encoding.into()),
        [0xff, 0xfe, rest @ ..] | rest @ [_, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, _, ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => utf8(rest),
    }?;
    Ok(if text.contains('\r') { unix_lines(&text).into() } else { text })
}

fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>, Rejection> {
    str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .map_err(|error| garbled_after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, Rejection> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| garbled_after(&text))?);
    }
    if odd_byte.is_empty() { Ok(text.into()) } else { Err(garbled_after(&text)) }
}

fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn garbled_after(good: &str) -> Rejection {
    let good = unix_lines(good);
    Rejection { line: Some(Lines::new(&good).line_of(good.len())), kind: FaultKind::Encoding }
}
