//! The findings of a ladder.

use std::cmp::Ordering;

use super::{Findings, a_fair_share, counted, points_at_most, short_list, warnings, with_interval};
use crate::ladder::{Ladder, Rung};
use crate::measure::Measure;
use crate::parts::noise_limit;
use crate::text::mean;

impl Ladder {
    /// Whether a larger budget wins more, on which rungs, and by how much.
    pub fn findings(&self) -> Findings {
        let reports: Vec<_> = self.rungs().iter().map(|rung| &rung.report).collect();
        let sentences = match self.rungs() {
            [] => Vec::new(),
            [first, ..] if reports.iter().any(|it| it.has_winners()) => self.skill_or_luck(first),
            [first, ..] => self.scores(first),
        };
        sentences.into_iter().chain(warnings(&reports)).collect()
    }

    fn skill_or_luck(&self, first: &Rung) -> Vec<String> {
        let (fair, rungs) = (a_fair_share(&first.report), self.rungs().len());
        let result = |rung: &Rung| {
            let Rung { budget, against, .. } = rung;
            format!("budget {budget} wins {} against budget {against}", with_interval(rung.wins()))
        };
        let by_wins = |a: &&Rung, b: &&Rung| a.wins().value.total_cmp(&b.wins().value);
        let mut sentences = Vec::new();
        if let Some(best) = self.rungs_with_skill().max_by(by_wins) {
            let (count, rungs) = (self.rungs_with_skill().count(), counted(rungs as u64, "rung"));
            sentences.push(format!(
                "Skill matters: the budget clearly beats {fair} on {count} of {rungs}."
            ));
            sentences.push(format!("The largest gain: {}.", result(best)));
            let top = self.rungs().last().filter(|top| top.budget != best.budget);
            sentences.extend(top.map(|top| format!("On the top rung, {}.", result(top))));
        } else {
            let z = noise_limit(rungs);
            let gain = |rung: &Rung| {
                rung.report.share(&Measure::BotWins(0)).interval(z).high - rung.fair_share()
            };
            let bound = points_at_most(self.rungs().iter().map(gain).fold(0.0, f64::max));
            sentences.push(format!(
                "No rung clearly beats {fair}. With {} on each rung, a gain of up to {bound} could \
                 be missed.",
                counted(first.report.games(), "game")
            ));
        }
        let worst = self.rungs_that_are(Ordering::Less).min_by(by_wins);
        sentences.extend(worst.map(|it| format!("One rung clearly loses: {}.", result(it))));
        sentences
    }

    fn scores(&self, first: &Rung) -> Vec<String> {
        let score = |rung: &Rung| {
            format!("{} at budget {}", mean(rung.report.mean(&Measure::BotScore(0))), rung.budget)
        };
        let scores = short_list(self.rungs().iter().rev().map(score));
        let why = match first.report.bots().len() {
            1 => {
                format!("A game for one has no opponent, so budget {} did not play.", first.against)
            }
            _ => "In every game all seats have the same score.".into(),
        };
        vec![
            format!("The mean score is {scores}."),
            why + " To test the differences in score, run a `Sweep` over the budgets.",
        ]
    }
}
