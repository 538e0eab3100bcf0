//! One game of an experiment: who sat where, and how it ended.

use game_patterns_lab::parts::rotate_seats;

use crate::monopoly::limits::MAX_PLAYERS;
use crate::monopoly::{Ending, Outcome, Seat};

/// What a win is worth. Any number of winners up to eight can share it in whole points.
pub(super) const POINTS_PER_GAME: u64 = 840;

/// How one game of an [`Experiment`](crate::Experiment) went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRecord {
    /// The game's number, by which it can be [played again](crate::Experiment::game).
    pub number: u64,
    /// Who won the opening throws.
    pub starter: Seat,
    /// How the game ended.
    pub outcome: Outcome,
    pub(super) seating: Seating,
}

impl GameRecord {
    /// Which bot sat in `seat`, by its place in the experiment's list.
    pub fn bot_in(&self, seat: Seat) -> Option<usize> {
        self.seating.bots().nth(seat.index())
    }

    /// When `seat` played in each round: 0 for the starter, 1 for the next, and so on.
    pub fn position_of(&self, seat: Seat) -> Option<usize> {
        let players = usize::from(self.seating.players);
        (seat.index() < players).then(|| (seat.index() + players - self.starter.index()) % players)
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.outcome.ending == Ending::RoundLimit
    }

    /// The points of the bot or the position that `place_of` gives as `place`.
    pub(super) fn points(&self, place_of: fn(&Self, Seat) -> Option<usize>, place: usize) -> u64 {
        let winner = self.outcome.winners.iter().find(|&seat| place_of(self, seat) == Some(place));
        winner.map_or(0, |seat| self.points_of(seat))
    }

    pub(super) fn points_of(&self, seat: Seat) -> u64 {
        let winners = self.outcome.winners;
        if winners.contains(seat) { POINTS_PER_GAME / winners.len() as u64 } else { 0 }
    }
}

/// Which bot has each seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seating {
    bots: [u8; MAX_PLAYERS as usize],
    players: u8,
}

impl Seating {
    pub(super) fn of_game(number: u64, players: u8) -> Self {
        let mut bots = std::array::from_fn(|seat| seat as u8);
        rotate_seats(&mut bots[..players.into()], number);
        Self { bots, players }
    }

    /// The bots by seat, as places in the experiment's list.
    pub(super) fn bots(self) -> impl Iterator<Item = usize> {
        self.bots.into_iter().take(self.players.into()).map(usize::from)
    }
}
