//! The tables of comparisons, sweeps and ladders.

use std::fmt::{self, Display, Formatter};

use game_patterns_files::inert;

use super::{bar, games_played, measure_name, name_prefix, rows, share, value_beside, value_of};
use crate::comparison::{Comparison, Difference};
use crate::ladder::{Ladder, Rung};
use crate::measure::Measure;
use crate::report::Report;
use crate::sweep::{Sweep, SweepStep};

const LUCK: &str = "Luck alone would mark any of these in at most about 5% of runs.";
const CUT_OFF: &str = "Some games were cut off, so wins, scores and counts depend on the cut-off.";

impl Display for Comparison {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (baseline, variant) = (self.baseline(), self.variant());
        writeln!(f, "Baseline: {}", what_differs(baseline, variant))?;
        writeln!(f, "Variant:  {}", what_differs(variant, baseline))?;
        writeln!(f, "Each side: {}\n", games_played(baseline))?;

        let heading = columns(["baseline", "variant", "change", "noise"]);
        let medians = [baseline, variant].map(|side| cell(side, &Measure::MedianLength));
        let first = [(String::new(), heading), ("median length".to_owned(), columns(medians))];
        let differences = self.differences();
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
        verdict(f, &differences, baseline.cut_off() + variant.cut_off())
    }
}

impl Display for Sweep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let steps = self.steps();
        let Some(SweepStep { report: first, value, .. }) = steps.first() else { return Ok(()) };
        let (setting, value) = (inert(&self.setting), inert(value));
        writeln!(f, "{}each {setting} against {value}", name_prefix(first))?;
        writeln!(f, "At each: {}\n", games_played(first))?;

        let mut measures: Vec<_> = steps.iter().flat_map(|step| step.report.measures()).collect();
        measures.sort();
        measures.dedup();
        let sides: Vec<_> = steps.iter().map(|step| step.report).collect();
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
        let cut_off = steps.iter().map(|step| step.report.cut_off()).sum();
        verdict(f, steps.iter().flat_map(|step| &step.differences), cut_off)
    }
}

impl Display for Ladder {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some(first) = self.rungs().first() else { return Ok(()) };
        writeln!(f, "{}skill or luck?", name_prefix(&first.report))?;
        writeln!(f, "On each rung: {}", games_played(&first.report))?;
        writeln!(f, "\nWins of each budget against the one before, with 95% intervals")?;
        let shows_skill = |rung: &&Rung| rung.wins().low > rung.fair_share();
        let row = |rung: &Rung| {
            let (wins, mark) = (rung.wins(), mark(shows_skill(&rung)));
            let name = format!("{} against {}", rung.budget, rung.against);
            (name, format!("{}{:<24}{mark}", share(wins), bar(wins.value)))
        };
        f.write_str(&rows(self.rungs().iter().map(row)))?;

        let (skilled, all) = (self.rungs().iter().filter(shows_skill).count(), self.rungs().len());
        let fair = 100.0 * first.fair_share();
        let beats = format!("clearly beats a fair share of {fair:.0}%");
        match skilled {
            0 => writeln!(f, "\nNo rung {beats}, though more games might show a small edge.")?,
            _ => writeln!(f, "\n* More thought {beats}: {skilled} of {all}.")?,
        }
        if self.rungs().iter().any(|rung| rung.report.cut_off() > 0) {
            writeln!(f, "{CUT_OFF}")?;
        }
        Ok(())
    }
}

/// A side's name, and whatever the lab can see that the other side does not share.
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

/// There can be dozens of these, and one that never differed would only bury the rest.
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

fn verdict<'a>(
    f: &mut Formatter<'_>,
    differences: impl IntoIterator<Item = &'a Difference>,
    cut_off: u64,
) -> fmt::Result {
    match differences.into_iter().filter(|difference| difference.exceeds_noise()).count() {
        0 => writeln!(f, "\nNo difference exceeds the noise.")?,
        1 => writeln!(f, "\n* 1 difference exceeds the noise.\n{LUCK}")?,
        count => writeln!(f, "\n* {count} differences exceed the noise.\n{LUCK}")?,
    }
    if cut_off > 0 { writeln!(f, "{CUT_OFF}") } else { Ok(()) }
}
