//! Random operations on phases, against a model in which all that is to come is a list.

use game_patterns_turns::{Group, Phase, Phases, Stage, Starter};
use proptest::prelude::*;

use crate::{reloaded, seeded};

const PLAYERS: u8 = 5;

#[derive(Clone, Copy, Debug)]
enum Op {
    EndTurn(u8),
    MakeMove(u8),
    Leave(u8),
    Interrupt { one_by_one: bool },
    Resume,
    NextPhase,
}

/// Who has still to act, each with the moves that they have made: one is needed, and two allowed.
struct Frame {
    waiting: Vec<(u8, u32)>,
    one_by_one: bool,
}

/// Phase 0 is two laps from the first seat, and phase 1 a stage for all.
struct Model {
    seats: Vec<u8>,
    phases_begun: u32,
    /// The phase, and then its interruptions.
    frames: Vec<Frame>,
}

fn frame(players: &[u8], one_by_one: bool) -> Frame {
    Frame { waiting: players.iter().map(|&player| (player, 0)).collect(), one_by_one }
}

fn limited(stage: Stage<u8>) -> Stage<u8> {
    stage.with_min_moves(1).with_max_moves(2)
}

impl Model {
    fn actors(&self) -> Vec<u8> {
        let top = self.frames.last().unwrap();
        let at_once = if top.one_by_one { 1 } else { usize::MAX };
        top.waiting.iter().take(at_once).map(|part| part.0).collect()
    }

    /// `None` is a refusal.
    fn apply(&mut self, op: Op) -> Option<()> {
        match op {
            Op::EndTurn(player) | Op::MakeMove(player) => {
                let at = self.actors().iter().position(|&actor| actor == player)?;
                let top = self.frames.last_mut()?;
                let (ends, moves) = (matches!(op, Op::EndTurn(_)), &mut top.waiting[at].1);
                if ends && *moves == 0 {
                    return None;
                }
                *moves += 1;
                if ends || *moves == 2 {
                    top.waiting.remove(at);
                }
            }
            Op::Leave(player) => {
                self.seats.remove(self.seats.iter().position(|&it| it == player)?);
                self.frames.iter_mut().for_each(|it| it.waiting.retain(|part| part.0 != player));
            }
            Op::Interrupt { one_by_one } => self.frames.push(frame(&self.seats, one_by_one)),
            Op::Resume => _ = self.frames.drain(1.max(self.frames.len() - 1)..).next()?,
            Op::NextPhase => {
                self.frames = vec![match self.phases_begun % 2 {
                    0 => frame(&self.seats.repeat(2), true),
                    _ => frame(&self.seats, false),
                }];
                self.phases_begun += 1;
            }
        }
        self.frames.extract_if(1.., |frame| frame.waiting.is_empty()).for_each(drop);
        Some(())
    }
}

fn apply(game: &mut Phases<u32, u8>, op: Op) -> bool {
    match op {
        Op::EndTurn(player) => game.end_turn(&player, |_| {}).is_ok(),
        Op::MakeMove(player) => game.make_move(&player, |_| {}).is_ok(),
        Op::Leave(player) => game.leave(&player, |_| {}).is_ok(),
        Op::Interrupt { one_by_one } => {
            let stage = if one_by_one { Stage::one_by_one } else { Stage::together };
            let everyone = Group::Only(game.table().iter().copied().collect());
            game.interrupt(9, limited(stage(everyone))).is_ok()
        }
        Op::Resume => game.resume().is_some(),
        Op::NextPhase => {
            game.next_phase(|_| {});
            true
        }
    }
}

fn op() -> impl Strategy<Value = Op> {
    (0..60, 0..PLAYERS).prop_map(|(kind, player)| match kind {
        0 | 1 => Op::Leave(player),
        2 | 3 => Op::Interrupt { one_by_one: kind == 2 },
        4 | 5 => Op::Resume,
        6 | 7 => Op::NextPhase,
        8..28 => Op::MakeMove(player),
        _ => Op::EndTurn(player),
    })
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn phases_follow_the_model(ops in prop::collection::vec(op(), 0..200)) {
        let phases = [Phase::laps(0, 2), Phase::stage(1, Stage::together(Group::All))];
        let phases = phases.map(|it| it.with_min_moves(1).with_max_moves(2));
        let mut game = Phases::new(0..PLAYERS, phases.map(|it| it.with_starter(Starter::Reset)))?;
        let mut model = Model { seats: (0..PLAYERS).collect(), phases_begun: 0, frames: Vec::new() };
        model.apply(Op::NextPhase);
        for op in ops {
            let before = game;
            game = reloaded(&before);
            let is_accepted = model.apply(op).is_some();
            prop_assert_eq!(apply(&mut game, op), is_accepted);
            prop_assert!(is_accepted || game == before);
            prop_assert_eq!(Vec::from_iter(game.actors().copied()), model.actors());
            prop_assert_eq!(2 * game.round() + game.phase(), model.phases_begun + 1);
            // A lap cannot end with nobody seated, so an empty table waits for a joiner.
            if !model.seats.is_empty() {
                prop_assert_eq!(game.is_phase_over(), model.actors().is_empty());
            }
        }
    }
}
