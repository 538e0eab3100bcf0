//! Reports as JSON: the saved report, which loads again, with the figures worked out from it.

use std::io::Write;
use std::path::{Path, PathBuf};

use game_patterns::monopoly_lab::{Comparison, Difference, Measure, Rate, Report};
use game_patterns_files as files;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Findings;
use crate::common::Fallible;

const MAX_REPORT_BYTES: usize = 64 << 20;

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    report: &'a Report,
    median_rounds: Option<u32>,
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
    medians_differ: bool,
    differences: Vec<Value>,
}

pub fn report(report: &Report, out: &mut dyn Write) -> Fallible {
    Ok(writeln!(out, "{}", serde_json::to_string(&summary(report))?)?)
}

pub fn comparison(comparison: &Comparison, out: &mut dyn Write) -> Fallible {
    let cut_off = comparison.baseline().unfinished() + comparison.variant().unfinished() > 0;
    let both = Versus {
        baseline: summary(comparison.baseline()),
        versus: summary(comparison.variant()),
        squares: serde_json::to_value(comparison)?["squares"].take(),
        medians_differ: comparison.medians_differ(),
        differences: comparison.differences().iter().map(|one| difference(one, cut_off)).collect(),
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
    let bytes = files::read(path, MAX_REPORT_BYTES)?;
    parse(&files::decode(&bytes)?).map_err(|error| {
        let cause = files::excerpt(&error.to_string());
        format!("this is not a report as --json prints it: {cause}").into()
    })
}

/// Reads straight into our own types: as a `Value`, a stray file could take 30 times its size.
fn parse(text: &str) -> serde_json::Result<Findings> {
    #[derive(Deserialize)]
    struct OtherSide {
        versus: Option<Report>,
        squares: Option<Vec<String>>,
    }
    let baseline = serde_json::from_str(text)?;
    let OtherSide { versus: Some(variant), squares } = serde_json::from_str(text)? else {
        return Ok(Findings::Report(baseline));
    };
    let saved = json!({ "baseline": baseline, "variant": variant, "squares": squares });
    Ok(Findings::Comparison(serde_json::from_value(saved)?))
}

fn summary(report: &Report) -> Summary<'_> {
    let rate = |rate: Rate| json!({ "share": rate.share, "low": rate.low, "high": rate.high });
    let bars = report.histogram().into_iter();
    Summary {
        report,
        median_rounds: report.median_rounds(),
        unfinished_rate: rate(report.unfinished_rate()),
        win_rates_by_bot: report.win_rates_by_bot().into_iter().map(rate).collect(),
        win_rates_by_position: report.win_rates_by_position().into_iter().map(rate).collect(),
        histogram: bars
            .map(|bar| json!({ "from": bar.rounds.start(), "to": bar.rounds.end(), "games": bar.games }))
            .collect(),
    }
}

fn difference(difference: &Difference, any_cut_off: bool) -> Value {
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
        "measures_cut_off": any_cut_off && difference.measure == Measure::Rounds,
    })
}
