//! Random operations on a table, against a model made of sets and names, with no seat numbers.

use std::collections::BTreeSet;

use game_patterns_turns::{Event, Order, Place, Table};
use proptest::prelude::*;

use crate::{reloaded, seeded};

#[derive(Clone, Copy, Debug)]
enum Op {
    EndTurn,
    PassTo(u8),
    Reverse,
    Skip(u8),
    ExtraTurn(u8),
    Join(u8, Place<u8>),
    Leave(u8),
    SitOut(u8),
    SitIn(u8),
    StartWith(u8),
}

#[derive(Clone, Default)]
struct Model {
    seats: Vec<u8>,
    current: Option<u8>,
    backward: bool,
    snake: bool,
    /// Seated at the lap's start, and yet to act, be skipped, sit out or leave.
    awaited: BTreeSet<u8>,
    sitting_out: BTreeSet<u8>,
    /// A player is listed once for each.
    skips: Vec<u8>,
    extra_turns: Vec<u8>,
    laps: u32,
    last_lap: Option<u32>,
    events: Vec<Event<u8>>,
}

fn use_one(owed: &mut Vec<u8>, player: u8) -> bool {
    owed.iter().position(|&it| it == player).map(|at| owed.remove(at)).is_some()
}

impl Model {
    fn plays(&self, player: u8) -> bool {
        self.seats.contains(&player) && !self.sitting_out.contains(&player)
    }

    fn has_laps(&self) -> bool {
        self.last_lap != Some(self.laps)
    }

    fn beside(&self, player: u8) -> u8 {
        let mut ring = self.seats.repeat(2);
        if self.backward {
            ring.reverse();
        }
        ring.into_iter().skip_while(|&it| it != player).nth(1).unwrap()
    }

    fn strike_off(&mut self, player: u8) {
        if self.awaited.remove(&player) && self.awaited.is_empty() {
            self.laps += 1;
            self.events.push(Event::LapEnded(self.laps));
        }
    }

    fn start(&mut self, player: u8) {
        self.awaited = self.seats.iter().copied().collect();
        self.current = Some(player);
    }

    fn wake(&mut self, player: u8) {
        if self.current.is_none() && self.has_laps() {
            self.start(player);
        }
    }

    /// The turn leaves `player`, for the `named` player or else the next seat.
    fn move_on(&mut self, player: u8, named: Option<u8>) {
        self.strike_off(player);
        let mut next = named.unwrap_or(self.beside(player));
        if !self.awaited.contains(&next) && self.awaited.is_subset(&self.sitting_out) {
            self.awaited.clone().into_iter().for_each(|player| self.strike_off(player));
        }
        if self.awaited.is_empty() {
            if self.snake {
                self.backward = !self.backward;
                next = named.unwrap_or(player);
            }
            if !self.has_laps() || !self.seats.iter().any(|&it| self.plays(it)) {
                self.current = None;
                return;
            }
            self.start(next);
        }
        self.current = Some(next);
        if !self.plays(next) {
            self.move_on(next, None);
        } else if use_one(&mut self.skips, next) {
            self.events.push(Event::Skipped(next));
            self.move_on(next, None);
        }
    }

    fn sit_out(&mut self, player: u8) {
        self.sitting_out.insert(player);
        self.extra_turns.retain(|&it| it != player);
        if self.current == Some(player) {
            self.move_on(player, None);
        }
    }

    /// `None` is a refusal.
    fn apply(&mut self, op: Op) -> Option<()> {
        let seat_of = |player| self.seats.iter().position(|&it| it == player);
        match op {
            Op::EndTurn if use_one(&mut self.extra_turns, self.current?) => {
                self.strike_off(self.current?);
            }
            Op::EndTurn => self.move_on(self.current?, None),
            Op::PassTo(next) if self.plays(next) => self.move_on(self.current?, Some(next)),
            Op::Reverse => self.backward = !self.backward,
            Op::Skip(player) if self.seats.contains(&player) => self.skips.push(player),
            Op::ExtraTurn(player) if self.plays(player) => self.extra_turns.push(player),
            Op::Join(player, place) if !self.seats.contains(&player) => {
                let seat = match place {
                    Place::First => 0,
                    Place::Before(other) => seat_of(other)?,
                    Place::After(other) => seat_of(other)? + 1,
                    _ => self.seats.len(),
                };
                self.seats.insert(seat, player);
                self.wake(player);
            }
            Op::Leave(player) if self.seats.contains(&player) => {
                self.sit_out(player);
                self.strike_off(player);
                self.seats.retain(|&it| it != player);
                self.skips.retain(|&it| it != player);
                self.sitting_out.remove(&player);
            }
            Op::SitOut(player) if self.plays(player) => self.sit_out(player),
            Op::SitIn(player) if self.sitting_out.remove(&player) => self.wake(player),
            Op::StartWith(player) if self.plays(player) && self.has_laps() => {
                self.backward = false;
                self.start(player);
            }
            _ => return None,
        }
        Some(())
    }
}

