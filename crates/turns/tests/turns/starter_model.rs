//! Who starts each phase, against a model in which a leaver's chair stays at the table, empty.
//!
//! Each player has the number of their chair, and joiners bring a new last one.

use std::collections::BTreeSet;

use game_patterns_turns::{Group, Phase, Phases, Place, Stage, Starter};
use proptest::prelude::*;

use crate::{reloaded, seeded};

const PHASES: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Op {
    EndTurn,
    NextPhase,
    Reverse,
    Join,
    Leave(u8),
    SitOutOrIn(u8),
    SetStarter(usize, Starter<u8>),
}

#[derive(Default)]
struct Model {
    chairs: u8,
    seated: BTreeSet<u8>,
    playing: BTreeSet<u8>,
    backward: bool,
    /// Who has the turn or, in a stage, is next even if they sit out.
    at: u8,
    phase: usize,
    is_stage: [bool; PHASES],
    starters: [Starter<u8>; PHASES],
    last_starters: [Option<u8>; PHASES],
}

impl Model {
    /// The first of `players` round the table after `chair`.
    fn after(&self, chair: u8, players: &BTreeSet<u8>, backward: bool) -> u8 {
        let step = if backward { self.chairs - 1 } else { 1 };
        let round = std::iter::successors(Some(chair), |chair| Some((chair + step) % self.chairs));
        round.skip(1).find(|chair| players.contains(chair)).unwrap()
    }

    fn leader(&self) -> u8 {
        if self.playing.contains(&self.at) {
            return self.at;
        }
        self.after(self.at, &self.playing, self.backward)
    }

    fn has_turns(&self) -> bool {
        !self.is_stage[self.phase]
    }

    fn begin(&mut self, phase: usize) {
        let first = *self.seated.first().unwrap();
        let named = match (self.starters[phase], self.last_starters[phase]) {
            (Starter::Continue, _) => None,
            (Starter::Rotate, Some(last)) => Some(self.after(last, &self.seated, false)),
            (Starter::Named(player), _) => Some(player),
            _ => Some(first),
        };
        if let Some(player) = named {
            (self.at, self.backward) = (player, false);
        }
        self.phase = phase;
        self.last_starters[phase] = Some(self.leader());
    }

    /// Plays `op` on both, unless it makes no sense now or would leave nobody to play.
    fn play(&mut self, op: Op, game: &mut Phases<usize, u8>) {
        let is_spare = |player| self.seated.contains(&player) && self.playing != [player].into();
        match op {
            Op::EndTurn if self.has_turns() => {
                game.end_turn(&self.at, |_| {}).unwrap();
                self.at = self.after(self.at, &self.seated, self.backward);
            }
            Op::NextPhase => {
                game.next_phase(|_| {});
                if self.has_turns() {
                    self.at = self.after(self.at, &self.seated, self.backward);
                }
                self.begin((self.phase + 1) % PHASES);
            }
            Op::Reverse => {
                game.reverse();
                self.backward = !self.backward;
            }
            Op::Join => {
                game.join(self.chairs, Place::Last).unwrap();
                self.seated.insert(self.chairs);
                self.playing.insert(self.chairs);
                self.chairs += 1;
            }
            Op::Leave(player) if is_spare(player) => {
                game.leave(&player, |_| {}).unwrap();
                self.seated.remove(&player);
                self.playing.remove(&player);
                if self.at == player {
                    self.at = self.after(player, &self.seated, self.backward);
                }
                let (leaver, heir) =
                    (Starter::Named(player), self.after(player, &self.seated, false));
                self.starters =
                    self.starters.map(|it| if it == leaver { Starter::Named(heir) } else { it });
            }
            Op::SitOutOrIn(player) if is_spare(player) => {
                if self.playing.remove(&player) {
                    game.sit_out(&player, |_| {}).unwrap();
                } else {
                    game.sit_in(&player).unwrap();
                    self.playing.insert(player);
                }
            }
            Op::SetStarter(_, Starter::Named(player)) if !self.seated.contains(&player) => {}
            Op::SetStarter(phase, starter) => {
                game.set_starter(&phase, starter).unwrap();
                self.starters[phase] = starter;
            }
            _ => {}
        }
        if self.has_turns() {
            self.at = self.leader();
        }
    }
}

fn starter() -> impl Strategy<Value = Starter<u8>> {
    let rules = prop::sample::select(&[Starter::Continue, Starter::Reset, Starter::Rotate]);
    prop_oneof![3 => rules, 1 => (0..4_u8).prop_map(Starter::Named)]
}

fn op() -> impl Strategy<Value = Op> {
    (0..16, 0..8_u8, 0..PHASES, starter()).prop_map(|(kind, player, phase, starter)| match kind {
        0 => Op::Reverse,
        1 => Op::Join,
        2 | 3 => Op::Leave(player),
        4 | 5 => Op::SitOutOrIn(player),
        6 => Op::SetStarter(phase, starter),
        7..10 => Op::EndTurn,
        _ => Op::NextPhase,
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn starters_follow_the_model(
        is_stage: [bool; PHASES],
        starters in prop::array::uniform3(starter()),
        ops in prop::collection::vec(op(), 0..80),
    ) {
        let phase = |name: usize| match is_stage[name] {
            true => Phase::stage(name, Stage::together(Group::Others)),
            false => Phase::open_ended(name),
        };
        let mut game = Phases::new(0..4, (0..PHASES).map(|it| phase(it).with_starter(starters[it])))?;
        let (seated, playing) = ((0..4).collect(), (0..4).collect());
        let mut model = Model { chairs: 4, seated, playing, is_stage, starters, ..Model::default() };
        model.begin(0);
        for op in ops {
            game = reloaded(&game);
            model.play(op, &mut game);
            prop_assert_eq!((*game.phase(), game.leader()), (model.phase, Some(&model.leader())));
            prop_assert!(!model.has_turns() || game.current() == game.leader());
        }
    }
}
