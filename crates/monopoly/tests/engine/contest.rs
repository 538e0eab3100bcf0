//! Monopoly as a contest of the `bots` crate.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use game_patterns_bots::{Contest, Search, SecretsTest, Viewpoint};
use game_patterns_monopoly::bots::ContestBot;
use game_patterns_monopoly::chance::RandomSource;

use crate::table::*;

fn scores(game: &Game) -> Vec<f64> {
    (0..game.seats()).map(|seat| game.score(seat)).collect()
}

fn hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

#[test]
fn a_score_is_a_share_of_the_worth_and_then_of_the_win() {
    let scene = classic(3).cash(0, 100).owns(0, &[5]).cash(1, 100).out(2);
    assert_eq!(scores(&scene.start().game), [0.75, 0.25, 0.0]);
    assert_eq!(scores(&classic(2).cash(0, 0).cash(1, 0).start().game), [0.5, 0.5]);
    assert_eq!(scores(&classic(2).cash(0, 0).throw(1, 3).game), [0.0, 1.0]);
    assert_eq!(scene.start().game.score(256), 0.0);

    let mut tied = classic(3).cash(1, 9).rule(|rules| rules.round_limit = Some(1)).start();
    (0..3).for_each(|_| _ = tied.throw(4, 6).act(&[EndTurn]));
    assert_eq!(scores(&tied.game), [0.5, 0.0, 0.5]);
}

#[test]
fn built_in_bots_play_the_same_game_in_either_kind_of_match() {
    let game = Game::new(&SIMPLE_BOARD, Rules::SIMPLE, 3, Generator::new(1)).unwrap();
    let bots = [BuiltinBot::Default; 3];
    let mut own = Match::new(game.clone(), bots, Generator::new(2)).unwrap();
    let mut general = game_patterns_bots::Match::new(game, bots, Generator::new(2)).unwrap();
    own.play(|_| {});
    general.play(|_| {}).unwrap();
    assert_eq!(general.game(), own.game());
}

#[test]
fn any_bot_can_sit_in_the_general_match() {
    let game = Game::new(&SIMPLE_BOARD, Rules::SIMPLE, 2, Generator::new(1)).unwrap();
    let miser = |_: Seat, view: &View, _: &mut dyn RandomSource| view.fallback_action().unwrap();
    let mut own = Match::new(game.clone(), [miser; 2], Generator::new(2)).unwrap();
    let bots = [ContestBot(miser); 2];
    let mut general = game_patterns_bots::Match::new(game, bots, Generator::new(2)).unwrap();
    for _ in 0..200 {
        let answer = general.step(|_| {}).unwrap();
        assert_eq!(answer.map(|it| it.action), own.step(|_| {}).map(|it| it.action));
    }
    assert_eq!((general.game(), general.last_overrule()), (own.game(), None));
}

#[test]
fn a_search_takes_a_gift() {
    let mut table = classic(2).start();
    table.act(&[propose(1, cash(1000), cash(0))]);
    let mut search =
        Search::new(40).with_rollouts(BuiltinBot::Default).with_max_depth(10, Game::score);
    let viewpoint = Viewpoint::new(&table.game, 1);
    let action = game_patterns_bots::Bot::decide(&mut search, &viewpoint, &mut Generator::new(0));
    assert_eq!(action, Some(Accept));
}

#[test]
fn views_hash_alike_only_if_they_look_alike() {
    let scene = || classic(2).owns(0, &[1]);
    let games = [
        scene().owns(0, &[3]),
        scene().owns(1, &[3]),
        scene().mortgaged(0, &[3]),
        scene().built(0, &[(3, 1)]),
        scene().owns(0, &[3]).cash(1, 7),
        scene().owns(0, &[3]).holds_card(1, CHANCE),
        scene().owns(0, &[3]).edit(|position| position.turn = Seat(1)),
        scene().owns(0, &[3]).edit(|position| position.pot = 1),
    ]
    .map(|scene| scene.start().game);
    for (place, game) in games.iter().enumerate() {
        assert_eq!(hash(game.view().sample(&mut Generator::new(9)).view()), hash(game.view()));
        assert!(games[..place].iter().all(|other| hash(other.view()) != hash(game.view())));
    }
}

#[test]
fn no_sample_carries_the_real_dice_or_the_order_of_the_decks() {
    let new_game =
        |seed| Game::new(&CLASSIC_BOARD, Rules::CLASSIC, 2, Generator::new(seed)).unwrap();
    let decks = |game: &Game, _| Some(game.cards_in_decks().collect::<Vec<_>>());
    let test = SecretsTest::new(new_game).with_seeds(0..8).with_secret("the decks", decks);
    test.run().unwrap();
}