fn apply(table: &mut Table<u8>, op: Op, on_event: impl FnMut(Event<u8>)) -> Option<()> {
    let current = table.current().copied();
    let result = match op {
        Op::EndTurn => table.end_turn(&current?, on_event),
        Op::PassTo(next) => table.pass_to(&current?, &next, on_event),
        Op::Reverse => {
            table.reverse();
            Ok(())
        }
        Op::Skip(player) => table.skip(&player),
        Op::ExtraTurn(player) => table.grant_extra_turn(&player),
        Op::Join(player, place) => table.join(player, place),
        Op::Leave(player) => table.leave(&player, on_event),
        Op::SitOut(player) => table.sit_out(&player, on_event),
        Op::SitIn(player) => table.sit_in(&player),
        Op::StartWith(player) => table.start_with(&player),
    };
    result.ok()
}

fn op() -> impl Strategy<Value = Op> {
    (0..22_u8, 0..6_u8, 0..6_u8).prop_map(|(kind, player, other)| match kind {
        0 => Op::PassTo(player),
        1 => Op::Reverse,
        2 => Op::Skip(player),
        3 => Op::ExtraTurn(player),
        4 => Op::Join(player, Place::First),
        5 => Op::Join(player, Place::Last),
        6 => Op::Join(player, Place::Before(other)),
        7 => Op::Join(player, Place::After(other)),
        8..11 => Op::Leave(player),
        11 | 12 => Op::SitOut(player),
        13 | 14 => Op::SitIn(player),
        15 => Op::StartWith(player),
        _ => Op::EndTurn,
    })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_table_follows_the_model(
        players in 1..6_u8,
        snake: bool,
        last_lap in prop::option::of(1..9_u32),
        ops in prop::collection::vec(op(), 0..100),
    ) {
        let order = if snake { Order::Snake } else { Order::Around };
        let mut table = Table::new(0..players).unwrap().with_order(order);
        if let Some(laps) = last_lap {
            table = table.with_laps(laps);
        }
        let mut model = Model { seats: (0..players).collect(), snake, last_lap, ..Model::default() };
        model.start(0);
        for op in ops {
            let before = table;
            table = reloaded(&before);
            let (mut events, expected) = (Vec::new(), model.apply(op));
            prop_assert_eq!(apply(&mut table, op, |event| events.push(event)), expected);
            prop_assert!(expected.is_some() || table == before);
            prop_assert_eq!(events, std::mem::take(&mut model.events));
            prop_assert_eq!((table.current(), table.laps_completed()), (model.current.as_ref(), model.laps));
            prop_assert!(table.iter().eq(&model.seats));

            let mut ahead = model.clone();
            let coming = (0..6).map_while(|_| ahead.apply(Op::EndTurn).and(ahead.current));
            prop_assert!(table.preview(6).copied().eq(coming));
        }
    }

    /// The rule itself, with no model: whoever leaves, each who stays has one turn in each lap.
    #[test]
    fn departures_cost_nobody_else_a_turn(
        snake: bool,
        leavers in prop::collection::vec(prop::option::weighted(0.2, 0..8_u8), 0..60),
    ) {
        let order = if snake { Order::Snake } else { Order::Around };
        let mut table = Table::new(0..8).unwrap().with_order(order);
        let mut acted = Vec::new();
        for leaver in leavers {
            let (Some(&current), laps) = (table.current(), table.laps_completed()) else { break };
            if let Some(leaver) = leaver.filter(|leaver| table.contains(leaver)) {
                table.leave(&leaver, |_| {}).unwrap();
            } else {
                acted.push(current);
                table.end_turn(&current, |_| {}).unwrap();
            }
            if table.laps_completed() > laps {
                acted.retain(|player| table.contains(player));
                acted.sort_unstable();
                prop_assert!(table.iter().eq(&acted));
                acted.clear();
            }
        }
    }
}
