//! The board: its squares, their owners and buildings, and the tokens.

use game_patterns::monopoly::board::{HOTEL, SquareKind};
use game_patterns::monopoly::{SquareId, View};
use ratatui::Frame;
use ratatui::layout::{Offset, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use samples::terminal::has_colour;
use samples::terminal::text::{FAINT, fit, shorten, split_at_width};

use super::ring::{Ring, Slot};
use super::style;
use crate::app::App;
use crate::table::Table;
use crate::words::{group_name, short, square_name};

/// Returns the room that is left in the middle.
pub fn draw(app: &App, frame: &mut Frame, area: Rect) -> Rect {
    let squares = app.table.view().board().squares().len();
    let Ring { mut slots, middle } = Ring::new(area, squares as u16);
    // A board that does not fit is shown one part at a time, and the last slot says which.
    let signpost = (slots.len() < squares).then(|| slots.pop()).flatten();
    let first = app.focus().index() / slots.len() * slots.len();
    if let Some(Slot { face, strip }) = signpost {
        let last = (first + slots.len() - 1) % squares;
        let text = format!("Squares {}→{} of {squares}", first + 1, last + 1);
        frame.render_widget(Line::from(text).right_aligned().bold(), face.union(strip));
    }
    for (place, slot) in (first..).zip(&slots) {
        let square = SquareId((place % squares) as u8);
        draw_face(app, frame, square, slot.face);
        frame.render_widget(strip(&app.table, square, slot.strip.width.into()), slot.strip);
        draw_tokens(&app.table, frame, square, slot.face);
    }
    middle
}

fn draw_face(app: &App, frame: &mut Frame, square: SquareId, face: Rect) {
    let (view, is_focus) = (app.table.view(), square == app.focus());
    let is_side = face.width >= 15;
    let width = usize::from(face.width - u16::from(is_side));
    let name = if has_colour() { square_name(view, square) } else { tagged_name(view, square) };
    // A long word is cut short, with a mark, and never runs on to the next row.
    let mut rows: Vec<String> = Vec::new();
    for word in name.split_whitespace() {
        let is_last_row = rows.len() == usize::from(face.height);
        match rows.last_mut() {
            Some(row) if is_last_row || Span::raw(format!("{row} {word}")).width() <= width => {
                *row = format!("{row} {word}");
            }
            _ => rows.push(word.to_owned()),
        }
    }
    // On a face of one row, the tokens stand beside the name.
    let crowd = Line::from(tokens(&app.table, square, face)).width();
    let covered = if face.height == 1 && crowd > 0 { crowd + 1 } else { 0 };
    let lines = rows.iter().enumerate().map(|(place, row)| {
        let mark = if is_focus && place == 0 { "▸" } else { &" "[..usize::from(is_side)] };
        let room = usize::from(face.width).saturating_sub(mark.chars().count() + covered);
        let row = shorten(row, room);
        Line::from(fit(&format!("{mark}{row}"), face.width.into()))
    });
    let look = style::tile(view, square);
    let look = if is_focus { look.bold() } else { look };
    frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()).style(look), face);
}

/// With no colours, a street's second word is replaced by the initials of its group.
fn tagged_name(view: &View, square: SquareId) -> String {
    let (name, group) = (square_name(view, square), group_name(view, square));
    if view.board().deed(square).and_then(|deed| deed.group()).is_none() {
        return name;
    }
    let tag: String = match group.split_once(' ') {
        Some((first, second)) => first.chars().take(1).chain(second.chars().take(2)).collect(),
        None => group.chars().take(3).collect(),
    };
    format!("{} [{tag}]", fit(name.split(' ').next().unwrap_or(&name), 8).trim_end())
}

fn strip(table: &Table, square: SquareId, width: usize) -> Line<'static> {
    let view = table.view();
    let (title, kind) = (view.title(square), &view.board()[square].kind);
    let Some(owner) = title.owner() else {
        let text = match kind {
            SquareKind::Deed(deed) => short(view, deed.price),
            SquareKind::Tax(tax) if *tax < 10_000 => format!("-{}", short(view, *tax)),
            SquareKind::Go => "←←←".into(),
            SquareKind::FreeParking if view.pot() > 0 => short(view, view.pot()),
            _ => String::new(),
        };
        return Line::styled(text, FAINT);
    };
    let mark = match title.level() {
        0 if title.is_mortgaged() => Span::styled("(m)", FAINT),
        0 => Span::raw(""),
        HOTEL => " H".red().bold(),
        houses => format!(" ⌂{houses}").green().bold(),
    };
    let name = match style::token(table, owner) {
        number @ '1'..='8' => format!("{number}{}", table.name(owner)),
        _ => table.name(owner).to_owned(),
    };
    let (name, _) = split_at_width(&name, width - mark.width());
    Line::from(vec![Span::styled(name.to_owned(), style::player(owner).bold()), mark])
}

fn tokens(table: &Table, square: SquareId, face: Rect) -> Vec<Span<'static>> {
    let view = table.view();
    let here = view.living().iter().filter(|seat| view.players()[seat.index()].square() == square);
    let chip = |seat, text: String| {
        Span::styled(text, Style::reset().patch(style::player(seat)).bold().reversed())
    };
    let seats: Vec<_> = here.collect();
    let is_roomy = seats.len() * 3 <= usize::from(face.width.min(12));
    let chips = seats.iter().map(|&seat| match style::token(table, seat) {
        token if is_roomy => chip(seat, format!("({token})")),
        token => chip(seat, token.to_string()),
    });
    chips.collect()
}

/// Tokens stand on a square's last row, and extra tokens go on the rows above.
fn draw_tokens(table: &Table, frame: &mut Frame, square: SquareId, face: Rect) {
    for (up, crowd) in tokens(table, square, face).chunks(face.width.into()).enumerate() {
        let mut line = Line::from(crowd.to_vec());
        // Blank what is beside them, or a token would look like a letter of the name.
        let room = if face.height == 1 { line.width() + 1 } else { face.width.into() };
        line.spans.insert(0, Span::styled(" ".repeat(room - line.width()), Style::reset()));
        let row = Rect::new(face.right() - room as u16, face.bottom() - 1, room as u16, 1);
        frame.render_widget(line, row.offset(Offset::new(0, -(up as i32))));
    }
}
