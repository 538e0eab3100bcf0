//! The findings of one experiment.

use super::{Findings, a_fair_share, counted, percent, points, points_at_most};
use super::{short_list, warnings, with_interval};
use crate::estimate::Z;
use crate::measure::Measure;
use crate::parts::noise_limit;
use crate::report::Report;
use crate::text::{bot_name, mean, position_name};
use crate::wins::Share;

/// The most sentences about labels.
const LABEL_SENTENCES: usize = 3;

/// A bot, a position or a label, as the subject of a sentence.
struct Entrant {
    name: String,
    wins: Share,
}

impl Report {
    /// Which bot, position or label wins more than a fair share, and by how much. For a game for
    /// one, or a cooperative game, the mean score comes first.
    pub fn findings(&self) -> Findings {
        let standings = if self.has_winners() { self.who_wins() } else { vec![self.mean_score()] };
        let others = [self.own_means(), self.typical_game(), self.unused_actions()];
        standings.into_iter().chain(others.into_iter().flatten()).chain(warnings(&[self])).collect()
    }

    /// The number of tests that cover all bots, or all positions. With two seats one test does.
    pub(super) fn tests_of_seats(&self) -> usize {
        if self.bots().len() == 2 { 1 } else { self.bots().len() }
    }

    fn mean_score(&self) -> String {
        let score = mean(self.mean(&Measure::BotScore(0)));
        match self.bots().len() {
            1 => format!("The mean score is {score}."),
            _ => format!("The mean score is {score}. In every game all seats have the same score."),
        }
    }

    fn who_wins(&self) -> Vec<String> {
        let z = noise_limit(2 * self.tests_of_seats() + self.labels().count());
        let seats = |wins: fn(usize) -> Measure, name: &dyn Fn(usize) -> String| {
            let entrant = |place| Entrant { name: name(place), wins: self.share(&wins(place)) };
            self.extremes((0..self.bots().len()).map(entrant), z, self.bots().len() > 2)
        };
        let no_edge = |noun: &str, wins| {
            let (bound, fair) = (points_at_most(self.unfairness(wins, z)), a_fair_share(self));
            format!("No {noun} has a clear advantage: each is within {bound} of {fair}.")
        };
        let bots_differ = self.bots().iter().any(|name| *name != self.bots()[0]);
        let bots = seats(Measure::BotWins, &|bot| format!("bot {}", bot_name(self, bot)))
            .or_else(|| bots_differ.then(|| no_edge("bot", Measure::BotWins)));
        let positions = seats(Measure::PositionWins, &|it| format!("the {}", position_name(it)))
            .unwrap_or_else(|| no_edge("playing position", Measure::PositionWins));
        bots.into_iter().chain([positions]).chain(self.label_findings(z)).collect()
    }

    /// One sentence for each `with_wins_by` that has a clear effect, the largest effect first.
    fn label_findings(&self, z: f64) -> Vec<String> {
        let (mut clear, mut unclear, fair) = (Vec::new(), Vec::new(), self.fair_share());
        for name in &self.experiment.labellings {
            let entrant = |(by, label)| Entrant {
                name: format!("a seat with {by} \"{label}\""),
                wins: self.label_wins(by, label),
            };
            let entrants = || self.labels().filter(|(by, _)| by == name).map(entrant);
            let effects = entrants().filter(|it| it.wins.test(fair, z).is_ne());
            let size = effects.map(|it| (it.wins.value - fair).abs()).fold(0.0, f64::max);
            match self.extremes(entrants(), z, true) {
                Some(sentence) => clear.push((size, name.clone(), sentence)),
                None => unclear.push(name.clone()),
            }
        }
        clear.sort_by(|a, b| b.0.total_cmp(&a.0));
        let smaller = clear.split_off(clear.len().min(LABEL_SENTENCES));
        let smaller = short_list(smaller.into_iter().map(|(_, name, _)| name));
        let rest = [
            ("Wins also differ, by less,", smaller),
            ("Wins do not clearly differ", short_list(unclear)),
        ];
        let rest = rest.into_iter().filter(|(_, names)| !names.is_empty());
        let rest = rest.map(|(claim, names)| format!("{claim} by {names}."));
        clear.into_iter().map(|(_, _, sentence)| sentence).chain(rest).collect()
    }

    /// Names the entrant that is furthest above a fair share, and optionally the entrant that is
    /// furthest below it. Only clear differences count.
    fn extremes(
        &self,
        entrants: impl Iterator<Item = Entrant>,
        z: f64,
        with_lowest: bool,
    ) -> Option<String> {
        let fair = self.fair_share();
        let mut clear: Vec<_> = entrants.filter(|it| it.wins.test(fair, z).is_ne()).collect();
        clear.sort_by(|a, b| b.wins.value.total_cmp(&a.wins.value));
        let highest = clear.first().filter(|it| it.wins.value > fair);
        let lowest = clear.last().filter(|it| with_lowest && it.wins.value < fair);
        let wins = |Entrant { name, wins }: &Entrant| {
            let (first, rest) = name.split_at(1); // Our own word comes first, and it is ASCII.
            format!("{}{rest} wins {}", first.to_uppercase(), with_interval(wins.interval(Z)))
        };
        let main = highest.or(lowest)?;
        let side = if highest.is_some() { "above" } else { "below" };
        let (gap, fair) = (points(main.wins.value - fair), a_fair_share(self));
        let other = highest.and(lowest).map(|it| format!(" {}.", wins(it))).unwrap_or_default();
        Some(format!("{}, which is {gap} {side} {fair}.{other}", wins(main)))
    }

    fn own_means(&self) -> Option<String> {
        let own =
            |name: &String| format!("{name} {}", mean(self.mean(&Measure::Own(name.clone()))));
        let means = short_list(self.experiment.measures.iter().map(own));
        (!means.is_empty()).then(|| format!("The means for a game are: {means}."))
    }

    fn typical_game(&self) -> Option<String> {
        let median = counted(self.length_quantile(0.5)?.into(), "action");
        let draws = match self.share(&Measure::Draws).value {
            share if share > 0.0 && self.has_winners() => {
                format!(", and {} are draws", percent(share))
            }
            _ => String::new(),
        };
        Some(format!("In {}, the median length is {median}{draws}.", counted(self.games(), "game")))
    }

    fn unused_actions(&self) -> Option<String> {
        let unused = short_list(self.measures().filter_map(|measure| match measure {
            Measure::Action(kind) if self.count(measure) == 0 => Some(kind.clone()),
            _ => None,
        }));
        (!unused.is_empty()).then(|| format!("No bot ever takes these legal actions: {unused}."))
    }
}
