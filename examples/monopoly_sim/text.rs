//! Reports as text, 80 columns wide.

use std::io::Write;

use game_patterns::monopoly_lab::{Rate, Report, Survey};
use samples::{Fallible, plain};

use crate::groups;

const BAR: u64 = 40;

pub fn report(report: &Report, survey: Option<&Survey>, out: &mut dyn Write) -> Fallible {
    heading(report, out)?;
    writeln!(out, "\nWins by bot, with 95% intervals")?;
    for (bot, rate) in report.win_rates_by_bot().into_iter().enumerate() {
        writeln!(out, "  {:<14}{}", bot_name(report, bot), interval(rate))?;
    }
    writeln!(out, "\nWins by playing position, with 95% intervals")?;
    for (position, rate) in report.win_rates_by_position().into_iter().enumerate() {
        writeln!(out, "  {:<14}{}", position_name(position), interval(rate))?;
    }
    histogram(report, out)?;

    let (unfinished, rate) = (report.unfinished(), interval(report.unfinished_rate()));
    writeln!(out, "\nCut off at the round limit: {unfinished}, or {}", rate.trim_start())?;
    if unfinished > 0 {
        writeln!(
            out,
            "The richest player wins such a game. Wins split by a tie: {}.",
            report.shared()
        )?;
    }
    match survey {
        Some(survey) => groups::survey(survey, out),
        None => Ok(writeln!(out, "\nNo groups are shown, since not every file has a survey.")?),
    }
}

fn heading(report: &Report, out: &mut dyn Write) -> Fallible {
    let (name, players, rules) =
        (plain(report.board().name()), report.bots().len(), report.rules());
    let trades = if rules.trades { "on" } else { "off" };
    write!(out, "{name}: {players} players, trades {trades}")?;
    if let Some(limit) = rules.round_limit {
        write!(out, ", round limit {limit}")?;
    }
    let ranges =
        report.ranges().iter().map(|games| format!("{} to {}", games.start, games.end - 1));
    let (games, ranges) = (report.games(), ranges.collect::<Vec<_>>().join(", "));
    writeln!(out, "\nGames: {games} (seed {}, numbers {ranges})", report.seed())?;
    writeln!(out, "Median rounds: {}", rounds(report.median_rounds()))?;
    let mean = |total: u64| total as f64 / games as f64;
    let (turns, rounds) = (report.turns(), report.rounds());
    write!(out, "Turns: {turns} ({:.1} a game, in {:.1} rounds", mean(turns), mean(rounds))?;
    Ok(writeln!(out, "{})", if report.unfinished() > 0 { ", up to the cut-off" } else { "" })?)
}

pub fn rounds(quantile: Option<u32>) -> String {
    quantile.map_or("cut off".into(), |rounds| rounds.to_string())
}

fn histogram(report: &Report, out: &mut dyn Write) -> Fallible {
    let label = |first: u32, last: u32| {
        if first == last { format!("{first}") } else { format!("{first}-{last}") }
    };
    let bars = report.histogram().into_iter();
    let mut rows: Vec<_> =
        bars.map(|bar| (label(*bar.rounds.start(), *bar.rounds.end()), bar.games)).collect();
    rows.push(("cut off".into(), report.unfinished()));
    let most = rows.iter().map(|&(_, games)| games).fold(1, u64::max);

    writeln!(out, "\nGame lengths, in rounds")?;
    for (label, games) in rows {
        let percent = 100.0 * games as f64 / report.games() as f64;
        let bar = "█".repeat(((games * BAR + most / 2) / most) as usize);
        let line = format!("{label:>14} {games:>10} {percent:>6.2}% {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub fn bot_name(report: &Report, bot: usize) -> String {
    format!("#{} {}", bot + 1, plain(&report.bots()[bot]))
}

pub fn position_name(position: usize) -> String {
    let suffix = ["st", "nd", "rd"].get(position).unwrap_or(&"th");
    format!("{}{suffix} to move", position + 1)
}

pub fn interval(rate: Rate) -> String {
    let [share, low, high] = [rate.share, rate.low, rate.high].map(|share| 100.0 * share);
    format!("{share:>6.2}%  ({low:.2} to {high:.2})")
}
