//! A survey's totals. They are all whole numbers, so the order of adding does not matter.

use super::watch::{GroupNotes, Notes, groups};
use crate::GameRecord;
use crate::batch::record::POINTS_PER_GAME;
use crate::monopoly::Board;

/// Sums over some games, or sums of squared differences over some pairs of games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Ledger {
    /// For each of the board's [`groups`].
    pub groups: Vec<GroupSums>,
    /// By square.
    pub ruins: Vec<u64>,
}

impl Ledger {
    pub(super) fn blank<E>(board: &Board<E>) -> Self {
        Self {
            groups: vec![GroupSums::default(); groups(board).len()],
            ruins: vec![0; board.squares().len()],
        }
    }

    pub(super) fn add(&mut self, record: &GameRecord, notes: &Notes) {
        for (sums, &group) in self.groups.iter_mut().zip(&notes.groups) {
            sums.add(GroupSums::of_game(record, group));
        }
        notes.ruins.iter().for_each(|square| self.ruins[square.index()] += 1);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.groups.iter_mut().zip(&other.groups).for_each(|(sums, &more)| sums.add(more));
        self.ruins.iter_mut().zip(&other.ruins).for_each(|(sum, more)| *sum += more);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct GroupSums {
    pub completed: u64,
    pub built: u64,
    #[cfg_attr(feature = "serde", serde(with = "game_patterns_lab::parts::decimal"))]
    pub rent: u128,
    /// The games in which it had an [owner](GroupNotes::owner).
    pub owned: u64,
    /// The points that its owner won.
    pub won: u64,
    /// The points that others won, in games where it had an owner.
    pub lost: u64,
}

impl GroupSums {
    pub(super) fn of_game(record: &GameRecord, notes: GroupNotes) -> Self {
        let owned = u64::from(notes.owner.is_some());
        let won = notes.owner.map_or(0, |owner| record.points_of(owner));
        Self {
            completed: notes.completed.into(),
            built: notes.built.into(),
            rent: notes.rent.into(),
            owned,
            won,
            lost: owned * POINTS_PER_GAME - won,
        }
    }

    pub(super) fn add(&mut self, more: Self) {
        self.completed += more.completed;
        self.built += more.built;
        self.rent += more.rent;
        self.owned += more.owned;
        self.won += more.won;
        self.lost += more.lost;
    }

    pub(super) fn squared_gaps(self, other: Self) -> Self {
        Self {
            completed: self.completed.abs_diff(other.completed).pow(2),
            built: self.built.abs_diff(other.built).pow(2),
            rent: self.rent.abs_diff(other.rent).pow(2),
            owned: self.owned.abs_diff(other.owned).pow(2),
            won: self.won.abs_diff(other.won).pow(2),
            lost: self.lost.abs_diff(other.lost).pow(2),
        }
    }

    /// The share of its owners' games that they won, if it ever had an owner.
    pub(super) fn owner_wins(&self) -> Option<f64> {
        (self.owned > 0).then(|| self.won as f64 / (self.won + self.lost) as f64)
    }
}
