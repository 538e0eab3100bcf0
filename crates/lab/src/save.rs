//! Loading reports and comparisons. A value that passes these checks can be read and merged safely.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::comparison::{Comparison, Gaps};
use crate::limits::MAX_VALUE;
use crate::measure::Measure;
use crate::parts::GameNumbers;
use crate::report::{Report, Setup};
use crate::tally::{ONE, Sum, Sums, Tally};

const MOST_PARTS: i128 = MAX_VALUE as i128 * ONE as i128;

/// As a list, since JSON's keys can only be text.
impl Serialize for Sums {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

impl<'de> Deserialize<'de> for Sums {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(Vec::<(Measure, Sum)>::deserialize(deserializer)?.into_iter().collect()))
    }
}

impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Report")]
        struct Unchecked {
            experiment: Setup,
            ranges: GameNumbers,
            totals: Tally,
        }
        let Unchecked { experiment, ranges, totals } = Unchecked::deserialize(deserializer)?;
        experiment.check().map_err(D::Error::custom)?;
        let report = Self::new(experiment, ranges, totals).map_err(D::Error::custom)?;
        report.check().map_err(|flaw| D::Error::custom(format!("the report's {flaw}")))?;
        Ok(report)
    }
}

impl<'de> Deserialize<'de> for Comparison {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Comparison")]
        struct Unchecked {
            baseline: Report,
            variant: Report,
            gaps: Gaps,
        }
        let Unchecked { baseline, variant, gaps } = Unchecked::deserialize(deserializer)?;
        baseline.experiment.check_pairing(&variant.experiment).map_err(D::Error::custom)?;
        let both = Self { baseline, variant, gaps };
        both.check().map_err(|flaw| D::Error::custom(format!("the comparison's {flaw}")))?;
        Ok(both)
    }
}

type Checked = Result<(), &'static str>;

fn require(condition: bool, flaw: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(flaw) }
}

impl Sum {
    /// Whether this could be the sum of so many games, each with a `possible` number of parts.
    fn fits(&self, games: u64, possible: RangeInclusive<i128>) -> bool {
        let (count, most) = (u128::from(games), possible.end().unsigned_abs());
        let totals = possible.start() * i128::from(games)..=possible.end() * i128::from(games);
        totals.contains(&self.parts)
            && self.squares_high <= count * ((most * most) >> 64)
            && self.squares_low <= count * (most * most).min(u64::MAX.into())
    }
}

impl Report {
    /// Each check bounds the numbers that the later ones add and multiply.
    fn check(&self) -> Checked {
        let (Tally { sums, lengths, decisions, choices, overruled }, games) =
            (&self.totals, self.games());
        let fits = |(measure, sum): (&Measure, &Sum)| {
            self.possible(measure).is_some_and(|possible| sum.fits(games, possible))
        };
        require(sums.0.iter().all(fits), "sums are not those of its games")?;
        for wins in [Measure::BotWins, Measure::PositionWins] {
            let all: i128 = (0..self.bots().len()).map(|place| sums.get(&wins(place)).parts).sum();
            require(all == i128::from(ONE) * i128::from(games), "wins are not one a game")?;
        }
        require(sums.0.keys().all(|measure| self.has_seats(measure)), "wins outnumber its seats")?;

        let is_whole = sums.get(&Measure::CutOff).parts % i128::from(ONE) == 0;
        let finished = lengths.checked_count(0..=self.experiment.max_actions);
        let adds_up = is_whole && finished == Some(games - self.cut_off());
        require(adds_up, "lengths are not those of its games")?;
        let actions = games * u64::from(self.experiment.max_actions);
        let most_choices = u128::from(*decisions) * u128::from(u64::MAX);
        let fit = *decisions <= actions && *overruled <= actions && *choices <= most_choices;
        require(fit, "decisions do not fit its games")
    }

    /// The parts that one game can give a measure, if the experiment has it.
    fn possible(&self, measure: &Measure) -> Option<RangeInclusive<i128>> {
        use Measure::*;
        let Setup { bots, measures, labellings, max_actions, .. } = &self.experiment;
        let (any, up_to) = (-MOST_PARTS..=MOST_PARTS, |most: i128| 0..=most * i128::from(ONE));
        match measure {
            MedianLength | Longer => None,
            CutOff | Draws => Some(up_to(1)),
            BotWins(place) | PositionWins(place) => (*place < bots.len()).then(|| up_to(1)),
            BotScore(place) | PositionScore(place) => (*place < bots.len()).then_some(any),
            Own(name) => measures.contains(name).then_some(any),
            LabelWins { by, .. } => labellings.contains(by).then(|| up_to(1)),
            LabelSeats { by, .. } => labellings.contains(by).then(|| up_to(bots.len() as i128)),
            LabelCrossTerm { by, .. } => labellings.contains(by).then(|| up_to(bots.len() as i128)),
            Action(_) => Some(up_to((*max_actions).into())),
        }
    }

    /// Whether a label has had a seat, and at least one for each of its wins.
    fn has_seats(&self, measure: &Measure) -> bool {
        let (Measure::LabelWins { by, label } | Measure::LabelSeats { by, label }) = measure else {
            return true;
        };
        let seats = self.count(&Measure::LabelSeats { by: by.clone(), label: label.clone() });
        seats > 0 && self.totals.sums.get(measure).total() <= seats as f64
    }
}

impl Comparison {
    fn check(&self) -> Checked {
        let Self { baseline, variant, gaps } = self;
        require(baseline.ranges() == variant.ranges(), "two reports hold different games")?;
        let (ours, theirs, games) = (&baseline.totals.sums, &variant.totals.sums, variant.games());
        let longer = gaps.baseline_longer.saturating_add(gaps.variant_longer);
        require(longer <= games, "longer games outnumber its pairs")?;

        let mut measures: Vec<_> = ours.measures().chain(theirs.measures()).collect();
        measures.sort();
        measures.dedup();
        let fits = |(measure, gap): (&Measure, &Sum)| {
            gap.parts == theirs.get(measure).parts - ours.get(measure).parts
                && gap.fits(games, -2 * MOST_PARTS..=2 * MOST_PARTS)
        };
        let all_fit = gaps.sums.0.keys().eq(measures) && gaps.sums.0.iter().all(fits);
        require(all_fit, "gaps do not fit its reports")
    }
}
