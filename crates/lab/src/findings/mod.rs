//! The answer in a few sentences, which is displayed before any table.

mod changes;
mod ladder;
mod report;

use std::fmt::{self, Display, Formatter};

use game_patterns_files::inert;

use crate::estimate::Estimate;
use crate::report::Report;

const LINE_WIDTH: usize = 80;

/// What some games showed, in a few sentences with the size of each effect. The most important
/// sentence is first. It displays as lines of up to 80 characters.
///
/// The sentences are for people, and their wording may change. An effect is called clear only
/// after a correction for the number of tests, so luck alone gives one in at most about 5% of runs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "summary", alias = "verdict")]
pub struct Findings(Vec<String>);

impl Findings {
    /// Each finding, without line breaks.
    pub fn sentences(&self) -> &[String] {
        &self.0
    }
}

/// Findings of your own. Control characters in them are escaped.
impl FromIterator<String> for Findings {
    fn from_iter<I: IntoIterator<Item = String>>(sentences: I) -> Self {
        Self(sentences.into_iter().map(|sentence| inert(&sentence)).collect())
    }
}

impl Display for Findings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for sentence in &self.0 {
            let mut column = 0;
            for word in sentence.split(' ') {
                let width = word.chars().count();
                let (gap, start) = match column {
                    0 => ("", 0),
                    _ if column + 1 + width > LINE_WIDTH => ("\n  ", 2),
                    _ => (" ", column + 1),
                };
                write!(f, "{gap}{word}")?;
                column = start + width;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

/// `53.5%`, with more decimals if a rare event would look like none.
fn percent(share: f64) -> String {
    let decimals = if share > 0.0 && share < 0.001 { 3 } else { 1 };
    format!("{:.decimals$}%", 100.0 * share)
}

/// The size of a difference between two shares.
fn points(difference: f64) -> String {
    percent(difference.abs()).replace('%', " points")
}

/// The same for an upper bound, which must not be rounded down.
fn points_at_most(difference: f64) -> String {
    points((1000.0 * difference).ceil() / 1000.0)
}

/// `53.5% (52.5 to 54.4)`.
fn with_interval(Estimate { value, low, high }: Estimate) -> String {
    format!("{} ({:.1} to {:.1})", percent(value), 100.0 * low, 100.0 * high)
}

fn a_fair_share(report: &Report) -> String {
    format!("a fair share of {}", percent(report.fair_share()).replace(".0", ""))
}

/// `1 game` or `2 games`.
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few items, and the number of the others.
fn short_list(items: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 4;
    let items: Vec<_> = items.into_iter().collect();
    match items.len() {
        ..=SHOWN => items.join(", "),
        count => format!("{} and {} more", items[..SHOWN].join(", "), count - SHOWN),
    }
}

/// What the reader must know before trusting the results of these reports.
fn warnings(reports: &[&Report]) -> impl Iterator<Item = String> + use<> {
    let total = |count: fn(&Report) -> u64| reports.iter().map(|it| count(it)).sum::<u64>();
    let (cut_off, overruled) = (total(Report::cut_off), total(Report::overruled));
    let cut_off = (cut_off > 0).then(|| {
        let share = percent(cut_off as f64 / total(Report::games) as f64);
        format!("{share} of the games were cut off, so the results depend on the cut-off.")
    });
    let overruled = (overruled > 0).then(|| {
        format!("A bot chose nothing legal {}, which suggests a bug.", counted(overruled, "time"))
    });
    cut_off.into_iter().chain(overruled)
}
