//! TOML to a tree.
//!
//! `toml_parser`, the parser inside the `toml` crate, checks the grammar and decodes keys and
//! values. The tables are put together here because `toml`'s own cannot hold a repeated name, and
//! a duplicate has to be reported beside the file's other faults, with both of its lines.

mod statements;
mod tables;

use std::borrow::Cow;
use std::collections::VecDeque;

use bumpalo::Bump;
use toml_datetime::Datetime;
use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind};
use toml_parser::{Raw, Source};

use self::statements::{Statements, needs_quotes, syntax};
use self::tables::{Key, TableId, Tables};
use super::report::Lines;
use super::source::Rejection;
use super::tree::{Node, Place, Table, Value};
use super::{FaultKind, MAX_NESTING};

/// The file's table is at depth 0, and a blueprint's own at 1.
const DEEPEST: usize = MAX_NESTING + 1;

/// Why reading stopped, and at which byte.
enum Stop {
    Syntax(usize, String),
    TooDeep(usize),
}

pub(super) fn parse<'a>(text: &'a str, file: u32, arena: &'a Bump) -> Result<Table<'a>, Rejection> {
    let (source, events) = (Source::new(text), VecDeque::new());
    let root = Reader { arena, source, file, events, tables: Tables::new(arena) }.document();
    root.map_err(|stop| {
        let (Stop::Syntax(offset, _) | Stop::TooDeep(offset)) = stop;
        let kind = match stop {
            Stop::TooDeep(_) => FaultKind::NestingTooDeep,
            Stop::Syntax(_, message) => {
                let before = text.char_indices().rev().filter(|&(at, _)| at < offset);
                let column = 1 + before.take_while(|&(_, letter)| letter != '\n').count();
                FaultKind::Syntax { message: format!("invalid TOML: {message}"), column }
            }
        };
        Rejection { line: Some(Lines::new(text).line_of(offset)), kind }
    })
}

struct Reader<'a> {
    arena: &'a Bump,
    source: Source<'a>,
    file: u32,
    /// What is left of the current statement.
    events: VecDeque<Event>,
    tables: Tables<'a>,
}

impl<'a> Reader<'a> {
    fn document(mut self) -> Result<Table<'a>, Stop> {
        let root = self.tables.detached(0);
        let mut section = root;
        let mut statements = Statements::new(self.source);
        while statements.refill(&mut self.events)? {
            if self.skip(EventKind::StdTableOpen) {
                let (path, last) = self.dotted_key()?;
                section = self.tables.header(root, path, last)?;
            } else if self.skip(EventKind::ArrayTableOpen) {
                let (path, last) = self.dotted_key()?;
                section = self.tables.list_header(root, path, last)?;
            } else {
                self.assignment(section)?;
            }
        }
        Ok(self.tables.finish(root))
    }

    fn assignment(&mut self, table: TableId) -> Result<(), Stop> {
        let (path, last) = self.dotted_key()?;
        let table = self.tables.dotted(table, path)?;
        let node = self.value(self.tables.depth(table) + 1)?;
        self.tables.assign(table, last, node.value);
        Ok(())
    }

    /// Reads `a.b.c` and the `=` or bracket after it, and gives `[a, b]` and `c`.
    fn dotted_key(&mut self) -> Result<(Vec<Key<'a>>, Key<'a>), Stop> {
        let mut path = Vec::new();
        loop {
            let (event, raw) = self.next()?;
            let (mut name, mut error) = (Cow::Borrowed(""), None);
            raw.decode_key(&mut name, &mut error);
            if let Some(error) = error {
                let is_bare = event.encoding().is_none() && !raw.is_empty();
                return Err(if is_bare {
                    needs_quotes(event.span().start())
                } else {
                    syntax(&error)
                });
            }
            let key = Key { name: keep(name, self.arena), place: self.place(event) };
            if self.next()?.0.kind() != EventKind::KeySep {
                return Ok((path, key));
            }
            path.push(key);
        }
    }

    fn value(&mut self, depth: usize) -> Result<Node<'a>, Stop> {
        let (event, raw) = self.next()?;
        let place = self.place(event);
        let value = match event.kind() {
            EventKind::ArrayOpen | EventKind::InlineTableOpen if depth > DEEPEST => {
                return Err(Stop::TooDeep(event.span().start()));
            }
            EventKind::ArrayOpen => {
                let mut items = Vec::new();
                while !self.skip(EventKind::ArrayClose) {
                    items.push(self.value(depth + 1)?);
                }
                Value::List(self.arena.alloc_slice_copy(&items))
            }
            EventKind::InlineTableOpen => {
                let table = self.tables.detached(depth);
                while !self.skip(EventKind::InlineTableClose) {
                    self.assignment(table)?;
                }
                Value::Table(self.tables.finish(table))
            }
            _ => scalar(event, raw, self.arena)?,
        };
        Ok(Node { place, value })
    }

    fn next(&mut self) -> Result<(Event, Raw<'a>), Stop> {
        let next = self.events.pop_front().and_then(|event| Some((event, self.source.get(event)?)));
        next.ok_or_else(|| Stop::Syntax(self.source.input().len(), "unexpected end".into()))
    }

    fn skip(&mut self, kind: EventKind) -> bool {
        self.events.front().is_some_and(|event| event.kind() == kind)
            && self.events.pop_front().is_some()
    }

    fn place(&self, event: Event) -> Place {
        Place { file: self.file, position: event.span().start() as u32 }
    }
}

/// Only text with escapes in it needs a copy.
fn keep<'a>(text: Cow<'a, str>, arena: &'a Bump) -> &'a str {
    match text {
        Cow::Borrowed(text) => text,
        Cow::Owned(text) => arena.alloc_str(&text),
    }
}

fn scalar<'a>(event: Event, raw: Raw<'a>, arena: &'a Bump) -> Result<Value<'a>, Stop> {
    let (mut text, mut error) = (Cow::Borrowed(""), None);
    let kind = raw.decode_scalar(&mut text, &mut error);
    let value = match (error, kind) {
        (Some(error), _) if event.encoding().is_some() => return Err(syntax(&error)),
        (Some(_), _) => None,
        (None, ScalarKind::String) => Some(Value::Text(keep(text, arena))),
        (None, ScalarKind::Boolean(flag)) => Some(Value::Bool(flag)),
        (None, ScalarKind::DateTime) => {
            text.parse::<Datetime>().ok().map(|_| Value::Text(keep(text, arena)))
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
