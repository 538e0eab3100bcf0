//! Random play, legal or not.

use game_patterns_ghost::chance::{Generator, RandomSource, pick};
use game_patterns_ghost::replay::{Json, Playtest, Postcard};

use super::*;

fn new_game(seed: u64) -> Game {
    let players = 3 + (seed % 8) as u8;
    Game::new(Setup::shuffled(players, ["horse", "zebra"], &mut Generator::new(seed)).unwrap())
        .unwrap()
}

fn wild_action(_: &Game, rng: &mut Generator) -> Action {
    let name = Move::Sit("Player 2".into());
    let anyone = vote(rng.up_to(11) as u8);
    let moves = [name, Move::Leave, say(""), say("Me!"), anyone, guess("HORSE"), Move::Pass];
    Action { seat: Seat(rng.up_to(11) as u8), does: pick(&moves, rng).unwrap().clone() }
}

#[test]
fn random_games_of_every_size_keep_the_rules_and_end() {
    let seen = Playtest::new(new_game)
        .with_seeds(0..16)
        .with_guesses(wild_action)
        .with_invariant("a dealt game waits for someone until it ends", |game| {
            game.awaited().is_empty() == (game.is_over() || game.step() == Step::Seating)
        })
        .with_invariant("only ghosts hear private speech", |game| {
            let others = [Role::Civilian, Role::Fool].map(|role| game.setup().seats_of(role));
            others.concat().iter().all(|seat| {
                game.transcript().heard_by(seat).all(|line| !line.private || line.speaker.is_none())
            })
        })
        .must_end_within(600)
        .run()
        .unwrap();
    assert!(seen.finished == 16 && seen.refused > 500, "{seen:?}");
}

#[test]
fn a_reloaded_game_has_the_same_future() {
    let playtest = Playtest::new(new_game).with_seeds(0..5).with_saves(Json).with_saves(Postcard);
    assert_eq!(playtest.run().unwrap().finished, 5);
}
