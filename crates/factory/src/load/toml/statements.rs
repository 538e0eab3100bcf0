//! Feeds the parser one header or assignment at a time, since the tokens of a whole file would
//! take many times its size.

use std::collections::VecDeque;

use toml_parser::lexer::{Lexer, Token, TokenKind};
use toml_parser::parser::{self, Event, EventKind, RecursionGuard, ValidateWhitespace};
use toml_parser::{Expected, ParseError, Source};

use super::{DEEPEST, Stop};

pub(super) struct Statements<'a> {
    source: Source<'a>,
    lexer: Lexer<'a>,
    tokens: Vec<Token>,
}

impl<'a> Statements<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self { source, lexer: source.lex(), tokens: Vec::new() }
    }

    /// Puts the next statement's brackets, keys and values in `events`, once that is empty.
    /// Gives `false` at the end of the file.
    pub(super) fn refill(&mut self, events: &mut VecDeque<Event>) -> Result<bool, Stop> {
        while events.is_empty() {
            self.take_tokens()?;
            if self.tokens.is_empty() {
                return Ok(false);
            }
            self.parse_tokens(events)?;
        }
        Ok(true)
    }

    /// Takes tokens up to the end of a line that is outside all brackets.
    fn take_tokens(&mut self) -> Result<(), Stop> {
        self.tokens.clear();
        let (mut brackets, mut dots, mut has_value) = (0_usize, 0, false);
        for token in &mut self.lexer {
            self.tokens.push(token);
            match token.kind() {
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    brackets = brackets.saturating_sub(1);
                }
                TokenKind::Dot => dots += 1,
                // A header has no `=`, and ends with its line even if it was never closed.
                TokenKind::Newline if brackets == 0 || !has_value => break,
                TokenKind::Equals => (has_value, dots) = (true, 0),
                TokenKind::Comma | TokenKind::Newline => dots = 0,
                _ => {}
            }
            if brackets.max(dots) > DEEPEST {
                return Err(Stop::TooDeep(token.span().start()));
            }
        }
        Ok(())
    }

    fn parse_tokens(&self, events: &mut VecDeque<Event>) -> Result<(), Stop> {
        let mut keep = |event: Event| match event.kind() {
            EventKind::Comment
            | EventKind::Newline
            | EventKind::ValueSep
            | EventKind::Whitespace => {}
            _ => events.push_back(event),
        };
        let mut validated = ValidateWhitespace::new(&mut keep, self.source);
        // Brackets of the wrong kind escape the count above, but still deepen the parser.
        let mut guarded = RecursionGuard::new(&mut validated, DEEPEST as u32 + 1);
        let mut error = None;
        parser::parse_document(&self.tokens, &mut guarded, &mut error);
        error.map_or(Ok(()), |error| Err(self.name_with_space().unwrap_or_else(|| syntax(&error))))
    }

    /// `[goblin chief]`, which the parser would call unclosed.
    fn name_with_space(&self) -> Option<Stop> {
        use TokenKind::{Atom, Equals, RightSquareBracket, Whitespace};
        let end =
            self.tokens.iter().position(|it| matches!(it.kind(), Equals | RightSquareBracket))?;
        let is_split = |run: &&[Token]| run.iter().map(Token::kind).eq([Atom, Whitespace, Atom]);
        let run = self.tokens[..end].windows(3).find(is_split)?;
        Some(needs_quotes(run[0].span().start()))
    }
}

pub(super) fn needs_quotes(offset: usize) -> Stop {
    let message = "a name needs quotes if it has anything but A to Z, digits, `_` and `-`";
    Stop::Syntax(offset, message.to_owned())
}

pub(super) fn syntax(error: &ParseError) -> Stop {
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
    Stop::Syntax(error.unexpected().or(error.context()).map_or(0, |span| span.start()), message)
}
