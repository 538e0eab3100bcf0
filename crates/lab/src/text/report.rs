//! One experiment's tables.

use std::fmt::{self, Display, Formatter};

use game_patterns_files::inert;

use super::{bar, bot_name, games_played, is_informative, mean, measure_name};
use super::{name_prefix, position_name, rows, share};
use crate::estimate::Estimate;
use crate::measure::Measure;
use crate::parts::lengths::Bar;
use crate::report::Report;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}{}", self.findings(), name_prefix(self), games_played(self))?;
        if self.has_winners() {
            self.wins(f)?;
        } else {
            let score = (self.bots().join(", "), mean(self.mean(&Measure::BotScore(0))));
            write!(f, "\nMean score, with its 95% interval\n{}", rows([score]))?;
        }
        if !self.experiment.measures.is_empty() {
            let row = |name: &String| (name.clone(), mean(self.mean(&Measure::Own(name.clone()))));
            write!(f, "\nMeans for a game\n{}", rows(self.experiment.measures.iter().map(row)))?;
        }
        self.endings(f)?;
        self.lengths(f)?;
        self.actions(f)
    }
}

impl Report {
    fn wins(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scores = if self.scores_repeat_wins() { "" } else { " and mean score" };
        writeln!(f, "\nWins{scores} by bot, with 95% intervals")?;
        self.standings(f, |bot| bot_name(self, bot), Measure::BotWins, Measure::BotScore)?;
        writeln!(f, "\nBy playing position")?;
        self.standings(f, position_name, Measure::PositionWins, Measure::PositionScore)?;
        for name in &self.experiment.labellings {
            let row = |(label, wins): (&str, Estimate)| {
                let seats = self.label_wins(name, label).trials;
                (label.to_owned(), format!("{}{:<24} of {seats}", share(wins), bar(wins.value)))
            };
            let wins = rows(self.win_rates_by(name).into_iter().map(row));
            write!(f, "\nHow often a seat wins, by {}\n{wins}", inert(name))?;
        }
        Ok(())
    }

    fn standings(
        &self,
        f: &mut Formatter<'_>,
        name: impl Fn(usize) -> String,
        wins: fn(usize) -> Measure,
        score: fn(usize) -> Measure,
    ) -> fmt::Result {
        let row = |place| {
            let (wins, score) = (self.mean(&wins(place)), self.mean(&score(place)));
            let score = if self.scores_repeat_wins() { String::new() } else { mean(score) };
            (name(place), format!("{}{:<24} {score}", share(wins), bar(wins.value)))
        };
        f.write_str(&rows((0..self.bots().len()).map(row)))
    }

    fn endings(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let row = |measure: &Measure| {
            let figures = format!("{}{}", share(self.mean(measure)), self.count(measure));
            (measure_name(self, measure), figures)
        };
        let endings = [Measure::Draws, Measure::CutOff];
        let endings = endings.iter().filter(|ending| is_informative(&[self], ending));
        write!(f, "\nEndings\n{}", rows(endings.map(row)))?;
        if self.cut_off() > 0 {
            let limit = self.experiment.max_actions;
            writeln!(f, "A game is cut off after {limit} actions, and scored as it stands.")?;
        }
        Ok(())
    }

    fn lengths(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [least, low, median, high, most] = [0.05, 0.25, 0.5, 0.75, 0.95].map(|share| {
            self.length_quantile(share).map_or("cut off".into(), |length| length.to_string())
        });
        writeln!(f, "\nLength in actions: median {median}")?;
        writeln!(f, "  middle half {low} to {high}, middle 90% {least} to {most}")?;
        let bars = self.histogram();
        let tallest = bars.iter().map(|bar| bar.games).fold(1, u64::max);
        let row = |one: &Bar| {
            let (first, last) = (one.lengths.start(), one.lengths.end());
            let name = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let percent = 100.0 * one.games as f64 / self.games() as f64;
            (name, format!("{percent:>6.2}%  {}", bar(one.games as f64 / tallest as f64)))
        };
        f.write_str(&rows(bars.iter().skip_while(|bar| bar.games == 0).map(row)))
    }

    fn actions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kinds = self.measures().filter_map(|measure| match measure {
            Measure::Action(kind) => Some((kind, self.mean(measure))),
            _ => None,
        });
        let kinds: Vec<_> = kinds.collect();
        let all: f64 = kinds.iter().map(|(_, taken)| taken.value).sum();
        let row = |&(kind, taken): &(&String, Estimate)| match taken.value {
            0.0 => (kind.clone(), "offered, and never taken".to_owned()),
            _ => (kind.clone(), format!("{:<26}{}", mean(taken), bar(taken.value / all))),
        };
        write!(f, "\nActions in a game, by kind\n{}", rows(kinds.iter().map(row)))?;
        if kinds.len() == 1 && self.choices_per_decision() != Some(1.0) {
            writeln!(f, "All actions have one kind. To separate them, use `with_action_kinds`.")?;
        }
        if let Some(choices) = self.choices_per_decision() {
            writeln!(f, "Choices per decision: {choices:.2}")?;
        }
        Ok(())
    }
}
