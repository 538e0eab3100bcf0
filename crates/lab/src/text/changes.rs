//! The tables of comparisons, sweeps and ladders.

use std::fmt::{self, Display, Formatter};

use game_patterns_files::inert;

use super::{bar, games_played, is_informative, mean, measure_name, name_prefix, rows, share};
use super::{value_beside, value_of};
use crate::comparison::{Comparison, Difference};
use crate::ladder::{Ladder, Rung};
use crate::measure::Measure;
use crate::report::Report;
use crate::sweep::{Sweep, SweepStep};

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (baseline, variant) = (self.baseline(), self.variant());
        writeln!(f, "{}", self.findings())?;
        writeln!(f, "Baseline: {}", what_differs(baseline, variant))?;
        writeln!(f, "Variant:  {}", what_differs(variant, baseline))?;
        writeln!(f, "Each side: {}\n", games_played(baseline))?;

        let heading = columns(["baseline", "variant", "change", "noise"]);
        let medians = [baseline, variant].map(|side| cell(side, &Measure::MedianLength));
        let first = [(String::new(), heading), ("median length".to_owned(), columns(medians))];
        let mut differences = self.differences();
        differences.retain(|it| is_informative(&[baseline, variant], &it.measure));
        let row = |difference: &Difference| {
            let Difference { measure, noise, .. } = difference;
            let size = difference.baseline.abs().max(difference.variant.abs()).max(*noise);
            let [before, after, change, noise] =
                [difference.baseline, difference.variant, difference.change(), *noise]
                    .map(|value| value_beside(measure, value, size));
            let sign = if difference.change() > 0.0 { "+" } else { "" };
            let figures = columns([before, after, format!("{sign}{change}"), format!("±{noise}")]);
            (row_name(&[baseline, variant], measure), figures + mark(difference.exceeds_noise()))
        };
        let is_shown = |it: &&Difference| it.noise > 0.0 || !is_detail(&it.measure);
        let shown: Vec<_> = differences.iter().filter(is_shown).map(row).collect();
        let alike = differences.len() - shown.len();
        f.write_str(&rows(first.into_iter().chain(shown)))?;
        if alike > 0 {
            writeln!(f, "Rows of labels and actions left out, since no pair differed: {alike}")?;
        }
        legend(f, &differences)
    }
}

impl Display for Sweep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let steps = self.steps();
        let Some(SweepStep { report: first, value, .. }) = steps.first() else { return Ok(()) };
        let (setting, value) = (inert(&self.setting), inert(value));
        writeln!(f, "{}", self.findings())?;
        writeln!(f, "{}each {setting} against {value}", name_prefix(first))?;
        writeln!(f, "At each: {}\n", games_played(first))?;

        let mut measures: Vec<_> = steps.iter().flat_map(|step| step.report.measures()).collect();
        measures.sort();
        measures.dedup();
        let sides: Vec<_> = steps.iter().map(|step| step.report).collect();
        measures.retain(|measure| is_informative(&sides, measure));
        let cells = |cell: &dyn Fn(&SweepStep<'_>) -> String| columns(steps.iter().map(cell));
        let heading = (self.setting.clone(), cells(&|step| inert(step.value) + mark(false)));
        let row = |measure: &Measure| {
            let tested = if *measure == Measure::MedianLength { &Measure::Longer } else { measure };
            let marked = |step: &SweepStep<'_>| {
                let difference = step.differences.iter().find(|it| it.measure == *tested);
                cell(step.report, measure) + mark(difference.is_some_and(Difference::exceeds_noise))
            };
            (row_name(&sides, measure), cells(&marked))
        };
        f.write_str(&rows([heading].into_iter().chain(measures.into_iter().map(row))))?;
        legend(f, steps.iter().flat_map(|step| &step.differences))
    }
}

impl Display for Ladder {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(first) = self.rungs().first() else { return Ok(()) };
        writeln!(f, "{}\n{}skill or luck?", self.findings(), name_prefix(&first.report))?;
        writeln!(f, "On each rung: {}", games_played(&first.report))?;
        if first.report.bots().len() == 1 {
            let score = |rung: &Rung| mean(rung.report.mean(&Measure::BotScore(0)));
            let scores = self.rungs().iter().map(|rung| (rung.budget.to_string(), score(rung)));
            return write!(f, "\nMean score of each budget, with 95% intervals\n{}", rows(scores));
        }
        writeln!(f, "\nWins of each budget against the one before, with 95% intervals")?;
        let with_skill: Vec<_> = self.rungs_with_skill().collect();
        let row = |rung: &Rung| {
            let (wins, mark) = (rung.wins(), mark(with_skill.contains(&rung)));
            let name = format!("{} against {}", rung.budget, rung.against);
            (name, format!("{}{:<24}{mark}", share(wins), bar(wins.value)))
        };
        f.write_str(&rows(self.rungs().iter().map(row)))?;
        if with_skill.is_empty() { Ok(()) } else { f.write_str(LEGEND) }
    }
}

/// A side's name, and whatever the lab can see that differs from the other side.
fn what_differs(side: &Report, other: &Report) -> String {
    let (ours, theirs) = (&side.experiment, &other.experiment);
    let facts = [
        (!ours.name.is_empty()).then(|| ours.name.clone()),
        (ours.bots != theirs.bots).then(|| format!("bots {}", ours.bots.join(", "))),
        (ours.seed != theirs.seed).then(|| format!("seed {}", ours.seed)),
        (ours.max_actions != theirs.max_actions)
            .then(|| format!("cut off at {}", ours.max_actions)),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    if facts.is_empty() { "(no name)".into() } else { inert(&facts.join("; ")) }
}

/// There can be dozens of these rows, so a row that never differed is left out.
fn is_detail(measure: &Measure) -> bool {
    matches!(measure, Measure::LabelWins { .. } | Measure::LabelSeats { .. } | Measure::Action(_))
}

/// If the sides seat different bots, a bot's row has only its number.
fn row_name(sides: &[&Report], measure: &Measure) -> String {
    let same_bots = sides.iter().all(|side| side.bots() == sides[0].bots());
    match measure {
        Measure::BotWins(bot) if !same_bots => format!("wins of bot #{}", bot + 1),
        Measure::BotScore(bot) if !same_bots => format!("score of bot #{}", bot + 1),
        _ => measure_name(sides[0], measure),
    }
}

fn cell(report: &Report, measure: &Measure) -> String {
    value_of(measure, report.estimate(measure).map_or(0.0, |estimate| estimate.value))
}

fn columns(cells: impl IntoIterator<Item: Display>) -> String {
    cells.into_iter().map(|cell| format!(" {cell:>10}")).collect()
}

fn mark(is_marked: bool) -> &'static str {
    if is_marked { " *" } else { "  " }
}

const LEGEND: &str = "\n* More than luck explains. Luck alone marks a row in at most 5% of runs.\n";

fn legend<'a>(
    f: &mut Formatter<'_>,
    differences: impl IntoIterator<Item = &'a Difference>,
) -> fmt::Result {
    let any_is_marked = differences.into_iter().any(Difference::exceeds_noise);
    f.write_str(if any_is_marked { LEGEND } else { "\nNo difference exceeds the noise.\n" })
}
