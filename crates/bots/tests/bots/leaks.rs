use std::cell::Cell;

use game_patterns_bots::chance::Generator;
use game_patterns_bots::replay::Playtest;
use game_patterns_bots::{Leak, Search, SecretsTest, Viewpoint, as_player};

use crate::games::{Cards, Kuhn, Pennies, Plant, TicTacToe};

fn test(plant: Option<Plant>) -> SecretsTest<'static, Cards> {
    SecretsTest::new(move |seed| Cards::new(seed, plant)).with_seeds(0..16)
}

fn leak(plant: Plant) -> Leak {
    test(Some(plant)).run().unwrap_err().leak
}

fn neighbours_hand(game: &Cards, seat: usize) -> Option<Vec<i32>> {
    Some(game.hands[(seat + 1) % 3].clone())
}

#[test]
fn sound_games_pass() {
    test(None).with_secret("the next hand", neighbours_hand).run().unwrap();
    SecretsTest::new(|seed| Kuhn::new([seed, seed + 1].map(|n| (n % 3) as u8), &[])).run().unwrap();
    SecretsTest::new(|_| Pennies::default()).run().unwrap();
    SecretsTest::new(|_| TicTacToe::default()).with_seeds(0..2).run().unwrap();
}

#[test]
fn a_sample_must_look_the_same_and_offer_the_same() {
    for plant in [Plant::ViewShowsDice, Plant::ViewShowsHands, Plant::ForgetsPoints] {
        assert_eq!(leak(plant), Leak::LooksDifferent { seat: 0 }, "{plant:?}");
    }
    assert!(matches!(leak(Plant::ListsByDeck), Leak::OtherActions { .. }));
}

#[test]
fn the_real_dice_are_found_before_they_are_thrown() {
    let failure = test(Some(Plant::KeepsDice)).run().unwrap_err();
    let report =
        "a sample for seat 0 carries the real game's generator\nseed: 0\nactions played: 0";
    assert_eq!(failure.to_string(), report);
}

#[test]
fn a_secret_that_no_sample_varies_is_named_by_its_action() {
    for (plant, kind) in
        [(Plant::FixedDice, "Throw"), (Plant::KeepsHands, "Play"), (Plant::KeepsDeck, "Draw")]
    {
        let leak = leak(plant);
        assert!(matches!(&leak, Leak::Foreseen { action } if action.starts_with(kind)), "{leak}");
    }
}

#[test]
fn hands_that_are_always_dealt_from_one_seed_are_found() {
    assert!(matches!(leak(Plant::FixedDeal), Leak::SameDeal { .. }));
}

#[test]
fn one_hand_too_many_is_found_once_it_is_named() {
    let test = test(Some(Plant::KeepsNeighbour)).with_secret("the next hand", neighbours_hand);
    let carried = Leak::Carried { seat: 0, name: "the next hand".into() };
    assert_eq!(test.run().unwrap_err().leak, carried);
}

#[test]
fn a_test_of_nothing_does_not_pass() {
    for test in [test(None).with_seeds(0..0), test(None).with_max_steps(0)] {
        assert_eq!(test.run().unwrap_err().leak, Leak::NothingTested);
    }
}

#[test]
fn a_bot_can_play_either_playtest() {
    let playtest = || {
        let playtest = Playtest::new(|_| TicTacToe::after(&[4, 0])).with_seeds(0..8);
        playtest.with_invariant("nobody wins", |game| game.winner().is_none())
    };
    assert!(playtest().run().is_err());
    assert_eq!(playtest().with_player(as_player(Search::new(1_000))).run().unwrap().finished, 8);

    let decisions = Cell::new(0);
    let counter = |viewpoint: &Viewpoint<Cards>, _: &mut Generator| {
        decisions.set(decisions.get() + 1);
        viewpoint.actions().next()
    };
    let test = SecretsTest::new(|seed| Cards::new(seed, None)).with_seeds(0..2);
    test.with_player(as_player(counter)).run().unwrap();
    assert_eq!(decisions.get(), 12);
}
