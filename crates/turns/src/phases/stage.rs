//! Play outside the order of the seats: a group acts at the same time, or one by one.

use alloc::vec::Vec;

use super::{Checked, Limits};
use crate::list::first_repeat;
use crate::{PhaseError, Table, TurnRefusal};

/// Who takes part in a [`Stage`]. Players who are sitting out when it begins never take part.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Group<P> {
    /// Everyone, in the order of play from the [`leader`](crate::Phases::leader).
    All,
    /// Everyone but the [`leader`](crate::Phases::leader), in the order of play.
    Others,
    /// These players, in this order.
    Only(Vec<P>),
}

/// A period of play in which each member of a group has one part. It can be a phase or an
/// interruption.
///
/// A part ends at [`end_turn`](crate::Phases::end_turn) or with the last move allowed, and the
/// stage ends when every part has ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Stage<P> {
    group: Group<P>,
    one_by_one: bool,
    pub(super) limits: Limits,
}

impl<P> Stage<P> {
    /// The whole group may act at once, in any order.
    pub fn together(group: Group<P>) -> Self {
        Self { group, one_by_one: false, limits: Limits::default() }
    }

    /// The group acts in its order, each waiting for the one before to finish.
    pub fn one_by_one(group: Group<P>) -> Self {
        Self { one_by_one: true, ..Self::together(group) }
    }

    /// A player must make at least this many moves before finishing.
    #[must_use]
    pub fn with_min_moves(mut self, moves: u32) -> Self {
        self.limits.min = moves;
        self
    }

    /// Finishes a player's part when they have made this many moves.
    #[must_use]
    pub fn with_max_moves(mut self, moves: u32) -> Self {
        self.limits.max = Some(moves);
        self
    }
}

impl<P: Clone + PartialEq> Stage<P> {
    pub(super) fn check<N: Clone>(&self, name: &N, table: &Table<P>) -> Checked<N, P> {
        self.limits.check(name)?;
        match &self.group {
            Group::Only(players) => check_listed(name, players.iter(), table),
            Group::All | Group::Others => Ok(()),
        }
    }

    pub(super) fn begin(&self, table: &Table<P>) -> Running<P> {
        let part = |player: &P| Part { player: player.clone(), moves: 0 };
        let parts = match &self.group {
            Group::All => table.playing().map(part).collect(),
            Group::Others => table.playing().skip(1).map(part).collect(),
            Group::Only(players) => {
                players.iter().filter(|player| !table.is_sitting_out(player)).map(part).collect()
            }
        };
        Running { parts, one_by_one: self.one_by_one, limits: self.limits }
    }

    pub(super) fn forget(&mut self, leaver: &P) {
        if let Group::Only(players) = &mut self.group {
            players.retain(|player| player != leaver);
        }
    }
}

/// Checks that `players` are all seated, and all different.
pub(super) fn check_listed<'a, N: Clone, P: Clone + PartialEq + 'a>(
    name: &N,
    players: impl Iterator<Item = &'a P> + Clone,
    table: &Table<P>,
) -> Checked<N, P> {
    // A longer list must contain a fault within this many players.
    let players = players.take(table.len() + 1);
    if let Some(player) = players.clone().find(|player| !table.contains(player)) {
        return Err(PhaseError::NotSeated { name: name.clone(), player: player.clone() });
    }
    match first_repeat(players) {
        Some(player) => Err(PhaseError::ListedTwice { name: name.clone(), player: player.clone() }),
        None => Ok(()),
    }
}

/// A stage in progress: the parts that have not ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Running<P> {
    parts: Vec<Part<P>>,
    one_by_one: bool,
    limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Part<P> {
    player: P,
    moves: u32,
}

impl<P: Clone + PartialEq> Running<P> {
    pub(super) fn is_over(&self) -> bool {
        self.parts.is_empty()
    }

    pub(super) fn actors(&self) -> impl Iterator<Item = &P> {
        let at_once = if self.one_by_one { 1 } else { self.parts.len() };
        self.parts.iter().take(at_once).map(|part| &part.player)
    }

    pub(super) fn moves(&self, player: &P) -> Option<u32> {
        self.parts.iter().find(|part| part.player == *player).map(|part| part.moves)
    }

    pub(super) fn count_move(&mut self, player: &P) {
        if let Some(part) = self.parts.iter_mut().find(|part| part.player == *player) {
            part.moves = part.moves.saturating_add(1);
        }
        self.parts.retain(|part| !self.limits.are_spent_by(part.moves));
    }

    pub(super) fn finish(&mut self, player: &P) -> Result<(), TurnRefusal<P>> {
        self.limits.check_finish(player, self.moves(player).unwrap_or(0))?;
        self.end_part_of(player);
        Ok(())
    }

    pub(super) fn end_part_of(&mut self, player: &P) {
        self.parts.retain(|part| part.player != *player);
    }

    #[cfg(feature = "serde")]
    pub(super) fn check<N: Clone>(&self, name: &N, table: &Table<P>) -> Checked<N, P> {
        self.limits.check(name)?;
        check_listed(name, self.parts.iter().map(|part| &part.player), table)?;
        let has_ended = |part: &Part<P>| {
            self.limits.are_spent_by(part.moves) || table.is_sitting_out(&part.player)
        };
        if self.parts.iter().any(has_ended) {
            return Err(PhaseError::Inconsistent("a stage waits for a player who cannot move"));
        }
        Ok(())
    }
}
