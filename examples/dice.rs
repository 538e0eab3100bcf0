//! Rolls a dice expression once, and draws the exact odds of every total.
//!
//!     cargo run --example dice -- "2d20kh1+5" --seed 3

use std::collections::BTreeMap;
use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_patterns::chance::{Dice, DiceError, DiceOdds, DiceRoll, Generator};
use samples::Fallible;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

const MAX_ROWS: u64 = 40;
const BAR_WIDTH: f64 = 40.0;
/// If there are more totals than rows, the totals at each end that together are rarer than this
/// share one row.
const TAIL: f64 = 0.0005;

/// Rolls dice once, and draws the exact odds of every total.
#[derive(Parser)]
struct Flags {
    /// Dice such as 2d6+3, 4d6dl1, 2d20kh1, 2d6ro<=2, 3d6!, 2d8min3, max(d10!,d6!) or (d8+1)*2
    #[arg(value_name = "EXPR", default_value = "4d6dl1", allow_hyphen_values = true)]
    expression: String,
    /// The same seed rolls the same dice
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the roll and the odds as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    expression: String,
    #[serde(flatten)]
    roll: DiceRoll,
    mean: f64,
    odds: BTreeMap<i32, f64>,
}

/// One bar of the chart.
struct Row {
    from: i32,
    to: i32,
    chance: f64,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| show(&flags, out))
}

fn show(flags: &Flags, out: &mut dyn Write) -> Fallible {
    let text = &flags.expression;
    let dice: Dice = text.parse().map_err(|error| point_at(&error, text))?;
    let roll = dice.roll_shown(&mut Generator::new(flags.seed));
    if flags.json {
        let odds = dice.odds()?;
        let (expression, mean) = (dice.to_string(), odds.mean());
        let report = Report { expression, roll, mean, odds: odds.iter().collect() };
        return Ok(writeln!(out, "{}", serde_json::to_string_pretty(&report)?)?);
    }
    writeln!(out, "{dice} rolls {roll}")?;
    let odds = dice.odds()?;
    writeln!(
        out,
        "Totals run from {} to {}, with a mean of {:.2}.\n",
        dice.min(),
        dice.max(),
        odds.mean()
    )?;
    draw(&odds, roll.total, out)
}

/// The error, with the expression under it and the wrong character marked.
fn point_at(error: &DiceError, text: &str) -> String {
    let Some(column) = error.column() else { return error.to_string() };
    let shown = |letters: usize| samples::plain(&String::from_iter(text.chars().take(letters)));
    let indent = " ".repeat(shown(column - 1).width());
    format!("{error}\n  {}\n  {indent}^", shown(usize::MAX))
}

fn draw(odds: &DiceOdds, rolled: i32, out: &mut dyn Write) -> Fallible {
    let rows = rows(odds);
    let label = |&Row { from, to, .. }: &Row| {
        if from == to { from.to_string() } else { format!("{from} to {to}") }
    };
    let width = rows.iter().map(|row| label(row).len()).fold("Total".len(), usize::max);
    let tallest = rows.iter().map(|row| row.chance).fold(0.0, f64::max);
    writeln!(out, "{:>width$}   Chance  At least", "Total")?;
    for row in &rows {
        let bar = "█".repeat((row.chance / tallest * BAR_WIDTH).round() as usize);
        let mark = if (row.from..=row.to).contains(&rolled) { " ◀ rolled" } else { "" };
        let (chance, at_least) = (percent(row.chance), percent(odds.at_least(row.from)));
        let line = format!("{:>width$}  {chance:>7}  {at_least:>8}  {bar}{mark}", label(row));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// A row for each total if they fit, and otherwise for each band of totals.
fn rows(odds: &DiceOdds) -> Vec<Row> {
    let totals: Vec<Row> =
        odds.iter().map(|(total, chance)| Row { from: total, to: total, chance }).collect();
    if totals.len() as u64 <= MAX_ROWS {
        return totals;
    }
    let (low, high) = (end_of_tail(totals.iter()), end_of_tail(totals.iter().rev()));
    // Totals such as those of `10d6*5` are evenly spaced, and each band must hold the same number
    // of them.
    let stride = totals.windows(2).map(|pair| pair[1].from.abs_diff(pair[0].from)).min();
    let stride = u64::from(stride.unwrap_or(1));
    let band_width = (u64::from(high.abs_diff(low)) / stride + 1).div_ceil(MAX_ROWS) * stride;
    let band = |row: &Row| match row.from {
        total if total < low => None,
        total if total > high => Some(MAX_ROWS),
        total => Some(u64::from(total.abs_diff(low)) / band_width),
    };
    let bands = totals.chunk_by(|a, b| band(a) == band(b)).map(|rows| Row {
        from: rows[0].from,
        to: rows[rows.len() - 1].to,
        chance: rows.iter().map(|row| row.chance).sum(),
    });
    bands.collect()
}

/// The first total by which the chances pass `TAIL`.
fn end_of_tail<'a>(mut totals: impl Iterator<Item = &'a Row>) -> i32 {
    let mut passed = 0.0;
    let end = totals.find(|row| {
        passed += row.chance;
        passed > TAIL
    });
    end.expect("the chances add up to 1").from
}

fn percent(chance: f64) -> String {
    if chance < 0.00005 { "<0.01%".into() } else { format!("{:.2}%", chance * 100.0) }
}
