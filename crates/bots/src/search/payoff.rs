//! What one simulation gave a seat, and the scale on which such results are compared.

/// Scores are divided by this inside the search, so that arithmetic on the largest finite scores
/// cannot overflow. Division by a power of two is exact.
const HEADROOM: f64 = 256.0;
/// What the whole range of the rewards is worth, as a share of the range of the scores. It is below
/// 1, so that no reward makes a certain loss better than a certain win.
const REWARD_SHARE: f64 = 0.9;

/// A seat's score and its [reward](crate::Contest::reward), or the mean of several.
#[derive(Clone, Copy, Default)]
pub(super) struct Payoff {
    pub(super) score: f64,
    reward: f64,
}

impl Payoff {
    #[inline]
    pub(super) fn new(score: f64, reward: f64) -> Self {
        Self { score: score / HEADROOM, reward: reward / HEADROOM }
    }

    /// The score on the game's own scale.
    pub(super) fn game_score(self) -> f64 {
        self.score * HEADROOM
    }

    /// The one number that the search maximises.
    #[inline]
    pub(super) fn utility(self, scale: &Scale) -> f64 {
        self.score + scale.reward_weight * self.reward
    }

    /// Updates a mean with `other`, which makes up this `share` of all the results.
    #[inline]
    pub(super) fn include(&mut self, other: Self, share: f64) {
        self.score += (other.score - self.score) * share;
        self.reward += (other.reward - self.reward) * share;
    }
}

/// The range of one seat's payoffs so far. No setting then depends on the size of a game's scores.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    lowest: Payoff,
    highest: Payoff,
    reward_weight: f64,
    /// The range of the scores, and never 0.
    pub(super) width: f64,
}

impl Scale {
    pub(super) const EMPTY: Self = Self {
        lowest: Payoff { score: f64::MAX, reward: f64::MAX },
        highest: Payoff { score: f64::MIN, reward: f64::MIN },
        reward_weight: 0.0,
        width: 1.0,
    };

    #[inline]
    pub(super) fn include(&mut self, payoff: Payoff) {
        let Self { lowest, highest, .. } = self;
        if !(lowest.score..=highest.score).contains(&payoff.score)
            || !(lowest.reward..=highest.reward).contains(&payoff.reward)
        {
            self.widen(payoff);
        }
    }

    fn widen(&mut self, Payoff { score, reward }: Payoff) {
        let Self { lowest, highest, .. } = self;
        *lowest = Payoff { score: lowest.score.min(score), reward: lowest.reward.min(reward) };
        *highest = Payoff { score: highest.score.max(score), reward: highest.reward.max(reward) };
        // While all scores are equal, any width will do that is not lost in rounding.
        let scores = highest.score - lowest.score;
        self.width = if scores > 0.0 { scores } else { score.abs() + 1.0 };
        let weight = self.width / (highest.reward - lowest.reward) * REWARD_SHARE;
        let largest = highest.reward.abs().max(lowest.reward.abs());
        // The weight is not finite while all rewards are equal, as in a game that has none.
        self.reward_weight = if (weight * largest * 4.0).is_finite() { weight } else { 0.0 };
    }

    #[inline]
    pub(super) fn has_rewards(&self) -> bool {
        self.reward_weight > 0.0
    }

    /// How much better `one` is than `other`, as a share of the range of the scores.
    pub(super) fn gain(&self, one: Payoff, other: Payoff) -> f64 {
        (one.utility(self) - other.utility(self)) / self.width
    }
}
