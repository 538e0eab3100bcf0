//! What a run found out, as text, JSON or a picture. The lab draws the tables itself.

use std::io::Write;

use game_patterns::lab::{Estimate, Ladder, Measure, Report, Rung, Sweep, SweepStep};
use samples::Fallible;
use serde_json::{Value, json};

pub enum Findings {
    Report(Report),
    Ladder(Ladder),
    HeadStarts(Sweep),
}

impl Findings {
    pub fn write_text(&self, out: &mut dyn Write) -> Fallible {
        match self {
            Self::Report(report) => Ok(write!(out, "{report}")?),
            Self::Ladder(ladder) => Ok(write!(out, "{ladder}")?),
            Self::HeadStarts(sweep) => answer(sweep, out),
        }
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

fn answer(sweep: &Sweep, out: &mut dyn Write) -> Fallible {
    let steps = sweep.steps();
    let first_wins = |step: &SweepStep| step.report.win_rates_by_position()[0];
    writeln!(out, "Is Pig fair? If not, what head start should the second player get?\n")?;
    writeln!(out, "{}\n{sweep}", steps[0].report)?;

    let Estimate { value, low, high, .. } = first_wins(&steps[0]);
    let [value, low, high] = [value, low, high].map(|share| 100.0 * share);
    writeln!(
        out,
        "With no head start, the first player wins {value:.1}% ({low:.1} to {high:.1})."
    )?;
    let fair = steps.iter().filter(|step| first_wins(step).covers(0.5));
    let fair: Vec<_> = fair.map(|step| step.value).collect();
    match fair.len() {
        0 => writeln!(out, "None of these head starts is exactly fair.")?,
        _ => writeln!(
            out,
            "Fair, as far as these games can tell: a head start of {}.",
            fair.join(" or ")
        )?,
    }
    Ok(())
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
