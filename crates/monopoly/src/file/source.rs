//! From a file, as people really save it, to a tree whose values know their places.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::Path;

use game_patterns_files::{self as files, Lines};
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use super::fault::{FaultKind, LoadError};
use super::limits::{MAX_FILE_BYTES, MAX_NESTING, MAX_TABLES};

/// The file's name and bytes.
pub(super) fn read(path: &Path) -> Result<(String, Vec<u8>), LoadError> {
    let name = path.display().to_string();
    let kind = match files::read(path, MAX_FILE_BYTES) {
        Ok(bytes) => return Ok((name, bytes)),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => FaultKind::FileTooLarge,
        Err(error) => FaultKind::Unreadable { message: error.to_string() },
    };
    Err(LoadError::fatal(&name, None, kind))
}

pub(super) fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, LoadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(LoadError::fatal(name, None, FaultKind::FileTooLarge));
    }
    files::decode(bytes)
        .map_err(|error| LoadError::fatal(name, error.line.or(Some(1)), FaultKind::Encoding))
}

pub(super) fn parse<'a>(name: &str, text: &'a str) -> Result<DeTable<'a>, LoadError> {
    let fatal = |offset, kind| LoadError::fatal(name, Some(Lines::new(text).line_of(offset)), kind);
    if let Some((offset, excess)) = past_limits(text) {
        return Err(fatal(offset, excess));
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

/// Where the text passes a limit that the parser lacks, and which. The parser limits brackets and
/// dotted keys separately, and together they can build a tree deep enough to overflow the stack.
pub(super) fn past_limits(text: &str) -> Option<(usize, FaultKind)> {
    use TokenKind::{Dot, LeftCurlyBracket, LeftSquareBracket};
    // The bracket that ends each open table or list, and the depth inside it.
    let mut open: Vec<(TokenKind, usize)> = Vec::new();
    let (mut dots, mut tables) = (0, 0);
    for token in toml_parser::Source::new(text).lex() {
        let depth = open.last().map_or(0, |&(_, depth)| depth) + dots;
        if depth > MAX_NESTING {
            return Some((token.span().start(), FaultKind::NestingTooDeep));
        }
        tables += usize::from(matches!(token.kind(), Dot | LeftCurlyBracket | LeftSquareBracket));
        if tables > MAX_TABLES {
            return Some((token.span().start(), FaultKind::TooManyTables));
        }
        match token.kind() {
            Dot => {
                dots += 1;
                continue;
            }
            LeftCurlyBracket => open.push((TokenKind::RightCurlyBracket, depth + 1)),
            LeftSquareBracket => open.push((TokenKind::RightSquareBracket, depth + 1)),
            kind if open.last().is_some_and(|&(end, _)| end == kind) => drop(open.pop()),
            TokenKind::Comma => {}
            TokenKind::Newline if open.is_empty() => {}
            _ => continue,
        }
        dots = 0;
    }
    None
}
