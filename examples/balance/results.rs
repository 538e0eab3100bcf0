//! The results of a run, as text, JSON or a picture. The lab draws the tables itself.

use std::io::Write;

use game_patterns::lab::{Estimate, Findings, Ladder, Measure, Report, Rung, Sweep};
use samples::Fallible;
use serde_json::{Value, json};

pub enum Results {
    Report(Report),
    Ladder(Ladder),
    HeadStarts(Sweep),
}

impl Results {
    /// The findings, and with `full` also the tables.
    pub fn write_text(&self, full: bool, out: &mut dyn Write) -> Fallible {
        match self {
            Self::Report(report) if full => write!(out, "{report}")?,
            Self::Report(report) => write!(out, "{}", report.findings())?,
            Self::Ladder(ladder) if full => write!(out, "{ladder}")?,
            Self::Ladder(ladder) => write!(out, "{}", ladder.findings())?,
            Self::HeadStarts(sweep) => {
                let usual = sweep.steps()[0].report;
                let advantage = Findings::from_iter(usual.findings().sentences().first().cloned());
                writeln!(out, "Is Pig fair?\n{advantage}")?;
                writeln!(out, "What head start should the second player get?")?;
                match full {
                    true => write!(out, "{sweep}\nWith no head start:\n{usual}")?,
                    false => write!(out, "{}", sweep.findings())?,
                }
            }
        }
        if !full {
            writeln!(out, "\nAdd --full for the tables.")?;
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut dyn Write) -> Fallible {
        let json = match self {
            Self::Report(report) => summary(report),
            Self::HeadStarts(sweep) => summary(sweep.steps()[0].report),
            Self::Ladder(ladder) => {
                let rungs: Vec<_> = ladder.rungs().iter().map(rung).collect();
                let mut top = rungs.last().cloned().unwrap_or_default();
                top["rungs"] = rungs.into();
                top
            }
        };
        Ok(writeln!(out, "{json}")?)
    }

    pub fn to_svg(&self) -> Option<String> {
        match self {
            Self::Report(_) => None,
            Self::Ladder(ladder) => Some(ladder.to_svg()),
            Self::HeadStarts(sweep) => sweep.to_svg(&Measure::PositionWins(0)),
        }
    }
}

fn summary(report: &Report) -> Value {
    let shares = |wins: Vec<Estimate>| Vec::from_iter(wins.iter().map(|wins| wins.value));
    let estimate = |measure| json!({ "measure": measure, "estimate": report.estimate(measure) });
    json!({
        "games": report.games(),
        "bots": report.bots(),
        "by_bot": shares(report.win_rates_by_bot()),
        "by_position": shares(report.win_rates_by_position()),
        "draws": report.draws(),
        "cut_off": report.cut_off(),
        "median_length": report.length_quantile(0.5),
        "choices_per_decision": report.choices_per_decision(),
        "estimates": Vec::from_iter(report.measures().map(estimate)),
        "report": report,
    })
}

fn rung(rung: &Rung) -> Value {
    let mut json = summary(&rung.report);
    json["budget"] = rung.budget.into();
    json["against"] = rung.against.into();
    json
}
