//! The screen. Nothing here changes the game.

mod board;
mod log;
mod players;
mod ring;
mod sheets;
mod style;

use game_patterns::monopoly::Decision;
use log::Telling;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Borders, Paragraph};
use samples::terminal::text::{FAINT, fit, keys, panel};

use crate::app::{App, Mode, Notice};
use crate::prompt::prompt;
use crate::words;

const ALWAYS: &str = " d deeds  ←→ look  l log  u undo  h hint  a auto  s save  ? help  q quit";
/// From this width, the log goes beside the board.
const WIDE: u16 = 124;

pub fn draw(app: &App, frame: &mut Frame) {
    let [body, foot] = Layout::vertical([Fill(1), Length(4)]).areas(frame.area());
    let table = &app.table;
    match app.mode {
        Mode::Deeds { owner, row } => {
            let [sheet, news] = Layout::vertical([Fill(1), Length(3)]).areas(body);
            sheets::deeds(table, owner, row, frame, sheet);
            log::draw(table, Telling::Brief, panel("Log").borders(Borders::TOP), frame, news);
        }
        Mode::Trade(draft) => sheets::trade(table, &draft, frame, body),
        Mode::Log { back } => log::draw(table, Telling::Full { back }, panel("Log"), frame, body),
        Mode::Help => sheets::help(frame, body),
        _ => draw_table(app, frame, body),
    }
    draw_prompt(app, frame, foot);
}

fn draw_table(app: &App, frame: &mut Frame, area: Rect) {
    let (table, is_wide) = (&app.table, area.width >= WIDE);
    let [board, news] = if is_wide {
        Layout::horizontal([Fill(1), Length(43.max(area.width / 4))]).spacing(1).areas(area)
    } else {
        // The steps are those at which the tiles of a 40-square board can all grow alike.
        let height = match area.height {
            ..23 => 15,
            23..26 => 17,
            26..29 => 19,
            rows => rows * 5 / 6,
        };
        Layout::vertical([Length(height), Fill(1)]).areas(area)
    };
    let middle = board::draw(app, frame, board);
    players::draw(table, frame, middle);

    let borders = if is_wide { Borders::ALL } else { Borders::TOP };
    if let (Decision::Offer(offer), Some(_)) = (table.game().decision(), table.person_to_move()) {
        let block = panel(format!("{}'s offer", table.name(offer.proposer))).borders(borders);
        let room = block.inner(news);
        let side = |verb, bundle| {
            let text = format!("You {verb} {}", words::bundle(table.view(), bundle));
            let lines = log::wrap(&text, room.width - 1).into_iter().take((room.height / 2).into());
            lines.map(|line| Line::from(format!(" {line}")).bold())
        };
        let lines = side("get:", &offer.trade.give).chain(side("give:", &offer.trade.take));
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()).block(block), news);
    } else if let (Decision::Question(_), Some(_)) =
        (table.game().decision(), table.person_to_move())
    {
        sheets::replies(
            table.view(),
            app.reply_row,
            panel("Replies").borders(borders),
            frame,
            news,
        );
    } else {
        log::draw(table, Telling::Brief, panel("Log").borders(borders), frame, news);
    }
}

fn draw_prompt(app: &App, frame: &mut Frame, area: Rect) {
    let prompt = prompt(app);
    // The bar is lit only when a person is being asked something.
    let lit = app.table.person_to_move().map_or(Style::new(), style::player).bold();
    let look = if app.pace().is_none() { lit } else { FAINT };
    let question = fit(&format!(" {}", prompt.question), area.width.into());
    let question = Line::styled(question, look.reversed());
    let is_playing = matches!(app.mode, Mode::Play);
    let mut lines = vec![question, format!(" {}", prompt.detail).into(), keys(prompt.keys)];
    lines.extend(is_playing.then(|| Line::styled(ALWAYS, FAINT)));

    // A notice takes the detail's row, and the last row too if it is long.
    let notice = match &app.notice {
        Some(Notice::Done(text)) => Some((text.clone(), Style::new().green())),
        Some(Notice::Refused(text) | Notice::Failed(text)) => {
            Some((format!("✗ {text}"), Style::new().red().bold()))
        }
        None => None,
    };
    if let Some((text, look)) = notice {
        let rows = log::wrap(&text, area.width - 1).into_iter().take(2);
        lines.splice(1..2, rows.map(|row| Span::styled(format!(" {row}"), look).into()));
    }
    frame.render_widget(Paragraph::new(lines), area);
}
