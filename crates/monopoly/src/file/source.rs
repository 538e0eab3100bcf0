//! From a file, as people really save it, to a tree whose values know their places.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use super::{FaultKind, LoadError, MAX_FILE_BYTES, MAX_NESTING};

/// The file's name and bytes. It stops just past the limit, because a device may never end.
pub(super) fn read(path: &Path) -> Result<(String, Vec<u8>), LoadError> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    let limit = MAX_FILE_BYTES as u64 + 1;
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Ok(_) => Ok((name, bytes)),
        Err(error) => {
            Err(LoadError::fatal(&name, None, FaultKind::Unreadable { message: error.to_string() }))
        }
    }
}

/// The text, without a byte order mark, and with every line ending in `\n`.
pub(super) fn decode(name: &str, bytes: &[u8]) -> Result<String, LoadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(LoadError::fatal(name, None, FaultKind::FileTooLarge));
    }
    // TOML begins with an ASCII letter, so a zero beside it betrays UTF-16 that has no mark.
    let (readable, is_whole) = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] | [0, 0, ..] => (String::new(), false),
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16_prefix(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16_prefix(bytes, u16::from_be_bytes),
        _ => {
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            (valid.to_owned(), valid.len() == bytes.len())
        }
    };
    let text = readable.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if is_whole {
        Ok(text)
    } else {
        Err(LoadError::fatal(name, Some(line_of(&text, text.len())), FaultKind::Encoding))
    }
}

/// As much as can be read, and whether that is all.
fn utf16_prefix(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let is_whole = 2 * text.encode_utf16().count() == bytes.len();
    (text, is_whole)
}

pub(super) fn parse<'a>(name: &str, text: &'a str) -> Result<DeTable<'a>, LoadError> {
    let fatal = |offset, kind| LoadError::fatal(name, Some(line_of(text, offset)), kind);
    if let Some(offset) = too_deep(text) {
        return Err(fatal(offset, FaultKind::NestingTooDeep));
    }
    DeTable::parse(text).map(toml::Spanned::into_inner).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let before = text.char_indices().take_while(|&(at, _)| at < offset);
        let column =
            before.fold(1, |column, (_, letter)| if letter == '\n' { 1 } else { column + 1 });
        let mut message = error.message().to_owned();
        // Curly quotes, no-break spaces and accents in a bare key all look right on the screen.
        let letter = text.get(offset..).and_then(|rest| rest.chars().next());
        if let Some(letter) = letter.filter(|letter| !letter.is_ascii()) {
            let code = u32::from(letter);
            message +=
                &format!("; `{letter}` (U+{code:04X}) may stand only inside straight quotes");
        }
        fatal(offset, FaultKind::Syntax { message, column })
    })
}

/// Where the nesting passes the limit. The parser limits brackets and dotted keys separately, and
/// together they can build a tree thousands deep, which would overflow the stack.
pub(super) fn too_deep(text: &str) -> Option<usize> {
    // The bracket that ends each open table or list, and the depth inside it.
    let mut open: Vec<(TokenKind, usize)> = Vec::new();
    let mut dots = 0;
    for token in toml_parser::Source::new(text).lex() {
        let depth = open.last().map_or(0, |&(_, depth)| depth) + dots;
        if depth > MAX_NESTING {
            return Some(token.span().start());
        }
        match token.kind() {
            TokenKind::Dot => {
                dots += 1;
                continue;
            }
            TokenKind::LeftCurlyBracket => open.push((TokenKind::RightCurlyBracket, depth + 1)),
            TokenKind::LeftSquareBracket => open.push((TokenKind::RightSquareBracket, depth + 1)),
            kind if open.last().is_some_and(|&(end, _)| end == kind) => drop(open.pop()),
            TokenKind::Comma => {}
            TokenKind::Newline if open.is_empty() => {}
            _ => continue,
        }
        dots = 0;
    }
    None
}

/// The line, from 1, that holds the byte at `offset`.
pub(super) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
