//! Loading a table.

use alloc::vec::Vec;

use super::{Direction, Order, Seat, Table};
use crate::TableError;

#[derive(serde::Deserialize)]
#[serde(rename = "Table")]
pub(super) struct Unchecked<P> {
    seats: Vec<Seat<P>>,
    at: usize,
    in_turn: bool,
    direction: Direction,
    order: Order,
    laps_completed: u32,
    laps_left: Option<u32>,
}

impl<P: Clone + PartialEq> TryFrom<Unchecked<P>> for Table<P> {
    type Error = TableError<P>;

    fn try_from(saved: Unchecked<P>) -> Result<Self, Self::Error> {
        let Unchecked { seats, at, in_turn, direction, order, laps_completed, laps_left } = saved;
        let due = seats.iter().filter(|seat| seat.due).count();
        let table = Self { seats, at, in_turn, direction, order, laps_completed, laps_left, due };
        table.check_players()?;
        table.inconsistency().map_or(Ok(table), |what| Err(TableError::Inconsistent(what)))
    }
}

impl<P> Table<P> {
    fn inconsistency(&self) -> Option<&'static str> {
        let can_play = |seat: &Seat<P>| !seat.sitting_out;
        let laps_remain = self.laps_left != Some(0);
        if self.at >= self.len().max(1) {
            Some("the turn is at a seat that does not exist")
        } else if self.in_turn && !self.seats.get(self.at).is_some_and(can_play) {
            Some("the turn is with nobody who can play")
        } else if !self.in_turn && laps_remain && self.seats.iter().any(can_play) {
            Some("nobody has the turn, though someone could play")
        } else if self.due > 0 && !(self.in_turn && laps_remain) {
            Some("a lap is in progress, though play has stopped")
        } else if self.seats.iter().any(|seat| seat.due && seat.newcomer) {
            Some("a lap waits for a player who joined after it began")
        } else if self.seats.iter().any(|seat| seat.sitting_out && seat.extra_turns > 0) {
            Some("a player who sits out is owed an extra turn")
        } else {
            None
        }
    }
}
