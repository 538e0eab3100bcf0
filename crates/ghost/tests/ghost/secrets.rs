//! Two games that differ only in what a seat may not know give that seat equal views.

use game_patterns_ghost::chance::{Generator, pick, shuffle};

use super::*;
use game_patterns_ghost::{MAX_GHOST_TALK_LINES, Secret};

/// The same game as far as `viewer` was told, with every other secret changed.
fn lookalike(setup: &Setup, viewer: Seat, rng: &mut Generator) -> Setup {
    let mut other = setup.clone();
    let is_ghost = |setup: &Setup, seat: Seat| setup.roles[seat.index()] == Role::Ghost;
    let keeps_ghosts = |other: &Setup| match is_ghost(setup, viewer) {
        true => other.seats_of(Role::Ghost) == setup.seats_of(Role::Ghost),
        false => !is_ghost(other, viewer),
    };
    shuffle(&mut other.roles, rng);
    while !keeps_ghosts(&other) {
        shuffle(&mut other.roles, rng);
    }
    let own = match setup.roles[viewer.index()] {
        Role::Civilian => &setup.civilians_word,
        _ => &setup.fools_word,
    };
    (other.civilians_word, other.fools_word) = match other.roles[viewer.index()] {
        Role::Civilian => (own.clone(), "elephant".into()),
        Role::Fool => ("elephant".into(), own.clone()),
        Role::Ghost => ("tiger".into(), "lion".into()),
    };
    other
}

/// Also checks that trying a move teaches the seat nothing.
#[track_caller]
fn assert_alike(games: &[Game; 2], viewer: Seat) {
    let sent = games.each_ref().map(|game| serde_json::to_string(&game.view(viewer)).unwrap());
    assert_eq!(sent[0], sent[1]);
    assert_eq!(games[0].public_view(), games[1].public_view());
    for does in [say("Hmm"), vote(1), vote(2), guess("cow"), Move::Pass, Move::Leave] {
        let action = Action { seat: viewer, does };
        let [a, b] = games.clone().map(|mut game| game.apply(&action, |_| {}).err());
        assert_eq!(a, b);
    }
}

#[test]
fn roles_words_and_the_conference_stay_hidden_until_play_reveals_them() {
    let mut compared = 0;
    for seed in 0..27 {
        let rng = &mut Generator::new(seed);
        let viewer = Seat(1 + (seed % 9) as u8);
        let mut games = [setup(NINE), lookalike(&setup(NINE), viewer, rng)].map(Game::dealt);
        let ghosts = games.each_ref().map(|game| game.setup().seats_of(Role::Ghost));
        if !ghosts[0].contains(&viewer) {
            for _ in 0..3 {
                games[1].accepts(ghosts[1][1].0, say("Boo"));
                games[1].all_vote(|ghost| ghost);
                assert_alike(&games, viewer);
            }
        }
        games.iter_mut().for_each(|game| game.all_vote(|_| 4));

        while let Some(action) = pick(&games[0].legal_actions(), rng) {
            assert_alike(&games, viewer);
            compared += 1;
            games.iter_mut().for_each(|game| game.accepts(action.seat.0, action.does.clone()));
            let living = games[0].seen_by(1).living;
            let differs = |seat: &Seat| ghosts[0].contains(seat) != ghosts[1].contains(seat);
            if (1..=9).map(Seat).any(|seat| !living.contains(&seat) && differs(&seat)) {
                assert_ne!(games[0].view(viewer), games[1].view(viewer), "that was announced");
                break;
            }
        }
    }
    assert!(compared > 27 * 27, "every pair of games gets through round 1");
}

#[test]
fn votes_are_sealed_until_all_are_cast() {
    let mut games = [(); 2].map(|()| Game::begun(NINE, 1));
    games.iter_mut().for_each(|game| drop(game.all_speak()));
    games[0].accepts(1, vote(2));
    games[1].accepts(1, vote(3));
    (2..=9).for_each(|seat| assert_alike(&games, Seat(seat)));
    assert_eq!(
        games.each_ref().map(|game| game.seen_by(1).voted_for),
        [2, 3].map(|n| Some(Seat(n)))
    );
}

#[test]
fn everything_is_revealed_at_the_end_and_no_sooner() {
    let mut game = Game::begun("ccg", 1);
    game.remove(3);
    assert_eq!(game.seen_by(3).revealed, None);
    game.accepts(3, guess("zebra"));
    assert_eq!(game.public_view().revealed, Some(setup("ccg")));
}

#[test]
fn a_view_is_no_larger_after_a_longer_talk() {
    let after = |lines| {
        let mut game = Game::dealt(setup(NINE));
        (0..lines).rev().for_each(|to_go| game.accepts(2, say(&format!("{to_go} to go"))));
        game.all_vote(|_| 1);
        [1, 5].map(|seat| game.seen_by(seat))
    };
    let [civilian, ghost] = after(8_000);
    assert_eq!(ghost.ghost_talk.len(), MAX_GHOST_TALK_LINES);
    assert_eq!(
        ghost.ghost_talk[MAX_GHOST_TALK_LINES - 2].message,
        Message::Speech("0 to go".into())
    );
    assert_eq!([civilian, ghost], after(MAX_GHOST_TALK_LINES));
}

#[test]
fn each_seat_is_told_its_own_secret_in_a_view_that_can_be_sent() {
    let game = Game::dealt(setup(NINE));
    let ghost = Secret::Ghost { ghosts: [2, 5, 8].map(Seat).into(), letters: 5 };
    let word = |word: &str| Secret::Word(word.into());
    for (seat, secret) in [(1, word("horse")), (2, ghost), (3, word("zebra"))] {
        let view = game.seen_by(seat);
        assert_eq!(view.secret, Some(secret));
        let json = serde_json::to_string(&view).unwrap();
        assert_eq!(serde_json::from_str::<View>(&json).unwrap(), view);
        let bytes = postcard::to_allocvec(&view).unwrap();
        assert_eq!(postcard::from_bytes::<View>(&bytes).unwrap(), view);
    }
}
