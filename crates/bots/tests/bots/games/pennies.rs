use std::borrow::Cow;

use game_patterns_bots::chance::{Generator, RandomSource};
use game_patterns_bots::{Contest, Playable, Reveal, Secrets};
use serde::{Deserialize, Serialize};

/// Both seats call a side at once, and seat 1 scores 1 if they match, or else seat 0 does.
/// Seat 0 may instead settle for a quarter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct Pennies {
    calls: [Option<u8>; 2],
    /// Whether seat 1 gets to see the call of seat 0.
    pub(crate) is_face_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Call {
    pub(crate) seat: usize,
    pub(crate) side: u8,
}

impl Pennies {
    pub(crate) const SETTLE: u8 = 2;

    pub(crate) fn face_up() -> Self {
        Self { is_face_up: true, ..Self::default() }
    }

    fn sides(seat: usize) -> u8 {
        [3, 2][seat]
    }
}

impl Playable for Pennies {
    type Action = Call;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<Call> {
        let calls = |seat| (0..Self::sides(seat)).map(move |side| Call { seat, side });
        self.deciders().into_iter().flat_map(calls).collect()
    }

    fn apply(&mut self, call: &Call, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if !self.legal_actions().contains(call) {
            return Err("that call is not open");
        }
        self.calls[call.seat] = Some(call.side);
        Ok(if self.is_over() { Reveal::Secret } else { Reveal::Nothing })
    }

    fn is_over(&self) -> bool {
        !self.calls.contains(&None)
    }
}

impl Contest for Pennies {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        (0..2).filter(|&seat| self.calls[seat].is_none())
    }

    fn actor(&self, call: &Call) -> Option<usize> {
        Some(call.seat)
    }

    fn score(&self, seat: usize) -> f64 {
        let first = match self.calls {
            [Some(Self::SETTLE), _] => 0.25,
            [one, other] => f64::from(one != other),
        };
        [first, 1.0 - first][seat]
    }
}

impl Secrets for Pennies {
    type View = Self;

    fn view(&self, seat: usize) -> Cow<'_, Self> {
        let mut view = *self;
        if !self.is_face_up {
            view.calls[1 - seat] = self.calls[1 - seat].and(Some(0));
        }
        Cow::Owned(view)
    }

    fn sample(view: &Self, seat: usize, rng: &mut Generator) -> Self {
        let mut game = *view;
        if let Some(side) = game.calls[1 - seat].as_mut().filter(|_| !view.is_face_up) {
            *side = rng.up_to(u32::from(Self::sides(1 - seat)) - 1) as u8;
        }
        game
    }
}
