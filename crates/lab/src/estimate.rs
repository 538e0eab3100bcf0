//! A figure, and how far it can be trusted.

/// The normal deviate that leaves 2.5% on each side.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// A figure from some games, with its 95% interval. An end of the interval is infinite if the
/// games give no bound for it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
#[doc(alias = "ConfidenceInterval")]
pub struct Estimate {
    /// The observed value. A share of the games is from 0 to 1.
    pub value: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Estimate {
    /// A share of a number of games, with its Wilson score interval. Unlike the share ± two standard
    /// errors, this stays accurate for few games and rare events.
    ///
    /// With no games, or a share that is not from 0 to 1, the interval is from 0 to 1.
    pub fn of_share(share: f64, games: u64) -> Self {
        if games == 0 || !(0.0..=1.0).contains(&share) {
            return Self { value: share, low: 0.0, high: 1.0 };
        }
        Self::wilson(share, games as f64, Z)
    }

    /// Whether `value` lies within the interval.
    pub fn covers(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Wilson's score interval, for `z` standard deviations.
    pub(crate) fn wilson(share: f64, trials: f64, z: f64) -> Self {
        let weight = z * z / trials;
        let centre = (share + weight / 2.0) / (1.0 + weight);
        let margin = (weight * (share * (1.0 - share) + weight / 4.0)).sqrt() / (1.0 + weight);
        // Rounding must not leave a share of 0 or 1 outside its own interval.
        Self {
            value: share,
            low: (centre - margin).clamp(0.0, share),
            high: (centre + margin).clamp(share, 1.0),
        }
    }

    /// A mean, with Student's interval, given the sum of its games' squared `deviations` from it.
    pub(crate) fn of_mean(mean: f64, deviations: f64, games: u64) -> Self {
        let freedom = (games - 1) as f64;
        let margin = match games {
            1 => f64::INFINITY,
            _ => student(freedom) * (deviations / freedom / games as f64).sqrt(),
        };
        Self { value: mean, low: mean - margin, high: mean + margin }
    }
}

/// Student's t for 95%, by Fisher's series: within 1% for four games or more.
fn student(freedom: f64) -> f64 {
    Z + (2.3723 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom
}
