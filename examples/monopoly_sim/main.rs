//! Many whole games of Monopoly, to see who wins, how long they last and what a new rule changes.
//!
//! A game depends only on the seed and its number. So this plays a slice of the games at a time, on
//! any number of threads, and merges the slices' reports into exactly the report of the whole.
//!
//!     cargo run --release --example monopoly_sim -- --games 1000000

mod csv;
mod findings;
mod flags;
mod groups;
mod json;
mod one_game;
mod text;
mod versus;

use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::process::ExitCode;

use clap::Parser;
use csv::Csv;
use flags::{Flags, Plan};
use game_patterns::monopoly_lab::{Comparison, ExperimentError, GameRecord, MergeError, Report};
use game_patterns::monopoly_lab::{Survey, SurveyComparison};
use rayon::ThreadPoolBuilder;
use samples::Fallible;
use samples::output::Output;
use samples::progress;
use samples::progress::ProgressBar;

/// The number of games between checks that the CSV file is still being written.
const SLICE: u64 = 1 << 15;

/// The results of a run, without `--versus` and with it. A report from a file may have no survey.
#[expect(clippy::large_enum_variant, reason = "a run makes only one")]
enum Results {
    Report(Report, Option<Survey>),
    Comparison(Comparison, Option<SurveyComparison>),
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    samples::run(|out| {
        if let Some(number) = flags.narrate {
            return one_game::tell(&flags.plan()?, number, out);
        }
        let results =
            if flags.merge.is_empty() { simulate(&flags)? } else { json::merge(&flags.merge)? };
        match (&results, flags.json) {
            (Results::Report(report, survey), true) => json::report(report, survey.as_ref(), out),
            (Results::Comparison(both, surveys), true) => {
                json::comparison(both, surveys.as_ref(), out)
            }
            (_, false) => write_text(&results, &flags, out),
        }
    })
}

/// The findings come first. At a terminal the tables need `--full`.
fn write_text(results: &Results, flags: &Flags, out: &mut dyn Write) -> Fallible {
    let findings = match results {
        Results::Report(report, survey) => findings::of_report(report, survey.as_ref()),
        Results::Comparison(both, surveys) => findings::of_comparison(both, surveys.as_ref()),
    };
    writeln!(out, "{findings}")?;
    match results {
        _ if !flags.full && io::stdout().is_terminal() => {
            Ok(writeln!(out, "Add --full for the tables.")?)
        }
        Results::Report(report, survey) => text::report(report, survey.as_ref(), out),
        Results::Comparison(both, surveys) => {
            versus::comparison(both, surveys.as_ref(), flags.sides(), out)
        }
    }
}

fn simulate(flags: &Flags) -> Fallible<Results> {
    ThreadPoolBuilder::new().num_threads(flags.threads.unwrap_or(0).into()).build_global()?;
    let Plan { bots, baseline, variant, games } = flags.plan()?;
    let csv = |path| Csv::create(Output::create(path, &flags.inputs())?, bots);
    let watcher = Watcher {
        csv: flags.csv.as_deref().map(csv).transpose()?,
        progress: progress::bar(flags.games)?,
    };

    let Some(variant) = variant else {
        let survey = in_slices(games, watcher, Survey::merge, |games, watcher| {
            baseline.par_survey(games, |game| watcher.see(game, None))
        })?;
        return Ok(Results::Report(survey.report().clone(), Some(survey)));
    };
    let surveys = in_slices(games, watcher, SurveyComparison::merge, |games, watcher| {
        baseline.par_compare_surveys(&variant, games, |game, twin| watcher.see(game, Some(twin)))
    })?;
    Ok(Results::Comparison(surveys.comparison().clone(), Some(surveys)))
}

/// Plays `games` a slice at a time, so that a full disk stops a long run early.
fn in_slices<T>(
    games: Range<u64>,
    mut watcher: Watcher,
    merge: fn(&mut T, &T) -> Result<(), MergeError>,
    play: impl Fn(Range<u64>, &mut Watcher) -> Result<T, ExperimentError>,
) -> Fallible<T> {
    let slice = |first: u64| first..games.end.min(first + SLICE);
    let mut whole = play(slice(games.start), &mut watcher)?;
    for first in games.clone().step_by(SLICE as usize).skip(1) {
        watcher.csv.as_mut().map_or(Ok(()), Csv::check)?;
        merge(&mut whole, &play(slice(first), &mut watcher)?)?;
    }
    watcher.csv.map_or(Ok(()), Csv::finish)?;
    Ok(whole)
}

/// Everything that is updated after each game.
struct Watcher {
    csv: Option<Csv>,
    progress: ProgressBar,
}

impl Watcher {
    fn see(&mut self, game: &GameRecord, twin: Option<&GameRecord>) {
        if let Some(csv) = &mut self.csv {
            csv.add("baseline", game);
            if let Some(twin) = twin {
                csv.add("versus", twin);
            }
        }
        self.progress.inc(1);
    }
}
