//! The findings of a comparison and of a sweep.

use std::cmp::Reverse;
use std::iter::repeat;

use super::{Findings, a_fair_share, counted, percent, points, points_at_most};
use super::{short_list, warnings, with_interval};
use crate::comparison::{Comparison, Difference};
use crate::measure::Measure;
use crate::parts::{lengths_differ, noise_limit};
use crate::report::Report;
use crate::sweep::{Sweep, SweepStep};
use crate::text::{bot_name, is_informative, mean, measure_name, position_name, value_beside};

/// The most sentences about clear differences. The table marks the others.
const EFFECT_SENTENCES: usize = 4;

/// One variant against the baseline.
struct Change<'a> {
    /// How a sentence about it begins.
    opening: String,
    sides: [&'a Report; 2],
    differences: &'a [Difference],
}

impl Comparison {
    /// What the variant clearly changes, and by how much.
    pub fn findings(&self) -> Findings {
        let sides = [self.baseline(), self.variant()];
        let name = Some(sides[1].name()).filter(|name| !["", sides[0].name()].contains(name));
        let opening = name.map_or("In the variant".into(), |name| format!("With \"{name}\""));
        let changes = [Change { opening, sides, differences: &self.differences() }];
        effects(&changes).into_iter().chain(warnings(&sides)).collect()
    }
}

impl Sweep {
    /// The [fairest](Self::fairest) value and how far from fair it may be, and then what the setting
    /// clearly changes. For a game for one, the highest and lowest mean scores come first.
    pub fn findings(&self) -> Findings {
        let (steps, setting) = (self.steps(), &self.setting);
        let Some((first, others)) = steps.split_first() else { return Findings(Vec::new()) };
        let changes = Vec::from_iter(others.iter().map(|step| Change {
            opening: format!("From {setting} {} to {}", first.value, step.value),
            sides: [first.report, step.report],
            differences: &step.differences,
        }));
        let reports: Vec<_> = steps.iter().map(|step| step.report).collect();
        let best = match self.fairest().filter(|_| reports.iter().any(|it| it.has_winners())) {
            Some(fairest) => self.how_fair(&fairest, &steps),
            None => Vec::from_iter(self.score_range(&steps)),
        };
        best.into_iter().chain(effects(&changes)).chain(warnings(&reports)).collect()
    }

    fn how_fair(&self, fairest: &SweepStep<'_>, steps: &[SweepStep<'_>]) -> Vec<String> {
        let (setting, SweepStep { value, report, .. }) = (&self.setting, fairest);
        // The fairest step was chosen for its result, so the bound must hold for all steps at once.
        let z = noise_limit(steps.len() * report.tests_of_seats());
        let is_unfair = |report: &Report| {
            let wins = |position| report.share(&Measure::PositionWins(position));
            (0..report.bots().len()).any(|it| wins(it).test(report.fair_share(), z).is_ne())
        };
        let first_wins = with_interval(report.mean(&Measure::PositionWins(0)));
        let bound = points_at_most(report.unfairness(Measure::PositionWins, z));
        let verdict = if is_unfair(report) { "is clearly not fair, and " } else { "" };
        let mut sentences = vec![format!(
            "The fairest {setting} in these games is {value}: the 1st to move wins {first_wins}. \
             It {verdict}may be up to {bound} from {}.",
            a_fair_share(report)
        )];
        let rivals = steps.iter().filter(|step| step.value != *value && !is_unfair(step.report));
        let rivals = short_list(rivals.map(|step| step.value.to_owned()));
        if !rivals.is_empty() {
            sentences.push(format!("More games are needed to judge {setting} {rivals}."));
        }
        sentences
    }

    fn score_range(&self, steps: &[SweepStep<'_>]) -> Option<String> {
        let score = |step: &SweepStep<'_>| step.report.mean(&Measure::BotScore(0));
        let mut steps: Vec<_> = steps.iter().collect();
        steps.sort_by(|a, b| score(b).value.total_cmp(&score(a).value));
        let [highest, lowest] = [steps.first()?, steps.last()?]
            .map(|step| format!("{} at {} {}", mean(score(step)), self.setting, step.value));
        Some(format!("The highest mean score is {highest}, and the lowest is {lowest}."))
    }
}

