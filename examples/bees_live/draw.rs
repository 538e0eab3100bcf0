//! The screen: the field, and the panels that explain it.

use game_patterns::garden::{Garden, Movement, Rules, presets};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Min};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, LineGauge, Padding, Paragraph, Wrap};
use samples::terminal::text::{FAINT, fit, keys, panel, scroll};

use crate::app::{App, initial};
use crate::field::{self, colour};

const KEYS: [(&str, &str); 7] = [
    ("space", "pause"),
    ("→", "step"),
    ("+-", "speed"),
    ("↑↓", "pick a bee"),
    ("n", "restart"),
    ("?", "help"),
    ("q", "quit"),
];

const HELP: &str = "\
This is the Strategy pattern. A bee does not know how to move: it holds a strategy and asks that. \
Pick a bee, press s, r, g or a, and the same bee flies another way at once. Tagging is a strategy \
too, which the game swaps part of the way through.

Each tick a bee moves one cell, then tags a flower and a bee beside it. Flowers regrow. The bee \
with the most points wins.

G2    a bee: its strategy's initial and its number. Dots trail it.
r7    a flower and its points: aster, coneflower, daisy, nightshade,
      rose or violet. A + is a number with no room.

1-9 also pick a bee. n replays this game, to try another idea.";

pub fn draw(app: &App, frame: &mut Frame) {
    let [status, body, key_bar] =
        Layout::vertical([Length(1), Fill(1), Length(1)]).areas(frame.area());
    let bees = app.garden.bees().count() as u16;
    let (meadow, scores, strategy, rules, log);
    if body.width >= 128 && body.height >= 30 {
        let side;
        [meadow, side] = Layout::horizontal([Fill(1), Length(42)]).areas(body);
        let rows = [Length((bees + 2).min(body.height - 20)), Length(8), Length(6), Fill(1)];
        [scores, strategy, rules, log] = Layout::vertical(rows).areas(side);
    } else {
        let field_rows = app.garden.size().height();
        let height = match (body.height - 8) / field_rows {
            0 => body.height - 6,
            scale => scale * field_rows + 2,
        };
        let [top, bottom] = Layout::vertical([Length(height), Fill(1)]).areas(body);
        let (side, field_columns) = (Min(22), app.garden.size().width());
        let width = ((body.width - 24) / field_columns).max(2) * field_columns + 2;
        let [left, side] = Layout::horizontal([Length(width), side]).areas(top);
        meadow = left;
        [scores, strategy] = Layout::vertical([Fill(1), Length(8)]).areas(side);
        [rules, log] = Layout::horizontal([Length(42), Fill(1)]).areas(bottom);
    }
    draw_status(app, frame, status);
    field::draw(app, frame, meadow);
    draw_scores(app, frame, scores);
    draw_strategy(app, frame, strategy);
    draw_rules(&app.garden, frame, rules);
    draw_log(app, frame, log);
    let pause = if app.paused { "run" } else { "pause" };
    let bar = KEYS.map(|(key, effect)| (key, if key == "space" { pause } else { effect }));
    frame.render_widget(keys(bar), key_bar);

    if app.helping {
        let area = body.centered(Length(74), Length(15));
        let block = panel("Help: any key closes it").padding(Padding::horizontal(1));
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(HELP).wrap(Wrap { trim: false }).block(block), area);
    }
}

fn draw_status(app: &App, frame: &mut Frame, area: Rect) {
    let (now, ticks) = (app.garden.now(), app.garden.ticks());
    let speed = format!("{} ticks/s", app.ticks_per_second());
    let state = match app.garden.outcome().as_deref() {
        Some([bee]) => format!(" {} wins with {} points ", bee.name, bee.points).bold().reversed(),
        Some(tied) => format!(" {} bees share the win ", tied.len()).bold().reversed(),
        None if app.paused => format!(" Paused · {speed} ").bold().reversed(),
        None => format!(" Running · {speed} ").into(),
    };
    let [title, clock, end] =
        Layout::horizontal([Length(13), Fill(1), Length(state.width().max(23) as u16)]).areas(area);
    let gauge = LineGauge::default()
        .ratio(f64::from(now) / f64::from(ticks))
        .label(format!("tick {now:>digits$} of {ticks}", digits = ticks.to_string().len()))
        .filled_symbol("━")
        .filled_style(colour(Movement::Greedy))
        .unfilled_style(FAINT);
    frame.render_widget(" Angry Bees".bold(), title);
    frame.render_widget(gauge, clock);
    frame.render_widget(Line::from(state).right_aligned(), end);
}

