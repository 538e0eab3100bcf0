//! Sweeps and ladders as pictures: a point for each step, with its interval.

use std::fmt::{self, Display, Formatter};

use crate::estimate::Estimate;
use crate::ladder::{Ladder, Rung};
use crate::measure::Measure;
use crate::parts::XmlText;
use crate::sweep::{Sweep, SweepStep};
use crate::text::{measure_name, name_prefix, value_of};

/// The edges of the plot, which widens if its points need the room.
const LEFT: f64 = 80.0;
const TOP: f64 = 76.0;
const BOTTOM: f64 = 330.0;
const LEAST_WIDTH: f64 = 540.0;
const POINT_WIDTH: f64 = 90.0;
/// The most gaps between the lines of the grid, before it is widened to round numbers.
const GRID_GAPS: f64 = 6.0;
const INK: &str = "#1c1917";
const FAINT: &str = "#57534e";
const DATA: &str = "#c2410c";
/// A white outline, so that text stays readable on top of a line.
const HALO: &str = r#"stroke="white" stroke-width="5" paint-order="stroke""#;

impl Sweep {
    /// A picture of one measure at each value, unless no step has that measure.
    pub fn to_svg(&self, measure: &Measure) -> Option<String> {
        let steps = self.steps();
        let report = steps.iter().find(|step| step.report.estimate(measure).is_some())?.report;
        let point = |step: &SweepStep<'_>| Point {
            label: step.value.to_owned(),
            estimate: step.report.estimate(measure).unwrap_or_else(|| step.report.mean(measure)),
        };
        let by_seat = matches!(measure, Measure::BotWins(_) | Measure::PositionWins(_));
        let chart = Chart {
            title: name_prefix(steps[0].report) + &measure_name(report, measure),
            games: report.games(),
            axis: &self.setting,
            measure,
            points: steps.iter().map(point).collect(),
            fair_share: by_seat.then(|| report.fair_share()),
        };
        Some(chart.to_string())
    }
}

impl Ladder {
    /// A picture of each rung's wins, beside the fair share. For a game for one it shows scores.
    pub fn to_svg(&self) -> String {
        let first = self.rungs().first();
        let is_solo = first.is_some_and(|rung| rung.report.bots().len() == 1);
        let (measure, title) = match is_solo {
            true => (&Measure::BotScore(0), "mean score of each budget"),
            false => (&Measure::BotWins(0), "wins of each budget against the one before"),
        };
        let point = |Rung { budget, against, report }: &Rung| Point {
            label: if is_solo { budget.to_string() } else { format!("{budget} v {against}") },
            estimate: report.mean(measure),
        };
        let name = first.map(|rung| name_prefix(&rung.report)).unwrap_or_default();
        let chart = Chart {
            title: name + title,
            games: first.map_or(0, |rung| rung.report.games()),
            axis: "budgets",
            measure,
            points: self.rungs().iter().map(point).collect(),
            fair_share: first.filter(|_| !is_solo).map(Rung::fair_share),
        };
        chart.to_string()
    }
}

struct Chart<'a> {
    title: String,
    games: u64,
    axis: &'a str,
    measure: &'a Measure,
    points: Vec<Point>,
    fair_share: Option<f64>,
}

struct Point {
    label: String,
    estimate: Estimate,
}

/// The vertical axis, from `lowest` to `highest` times a round `step`.
struct Scale {
    lowest: i64,
    highest: i64,
    step: f64,
}

impl Scale {
    fn covering(values: impl Iterator<Item = f64> + Clone) -> Self {
        let values = values.filter(|value| value.is_finite());
        let low = values.clone().reduce(f64::min).unwrap_or(0.0);
        let high = values.reduce(f64::max).unwrap_or(0.0);
        let span = if high > low { high - low } else { high.abs().max(1.0) };
        let powers = std::iter::successors(Some(1e-6), |power| Some(power * 10.0));
        let mut steps = powers.flat_map(|power| [power, 2.0 * power, 5.0 * power]);
        let step = steps.find(|step| step * GRID_GAPS >= span).unwrap_or(span);
        // The small tolerance keeps rounding from adding a line past 100%.
        let lowest = (low / step + 1e-9).floor() as i64;
        Self { lowest, highest: ((high / step - 1e-9).ceil() as i64).max(lowest + 1), step }
    }

