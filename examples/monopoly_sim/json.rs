//! Reports as JSON: the saved report, which loads again, with the figures calculated from it.

use std::io::Write;
use std::path::{Path, PathBuf};

use game_patterns::monopoly::Board;
use game_patterns::monopoly_lab::{Comparison, Difference, Measure, MergeError, Rate, Report};
use game_patterns::monopoly_lab::{GroupFigures, Survey, SurveyComparison, SurveyMeasure};
use game_patterns_files as files;
use samples::Fallible;
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_value, json};

use crate::Results;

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
    ledger: Option<Value>,
    groups: Option<Vec<Value>>,
}

#[derive(Serialize)]
struct Versus<'a> {
    #[serde(flatten)]
    baseline: Summary<'a>,
    versus: Summary<'a>,
    squares: Value,
    medians_differ: bool,
    differences: Vec<Value>,
    ledger_squares: Option<Value>,
    survey_differences: Option<Vec<Value>>,
}

pub fn report(report: &Report, survey: Option<&Survey>, out: &mut dyn Write) -> Fallible {
    Ok(writeln!(out, "{}", serde_json::to_string(&summary(report, survey)?)?)?)
}

pub fn comparison(
    comparison: &Comparison,
    surveys: Option<&SurveyComparison>,
    out: &mut dyn Write,
) -> Fallible {
    let cut_off = comparison.baseline().unfinished() + comparison.variant().unfinished() > 0;
    let both = Versus {
        baseline: summary(comparison.baseline(), surveys.map(SurveyComparison::baseline).as_ref())?,
        versus: summary(comparison.variant(), surveys.map(SurveyComparison::variant).as_ref())?,
        squares: field(comparison, "squares")?,
        medians_differ: comparison.medians_differ(),
        differences: comparison.differences().iter().map(|one| difference(one, cut_off)).collect(),
        ledger_squares: surveys.map(|surveys| field(surveys, "squares")).transpose()?,
        survey_differences: surveys.map(|surveys| {
            let board = comparison.baseline().board();
            surveys.differences().iter().map(|one| survey_difference(board, one)).collect()
        }),
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&both)?)?)
}

