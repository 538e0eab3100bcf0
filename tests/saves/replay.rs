use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::replay::{Json, Log, Playable, Postcard, Recording, SaveFormat, UndoLimit};
use samples::pig::Action;
use samples::pig::solo::Pig;

use crate::harness::check;

fn any_action(rng: &mut Generator) -> Action {
    *pick(&[Action::Throw, Action::Throw, Action::Bank], rng).unwrap()
}

#[test]
fn recording() {
    let start = |_: &mut _| {
        [UndoLimit::Start, UndoLimit::LastReveal]
            .map(|limit| Recording::new(Pig::new(3)).with_undo_limit(limit))
    };
    check("replay-recording", start, |recordings, rng| {
        let recording = &mut recordings[rng.up_to(1) as usize];
        let is_accepted = match rng.up_to(9) {
            0 | 1 => recording.undo().is_ok(),
            2 => recording.redo(|_| {}).is_ok(),
            3 => recording.seek(rng.up_to(20) as usize).is_ok(),
            _ => recording.apply(any_action(rng), |_| {}).is_ok(),
        };
        assert!((recording.earliest()..=recording.len()).contains(&recording.position()));
        (is_accepted, recording.game().clone())
    });
}

#[test]
fn log() {
    check(
        "replay-log",
        |_| Log::new(&Pig::new(3)).unwrap(),
        |log, rng| {
            let mut pig = log.replay(Pig::new(3))?;
            let action = any_action(rng);
            if pig.apply(&action, |_| {}).is_ok() {
                log.push(action, &pig)?;
            }
            log.replay(Pig::new(3))
        },
    );
}

#[test]
fn envelope() {
    let json = SaveFormat::<Pig, _>::new(Json, "pig", 1);
    let fixture = include_bytes!("v1/replay-envelope.json");
    assert_eq!(json.from_bytes(fixture).unwrap(), Pig::new(3));
    assert_eq!(json.to_bytes(&Pig::new(3)).unwrap(), fixture);
    let postcard = SaveFormat::<Pig, _>::new(Postcard, "pig", 1);
    let fixture = include_bytes!("v1/replay-envelope.postcard");
    assert_eq!(postcard.from_bytes(fixture).unwrap(), Pig::new(3));
    assert_eq!(postcard.to_bytes(&Pig::new(3)).unwrap(), fixture);
}
