//! The bots.

use std::env;

use game_patterns_ghost::Bot;
use game_patterns_ghost::chance::Generator;

use super::*;

const HORSE_CLUES: [&str; 8] =
    ["alive", "tail", "hooves", "mane", "gallop", "grass", "herd", "kick"];

fn choice(game: &Game, seat: u8, seed: u64) -> Move {
    Bot::new().choose(&game.seen_by(seat), &mut Generator::new(seed)).unwrap()
}

fn play_out(setup: Setup, rng: &mut Generator) -> Game {
    let mut game = Game::dealt(setup);
    while let Some(&Seat(seat)) = game.awaited().first() {
        game.accepts(seat, Bot::new().choose(&game.seen_by(seat), rng).unwrap());
    }
    game
}

#[expect(clippy::print_stdout, reason = "docs/ghost.md gives these counts")]
fn ghosts_win_percent(players: u8, games: u64) -> u64 {
    let ghosts_win = |&seed: &u64| {
        let rng = &mut Generator::new(seed);
        play_out(Setup::random(players, rng).unwrap(), rng).result().unwrap() != Ending::GhostsOut
    };
    let wins = (0..games).filter(ghosts_win).count() as u64;
    println!("{players} players: the ghosts won {wins} of {games} games");
    100 * wins / games
}

/// Set GHOST_GAMES for a closer figure.
pub(crate) fn games(default: u64) -> u64 {
    env::var("GHOST_GAMES").map_or(default, |games| games.parse().unwrap())
}

#[test]
fn nine_bots_make_a_fair_game() {
    assert!((35..=65).contains(&ghosts_win_percent(9, games(100))));
}

#[test]
fn either_side_can_win_at_every_size() {
    for players in [3, 4, 5, 6, 7, 8, 10] {
        assert!((1..100).contains(&ghosts_win_percent(players, games(16))), "{players} players");
    }
}

#[test]
fn bots_finish_a_game_whose_words_they_do_not_know() {
    for (seed, words) in (0..).zip([["寿司", "刺身"], ["crème", "beurre"], ["a", "ice cream"]])
    {
        let rng = &mut Generator::new(seed);
        assert!(play_out(Setup::shuffled(6, words, rng).unwrap(), rng).is_over());
    }
}

#[test]
fn a_bot_votes_for_whoever_gave_the_clues_that_fit_worst() {
    for suspect in [2, 3, 4] {
        let mut game = Game::begun("ccfg", 1);
        for (clue, seat) in HORSE_CLUES.iter().zip([1, 2, 3, 4].repeat(2)) {
            game.accepts(seat, say(if seat == suspect { "It has WINGS!" } else { clue }));
        }
        assert_eq!(choice(&game, 1, 0), vote(suspect));
    }
}

#[test]
fn a_ghost_follows_the_last_name_proposed_or_a_dissenting_vote() {
    let mut game = Game::dealt(setup(NINE));
    let bot = Bot::new().with_favourite(Seat(6));
    game.accepts(2, bot.choose(&game.seen_by(2), &mut Generator::new(0)).unwrap());
    assert_eq!(choice(&game, 2, 0), vote(6));
    game.accepts(5, say("no, vivian!"));
    assert_eq!(choice(&game, 2, 0), vote(9));
    game.all_vote(|ghost| if ghost == 5 { 1 } else { 9 });
    assert_eq!(choice(&game, 2, 0), vote(1));
}

#[test]
fn a_ghost_knows_a_name_of_several_words_or_in_any_script() {
    let mut game = Game::new(setup("ggcccf")).unwrap();
    for (seat, name) in (1..).zip(["Mary", "Bot 2", "Mary Ann", "Élodie", "Bot 5", "लक्ष्मी"])
    {
        game.accepts(seat, Move::Sit(name.into()));
    }
    game.accepts(1, say("Who?"));
    for (proposal, seat) in [("mary ann!", 3), ("ÉLODIE?", 4), ("I say bot 5", 5), ("लक्ष्मी।", 6)]
    {
        game.accepts(2, say(proposal));
        assert_eq!(choice(&game, 1, 0), vote(seat));
    }
}

#[test]
fn a_ghost_that_hears_the_word_said_aloud_guesses_it() {
    let slips = [
        ("horse", "My word is HORSE, I think", "hooves"),
        ("horse", "My word is HORSE, I think", "brown thing"),
        ("crème", "C'est la crème!", "bon"),
        ("ice cream", "Ice cream.", "yum"),
        ("寿司", "「寿司」だよね", "おいしい"),
    ];
    for ((word, slip, other_clue), seed) in slips.repeat(4).into_iter().zip(0..) {
        let mut game = Game::dealt(with(setup(NINE), |it| it.civilians_word = word.into()));
        game.all_vote(|_| 1);
        for (turn, seat) in (1..=9).chain(1..=9).enumerate() {
            game.accepts(seat, say(if turn == 3 { slip } else { other_clue }));
        }
        game.remove(2);
        game.accepts(2, choice(&game, 2, seed));
        assert_eq!(game.result(), Some(Ending::WordGuessed), "{slip}");
    }
}

#[test]
fn a_ghost_does_not_repeat_a_slip_that_proved_wrong() {
    let mut game = Game::begun(NINE, 3);
    game.accepts(3, say("zebra"));
    game.remove(2);
    assert_eq!(choice(&game, 2, 0), guess("zebra"));
    game.accepts(2, guess("zebra"));
    game.remove(5);
    assert!((0..20).all(|seed| choice(&game, 5, seed) != guess("zebra")));
}