/// The bees keep their order, so that the one being picked does not move in the list.
fn draw_scores(app: &App, frame: &mut Frame, area: Rect) {
    let block = panel("Scores");
    let inner = block.inner(area);
    let best = app.garden.bees().map(|bee| bee.points).max().unwrap_or(0);
    let (bees, digits) = (app.garden.bees().count(), best.to_string().len().max(3));
    let name_width = if bees > 9 { 6 } else { 5 };
    let left = usize::from(inner.width).saturating_sub(name_width + digits + 2);
    let (strategy_width, bar_width) = (left.min(10), left.saturating_sub(11));
    let lines = app.garden.bees().enumerate().map(|(place, bee)| {
        let bar = u64::from(bee.points) * bar_width as u64 / u64::from(best.max(1));
        let name = Span::raw(fit(bee.name, name_width));
        let points = Span::raw(format!("{:>digits$}", bee.points));
        let leads = bee.points == best && best > 0;
        Line::from(vec![
            if place == app.picked { "▸".bold() } else { " ".into() },
            if place == app.picked { name.bold().reversed() } else { name },
            if leads { "★".into() } else { " ".into() },
            fit(&bee.movement.to_string(), strategy_width).fg(colour(bee.movement)),
            if leads { points.bold() } else { points },
            format!(" {}", "■".repeat(bar as usize)).fg(colour(bee.movement)),
        ])
    });
    let lines = lines.skip(scroll(app.picked, bees, inner.height.into()));
    frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()).block(block), area);
}

fn draw_strategy(app: &App, frame: &mut Frame, area: Rect) {
    let Some(bee) = app.picked_bee() else { return };
    let choice = |&movement: &Movement| {
        let mut line = keys([(&*initial(movement).to_ascii_lowercase().to_string(), "")]);
        line.spans[1] = if movement == bee.movement { " ● ".bold() } else { " ○ ".into() };
        line.push_span(movement.to_string().fg(colour(movement)));
        line
    };
    let mut lines: Vec<_> = Movement::ALL.iter().map(choice).collect();
    lines.push(Line::from(match bee.movement {
        Movement::Random => "Wanders to any cell beside it".into(),
        Movement::Greedy => "Heads for the flower with most points".into(),
        Movement::Alpha => {
            format!("Heads for the first A-Z with {}+ points", presets::ALPHA_MIN_POINTS)
        }
        _ => "Stays where it is".to_owned(),
    }));
    let block = panel(format!("{}'s strategy", bee.name));
    frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: false }).block(block), area);
}

fn draw_rules(garden: &Garden, frame: &mut Frame, area: Rect) {
    let named = |movement: Movement| movement.to_string().fg(colour(movement));
    let mut lines = vec![Line::from("A flower gives all but 1 of its points")];
    if garden.rules() == Rules::Standard {
        lines.push("Tagging a bee does nothing".into());
        lines.extend(
            garden
                .next_switch()
                .map(|tick| Line::styled(format!("Advanced rules begin at tick {tick}"), FAINT)),
        );
    } else {
        let (alpha, greedy) = (named(Movement::Alpha), named(Movement::Greedy));
        lines.extend([
            Line::from(vec!["daisy → ".into(), alpha, ", rose → ".into(), greedy]),
            Line::from(vec!["nightshade gives 0, and 50% → ".into(), named(Movement::Random)]),
            Line::from("a bee: 20% chance to steal half"),
        ]);
    }
    let block = panel(format!("Tag rules: {}", garden.rules())).padding(Padding::left(1));
    frame.render_widget(Paragraph::new(lines).block(block), area);
}

fn draw_log(app: &App, frame: &mut Frame, area: Rect) {
    let block = panel("Log");
    let hidden = app.log.len().saturating_sub(block.inner(area).height.into());
    let digits = app.garden.now().to_string().len().max(3);
    let lines = app.log.iter().skip(hidden).map(|entry| {
        let mut line = Line::from(Span::styled(format!("{:>digits$} ", entry.tick), FAINT));
        line.push_span(entry.text.as_str());
        line.extend(entry.becomes.map(|movement| {
            Span::styled(format!(" {movement}"), Style::new().fg(colour(movement)).bold())
        }));
        line
    });
    frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()).block(block), area);
}
