//! From a file, as people really save it, to text and its lines.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// A file's bytes. It stops just past `limit`, because a pipe or a device may never end.
///
/// # Errors
/// The operating system's error, or [`ErrorKind::FileTooLarge`] if there are more than `limit`
/// bytes.
pub fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((limit as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let message = format!("it is larger than the limit of {limit} bytes");
        return Err(io::Error::new(ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// Bytes that [`decode`] cannot read.
#[derive(Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the file is neither UTF-8 nor UTF-16 text; save it as UTF-8")]
#[non_exhaustive]
pub struct EncodingError {
    /// The first invalid line, from 1, unless the whole file is in another encoding.
    pub line: Option<usize>,
}

/// Prints the message, because `main` shows a returned error with `Debug`.
impl fmt::Debug for EncodingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// UTF-8 or UTF-16 as text, with no byte order mark and with `\n` for every line ending.
/// UTF-16 needs no mark if it begins with an ASCII character, as TOML and JSON do.
///
/// # Errors
/// If the bytes are in neither encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    let text = match bytes {
        // UTF-32, which would otherwise look like UTF-16.
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] | [0, 0, ..] => Err(EncodingError { line: None }),
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    let needs_tidying = text.starts_with('\u{feff}') || text.contains('\r');
    Ok(if needs_tidying { normalise_line_ends(&text).into() } else { text })
}

fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>, EncodingError> {
    str::from_utf8(bytes)
        .map(Cow::Borrowed)
        .map_err(|error| invalid_after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()])))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'_, str>, EncodingError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| invalid_after(&text))?);
    }
    if odd_byte.is_empty() { Ok(text.into()) } else { Err(invalid_after(&text)) }
}

fn normalise_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn invalid_after(good: &str) -> EncodingError {
    EncodingError { line: Some(1 + normalise_line_ends(good).matches('\n').count()) }
}

/// Where the lines of a [decoded](decode) text end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines(Vec<usize>);

impl Lines {
    /// Finds the lines of `text`.
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(end, _)| end).collect())
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub fn line_of(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}
