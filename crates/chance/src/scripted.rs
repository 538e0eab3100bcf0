use alloc::collections::VecDeque;

use crate::{Generator, RandomSource};

/// Draws chosen in advance, so that a test can force any branch.
///
/// A draw larger than the caller's maximum counts as that maximum. After the script, draws come
/// from `Generator::new(0)`, so that "throw again on a tie" still ends.
///
/// ```
/// use game_patterns_chance::{Dice, Odds, Scripted};
///
/// let two_dice: Dice = "2d6".parse()?;
/// assert_eq!(two_dice.roll(&mut Scripted::faces([6, 5])), 11);
///
/// let mut script = Scripted::new([Scripted::HIT, Scripted::MISS]);
/// assert!(Odds::percent(1)?.roll(&mut script));
/// assert!(!Odds::percent(99)?.roll(&mut script));
/// assert!(script.is_exactly_spent());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "mock")]
pub struct Scripted {
    draws: VecDeque<u32>,
    /// Present once the script has run out.
    overrun: Option<Generator>,
}

impl Scripted {
    /// The lowest draw: [`Odds`](crate::Odds) succeed, a die shows 1, a pick takes the first item.
    pub const HIT: u32 = 0;
    /// The highest draw: odds fail, a die shows its top face, a pick takes the last item, and a
    /// step of a shuffle moves nothing.
    pub const MISS: u32 = u32::MAX;

    /// A script of draws, each counted from 0.
    pub fn new(draws: impl IntoIterator<Item = u32>) -> Self {
        Self { draws: draws.into_iter().collect(), overrun: None }
    }

    /// A script of dice faces, each counted from 1.
    pub fn faces(faces: impl IntoIterator<Item = u32>) -> Self {
        Self::new(faces.into_iter().map(|face| face.saturating_sub(1)))
    }

    /// How many scripted draws are left.
    pub fn remaining(&self) -> usize {
        self.draws.len()
    }

    /// Whether every scripted draw was made, and no other.
    pub fn is_exactly_spent(&self) -> bool {
        self.draws.is_empty() && self.overrun.is_none()
    }
}

impl RandomSource for Scripted {
    fn up_to(&mut self, max: u32) -> u32 {
        match self.draws.pop_front() {
            Some(draw) => draw.min(max),
            None => self.overrun.get_or_insert_with(|| Generator::new(0)).up_to(max),
        }
    }
}