/// Adds up what `--json` printed into these files.
pub fn merge(paths: &[PathBuf]) -> Fallible<Results> {
    let mut whole = None;
    for path in paths {
        let added = read(path).and_then(|part| add(&mut whole, part));
        added.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(whole.ok_or("there are no reports to merge")?)
}

fn add(whole: &mut Option<Results>, part: Results) -> Fallible {
    match (whole, part) {
        (whole @ None, part) => *whole = Some(part),
        (Some(Results::Report(whole, survey)), Results::Report(part, more)) => {
            whole.merge(&part)?;
            add_survey(survey, more, Survey::merge)?;
        }
        (Some(Results::Comparison(whole, surveys)), Results::Comparison(part, more)) => {
            whole.merge(&part)?;
            add_survey(surveys, more, SurveyComparison::merge)?;
        }
        _ => return Err("only some of the reports were made with --versus".into()),
    }
    Ok(())
}

/// The whole has a survey only if every part has.
fn add_survey<T>(
    whole: &mut Option<T>,
    part: Option<T>,
    merge: fn(&mut T, &T) -> Result<(), MergeError>,
) -> Fallible {
    match (whole.as_mut(), part) {
        (Some(whole), Some(part)) => merge(whole, &part)?,
        _ => *whole = None,
    }
    Ok(())
}

fn read(path: &Path) -> Fallible<Results> {
    let bytes = files::read(path, MAX_REPORT_BYTES)?;
    parse(&files::decode(&bytes)?).map_err(|error| {
        let cause = files::excerpt(&error.to_string());
        format!("this is not a report as --json prints it: {cause}").into()
    })
}

/// Reads straight into our own types: as a `Value`, a wrong file could take 30 times its size.
fn parse(text: &str) -> serde_json::Result<Results> {
    #[derive(Deserialize)]
    struct OtherSide {
        versus: Option<Report>,
        squares: Option<Vec<String>>,
    }
    /// Read only once the file has proved to be a report.
    #[derive(Deserialize)]
    struct Ledgers {
        ledger: Option<Value>,
        ledger_squares: Option<Value>,
        versus: Option<Box<Self>>,
    }
    let baseline: Report = serde_json::from_str(text)?;
    let OtherSide { versus: variant, squares } = serde_json::from_str(text)?;
    let Ledgers { ledger, ledger_squares, versus } = serde_json::from_str(text)?;
    let Some(variant) = variant else {
        let survey = ledger.map(|ledger| json!({ "report": baseline, "ledger": ledger }));
        return Ok(Results::Report(baseline, survey.map(from_value).transpose()?));
    };
    let comparison = json!({ "baseline": baseline, "variant": variant, "squares": squares });
    let surveys = ledger.map(|ledger| {
        json!({
            "comparison": comparison,
            "baseline": ledger,
            "variant": versus.and_then(|side| side.ledger),
            "squares": ledger_squares,
        })
    });
    Ok(Results::Comparison(from_value(comparison)?, surveys.map(from_value).transpose()?))
}

/// One field of a saved value.
fn field(saved: &impl Serialize, name: &str) -> serde_json::Result<Value> {
    Ok(serde_json::to_value(saved)?[name].take())
}

fn summary<'a>(report: &'a Report, survey: Option<&Survey>) -> serde_json::Result<Summary<'a>> {
    let group = |figures| group(report.board(), figures);
    let bars = report.histogram().into_iter();
    Ok(Summary {
        report,
        median_rounds: report.median_rounds(),
        unfinished_rate: rate(report.unfinished_rate()),
        win_rates_by_bot: report.win_rates_by_bot().into_iter().map(rate).collect(),
        win_rates_by_position: report.win_rates_by_position().into_iter().map(rate).collect(),
        histogram: bars
            .map(|bar| json!({ "from": bar.rounds.start(), "to": bar.rounds.end(), "games": bar.games }))
            .collect(),
        ledger: survey.map(|survey| field(survey, "ledger")).transpose()?,
        groups: survey.map(|survey| survey.groups().into_iter().map(group).collect()),
    })
}

fn rate(rate: Rate) -> Value {
    json!({ "share": rate.share, "low": rate.low, "high": rate.high })
}

fn group(board: &Board, figures: GroupFigures) -> Value {
    json!({
        "group": figures.estate.name(board),
        "completed": rate(figures.completed),
        "built": rate(figures.built),
        "rent": figures.rent,
        "owner_wins": figures.owner_wins.map(rate),
    })
}

fn difference(difference: &Difference, any_cut_off: bool) -> Value {
    let measure = match difference.measure {
        Measure::Rounds => "rounds".to_owned(),
        Measure::Unfinished => "unfinished".to_owned(),
        Measure::Bot(bot) => format!("bot_{}", bot + 1),
        Measure::Position(position) => format!("position_{}", position + 1),
        other => format!("{other:?}"),
    };
    let mut row = tested(&measure, difference);
    row["measures_cut_off"] = json!(any_cut_off && difference.measure == Measure::Rounds);
    row
}

fn survey_difference(board: &Board, difference: &Difference<SurveyMeasure>) -> Value {
    let (measure, key, subject) = match difference.measure {
        SurveyMeasure::Completed(group) => ("completed", "group", json!(group.name(board))),
        SurveyMeasure::Built(group) => ("built", "group", json!(group.name(board))),
        SurveyMeasure::Rent(group) => ("rent", "group", json!(group.name(board))),
        SurveyMeasure::OwnerWins(group) => ("owner_wins", "group", json!(group.name(board))),
        SurveyMeasure::Ruins(square) => ("ruins", "square", json!(square)),
        other => return tested(&format!("{other:?}"), difference),
    };
    let mut row = tested(measure, difference);
    row[key] = subject;
    row
}

fn tested<M>(measure: &str, difference: &Difference<M>) -> Value {
    json!({
        "measure": measure,
        "baseline": difference.baseline,
        "versus": difference.variant,
        "noise": difference.noise,
        "exceeds_noise": difference.exceeds_noise(),
    })
}
