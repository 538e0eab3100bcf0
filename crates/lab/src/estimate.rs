//! A figure, and how far it can be trusted.

/// The normal deviate that leaves 2.5% on each side.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// A figure from some games, with its 95% interval. An end that they cannot bound is infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Estimate {
    /// What was seen. A share of the games is from 0 to 1.
    pub value: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Estimate {
    /// A share of so many games, with its Wilson score interval. Unlike the share ± two standard
    /// errors, this holds up for few games and rare events.
    ///
    /// With no games, or a share that is not from 0 to 1, the interval is from 0 to 1.
    pub fn of_share(share: f64, games: u64) -> Self {
        if games == 0 || !(0.0..=1.0).contains(&share) {
            return Self { value: share, low: 0.0, high: 1.0 };
        }
        Self::wilson(share, games as f64)
    }

    /// Whether `value` lies within the interval.
    pub fn covers(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    fn wilson(share: f64, games: f64) -> Self {
        let doubt = Z * Z / games;
        let centre = (share + doubt / 2.0) / (1.0 + doubt);
        let reach = (doubt * (share * (1.0 - share) + doubt / 4.0)).sqrt() / (1.0 + doubt);
        // Rounding must not leave a share of 0 or 1 outside its own interval.
        Self {
            value: share,
            low: (centre - reach).clamp(0.0, share),
            high: (centre + reach).clamp(share, 1.0),
        }
    }

    /// A share of wins, given the sum of its games' squared `deviations` from it. Shared wins vary
    /// less than whole ones, so they count for more games. The 1 keeps some doubt if all were ties.
    pub(crate) fn of_wins(share: f64, deviations: f64, games: u64) -> Self {
        let games = games as f64;
        let if_none_shared = games * share * (1.0 - share);
        Self::wilson(share, games * (if_none_shared + 1.0) / (deviations + 1.0))
    }

    /// A mean, with Student's interval, given the sum of its games' squared `deviations` from it.
    pub(crate) fn of_mean(mean: f64, deviations: f64, games: u64) -> Self {
        let freedom = (games - 1) as f64;
        let reach = match games {
            1 => f64::INFINITY,
            _ => student(freedom) * (deviations / freedom / games as f64).sqrt(),
        };
        Self { value: mean, low: mean - reach, high: mean + reach }
    }
}

/// Student's t for 95%, by Fisher's series: within 1% from four games on.
fn student(freedom: f64) -> f64 {
    Z + (2.3723 + (2.8225 + (2.5558 + 1.5895 / freedom) / freedom) / freedom) / freedom
}
