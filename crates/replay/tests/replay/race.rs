//! A small game, into which one bug at a time can be planted.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use game_patterns_replay::chance::{Generator, RandomSource};
use game_patterns_replay::{Playable, Reveal};
use serde::{Deserialize, Serialize};

/// Rest to gain stamina, and spend it on dashes.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Race {
    pub(crate) square: u32,
    pub(crate) stamina: u32,
    goal: u32,
    dice: Generator,
    bug: Option<Bug>,
    #[serde(skip)]
    unsaved_rests: u32,
    #[serde(skip)]
    shared_rests: Rc<Cell<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Move {
    Rest,
    Throw,
    Dash(u32),
    /// As `Throw`, but it cannot be saved.
    #[serde(skip)]
    SecretThrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Bug {
    ListsTooMuch,
    RefusalSpendsStamina,
    RefusalDraws,
    RefusalReports,
    CloneReseeds,
    CloneShares,
    SaveForgets,
    ReadsAGlobal,
    ListsNothing,
    AcceptsAfterTheEnd,
    GoalRecedes,
    OverRests,
    PanicsOnAWildDash,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("not now")]
pub(crate) struct NotNow;

impl Race {
    pub(crate) const MAX_STAMINA: u32 = 3;

    pub(crate) fn new(seed: u64, goal: u32, bug: Option<Bug>) -> Self {
        let (dice, shared_rests) = (Generator::new(seed), Rc::default());
        Self { square: 0, stamina: 0, goal, dice, bug, unsaved_rests: 0, shared_rests }
    }

    pub(crate) fn endless(seed: u64) -> Self {
        Self::new(seed, u32::MAX, None)
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn refuse(&mut self, mut on_event: impl FnMut(u32)) -> Result<Reveal, NotNow> {
        match self.bug {
            Some(Bug::RefusalSpendsStamina) => self.stamina = 0,
            Some(Bug::RefusalDraws) => drop(self.dice.fork()),
            Some(Bug::RefusalReports) => on_event(0),
            _ => {}
        }
        Err(NotNow)
    }

    fn rest(&mut self) {
        static ALL_RESTS: AtomicU32 = AtomicU32::new(0);
        self.stamina += 1;
        self.unsaved_rests += 1;
        self.shared_rests.set(self.shared_rests.get() + 1);
        self.square += match self.bug {
            Some(Bug::SaveForgets) => self.unsaved_rests / 3,
            Some(Bug::CloneShares) => self.shared_rests.get(),
            Some(Bug::ReadsAGlobal) => ALL_RESTS.fetch_add(1, Ordering::Relaxed) % 2,
            _ => 0,
        };
    }
}

impl Playable for Race {
    type Action = Move;
    /// The square reached.
    type Event = u32;
    type Refusal = NotNow;

    fn legal_actions(&self) -> Vec<Move> {
        if self.is_over() || self.has(Bug::ListsNothing) && self.stamina == 2 {
            return Vec::new();
        }
        let rests = self.stamina < Self::MAX_STAMINA
            || self.has(Bug::ListsTooMuch)
            || self.has(Bug::OverRests);
        let dashes = (1..=self.stamina).map(Move::Dash);
        dashes.chain([Move::Throw]).chain(rests.then_some(Move::Rest)).collect()
    }

    fn apply(&mut self, action: &Move, mut on_event: impl FnMut(u32)) -> Result<Reveal, NotNow> {
        match *action {
            _ if self.is_over() && !self.has(Bug::AcceptsAfterTheEnd) => return Err(NotNow),
            Move::Throw | Move::SecretThrow => self.square += 1 + self.dice.up_to(5),
            Move::Rest if self.stamina < Self::MAX_STAMINA || self.has(Bug::OverRests) => {
                self.rest()
            }
            Move::Dash(cost) if (1..=self.stamina).contains(&cost) => {
                (self.stamina, self.square) = (self.stamina - cost, self.square + 2 * cost);
            }
            Move::Dash(0) if self.has(Bug::PanicsOnAWildDash) => panic!("a dash of no length"),
            _ => return self.refuse(on_event),
        }
        on_event(self.square);
        Ok(if *action == Move::Throw { Reveal::Secret } else { Reveal::Nothing })
    }

    fn is_over(&self) -> bool {
        self.square >= self.goal && !self.has(Bug::GoalRecedes)
    }
}

impl Clone for Race {
    fn clone(&self) -> Self {
        let dice = if self.has(Bug::CloneReseeds) { Generator::new(0) } else { self.dice.clone() };
        Self { dice, shared_rests: Rc::clone(&self.shared_rests), ..*self }
    }
}

// Blind to the dice and the hidden counters, so those bugs show only in the game's future.
impl PartialEq for Race {
    fn eq(&self, other: &Self) -> bool {
        (self.square, self.stamina) == (other.square, other.stamina)
    }
}
