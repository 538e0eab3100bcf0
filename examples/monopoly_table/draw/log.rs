//! The story so far, a paragraph to a turn.

use game_patterns::monopoly::Event;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};
use samples::terminal::text::split_at_width;

use super::style;
use crate::table::Table;
use samples::monopoly::narrate;

/// How much of the story to tell.
#[derive(Clone, Copy, PartialEq)]
pub enum Telling {
    /// The latest, without what would crowd out the other players' turns.
    Brief,
    /// Everything, up to this many moves ago.
    Full { back: usize },
}

pub fn draw(table: &Table, telling: Telling, block: Block, frame: &mut Frame, area: Rect) {
    let room = block.inner(area);
    let (is_brief, back) = match telling {
        Telling::Brief => (true, 0),
        Telling::Full { back } => (false, back),
    };
    let moves = &table.moves()[..table.moves().len().saturating_sub(back)];
    let mut events = moves.iter().rev().flat_map(|made| made.events.iter().rev()).peekable();
    let (mut lines, mut is_settled) = (Vec::new(), false);
    while lines.len() < room.height.into() && events.peek().is_some() {
        let (mut told, mut turn) = (Vec::new(), None);
        for event in events.by_ref() {
            match *event {
                Event::TurnBegan { seat, .. } => {
                    turn = Some(seat);
                    break;
                }
                Event::Bought { .. } | Event::Unsold(_) => is_settled = true,
                Event::Bid { .. } | Event::Passed(_) if is_brief && is_settled => continue,
                Event::DeedMoved { .. } if is_brief => continue,
                _ => {}
            }
            told.push(event);
        }
        let text = paragraph(table, told.into_iter().rev());
        for (row, text) in wrap(&text, room.width - 2).into_iter().enumerate().rev() {
            let margin = match turn {
                Some(seat) if row == 0 => Span::styled("● ", style::player(seat)),
                Some(seat) => Span::styled("│ ", style::player(seat)),
                None => Span::raw("  "),
            };
            lines.push(Line::from(vec![margin, text.into()]));
        }
    }
    lines.truncate(room.height.into());
    lines.reverse();
    frame.render_widget(Paragraph::new(lines).block(block), area);
}

/// Joins two sentences that have the same subject, but never more.
fn paragraph<'a>(table: &Table, events: impl Iterator<Item = &'a Event>) -> String {
    let names = table.names();
    let (mut text, mut last_subject) = (String::new(), None);
    for sentence in
        events.filter_map(|event| narrate::sentence(event, table.view().board(), &names))
    {
        let starts = |name: &&&str| sentence.starts_with(&format!("{name} "));
        let subject = names.iter().filter(starts).max_by_key(|name| name.len());
        match subject {
            Some(name) if subject == last_subject => {
                text.pop();
                text += &format!(", and{}.", &sentence[name.len()..]);
                last_subject = None;
            }
            _ => {
                text += &format!(" {sentence}.");
                last_subject = subject;
            }
        }
    }
    text
}

/// `text` in lines of at most `width` columns, broken at spaces where it has them.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let (mut rest, mut lines) = (text.trim(), Vec::new());
    loop {
        let (head, tail) = split_at_width(rest, width.into());
        let between_words = tail.is_empty() || tail.starts_with(' ');
        let end = if between_words { head.len() } else { head.rfind(' ').unwrap_or(head.len()) };
        if end == 0 {
            return lines;
        }
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
}
