//! The middle of the board: the round, the dice, and each player's cash and deeds.

use game_patterns::monopoly::Seat;
use game_patterns::monopoly::status::{Status, Throw};
use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Paragraph};
use samples::terminal::text::{FAINT, fit};

use super::style;
use crate::table::Table;
use crate::words::{short, square_name};

pub fn draw(table: &Table, frame: &mut Frame, area: Rect) {
    let sides = if area.height > 11 { Borders::ALL } else { Borders::LEFT | Borders::RIGHT };
    let fence = Block::new().borders(sides).border_type(BorderType::Rounded).border_style(FAINT);
    let room = fence.inner(area);
    frame.render_widget(fence, area);
    let (view, players) = (table.view(), table.sitters().len());
    let width = usize::from(room.width.min(40));
    let rows_each = (usize::from(room.height - 1) / players).min(3);
    let name_width = table.seats().map(|seat| Span::raw(table.name(seat)).width()).max();
    let name_width = name_width.unwrap_or(0);
    let people = table.seats().filter(|&seat| table.bot(seat).is_none()).count();

    let mut lines = vec![heading(table)];
    let ranked = view.standings().into_iter().map(|line| line.seat);
    let seats: Vec<_> = if view.is_over() { ranked.collect() } else { table.seats().collect() };
    for seat in seats {
        let look = if view.living().contains(seat) { style::player(seat) } else { FAINT };
        let mut line = Line::from(vec![
            if view.decider() == Some(seat) { "▸".bold() } else { " ".into() },
            Span::styled(format!("({})", style::token(table, seat)), look.bold().reversed()),
            Span::styled(format!(" {}", fit(table.name(seat), name_width)), look.bold()),
            format!(" {:>6} ", short(view, view.cash(seat))).bold(),
        ]);
        let (note, is_urgent) = note(table, seat);
        if rows_each == 1 {
            line.extend(is_urgent.then(|| Span::styled(format!("{note} "), FAINT)));
            line.extend(deeds(table, seat, width.saturating_sub(line.width())));
            lines.push(line);
        } else {
            line.push_span(Span::styled(note, FAINT));
            let who = match table.bot(seat) {
                Some(_) => " bot ",
                None if people == 1 => " you ",
                None => "     ",
            };
            let mut below = Line::from(Span::styled(who, FAINT));
            below.extend(deeds(table, seat, width - who.len()));
            lines.extend((rows_each == 3).then(Line::default).into_iter().chain([line, below]));
        }
    }
    let area = room.centered(Length(width as u16), Length(lines.len() as u16));
    frame.render_widget(Paragraph::new(lines), area);
}

fn heading(table: &Table) -> Line<'static> {
    let view = table.view();
    let limit = view.rules().round_limit.map(|last| format!(" of {last}")).unwrap_or_default();
    let mut line = Line::from(format!(" Round {}{limit}  ", view.round()).bold());
    if let Some(Throw(first, second)) = view.last_throw() {
        let die = |face| format!("[{face}]").bold().reversed();
        line.extend([die(first), " ".into(), die(second)]);
    }
    line
}

/// A short note on a player's status, and whether it matters more than their deeds.
fn note(table: &Table, seat: Seat) -> (String, bool) {
    let (view, player) = (table.view(), table.view().players()[seat.index()]);
    match player.status() {
        Status::Bankrupt { .. } => ("bankrupt".into(), true),
        _ if view.is_over() => (format!("worth {}", short(view, view.worth(seat))), true),
        Status::Prisoner(_) => ("in jail".into(), true),
        Status::Free(_) => (square_name(view, player.square()), false),
    }
}

/// A chip for each deed, hollow if it is mortgaged, and a J for each jail-free card.
fn deeds(table: &Table, seat: Seat, width: usize) -> Vec<Span<'static>> {
    let view = table.view();
    let chips = view.deeds(seat).iter().map(|square| {
        if view.title(square).is_mortgaged() { "□" } else { "■" }.fg(style::group(view, square))
    });
    let mut chips: Vec<_> = chips.chain(view.jail_cards(seat).map(|_| "J".bold())).collect();
    if chips.len() > width {
        let rest = chips.split_off(width.saturating_sub(4));
        chips.push(format!("+{}", rest.len()).into());
    }
    chips
}
