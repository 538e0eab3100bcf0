use game_patterns_replay::{Log, LogError, Playable};
use serde_json::json;

use crate::race::Move::{Dash, Rest, Throw};
use crate::race::{Move, Race};

fn logged() -> (Log<Move>, Race) {
    let mut race = Race::endless(1);
    let mut log = Log::new(&race).unwrap();
    for action in [Rest, Throw, Rest, Dash(2), Throw] {
        race.apply(&action, |_| {}).unwrap();
        log.push(action, &race).unwrap();
    }
    (log, race)
}

#[test]
fn a_log_replays_its_own_game_and_no_other() {
    let (log, end) = logged();
    assert_eq!(log.replay(Race::endless(1)), Ok(end));
    assert_eq!(log.replay(Race::endless(2)), Err(LogError::DifferentStart));
}

#[test]
fn the_first_step_that_goes_differently_is_named() {
    for (fourth_action, error) in [
        (Dash(1), LogError::Diverged { step: 4 }),
        (Dash(3), LogError::Refused { step: 4, reason: "not now".into() }),
    ] {
        let mut save = serde_json::to_value(logged().0).unwrap();
        save["steps"][3]["action"] = json!(fourth_action);
        let log: Log<Move> = serde_json::from_value(save).unwrap();
        assert_eq!(log.replay(Race::endless(1)), Err(error));
    }
}