    /// An infinite value lies on the plot's edge.
    fn y(&self, value: f64) -> f64 {
        let part = (value / self.step - self.lowest as f64) / (self.highest - self.lowest) as f64;
        BOTTOM - part.clamp(0.0, 1.0) * (BOTTOM - TOP)
    }
}

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let right = LEFT + LEAST_WIDTH.max(POINT_WIDTH * self.points.len() as f64);
        let (width, height) = (right + 24.0, BOTTOM + 60.0);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
<text x="16" y="28" font-size="17" font-weight="bold" fill="{INK}">{}</text>"#,
            XmlText(&self.title)
        )?;
        let note = format!("{} games at each point, with 95% intervals", self.games);
        text(f, 16.0, 48.0, "start", FAINT, &note)?;
        text(f, (LEFT + right) / 2.0, BOTTOM + 46.0, "middle", FAINT, self.axis)?;

        let estimates = self.points.iter().map(|point| point.estimate);
        let values = estimates.flat_map(|Estimate { value, low, high }| [value, low, high]);
        let scale = Scale::covering(values.chain(self.fair_share));
        self.grid(f, &scale, right)?;
        self.plot(f, &scale, right)?;
        writeln!(f, "</svg>")
    }
}

impl Chart<'_> {
    fn grid(&self, f: &mut Formatter<'_>, scale: &Scale, right: f64) -> fmt::Result {
        for line in scale.lowest..=scale.highest {
            let value = line as f64 * scale.step;
            let y = scale.y(value);
            writeln!(f, r##"<path d="M{LEFT} {y:.1}H{right}" stroke="#e7e5e4"/>"##)?;
            let (times, unit) = if self.measure.is_share() { (100.0, "%") } else { (1.0, "") };
            let round = format!("{:.6}", value * times);
            let label = round.trim_end_matches('0').trim_end_matches('.').to_owned() + unit;
            text(f, LEFT - 8.0, y + 4.0, "end", FAINT, &label)?;
        }
        let Some(y) = self.fair_share.map(|share| scale.y(share)) else { return Ok(()) };
        writeln!(
            f,
            r#"<path d="M{LEFT} {y:.1}H{right}" stroke="{FAINT}" stroke-dasharray="5 4"/>"#
        )?;
        text(f, LEFT + 2.0, y - 5.0, "start", FAINT, "fair")
    }

    fn plot(&self, f: &mut Formatter<'_>, scale: &Scale, right: f64) -> fmt::Result {
        let room = (right - LEFT) / self.points.len() as f64;
        for (place, Point { label, estimate }) in self.points.iter().enumerate() {
            let x = LEFT + room * (place as f64 + 0.5);
            let [y, low, high] = [estimate.value, estimate.low, estimate.high].map(|v| scale.y(v));
            writeln!(
                f,
                r#"<path d="M{x:.1} {low:.1}h-5h10h-5V{high:.1}h-5h10" fill="none" stroke="{DATA}" stroke-width="1.5"/>
<circle cx="{x:.1}" cy="{y:.1}" r="4.5" fill="{DATA}"/>"#
            )?;
            text(f, x + 10.0, y + 4.0, "start", INK, &value_of(self.measure, estimate.value))?;
            text(f, x, BOTTOM + 22.0, "middle", INK, label)?;
        }
        Ok(())
    }
}

fn text(
    f: &mut Formatter<'_>,
    x: f64,
    y: f64,
    anchor: &str,
    fill: &str,
    words: &str,
) -> fmt::Result {
    let words = XmlText(words);
    writeln!(
        f,
        r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{fill}" {HALO}>{words}</text>"#
    )
}
