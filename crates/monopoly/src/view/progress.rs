//! The progress of the game: the turn, the open decision, and the tasks that wait for it.

use crate::{
    Debt, Decision, DeckId, Instruction, MAX_PLAYERS, Seat, SeatSet, SquareId, SquareSet, Throw,
};

/// One counter's value for each seat. A shared counter uses the first.
pub(crate) type Counts = [u64; MAX_PLAYERS as usize];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Progress {
    pub decider: Seat,
    pub decision: Decision,
    /// What is left to do once the decision is made, the next task last.
    pub agenda: Vec<Task>,
    pub opening: Opening,
    pub starter: Seat,
    pub turn: Seat,
    pub round: u32,
    pub turns: u32,
    /// Whether the current player still has to throw.
    pub throw_due: bool,
    pub last_throw: Option<Throw>,
    /// What has counted toward `MAX_EFFECTS_PER_THROW` since that throw.
    pub effects: u8,
    /// Each seat's proposals during this turn.
    pub proposals: [u8; MAX_PLAYERS as usize],
    /// How many actions that could stall the game each seat has taken during this turn.
    pub actions: [u16; MAX_PLAYERS as usize],

    // Version 1 has none of the rest, so `save::layouts` saves them.
    /// Who may not buy until they reach Go.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub on_first_lap: SeatSet,
    /// By counter.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub counts: Vec<Counts>,
}

impl Progress {
    /// The start of `seat`'s turn, which is the first of `round`.
    pub(crate) fn new(seat: Seat, round: u32) -> Self {
        Self {
            decider: seat,
            decision: Decision::Throw,
            agenda: Vec::new(),
            opening: Opening::default(),
            starter: seat,
            turn: seat,
            round,
            turns: 1,
            throw_due: true,
            last_throw: None,
            effects: 0,
            proposals: Default::default(),
            actions: Default::default(),
            on_first_lap: SeatSet::default(),
            counts: Vec::new(),
        }
    }

    /// How many seats after the starter `seat` is, counting empty ones.
    #[inline]
    pub(crate) fn place_in_round(&self, seat: Seat) -> u8 {
        seat.0.wrapping_sub(self.starter.0) % MAX_PLAYERS
    }

    /// Puts the opening throws before the first turn.
    pub(crate) fn await_opening(&mut self, seats: SeatSet) {
        self.decision = Decision::Opening;
        self.opening.waiting = seats;
        self.turns = 0;
    }
}

/// One pass of the opening throws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Opening {
    pub waiting: SeatSet,
    pub leaders: SeatSet,
    pub best: u16,
}

/// A step that had to wait for a decision.
///
/// The game can change while a task waits, so each task checks whether it still applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub(crate) enum Task {
    /// Charge a player.
    Charge(Debt),
    /// Come back to a debt that has been announced.
    Settle(Debt),
    /// Offer a deed to the current player.
    Offer(SquareId),
    /// Auction a deed, starting from the first remaining player at or after `first`.
    Auction { square: SquareId, first: Seat },
    /// Let a player lift the mortgages of deeds that they have received.
    Redeem { seat: Seat, deeds: SquareSet },
    /// Make the current player follow an instruction.
    Obey(Instruction),
    /// Let the current player out of jail after a third miss, and move them by it.
    LeaveJail(Throw),
    /// Have the current player draw a card.
    Draw(DeckId),
}
