//! Random operations on a floor, against a model in which each listener keeps their own notes.

use std::collections::BTreeMap;

use game_patterns_turns::{Audience, Floor};
use proptest::prelude::*;

use crate::{reloaded, seeded};

const PLAYERS: u8 = 5;

/// `None` is everyone.
type Hearers = Option<Vec<u8>>;

#[derive(Clone, Debug)]
enum Op {
    Give(Vec<u8>, Hearers),
    Share(Vec<u8>, Hearers),
    TakeFrom(u8),
    Close,
    Speak(u8),
    Announce(Hearers),
}

/// The speaker, whether it was private, and the message.
type Note = (Option<u8>, bool, usize);

#[derive(Default)]
struct Model {
    speakers: BTreeMap<u8, Hearers>,
    /// By listener. The last is a spectator, whom no list names.
    notes: [Vec<Note>; PLAYERS as usize + 1],
}

impl Model {
    fn tell(&mut self, speaker: Option<u8>, hearers: Hearers, message: usize) {
        for (notes, listener) in self.notes.iter_mut().zip(0..) {
            let is_listed = hearers.as_ref().is_none_or(|list| list.contains(&listener));
            if is_listed || speaker == Some(listener) {
                notes.push((speaker, hearers.is_some(), message));
            }
        }
    }

    /// `None` is a refusal.
    fn apply(&mut self, op: Op, message: usize) -> Option<()> {
        match op {
            Op::Give(speakers, to) => {
                self.speakers = speakers.into_iter().map(|it| (it, to.clone())).collect();
            }
            Op::Share(speakers, to) => {
                self.speakers.extend(speakers.into_iter().map(|it| (it, to.clone())));
            }
            Op::TakeFrom(player) => _ = self.speakers.remove(&player),
            Op::Close => self.speakers.clear(),
            Op::Speak(who) => self.tell(Some(who), self.speakers.get(&who)?.clone(), message),
            Op::Announce(to) => self.tell(None, to, message),
        }
        Some(())
    }
}

fn apply(floor: &mut Floor<u8, usize>, op: Op, message: usize) -> Option<()> {
    let audience = |hearers: Hearers| hearers.map_or(Audience::Everyone, Audience::Only);
    match op {
        Op::Give(speakers, to) => floor.give(speakers, audience(to)),
        Op::Share(speakers, to) => floor.share(speakers, audience(to)),
        Op::TakeFrom(player) => floor.take_from(&player),
        Op::Close => floor.close(),
        Op::Speak(player) => floor.speak(&player, message).ok()?,
        Op::Announce(to) => floor.announce(audience(to), message),
    }
    Some(())
}

fn op() -> impl Strategy<Value = Op> {
    let some = || prop::collection::vec(0..PLAYERS, 0..4);
    let parts = (0..16, 0..PLAYERS, some(), prop::option::weighted(0.7, some()));
    parts.prop_map(|(kind, player, speakers, to)| match kind {
        0 | 1 => Op::Give(speakers, to),
        2..6 => Op::Share(speakers, to),
        6 => Op::TakeFrom(player),
        7 => Op::Close,
        8 => Op::Announce(to),
        _ => Op::Speak(player),
    })
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_floor_follows_the_model(ops in prop::collection::vec(op(), 0..60)) {
        let (mut floor, mut model) = (Floor::new(), Model::default());
        for (message, op) in ops.into_iter().enumerate() {
            let before = floor;
            floor = reloaded(&before);
            let expected = model.apply(op.clone(), message);
            prop_assert_eq!(apply(&mut floor, op, message), expected);
            prop_assert!(expected.is_some() || floor == before);
            for (notes, viewer) in model.notes.iter().zip(0..) {
                prop_assert_eq!(floor.check(&viewer).is_ok(), model.speakers.contains_key(&viewer));
                let view = floor.transcript().view(&viewer);
                let heard = view.iter().map(|line| (line.speaker, line.private, line.message));
                prop_assert_eq!(&Vec::from_iter(heard), notes);
            }
            let transcript = floor.transcript();
            prop_assert!(transcript.public().eq(transcript.heard_by(&PLAYERS)));
        }
    }
}
