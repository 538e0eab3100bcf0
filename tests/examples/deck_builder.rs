//! Harbour's rules and secrets, and the example that plays it.

use game_patterns::bots::{Contest, Playable, Reveal, Secrets, SecretsTest, Viewpoint, as_player};
use game_patterns::chance::{Generator, pick};
use game_patterns::play::{Audience, Show, ShowTest};
use samples::deck_builder::{
    Action, Card, DeckBuilder, Event, LAST_ROUND, MoneyRule, OneWorker, Place,
};

use crate::run::{failure, output, output_with_input};

fn card(name: &str) -> Card {
    Card::named(name).unwrap()
}

fn new_game(seed: u64) -> DeckBuilder {
    DeckBuilder::new(2 + seed as usize % 3, seed).unwrap()
}

/// A random action, but one that buys or plays a worker if there is any, so that every rule is met.
fn likes_workers(game: &DeckBuilder, rng: &mut Generator) -> Option<Action> {
    let all = game.legal_actions();
    let has_worker =
        |action: &&Action| action.card().is_some_and(|it| it.blueprint().work.is_some());
    let liked: Vec<_> = all.iter().filter(has_worker).copied().collect();
    pick(if liked.is_empty() { &all } else { &liked }, rng).copied()
}

/// The first game of two in which `action` is legal.
fn game_that_allows(action: Action) -> DeckBuilder {
    let search = |seed| {
        let (mut game, rng) = (DeckBuilder::new(2, seed).unwrap(), &mut Generator::new(seed));
        while !game.legal_actions().contains(&action) {
            game.apply(&likes_workers(&game, rng)?, |_| {}).unwrap();
        }
        Some(game)
    };
    (0..50).find_map(search).unwrap()
}

fn decider(game: &DeckBuilder) -> usize {
    game.deciders().into_iter().next().unwrap()
}

#[test]
fn random_games_end_and_keep_count_of_cards_points_and_rounds() {
    for seed in 0..6 {
        let (mut game, rng) = (new_game(seed), &mut Generator::new(seed));
        let total = |game: &DeckBuilder| {
            let owned: usize = (0..game.seats()).map(|seat| game.owned(seat).count()).sum();
            let for_sale: usize = Card::all().map(|it| usize::from(game.board().stock(it))).sum();
            owned + for_sale + game.view(0).1.count(&Place::Scrap)
        };
        let (cards, mut turns) = (total(&game), 0);
        while let Some(action) = likes_workers(&game, rng) {
            assert!(game.legal_actions().len() > 1, "a forced action is not a decision");
            let ends_turn = |event| matches!(event, Event::Acted { action: Action::EndTurn, .. });
            game.apply(&action, |event| turns += u32::from(ends_turn(event))).unwrap();
        }
        assert!(game.is_over() && game.board().round() <= LAST_ROUND);
        assert_eq!(game.board().round(), turns.div_ceil(game.seats() as u32));
        assert_eq!(total(&game), cards);
        for seat in 0..game.seats() {
            let points: i32 = game.owned(seat).map(|it| it.blueprint().points).sum();
            assert_eq!(game.board().points(seat), points);
        }
        assert_eq!(
            serde_json::from_str::<DeckBuilder>(&serde_json::to_string(&game).unwrap()).unwrap(),
            game
        );
    }
}

#[test]
fn an_illegal_action_changes_nothing() {
    let mut game = new_game(0);
    for action in [Action::Buy(card("Ship")), Action::Play(card("Amber")), Action::StopWork] {
        assert!(game.apply(&action, |event| panic!("{event:?}")).is_err());
    }
    assert_eq!(game, new_game(0));
}

#[test]
fn an_attack_is_blocked_or_leaves_three_cards() {
    let block = Action::Block(card("Watchdog"));
    let mut game = game_that_allows(block);
    let (seat, mut blocked) = (decider(&game), game.clone());
    let hand = |game: &DeckBuilder| {
        game.view(1 - seat).1.cards(&Place::Hand(seat)).map(|it| it.copied()).collect::<Vec<_>>()
    };
    assert_eq!(blocked.apply(&block, |_| {}).unwrap(), Reveal::Secret);
    assert_eq!(hand(&blocked), [Some(card("Watchdog")), None, None, None, None]);
    while let action @ Action::Discard(_) = game.legal_actions()[0] {
        game.apply(&action, |_| {}).unwrap();
    }
    assert_eq!(hand(&game), [None; 3]);
}

