//! What covers the board for a while: a player's deeds, a trade, a question and the help.

use game_patterns::monopoly::board::DeedKind;
use game_patterns::monopoly::{Seat, SquareId, View};
use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Paragraph};
use samples::plain;
use samples::terminal::text::{FAINT, fit, keys, panel, scroll, shorten};

use super::style;
use crate::prompt::deed_keys;
use crate::table::Table;
use crate::trade::{Draft, Item, Side};
use crate::words::{condition, group_name, money, short, square_name};

const HELP: &str = "\
Be the last one solvent, or the richest when the rounds run out. Play goes
clockwise from Go. The foot of the screen always shows what you can do.

(A)      Ada's token            Ada ⌂2   hers, with two houses
220      for sale               Ada H    hers, with a hotel
■ □ J    deed, mortgaged deed,  Ada(m)   hers, mortgaged
         jail-free card

enter    throw, or end the turn. It never buys or accepts for you.
y n      buy or not, bid or drop out, accept or reject
d        deeds: build, sell, mortgage or lift, and see anyone's
t        draw up a trade. A rejected one is kept, to sweeten.
a        a bot moves for you    h        a hint from the search
← →      look at any square     l        the whole log
p + -    pause or pace the bots s        save
u r      undo and redo a move, with the bots' moves that followed it";

pub fn help(frame: &mut Frame, area: Rect) {
    let block = panel("How to play").padding(Padding::horizontal(1));
    frame.render_widget(Paragraph::new(HELP).block(block), area);
}

pub fn deeds(table: &Table, owner: Seat, row: usize, frame: &mut Frame, area: Rect) {
    let view = table.view();
    let lines = view.deeds(owner).iter().map(|square| {
        let rent = view.title(square).rent();
        let rent = match view.board().deed(square).map(|deed| &deed.kind) {
            Some(DeedKind::Utility { .. }) => format!("{}×dice", short(view, rent)),
            _ => format!("rent {}", short(view, rent)),
        };
        let mut line = deed_line(view, square, area.width / 5 + 1);
        line.push_span(format!(" {} {rent:<11}", fit(&condition(view, square), 9)));
        let options = deed_keys(table, square);
        let verbs =
            options.iter().map(|(key, effect)| (*key, effect.split(' ').next().unwrap_or("")));
        line.extend(keys(verbs));
        line
    });
    let mut lines: Vec<_> = lines.collect();
    let mut block = panel(format!("{}'s deeds: {}", table.name(owner), lines.len()));
    if let (true, Some(houses), Some(hotels)) =
        (view.rules().building, view.houses_left(), view.hotels_left())
    {
        block = block.title_bottom(format!(" The bank has {houses} houses and {hotels} hotels "));
    }
    let cursor = (!lines.is_empty()).then_some(row);
    lines.extend(cursor.is_none().then(|| Line::styled("None.", FAINT)));
    list(lines, cursor, block, frame, area);
}

pub fn trade(table: &Table, draft: &Draft, frame: &mut Frame, area: Rect) {
    let view = table.view();
    let halves: [Rect; 2] = Layout::horizontal([Fill(1); 2]).areas(area);
    for (side, half) in [Side::Give, Side::Take].into_iter().zip(halves) {
        let (owner, bundle) = draft.column(side);
        let lines = draft.items(view, side).into_iter().map(|item| match item {
            Item::Cash => Line::from(vec![
                format!("Cash {}", money(view, bundle.cash)).bold(),
                Span::styled(format!(" of {}", money(view, view.cash(owner))), FAINT),
            ]),
            Item::JailCards => {
                let held = view.jail_cards(owner).count();
                format!("[{}] of {held} jail-free cards", bundle.jail_cards).into()
            }
            Item::Deed(square) => {
                let mut line = deed_line(view, square, half.width - 25);
                let tick =
                    if bundle.deeds.contains(square) { "[x] ".bold() } else { "[ ] ".into() };
                line.spans.insert(0, tick);
                line.extend(view.title(square).is_mortgaged().then(|| Span::raw("(m)")));
                line
            }
        });
        let title = format!("{} gives", table.name(owner));
        let cursor = (side == draft.side).then_some(draft.row);
        let total = format!(" {} ticked ", bundle.deeds.len());
        list(lines.collect(), cursor, panel(title).title_bottom(total), frame, half);
    }
}

pub fn replies(view: &View, row: usize, block: Block, frame: &mut Frame, area: Rect) {
    let lines =
        view.replies().zip(1..).map(|((_, reply), key)| format!("{key} {}", plain(&reply.text)));
    list(lines.map(Line::from).collect(), Some(row), block, frame, area);
}

/// A deed's group, how much of that its owner has, and its name.
fn deed_line(view: &View, square: SquareId, name_width: u16) -> Line<'static> {
    let group = view.board().group_of(square);
    let owned = view.title(square).owner().map_or(0, |owner| (view.deeds(owner) & group).len());
    let share = format!("{owned}/{}", group.len());
    let label = format!("{} {share}", fit(&group_name(view, square), 13 - share.len()));
    let label = if group_name(view, square).is_empty() { " ".into() } else { label };
    Line::from(vec![
        Span::styled(label, style::tile(view, square)),
        Span::raw(format!(
            " {}",
            fit(&shorten(&square_name(view, square), name_width.into()), name_width.into())
        )),
    ])
}

fn list(lines: Vec<Line>, cursor: Option<usize>, block: Block, frame: &mut Frame, area: Rect) {
    let room = usize::from(block.inner(area).height);
    let first = scroll(cursor.unwrap_or(0), lines.len(), room);
    let below = lines.len().saturating_sub(first + room);
    let more = if below > 0 { format!(" {below} more ↓ ") } else { String::new() };
    let marked = lines.into_iter().enumerate().skip(first).map(|(row, mut line)| {
        let is_chosen = cursor == Some(row);
        let plain = line.spans.iter_mut().filter(|span| is_chosen && span.style.bg.is_none());
        plain.take(2).for_each(|span| span.style = Style::new().reversed());
        line.spans.insert(0, if is_chosen { "▸".bold() } else { " ".into() });
        line
    });
    let block = block.title_bottom(Line::from(more).right_aligned());
    frame.render_widget(Paragraph::new(marked.collect::<Vec<_>>()).block(block), area);
}
