//! A comparison as text: what was changed, what that did, and then each side's own report.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use game_patterns::monopoly::file::Edition;
use game_patterns::monopoly_lab::{
    Comparison, Difference, Measure, Report, SurveyComparison, SurveyMeasure,
};
use game_patterns_files::excerpt;
use samples::monopoly::columns::{currency, fit};
use samples::{Fallible, plain};

use crate::findings::TAIL;
use crate::text::{self, bot_name, position_name, rounds};

/// The most differing lines that are shown above a side.
const LINES_SHOWN: usize = 8;

const COLUMNS: [&str; 4] = ["baseline", "versus", "change", "noise"];

const NAME: usize = 22;

/// A group's or a square's name leaves no room for a verdict, so those rows show only if they have
/// one.
const LONG_NAME: usize = 40;

pub fn comparison(
    both: &Comparison,
    surveys: Option<&SurveyComparison>,
    files: Option<[&Path; 2]>,
    out: &mut dyn Write,
) -> Fallible {
    let sides = [both.baseline(), both.variant()];
    let names = match files {
        Some(files) => files.map(|file| plain(&file.display().to_string())),
        None => sides.map(|side| plain(side.board().name())),
    };
    let titles = [format!("Baseline: {}", names[0]), format!("Versus: {}", names[1])];
    for (side, title) in titles.iter().enumerate() {
        writeln!(out, "{title}")?;
        what_differs(sides[side], sides[1 - side], out)?;
    }
    let mut marked = differences(both, out)?;
    if let Some(surveys) = surveys {
        marked += survey_differences(surveys, out)?;
    }
    match marked {
        0 => writeln!(out, "\nNo difference exceeds the noise.")?,
        1 => writeln!(out, "\n1 difference exceeds the noise.")?,
        count => writeln!(out, "\n{count} differences exceed the noise.")?,
    }
    writeln!(out, "Luck alone would mark any row of a table in at most about 5% of runs.")?;

    let surveys =
        [SurveyComparison::baseline, SurveyComparison::variant].map(|side| surveys.map(side));
    for (side, title) in titles.iter().enumerate() {
        writeln!(out, "\n== {title} ==")?;
        text::report(sides[side], surveys[side].as_ref(), out)?;
    }
    Ok(())
}

/// The lines of a side's complete rule file that the other's lacks.
fn what_differs(side: &Report, other: &Report, out: &mut dyn Write) -> Fallible {
    let [ours, theirs] = [side, other].map(|side| Edition::new(side.board(), *side.rules()));
    if ours == theirs {
        return Ok(writeln!(out, "  (the same board and rules)")?);
    }
    let (Ok(ours), Ok(theirs)) = (ours.to_toml(), theirs.to_toml()) else {
        return Ok(writeln!(out, "  (too large to say what differs)")?);
    };
    let theirs: BTreeSet<_> = theirs.lines().collect();
    let lines: Vec<_> = ours.lines().filter(|line| !theirs.contains(line)).collect();
    for line in lines.iter().take(LINES_SHOWN) {
        writeln!(out, "  {}", excerpt(line.trim()))?;
    }
    match lines.len() {
        0 => writeln!(out, "  (no line that the other side lacks)")?,
        1..=LINES_SHOWN => {}
        count => writeln!(out, "  and {} more", count - LINES_SHOWN)?,
    }
    Ok(())
}

/// Gives how many of them exceed the noise.
fn differences(both: &Comparison, out: &mut dyn Write) -> Fallible<usize> {
    let (baseline, variant) = (both.baseline(), both.variant());
    writeln!(out, "\n== Differences, in {} games on the same seeds ==", baseline.games())?;
    writeln!(out, "{}", line("", COLUMNS, false))?;
    let mut marked = 0;
    for (name, share) in [("median rounds", 0.5), ("90% end within", TAIL)] {
        let [from, to] = [baseline, variant].map(|side| side.rounds_quantile(share));
        let change =
            from.zip(to).map(|(from, to)| format!("{:+}", i64::from(to) - i64::from(from)));
        let cells: [&str; 4] = [&rounds(from), &rounds(to), &change.unwrap_or_default(), ""];
        writeln!(out, "{}", line(name, cells, both.quantiles_differ(share)))?;
        marked += usize::from(both.quantiles_differ(share));
    }

    let mut differences = both.differences();
    if baseline.unfinished() + variant.unfinished() > 0 {
        // The mean would then measure the round limit, and not the rules.
        differences.retain(|difference| difference.measure != Measure::Rounds);
    }
    differences.sort_by_key(|difference| difference.measure != Measure::Unfinished);
    for difference in &differences {
        writeln!(out, "{}", row(baseline, difference))?;
    }
    Ok(marked + differences.iter().filter(|difference| difference.exceeds_noise()).count())
}

/// Shows only those that exceed the noise, and gives how many they are.
fn survey_differences(surveys: &SurveyComparison, out: &mut dyn Write) -> Fallible<usize> {
    let (board, all) = (surveys.comparison().baseline().board(), surveys.differences());
    let marked: Vec<_> = all.iter().filter(|difference| difference.exceeds_noise()).collect();
    writeln!(
        out,
        "\nMeasures of groups and squares that exceed the noise: {} of {}",
        marked.len(),
        all.len()
    )?;
    if !marked.is_empty() {
        writeln!(out, "{}", line(&fit("", LONG_NAME), COLUMNS, false))?;
    }
    let rent = format!("rent a game, in {}", currency(board));
    for difference in &marked {
        let (subject, measure, scale) = match difference.measure {
            SurveyMeasure::Completed(group) => (group.name(board), "% completed", 100.0),
            SurveyMeasure::Built(group) => (group.name(board), "% built on", 100.0),
            SurveyMeasure::Rent(group) => (group.name(board), rent.as_str(), 1.0),
            SurveyMeasure::OwnerWins(group) => (group.name(board), "% won by its owner", 100.0),
            SurveyMeasure::Ruins(id) => (board[id].name.as_str(), "ruins in 100 games", 100.0),
            _ => ("", "another measure", 1.0),
        };
        let name = fit(&format!("{} {measure}", fit(subject, 18)), LONG_NAME);
        let cells = cells(difference, scale);
        writeln!(out, "{}", line(&name, cells.each_ref().map(String::as_str), false))?;
    }
    Ok(marked.len())
}

fn row(report: &Report, difference: &Difference) -> String {
    let (name, scale) = match difference.measure {
        Measure::Rounds => ("rounds a game".to_owned(), 1.0),
        Measure::Unfinished => ("% cut off".to_owned(), 100.0),
        Measure::Bot(bot) => (format!("% won by {}", bot_name(report, bot)), 100.0),
        Measure::Position(position) => (format!("% won by {}", position_name(position)), 100.0),
        other => (format!("{other:?}"), 1.0),
    };
    let cells = cells(difference, scale);
    line(&name, cells.each_ref().map(String::as_str), difference.exceeds_noise())
}

fn cells<M>(difference: &Difference<M>, scale: f64) -> [String; 4] {
    [
        format!("{:.2}", scale * difference.baseline),
        format!("{:.2}", scale * difference.variant),
        format!("{:+.2}", scale * difference.change()),
        format!("±{:.2}", scale * difference.noise),
    ]
}

fn line(name: &str, cells: [&str; 4], exceeds_noise: bool) -> String {
    let cells = cells.map(|cell| format!(" {cell:>9}")).concat();
    let verdict = if exceeds_noise { "  exceeds noise" } else { "" };
    format!("{name:<NAME$}{cells}{verdict}").trim_end().to_owned()
}
