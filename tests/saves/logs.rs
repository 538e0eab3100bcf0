//! A `Log` hashes a game's bytes after every action, so one that the release wrote pins them all.

use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::monopoly::{CLASSIC_BOARD, Game, Rules};
use game_patterns::replay::{Log, Playable};
use serde::Serialize;

use crate::harness::{Saved, fixture};

/// Plays a whole game by lot, and replays the fixtures' logs of that same game.
fn check_log<G: Playable<Action: Saved> + Serialize>(kind: &str, start: G) {
    let (mut game, mut rng) = (start.clone(), Generator::new(1));
    let mut log = Log::new(&game).unwrap();
    while !game.is_over() {
        let actions = game.legal_actions();
        let action = if rng.up_to(2) == 0 { pick(&actions, &mut rng) } else { actions.first() };
        game.apply(action.unwrap(), |_| {}).unwrap();
        log.push(action.unwrap().clone(), &game).unwrap();
    }
    let json = fixture(&format!("{kind}.json"), &serde_json::to_vec(&log).unwrap());
    let bytes = fixture(&format!("{kind}.postcard"), &postcard::to_allocvec(&log).unwrap());
    let released: Log<G::Action> = serde_json::from_slice(&json).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(released.clone()));
    assert!(released.replay(start).unwrap().is_over());
    assert_eq!(log, released);
}

#[test]
fn a_log_of_monopoly_from_the_release_replays() {
    let mut rules = Rules::CLASSIC;
    (rules.starting_cash, rules.salary, rules.round_limit) = (500, 20, Some(40));
    check_log("monopoly-log", Game::new(&CLASSIC_BOARD, rules, 3, Generator::new(4)).unwrap());
}

#[test]
fn a_log_of_ghost_from_the_release_replays() {
    check_log("ghost-log", crate::ghost::new_game(6, &mut Generator::new(4)));
}
