//! TOML to a tree.
//!
//! `toml_parser`, the parser inside the `toml` crate, checks the grammar and decodes keys and
//! values. The tables are put together here because `toml`'s own cannot hold a repeated name, and
//! a duplicate has to be reported beside the file's other faults, with both of its lines.

mod syntax;
mod tables;

use std::iter::Peekable;
use std::{cmp, vec};

use game_patterns_files::Lines;
use toml_parser::parser::{Event, EventKind};
use toml_parser::{Raw, Source};

use self::syntax::Stop;
use self::tables::{Entry, Key};
use super::fault::FaultKind;
use super::limits::MAX_NESTING;
use super::report::Rejection;
use super::tree::{Node, Place, Value};

/// The file's table is at depth 0, and a blueprint's own at 1.
const DEEPEST: usize = MAX_NESTING + 1;

pub(super) fn parse(text: &str, lines: &Lines, file: u32) -> Result<Node, Rejection> {
    let source = Source::new(text);
    let (events, bad_grammar) = syntax::events(source);
    let root = Reader { source, file, events: events.into_iter().peekable() }.document();
    let line = |(Stop::Syntax(offset, _) | Stop::TooDeep(offset)): &Stop| lines.line_of(*offset);
    // After a grammar error the events are not reliable, so the reader's result is ignored.
    let stop = match (root, bad_grammar) {
        (Ok(root), None) => return Ok(root.into_node()),
        (Err(stop), None) | (Ok(_), Some(stop)) => stop,
        (Err(stop @ Stop::TooDeep(_)), Some(bad)) if line(&stop) == line(&bad) => stop,
        (Err(stop), Some(bad)) => cmp::min_by_key(bad, stop, line),
    };
    Err(match &stop {
        Stop::TooDeep(_) => Rejection { line: Some(line(&stop)), kind: FaultKind::NestingTooDeep },
        Stop::Syntax(offset, message) => Rejection::syntax("TOML", text, *offset, message),
    })
}

struct Reader<'a> {
    source: Source<'a>,
    file: u32,
    events: Peekable<vec::IntoIter<Event>>,
}

impl<'a> Reader<'a> {
    fn document(mut self) -> Result<Entry, Stop> {
        let mut root = Entry::root(Place { file: self.file, position: 0 }, 0);
        let mut section = &mut root;
        while let Some(&event) = self.events.peek() {
            if self.skip(EventKind::StdTableOpen) {
                let (path, last) = self.dotted_key()?;
                section = root.header(path, last);
            } else if self.skip(EventKind::ArrayTableOpen) {
                let (path, last) = self.dotted_key()?;
                section = root.list_header(path, last);
            } else {
                self.assignment(section)?;
            }
            check_depth(section.depth, event)?;
        }
        Ok(root)
    }

    fn assignment(&mut self, table: &mut Entry) -> Result<(), Stop> {
        let (path, last) = self.dotted_key()?;
        let table = path.into_iter().fold(table, Entry::dotted);
        let node = self.value(table.depth)?;
        table.assign(last, node.value);
        Ok(())
    }

    /// Reads `a.b.c` and the `=` or bracket after it, and gives `[a, b]` and `c`.
    fn dotted_key(&mut self) -> Result<(Vec<Key>, Key), Stop> {
        let mut path = Vec::new();
        loop {
            let (event, raw) = self.next()?;
            check_depth(path.len(), event)?;
            let key = Key { name: syntax::key(event, raw)?.into(), place: self.place(event) };
            if self.events.next_if(|next| next.kind() != EventKind::SimpleKey).is_some() {
                return Ok((path, key));
            }
            path.push(key);
        }
    }

    /// Reads a value for the table or list at `depth`.
    fn value(&mut self, depth: usize) -> Result<Node, Stop> {
        let (event, raw) = self.next()?;
        let is_nested = matches!(event.kind(), EventKind::ArrayOpen | EventKind::InlineTableOpen);
        check_depth(depth + usize::from(is_nested), event)?;
        let place = self.place(event);
        match event.kind() {
            EventKind::ArrayOpen => {
                let mut items = Vec::new();
                while !self.skip(EventKind::ArrayClose) {
                    items.push(self.value(depth + 1)?);
                }
                Ok(Node::new(place, Value::List(items.into())))
            }
            EventKind::InlineTableOpen => {
                let mut table = Entry::root(place, depth + 1);
                while !self.skip(EventKind::InlineTableClose) {
                    self.assignment(&mut table)?;
                }
                Ok(table.into_node())
            }
            _ => Ok(Node::new(place, syntax::scalar(event, raw)?)),
        }
    }

    fn next(&mut self) -> Result<(Event, Raw<'a>), Stop> {
        let next = self.events.next().and_then(|event| Some((event, self.source.get(event)?)));
        next.ok_or_else(|| Stop::Syntax(self.source.input().len(), "unexpected end".into()))
    }

    fn skip(&mut self, kind: EventKind) -> bool {
        self.events.next_if(|event| event.kind() == kind).is_some()
    }

    fn place(&self, event: Event) -> Place {
        Place { file: self.file, position: event.span().start() as u32 }
    }
}

fn check_depth(depth: usize, event: Event) -> Result<(), Stop> {
    if depth > DEEPEST { Err(Stop::TooDeep(event.span().start())) } else { Ok(()) }
}
