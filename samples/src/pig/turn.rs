//! One player's turn of Pig.

use game_patterns::chance::{Generator, between};
use game_patterns::replay::Reveal;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Throw,
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Threw { face: u32 },
    Lost { points: u32 },
    Banked { points: u32 },
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not allowed now")]
pub struct Refusal(pub(super) Action);

/// A turn starts with a throw.
#[inline]
pub fn choices(at_stake: u32) -> &'static [Action] {
    if at_stake == 0 { &[Action::Throw] } else { &[Action::Throw, Action::Bank] }
}

/// Plays a legal action. The turn is over if nothing is at stake afterwards.
pub fn play(
    action: Action,
    banked: &mut u32,
    at_stake: &mut u32,
    dice: &mut Generator,
    mut on_event: impl FnMut(Event),
) -> Reveal {
    let points = std::mem::take(at_stake);
    if action == Action::Bank {
        *banked = banked.saturating_add(points);
        on_event(Event::Banked { points });
        return Reveal::Nothing;
    }
    match between(1, 6, dice).unsigned_abs() {
        1 => on_event(Event::Lost { points }),
        face => {
            *at_stake = points.saturating_add(face);
            on_event(Event::Threw { face });
        }
    }
    Reveal::Secret
}
