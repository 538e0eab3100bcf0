//! A share of the games, and how far it can be trusted.

/// The normal deviate that leaves 2.5% on each side.
const Z: f64 = 1.959_963_984_540_054;

/// A share of the games, from 0 to 1, with its 95% Wilson score interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// The share that was seen.
    pub share: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Rate {
    /// Unlike the share ± two standard errors, this holds up for few games and rare events.
    pub(super) fn new(share: f64, games: u64) -> Self {
        let doubt = Z * Z / games as f64;
        let centre = (share + doubt / 2.0) / (1.0 + doubt);
        let reach = (doubt * (share * (1.0 - share) + doubt / 4.0)).sqrt() / (1.0 + doubt);
        // Rounding must not leave a share of 0 or 1 outside its own interval.
        Self {
            share,
            low: (centre - reach).clamp(0.0, share),
            high: (centre + reach).clamp(share, 1.0),
        }
    }
}