/// The largest clear difference of each kind, then the longest games, and then what did not change.
fn effects(changes: &[Change<'_>]) -> Vec<String> {
    let mut all = Vec::from_iter(changes.iter().flat_map(|it| repeat(it).zip(it.differences)));
    all.retain(|(change, it)| is_informative(&change.sides, &it.measure));
    let mut clear: Vec<_> = all.iter().filter(|(_, it)| it.exceeds_noise()).collect();
    // With two seats both win rates change by the same size. Rounding lets the first seat lead.
    clear.sort_by_key(|(_, it)| (priority(&it.measure), Reverse((1e9 * size(it)).round() as i128)));
    clear.dedup_by_key(|(_, it)| priority(&it.measure));

    let shown = clear.iter().take(EFFECT_SENTENCES);
    let mut sentences: Vec<_> = shown.map(|(change, it)| change.describe(it)).collect();
    if !clear.iter().any(|(_, it)| it.measure == Measure::Longer) {
        sentences.extend(changes.iter().rev().find_map(|change| change.tail(changes.len())));
    }
    if clear.len() > EFFECT_SENTENCES {
        sentences.push("The full table marks more differences.".into());
    } else if let ([], [change, ..]) = (&sentences[..], changes) {
        let games = counted(change.sides[0].games(), "pair");
        sentences.push(format!("Nothing clearly changes in {games} of games."));
    }
    // The reader needs to know how large a change in the main result could have been missed.
    let main = all.iter().map(|&(_, it)| it).filter(|it| priority(&it.measure).0 <= 1);
    if main.clone().all(|it| !it.exceeds_noise())
        && let Some(largest) = main.max_by(|a, b| size(a).total_cmp(&size(b)))
    {
        sentences.push(match largest.noise {
            0.0 => "The win rates are the same in every pair of games.".into(),
            noise => format!(
                "No win rate clearly changes: the largest change is {}, and luck explains up to {}.",
                points(largest.change()),
                points(noise)
            ),
        });
    }
    sentences
}

/// A designer asks first who wins, and last which actions are taken. Each of the user's measures
/// has its own unit, so they are ordered by name and not by size.
fn priority(measure: &Measure) -> (u8, &str) {
    let rank = match measure {
        Measure::PositionWins(_) => 0,
        Measure::BotWins(_) => 1,
        Measure::CutOff => 2,
        Measure::BotScore(_) => 3,
        Measure::LabelWins { .. } => 4,
        Measure::Longer => 5,
        Measure::Draws => 6,
        Measure::Own(name) => return (7, name),
        Measure::PositionScore(_) => 8,
        Measure::Action(_) => 9,
        _ => 10,
    };
    (rank, "")
}

fn size(difference: &Difference) -> f64 {
    difference.change().abs()
}

impl Change<'_> {
    fn describe(&self, difference: &Difference) -> String {
        let &Difference { ref measure, baseline, variant, .. } = difference;
        let opening = &self.opening;
        if *measure == Measure::Longer {
            let ([longer, shorter], change) =
                ([variant, baseline].map(percent), self.quantile_change(0.5));
            let pairs = format!("longer in {longer} of the pairs and shorter in {shorter}");
            return format!("{opening}, the game is {pairs}. The median {change}.");
        }
        let figure = |value: f64| value_beside(measure, value, baseline.abs().max(variant.abs()));
        let [before, after, by] = match measure.is_share() {
            true => [percent(baseline), percent(variant), points(size(difference))],
            false => [baseline, variant, size(difference)].map(figure),
        };
        let verb = if variant > baseline { "rises" } else { "falls" };
        format!("{opening}, {} {verb} by {by}, from {before} to {after}.", self.subject(measure))
    }

    fn subject(&self, measure: &Measure) -> String {
        let [baseline, variant] = self.sides;
        let bot = |bot: usize| match baseline.bots().get(bot) == variant.bots().get(bot) {
            true => format!("bot {}", bot_name(baseline, bot)),
            false => format!("bot #{}", bot + 1),
        };
        match measure {
            Measure::PositionWins(it) => format!("the win rate of the {}", position_name(*it)),
            Measure::BotWins(it) => format!("the win rate of {}", bot(*it)),
            Measure::PositionScore(it) => format!("the mean score of the {}", position_name(*it)),
            Measure::BotScore(_) if !baseline.has_winners() && !variant.has_winners() => {
                "the mean score".into()
            }
            Measure::BotScore(it) => format!("the mean score of {}", bot(*it)),
            Measure::CutOff => "the share of games that are cut off".into(),
            Measure::Draws => "the share of draws".into(),
            Measure::LabelWins { by, label } => format!("the share of wins for {by} \"{label}\""),
            Measure::Action(kind) => format!("the number of \"{kind}\" actions in a game"),
            _ => format!("the mean of \"{}\"", measure_name(baseline, measure)),
        }
    }

    /// A change can leave most games as they were, and still make the longest games much longer.
    fn tail(&self, tests: usize) -> Option<String> {
        let z = noise_limit(tests);
        let tails = self.sides.map(|side| {
            (side.totals.lengths.interval(0.9, side.games(), z), side.experiment.max_actions)
        });
        let word = if tails[1].0.value > tails[0].0.value { "longer" } else { "shorter" };
        let change = self.quantile_change(0.9);
        lengths_differ(tails).then(|| {
            format!("{}, the longest games are {word}: the 90th percentile {change}.", self.opening)
        })
    }

    fn quantile_change(&self, share: f64) -> String {
        let lengths = self.sides.map(|side| side.length_quantile(share));
        let [before, after] =
            lengths.map(|it| it.map_or("the cut-off".into(), |it| it.to_string()));
        match before == after {
            true => format!("length in actions stays at {before}"),
            false => format!("length in actions goes from {before} to {after}"),
        }
    }
}
