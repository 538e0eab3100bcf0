//! Ghost under the `bots` crate.

use game_patterns_ghost::bots::{
    Contest, Match, Search, Secrets, SecretsTest, Viewpoint, as_player,
};
use game_patterns_ghost::chance::{Generator, pick};
use game_patterns_ghost::{Bot, MAX_GHOST_TALK_LINES, Secret};

use super::*;

#[track_caller]
fn sample(game: &Game, seat: u8, rng: &mut Generator) -> Game {
    let sample = Game::sample(&game.seen_by(seat), Seat(seat).index(), rng);
    assert_eq!(sample.seen_by(seat), game.seen_by(seat));
    sample
}

#[test]
fn a_match_of_bots_is_never_overruled_and_one_team_wins() {
    let rng = Generator::new(0);
    let mut contest = Match::new(Game::new(setup(NINE)).unwrap(), [Bot::new(); 9], rng).unwrap();
    while let Some(step) = contest.step(|_| {}).unwrap() {
        assert!(!step.overruled, "{step:?}");
    }
    let game = contest.game();
    let winners: Vec<_> = (0..9).filter(|&seat| game.score(seat) == 1.0).collect();
    match game.result().unwrap() {
        Ending::GhostsOut => assert_eq!(winners, [0, 2, 3, 5, 6, 8]),
        _ => assert_eq!(winners, [1, 4, 7]),
    }
}

#[test]
fn a_search_plays_from_a_view() {
    let mut game = Game::begun("ccgf", 1);
    game.all_speak();
    let verdict = Search::new(20).rate(&Viewpoint::new(&game, 0), &mut Generator::new(0));
    assert!(verdict.is_ok(), "{verdict:?}");
}

#[test]
fn a_sample_looks_the_same_whatever_the_words() {
    let rng = &mut Generator::new(0);
    for (word, roles) in [("horse", "cgfcgc"), ("寿司", "gcfc"), ("a", "cfgcgcf")] {
        let mut game = Game::new(with(setup(roles), |it| it.civilians_word = word.into())).unwrap();
        while let Some(action) = pick(&game.legal_actions(), rng) {
            game.accepts(action.seat.0, action.does.clone());
            sample(&game, action.seat.0 % roles.len() as u8 + 1, rng);
        }
    }
}

#[test]
fn a_sample_draws_on_wrong_guesses_and_leaves_the_rest_open() {
    let rng = &mut Generator::new(0);
    let mut game = Game::begun("cgfcgc", 1);
    game.remove(2);
    game.accepts(2, guess("zebra"));
    let mut suspects = Vec::new();
    for _ in 0..30 {
        let setup = sample(&game, 3, rng).setup().clone();
        assert_eq!((setup.roles[2], &setup.civilians_word[..]), (Role::Fool, "horse"));
        suspects.extend(setup.seats_of(Role::Ghost));
        assert_ne!(sample(&game, 5, rng).setup().civilians_word, "zebra");
    }
    suspects.sort();
    suspects.dedup();
    assert_eq!(suspects, [1, 2, 4, 5, 6].map(Seat));
}

#[test]
fn a_sample_keeps_the_failed_votes_that_a_long_talk_has_pushed_out_of_view() {
    let mut game = Game::dealt(setup(NINE));
    (0..3).for_each(|_| game.all_vote(|ghost| ghost));
    for line in 0..MAX_GHOST_TALK_LINES {
        game.accepts(8, say("Boo"));
        if line >= MAX_GHOST_TALK_LINES - 8 {
            assert_eq!(sample(&game, 5, &mut Generator::new(0)).awaited(), [Seat(2)]);
        }
    }
}

#[test]
fn no_sample_carries_a_secret() {
    let new_game = |seed| {
        let setup = Setup::random(4 + seed as u8 % 3, &mut Generator::new(seed));
        Game::new(setup.unwrap()).unwrap()
    };
    let is_ghost = |game: &Game, seat: usize| game.setup().roles[seat] == Role::Ghost;
    let is_hidden = |game: &Game| game.step() != Step::Seating && !game.is_over();
    SecretsTest::new(new_game)
        .with_seeds(0..6)
        .with_player(as_player(Bot::new()))
        .with_secret("the roles", |game, _| is_hidden(game).then(|| game.setup().roles.clone()))
        .with_secret("the word", |game, seat| {
            (is_hidden(game) && is_ghost(game, seat)).then(|| game.setup().civilians_word.clone())
        })
        .run()
        .unwrap();
}

#[test]
fn a_false_view_or_seat_does_not_panic() {
    let (game, rng) = (Game::dealt(setup(NINE)), &mut Generator::new(0));
    assert_eq!(Viewpoint::new(&game, 99).actions().count(), 0);

    let lies: [fn(&mut game_patterns_ghost::View); 4] = [
        |view| view.names[1] = view.names[0].clone(),
        |view| view.names.clear(),
        |view| view.revealed = Some(setup("ggg")),
        |view| view.secret = Some(Secret::Ghost { ghosts: vec![Seat(0)], letters: usize::MAX }),
    ];
    for lie in lies {
        let mut view = game.seen_by(2);
        lie(&mut view);
        assert!(!Game::sample(&view, 1, rng).legal_actions().is_empty());
    }
}
