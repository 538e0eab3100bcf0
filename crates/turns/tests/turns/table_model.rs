//! Random operations on a table, against two plain checkers that share none of its logic.
//!
//! The [`Model`] works out whose turn it is, and has no idea when a lap should end: it believes
//! the table's events. The [`Lap`] never moves a turn: it holds those events against the
//! definition of a lap.

use std::collections::{BTreeSet, VecDeque};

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

/// "A lap ends when everyone who was seated at its start has acted, been skipped, sat out or left."
struct Lap {
    waiting: BTreeSet<u8>,
    /// Sitting out as it began, so that the turn may have passed them on either side of the line.
    doubtful: BTreeSet<u8>,
}

impl Lap {
    fn assert_may_end(&self, sitting_out: &BTreeSet<u8>) {
        let mut cheated = self.waiting.difference(sitting_out);
        assert!(cheated.all(|it| self.doubtful.contains(it)), "the lap ended early");
    }

    fn assert_may_go_on(&self, sitting_out: &BTreeSet<u8>) {
        assert!(!self.waiting.is_subset(sitting_out), "the lap should have ended");
    }
}

#[derive(Default)]
struct Model {
    seats: Vec<u8>,
    current: Option<u8>,
    backward: bool,
    snake: bool,
    sitting_out: BTreeSet<u8>,
    /// Joined since the lap began, and not reached.
    newcomers: BTreeSet<u8>,
    /// A player is listed once for each.
    skips: Vec<u8>,
    extra_turns: Vec<u8>,
    /// `None` between laps.
    lap: Option<Lap>,
    laps: u32,
    last_lap: Option<u32>,
    /// What the table reported, and the model has yet to account for.
    events: VecDeque<Event<u8>>,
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

    /// The seats after `player` in the direction of play, on this many copies of the table.
    fn beyond(&self, player: u8, copies: usize) -> Vec<u8> {
        let mut row = self.seats.repeat(copies);
        if self.backward {
            row.reverse();
        }
        row.into_iter().skip_while(|&it| it != player).skip(1).collect()
    }

    fn begin_lap(&mut self, player: u8) {
        let waiting = self.seats.iter().copied().collect();
        self.lap = Some(Lap { waiting, doubtful: self.sitting_out.clone() });
        self.newcomers.clear();
        self.current = Some(player);
    }

    fn note_done(&mut self, player: u8) {
        self.newcomers.remove(&player);
        if let Some(lap) = &mut self.lap {
            lap.waiting.remove(&player);
            if self.events.front() == Some(&Event::LapEnded(self.laps + 1)) {
                lap.assert_may_end(&self.sitting_out);
                self.events.pop_front();
                (self.lap, self.laps) = (None, self.laps + 1);
            } else {
                lap.assert_may_go_on(&BTreeSet::new());
            }
        }
    }

    fn wake(&mut self, player: u8) {
        if self.current.is_none() && self.has_laps() {
            self.begin_lap(player);
        }
    }

    /// The turn leaves `player`, for the `named` player or else the next who plays.
    fn move_on(&mut self, player: u8, named: Option<u8>) {
        self.note_done(player);
        let mut ahead = self.beyond(player, 2);
        if self.lap.is_none() && self.snake {
            let row = self.beyond(player, 1).into_iter();
            let end = row.take_while(|&it| self.newcomers.contains(&it) || !self.plays(it)).last();
            self.backward = !self.backward;
            ahead = [end.unwrap_or(player)].into();
            ahead.extend(self.beyond(ahead[0], 2));
        }
        let passed = ahead.iter().take_while(|&&it| named.is_none() && !self.plays(it)).count();
        self.current = named.or(ahead.get(passed).copied()).filter(|_| self.has_laps());
        if let Some(lap) = &mut self.lap {
            lap.assert_may_go_on(&self.sitting_out);
            lap.waiting.retain(|it| !ahead[..passed].contains(it));
        }
        let Some(next) = self.current else { return };
        if self.lap.is_none() {
            self.begin_lap(next);
        }
        if use_one(&mut self.skips, next) {
            assert_eq!(self.events.pop_front(), Some(Event::Skipped(next)));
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
                self.note_done(self.current?);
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
                self.newcomers.insert(player);
                self.wake(player);
            }
            Op::Leave(player) if self.seats.contains(&player) => {
                self.sit_out(player);
                self.note_done(player);
                self.seats.retain(|&it| it != player);
                self.skips.retain(|&it| it != player);
                self.sitting_out.remove(&player);
            }
            Op::SitOut(player) if self.plays(player) => self.sit_out(player),
            Op::SitIn(player) if self.sitting_out.remove(&player) => self.wake(player),
            Op::StartWith(player) if self.plays(player) && self.has_laps() => {
                self.backward = false;
                self.begin_lap(player);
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
        with_joiners: bool,
        last_lap in prop::option::of(1..9_u32),
        ops in prop::collection::vec(op(), 0..100),
    ) {
        let order = if snake { Order::Snake } else { Order::Around };
        let mut table = Table::new(0..players).unwrap().with_order(order);
        if let Some(laps) = last_lap {
            table = table.with_laps(laps);
        }
        let mut model = Model { seats: (0..players).collect(), snake, last_lap, ..Model::default() };
        model.begin_lap(0);
        // Where a snake turns among both joiners and sitters depends on whom its lap waits for,
        // which the model does not know. So a snake gets one kind or the other.
        let is_left_out = |op: &Op| match op {
            Op::Join(..) => snake && !with_joiners,
            Op::SitOut(_) => snake && with_joiners,
            _ => false,
        };
        for op in ops.into_iter().filter(|op| !is_left_out(op)) {
            let before = table;
            table = reloaded(&before);
            let result = apply(&mut table, op, |event| model.events.push_back(event));
            prop_assert_eq!(result, model.apply(op));
            prop_assert!(result.is_some() || table == before);
            prop_assert_eq!(&model.events, &[]);
            prop_assert_eq!((table.current(), table.laps_completed()), (model.current.as_ref(), model.laps));
            prop_assert!(table.iter().eq(&model.seats));

            let mut ahead = table.clone();
            let coming = (0..6).map_while(|_| apply(&mut ahead, Op::EndTurn, drop).and(ahead.current().copied()));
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
