use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;

use game_patterns_replay::{
    Json, Playable, Recording, Reveal, SaveFormat, SeekRefusal, UncheckedRecording, UndoLimit,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{json, to_value};

use crate::race::Move::{Dash, Rest, Throw};
use crate::race::{Move, NotNow, Race};

fn recorded(moves: &[Move]) -> Recording<Race> {
    let mut recording = Recording::new(Race::endless(1));
    for &action in moves {
        recording.apply(action, |_| {}).unwrap();
    }
    recording
}

#[test]
fn a_limit_allows_undo_back_to_the_last_reveal_and_no_further() {
    let mut recording = recorded(&[Rest, Throw, Rest]).with_undo_limit(UndoLimit::LastReveal);
    assert_eq!(recording.undo(), Ok(()));
    assert_eq!(recording.undo(), Err(SeekRefusal::Revealed { step: 2 }));
    assert_eq!(recording.seek(0), Err(SeekRefusal::Revealed { step: 2 }));
    assert_eq!(recording.position(), 2);
}

#[test]
fn a_refused_action_keeps_what_could_be_redone_and_redo_reports_again() {
    let mut recording = recorded(&[Rest, Dash(1)]);
    recording.undo().unwrap();
    assert_eq!(recording.apply(Dash(2), |_| {}), Err(NotNow));
    let mut squares = Vec::new();
    recording.redo(|square| squares.push(square)).unwrap();
    assert_eq!(squares, [2]);
    assert_eq!(recording.redo(|_| {}), Err(SeekRefusal::NothingToRedo));
    assert_eq!(recorded(&[]).undo(), Err(SeekRefusal::NothingToUndo));
}

#[test]
fn a_save_that_contradicts_itself_is_refused_with_the_cause() {
    for (place, value, cause) in [
        ("/actions/1", json!({"Dash": 2}), "recorded action 2 is refused: not now"),
        ("/position", json!(3), "position 3 is past the end"),
        ("/game/square", json!(9), "do not lead to the saved game"),
    ] {
        let mut save = to_value(recorded(&[Rest, Dash(1)])).unwrap();
        *save.pointer_mut(place).unwrap() = value;
        let error = serde_json::from_value::<Recording<Race>>(save).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_migration_keeps_a_game_that_was_played_under_other_rules() {
    let mut state = to_value(recorded(&[Rest, Dash(1)])).unwrap();
    state["game"]["square"] = json!(9); // As if a dash had gone further then.
    let save = json!({"game": "race", "version": 1, "state": state}).to_string();
    let format = SaveFormat::new(Json, "race", 2)
        .with_migration(1, |old: UncheckedRecording<Race, Move>| Recording::new(old.game));
    assert_eq!(format.from_bytes(save.as_bytes()).unwrap().game().square, 9);
}

/// Counts its actions, and shares a tally of the work done by all its copies.
#[derive(Clone)]
struct Counter {
    count: usize,
    work: Rc<Cell<usize>>,
}

impl Playable for Counter {
    type Action = ();
    type Event = ();
    type Refusal = Infallible;

    fn legal_actions(&self) -> Vec<()> {
        vec![()]
    }

    fn apply(&mut self, (): &(), _: impl FnMut(())) -> Result<Reveal, Infallible> {
        self.count += 1;
        self.work.set(self.work.get() + 1);
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        false
    }
}

#[test]
fn a_long_recording_keeps_few_copies_and_replays_few_actions() {
    let work = Rc::new(Cell::new(0));
    let mut recording = Recording::new(Counter { count: 0, work: Rc::clone(&work) });
    for length in [100_000, 70_000] {
        while recording.position() < length {
            recording.apply((), |()| {}).unwrap();
            // The snapshots, the present game and this test each hold the tally.
            assert!(Rc::strong_count(&work) <= 256 + 2);
        }
        assert_eq!(recording.len(), length);
        for position in (5_000..=length).rev().step_by(331) {
            work.set(0);
            recording.seek(position).unwrap();
            assert_eq!(recording.game().count, position);
            assert!(work.get() < 512);
        }
    }
}

#[derive(Clone, Debug)]
enum Operation {
    Apply(Move, usize),
    Undo,
    Redo,
    Seek(usize),
}

fn operation() -> impl Strategy<Value = Operation> {
    let action = prop::sample::select(vec![Rest, Throw, Dash(1), Dash(2)]);
    prop_oneof![
        3 => (action, 1..40_usize).prop_map(|(action, times)| Operation::Apply(action, times)),
        1 => Just(Operation::Undo),
        1 => Just(Operation::Redo),
        1 => (0..150_usize).prop_map(Operation::Seek),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The model keeps every state, with the earliest position that may be reached from it.
    #[test]
    fn a_recording_is_a_list_of_every_state(
        operations in prop::collection::vec(operation(), 0..40),
        is_limited: bool,
    ) {
        let limit = if is_limited { UndoLimit::LastReveal } else { UndoLimit::Start };
        let mut recording = recorded(&[]).with_undo_limit(limit);
        let (mut states, mut at) = (vec![(Race::endless(1), 0)], 0_usize);
        for operation in operations {
            let (target, outcome) = match operation {
                Operation::Undo => (at.wrapping_sub(1), recording.undo()),
                Operation::Redo => (at + 1, recording.redo(|_| {})),
                Operation::Seek(position) => (position, recording.seek(position)),
                Operation::Apply(action, times) => {
                    for _ in 0..times {
                        let (mut next, earliest) = states[at].clone();
                        let expected = next.apply(&action, |_| {});
                        prop_assert_eq!(&recording.apply(action, |_| {}), &expected);
                        if expected.is_ok() {
                            at += 1;
                            states.truncate(at);
                            states.push((next, if is_limited && action == Throw { at } else { earliest }));
                        }
                    }
                    (at, Ok(()))
                }
            };
            prop_assert_eq!(outcome.is_ok(), (states[at].1..states.len()).contains(&target));
            at = if outcome.is_ok() { target } else { at };
            prop_assert_eq!((recording.position(), recording.len()), (at, states.len() - 1));
            // The saved form includes the generator.
            prop_assert_eq!(to_value(recording.game()).unwrap(), to_value(&states[at].0).unwrap());
        }
    }
}
