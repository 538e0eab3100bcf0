//! Reports as JSON: the saved report, which loads again, with the figures worked out from it.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use game_patterns::monopoly_lab::{Comparison, Difference, Measure, Rate, Report};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Findings;
use crate::common::Fallible;

const MAX_REPORT_BYTES: u64 = 64 << 20;

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    report: &'a Report,
    unfinished_rate: Value,
    win_rates_by_bot: Vec<Value>,
    win_rates_by_position: Vec<Value>,
    histogram: Vec<Value>,
}

#[derive(Serialize)]
struct Versus<'a> {
    #[serde(flatten)]
    baseline: Summary<'a>,
    versus: Summary<'a>,
    squares: Value,
    differences: Vec<Value>,
}

pub fn report(report: &Report, out: &mut dyn Write) -> Fallible {
    Ok(writeln!(out, "{}", serde_json::to_string(&summary(report))?)?)
}

pub fn comparison(comparison: &Comparison, out: &mut dyn Write) -> Fallible {
    let both = Versus {
        baseline: summary(comparison.baseline()),
        versus: summary(comparison.variant()),
        squares: serde_json::to_value(comparison)?["squares"].take(),
        differences: comparison.differences().iter().map(difference).collect(),
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&both)?)?)
}

/// Adds up what `--json` printed into these files.
pub fn merge(paths: &[PathBuf]) -> Fallible<Findings> {
    let mut whole = None;
    for path in paths {
        let added = read(path).and_then(|part| add(&mut whole, part));
        added.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(whole.ok_or("there are no reports to merge")?)
}

fn add(whole: &mut Option<Findings>, part: Findings) -> Fallible {
    match (whole, part) {
        (whole @ None, part) => *whole = Some(part),
        (Some(Findings::Report(whole)), Findings::Report(part)) => whole.merge(&part)?,
        (Some(Findings::Comparison(whole)), Findings::Comparison(part)) => whole.merge(&part)?,
        _ => return Err("only some of the reports were made with --versus".into()),
    }
    Ok(())
}

fn read(path: &Path) -> Fallible<Findings> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_REPORT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_REPORT_BYTES {
        return Err(format!("a report has at most {MAX_REPORT_BYTES} bytes").into());
    }
    let text = String::from_utf8(bytes).map_err(|_| "a report must be saved as UTF-8")?;
    let findings = parse(text.trim_start_matches('\u{feff}'));
    Ok(findings.map_err(|error| format!("this is not a report as --json prints it: {error}"))?)
}

fn parse(text: &str) -> serde_json::Result<Findings> {
    let top: Value = serde_json::from_str(text)?;
    let Some(variant) = top.get("versus") else {
        return Ok(Findings::Report(serde_json::from_str(text)?));
    };
    let saved = json!({ "baseline": top, "variant": variant, "squares": top["squares"] });
    Ok(Findings::Comparison(serde_json::from_value(saved)?))
}

fn summary(report: &Report) -> Summary<'_> {
    let rate = |rate: Rate| json!({ "share": rate.share, "low": rate.low, "high": rate.high });
    let bars = report.histogram().into_iter();
    Summary {
        report,
        unfinished_rate: rate(report.unfinished_rate()),
        win_rates_by_bot: report.win_rates_by_bot().into_iter().map(rate).collect(),
        win_rates_by_position: report.win_rates_by_position().into_iter().map(rate).collect(),
        histogram: bars
            .map(|bar| json!({ "from": bar.rounds.start(), "to": bar.rounds.end(), "games": bar.games }))
            .collect(),
    }
}

fn difference(difference: &Difference) -> Value {
    let measure = match difference.measure {
        Measure::Rounds => "rounds".to_owned(),
        Measure::Unfinished => "unfinished".to_owned(),
        Measure::Bot(bot) => format!("bot_{}", bot + 1),
        Measure::Position(position) => format!("position_{}", position + 1),
        other => format!("{other:?}"),
    };
    json!({
        "measure": measure,
        "baseline": difference.baseline,
        "versus": difference.variant,
        "noise": difference.noise,
        "exceeds_noise": difference.exceeds_noise(),
    })
}
