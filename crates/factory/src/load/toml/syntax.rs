//! The output of `toml_parser`, and its errors in words that a designer knows.

use std::borrow::Cow;

use toml_datetime::Datetime;
use toml_parser::decoder::ScalarKind;
use toml_parser::lexer::{Token, TokenKind};
use toml_parser::parser::{self, Event, EventKind, RecursionGuard, ValidateWhitespace};
use toml_parser::{Expected, ParseError, Raw, Source};

use crate::load::limits::MAX_NESTING;
use crate::load::tree::Value;

const NEEDS_QUOTES: &str = "a name needs quotes if it has anything but A to Z, digits, `_` and `-`";

/// Why reading stopped, and at which byte.
pub(super) enum Stop {
    Syntax(usize, String),
    TooDeep(usize),
}

/// The brackets, keys and values of a text, and the first fault in its grammar.
pub(super) fn events(source: Source) -> (Vec<Event>, Option<Stop>) {
    use EventKind::{Comment, KeySep, Newline, ValueSep, Whitespace};
    let (mut events, mut error) = (Vec::new(), None);
    let mut keep = |event: Event| match event.kind() {
        Comment | KeySep | Newline | ValueSep | Whitespace => {}
        _ => events.push(event),
    };
    let mut validated = ValidateWhitespace::new(&mut keep, source);
    // This only protects the stack. It is above the limit, which the reader reports.
    let mut guarded = RecursionGuard::new(&mut validated, MAX_NESTING as u32 + 3);
    parser::parse_document(&source.lex().into_vec(), &mut guarded, &mut error);
    let stop = |error| name_with_space(source.input(), &error).unwrap_or_else(|| syntax(&error));
    (events, error.map(stop))
}

pub(super) fn key<'a>(event: Event, raw: Raw<'a>) -> Result<Cow<'a, str>, Stop> {
    let (mut name, mut error) = (Cow::Borrowed(""), None);
    raw.decode_key(&mut name, &mut error);
    match error {
        None => Ok(name),
        Some(error) if event.encoding().is_some() || raw.is_empty() => Err(syntax(&error)),
        Some(_) => Err(Stop::Syntax(event.span().start(), NEEDS_QUOTES.to_owned())),
    }
}

pub(super) fn scalar(event: Event, raw: Raw) -> Result<Value, Stop> {
    let (mut text, mut error) = (Cow::Borrowed(""), None);
    let kind = raw.decode_scalar(&mut text, &mut error);
    let value = match (error, kind) {
        (Some(error), _) if event.encoding().is_some() => return Err(syntax(&error)),
        (Some(_), _) => None,
        (None, ScalarKind::String) => Some(Value::Text(text.into())),
        (None, ScalarKind::Boolean(flag)) => Some(Value::Bool(flag)),
        (None, ScalarKind::DateTime) => {
            text.parse::<Datetime>().ok().map(|_| Value::Text(text.into()))
        }
        (None, ScalarKind::Float) => {
            let is_in_range = |number: &f64| !number.is_infinite() || text.contains("inf");
            text.parse().ok().filter(is_in_range).map(Value::Float)
        }
        (None, ScalarKind::Integer(radix)) => i64::from_str_radix(&text, radix.value())
            .map(Value::Signed)
            .or_else(|_| u64::from_str_radix(&text, radix.value()).map(Value::Unsigned))
            .ok(),
    };
    value.ok_or_else(|| {
        // The likeliest cause is `damage = 2d6`, which the parser would call a bad integer.
        let message = match raw.as_str() {
            "" => "a value is missing".to_owned(),
            bare => format!(
                "`{bare:.40}` is not a number that fits 64 bits, a date, `true` or `false`; \
                 text and dice need quotes"
            ),
        };
        Stop::Syntax(event.span().start(), message)
    })
}

/// `[goblin chief]`, which the parser would call unclosed.
fn name_with_space(text: &str, error: &ParseError) -> Option<Stop> {
    use TokenKind::{Atom, Equals, RightSquareBracket, Whitespace};
    let start = text.get(..offset(error))?.rfind('\n').map_or(0, |at| at + 1);
    let tokens = Source::new(text[start..].lines().next()?).lex().into_vec();
    let end = tokens.iter().position(|it| matches!(it.kind(), Equals | RightSquareBracket))?;
    let is_split = |run: &&[Token]| run.iter().map(Token::kind).eq([Atom, Whitespace, Atom]);
    let run = tokens[..end].windows(3).find(is_split)?;
    Some(Stop::Syntax(start + run[0].span().start(), NEEDS_QUOTES.to_owned()))
}

fn syntax(error: &ParseError) -> Stop {
    let mut message = error.description().to_owned();
    for (index, expected) in error.expected().unwrap_or_default().iter().enumerate() {
        message += if index == 0 { ", expected " } else { " or " };
        match expected {
            Expected::Literal("\n") => message += "a new line",
            Expected::Literal(text) => message += &format!("`{text}`"),
            Expected::Description(text) => message += text,
            _ => message += "something else",
        }
    }
    Stop::Syntax(offset(error), message)
}

fn offset(error: &ParseError) -> usize {
    error.unexpected().or(error.context()).map_or(0, |span| span.start())
}
