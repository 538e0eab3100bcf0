//! The tables, which are 80 columns wide if the names are short.

mod changes;
mod report;

use game_patterns_files::inert;

use crate::estimate::Estimate;
use crate::measure::Measure;
use crate::report::Report;

/// The width of a bar for 100%.
const BAR: f64 = 24.0;

fn bar(share: f64) -> String {
    "█".repeat((share * BAR).round() as usize)
}

/// `value` with as many decimals as suit a number of this `size`, so that a rare thing does not
/// look like none.
fn figure(value: f64, size: f64) -> String {
    let decimals = match size {
        0.0 => 0,
        100.0.. => 1,
        1.0.. => 2,
        0.01.. => 3,
        _ => 6,
    };
    format!("{value:.decimals$}")
}

/// A value of `measure`, with its unit.
pub(crate) fn value_of(measure: &Measure, value: f64) -> String {
    value_beside(measure, value, value.abs())
}

/// The same, with as many decimals as a number of this `size` has.
pub(crate) fn value_beside(measure: &Measure, value: f64, size: f64) -> String {
    match measure {
        Measure::MedianLength if value.is_infinite() => "cut off".into(),
        Measure::MedianLength => value.to_string(),
        _ if measure.is_share() => format!("{:.2}%", 100.0 * value),
        _ => figure(value, size),
    }
}

fn share(Estimate { value, low, high }: Estimate) -> String {
    let interval = format!("({:.2} to {:.2})", 100.0 * low, 100.0 * high);
    format!("{:>6.2}%  {interval:<17}", 100.0 * value)
}

pub(crate) fn mean(Estimate { value, high, .. }: Estimate) -> String {
    let margin = high - value;
    if margin.is_infinite() {
        return figure(value, value.abs());
    }
    let size = value.abs().max(margin);
    format!("{} ±{}", figure(value, size), figure(margin, size))
}

pub(crate) fn bot_name(report: &Report, bot: usize) -> String {
    format!("#{} {}", bot + 1, report.bots().get(bot).map_or("", String::as_str))
}

pub(crate) fn position_name(position: usize) -> String {
    let suffix = ["st", "nd", "rd"].get(position).unwrap_or(&"th");
    format!("{}{suffix} to move", position + 1)
}

/// What a measure is called. It holds users' text, which the caller must escape.
pub(crate) fn measure_name(report: &Report, measure: &Measure) -> String {
    match measure {
        Measure::MedianLength => "median length".into(),
        Measure::Longer => "longer game of its pair".into(),
        Measure::CutOff => "cut off".into(),
        Measure::Draws => "draws".into(),
        Measure::BotWins(bot) => format!("wins of {}", bot_name(report, *bot)),
        Measure::PositionWins(position) => format!("wins of {}", position_name(*position)),
        Measure::BotScore(_) if report.bots().len() == 1 => "score".into(),
        Measure::BotScore(bot) => format!("score of {}", bot_name(report, *bot)),
        Measure::PositionScore(position) => format!("score of {}", position_name(*position)),
        Measure::Own(name) => name.clone(),
        Measure::LabelWins { by, label } => format!("share of all wins, {by} {label}"),
        Measure::LabelSeats { by, label } => format!("seats a game, {by} {label}"),
        Measure::LabelCrossTerm { by, label } => format!("cross term, {by} {label}"),
        Measure::Action(kind) => format!("{kind} actions"),
    }
}

/// Whether `measure` tells the reader something that no other row does, in any of these reports.
pub(crate) fn is_informative(sides: &[&Report], measure: &Measure) -> bool {
    use Measure::{BotScore, BotWins, Draws, LabelWins, PositionScore, PositionWins};
    sides.iter().any(|side| match measure {
        BotWins(_) | PositionWins(_) | LabelWins { .. } => side.has_winners(),
        Draws => side.bots().len() > 1,
        BotScore(0) if !side.has_winners() => true,
        BotScore(_) | PositionScore(_) => side.has_winners() && !side.scores_repeat_wins(),
        _ => true,
    })
}

/// `Pig: `, or nothing for an experiment with no name.
pub(crate) fn name_prefix(report: &Report) -> String {
    if report.name().is_empty() { String::new() } else { inert(report.name()) + ": " }
}

fn games_played(report: &Report) -> String {
    let plural = if report.games() == 1 { "" } else { "s" };
    format!("{} game{plural} (seed {}, numbers {})", report.games(), report.seed(), report.ranges)
}

/// One line for each row: its name, escaped and padded to the longest name, and then its text.
fn rows(rows: impl IntoIterator<Item = (String, String)>) -> String {
    let rows: Vec<_> = rows.into_iter().map(|(name, rest)| (inert(&name), rest)).collect();
    let width = rows.iter().map(|(name, _)| name.chars().count()).fold(12, usize::max).min(40);
    let line = |(name, rest)| format!("  {name:<width$}  {rest}").trim_end().to_owned() + "\n";
    rows.into_iter().map(line).collect()
}