#[test]
fn a_trade_gains_a_card_that_costs_up_to_three_more() {
    let scrap = Action::Scrap(card("Shell"));
    let mut game = game_that_allows(scrap);
    game.apply(&scrap, |_| {}).unwrap();
    let in_stock = ["Amber", "Crew", "Raft", "Watchdog"]
        .map(card)
        .into_iter()
        .filter(|&it| game.board().stock(it) > 0);
    assert_eq!(game.legal_actions(), Vec::from_iter(in_stock.map(Action::Gain)));
}

#[test]
fn a_card_put_on_the_deck_is_known_to_those_who_saw_it() {
    let shell = card("Shell");
    for (action, is_public) in [(Action::PutBack(shell), false), (Action::Fetch(shell), true)] {
        let mut game = game_that_allows(action);
        let seat = decider(&game);
        game.apply(&action, |_| {}).unwrap();
        let top = |viewer| game.view(viewer).1.cards(&Place::Deck(seat)).next().flatten().copied();
        assert_eq!((top(seat), top(1 - seat)), (Some(shell), is_public.then_some(shell)));
        let told = game.tell(&Event::Acted { seat, action }, Audience::new(Some(1 - seat), &[]));
        assert_eq!(told.unwrap().contains("Shell"), is_public);
    }
}

#[test]
fn views_and_samples_keep_the_secrets() {
    let next_hand = |game: &DeckBuilder, seat: usize| {
        let next = (seat + 1) % game.seats();
        let hand: Vec<_> = game.view(next).1.known(&Place::Hand(next)).copied().collect();
        (hand.len() == 5).then_some(hand)
    };
    let test = SecretsTest::new(new_game).with_player(likes_workers).with_seeds(0..3);
    test.with_max_steps(60).with_secret("the next player's hand", next_hand).run().unwrap();
}

#[test]
fn nobody_is_shown_or_told_a_secret() {
    let test = ShowTest::new(new_game).with_player(likes_workers);
    test.with_seeds(0..2).with_max_steps(60).run().unwrap();
}

#[test]
fn the_money_rule_buys_no_workers_and_loses_to_a_good_one() {
    use game_patterns::bots::Bot;
    let (rng, mut wins) = (&mut Generator::new(0), 0.0);
    for seed in 0..30 {
        let (mut game, mut pirate) =
            (DeckBuilder::new(2, seed).unwrap(), OneWorker::new(card("Pirate")));
        while !game.is_over() {
            let action = match decider(&game) {
                0 => as_player(MoneyRule)(&game, rng),
                seat => pirate.decide(&Viewpoint::new(&game, seat), rng),
            };
            game.apply(&action.unwrap(), |_| {}).unwrap();
        }
        assert!(game.owned(0).all(|it| it.blueprint().work.is_none()));
        wins += game.score(1);
    }
    assert!(wins > 18.0, "{wins}");
}

#[test]
fn it_plays_itself_to_the_end() {
    let text = output("deck_builder", &["--simulations", "1", "--players", "3"]);
    assert!(text.contains("Cleo buys") && text.lines().last().unwrap().contains("win"), "{text}");
    assert!(failure("deck_builder", &["--players", "5"]).contains("2 to 4 players"));
}

#[test]
fn a_person_plays_and_may_not_undo_a_draw() {
    let text =
        output_with_input("deck_builder", &["--play", "--simulations", "1"], "buy raft\nundo\n");
    assert!(text.contains("Ada buys Raft.") && text.contains("secret"), "{text}");
}

#[test]
fn balance_opens_with_its_two_answers_and_admits_when_the_games_are_too_few() {
    let text = output("deck_builder", &["--balance", "--games", "10"]);
    let (answers, ranking) = text.split_once("\n\n").unwrap();
    assert!(
        answers.contains("these games cannot tell") && answers.contains("Going first"),
        "{text}"
    );
    assert!(ranking.contains("Pirate") && ranking.contains("Watchdog"), "{text}");
}
