//! The bots, and the words that they know.

use std::env;

use super::*;
use crate::bot::Bot;
use crate::words::{TOPICS, clues_for};
use crate::{move_bot, next_to_move, set_scene};

fn ghosts_win_percent(players: u8, games: u64) -> u64 {
    let ghosts_win = |&seed: &u64| {
        let (mut game, mut bots) = set_scene(seed, players, TIME_TO_VOTE).unwrap();
        while !game.is_over() {
            let view = next_to_move(&game, None).unwrap();
            move_bot(&mut game, &mut bots, &view).unwrap();
        }
        game.result() != Some(Ending::GhostsOut)
    };
    let wins = (0..games).filter(ghosts_win).count() as u64;
    println!("{players} players: the ghosts won {wins} of {games} games");
    100 * wins / games
}

/// Set GHOST_GAMES for a closer figure.
fn games(default: u64) -> u64 {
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
fn a_bot_votes_for_whoever_gave_the_clues_that_fit_worst() {
    for suspect in [2, 3, 4] {
        let mut game = Game::begun("ccfg", 1);
        for (clue, seat) in clues_for("horse").iter().zip([1, 2, 3, 4].repeat(2)) {
            game.accepts(seat, say(if seat == suspect { "It has WINGS!" } else { clue }));
        }
        assert_eq!(Bot::new(0, Seat(1), None).choose(&game.seen_by(1)), Some(vote(suspect)));
    }
}

#[test]
fn a_ghost_follows_the_last_name_proposed_or_a_dissenting_vote() {
    let mut game = Game::dealt(setup(NINE));
    let mut bot = Bot::new(0, Seat(2), Some(Seat(6)));
    game.accepts(2, bot.choose(&game.seen_by(2)).unwrap());
    assert_eq!(bot.choose(&game.seen_by(2)), Some(vote(6)));
    game.accepts(5, say("no, vivian!"));
    assert_eq!(bot.choose(&game.seen_by(2)), Some(vote(9)));
    game.all_vote(|ghost| if ghost == 5 { 1 } else { 9 });
    assert_eq!(bot.choose(&game.seen_by(2)), Some(vote(1)));
}

#[test]
fn no_clue_gives_a_word_away_and_neither_does_its_length() {
    for topic in &TOPICS {
        let letters = topic.words().next().unwrap().len();
        for word in topic.words() {
            assert_eq!((word.len(), clues_for(word).len()), (letters, 13), "{word}");
            let mut clues = TOPICS.iter().flat_map(|topic| topic.clues());
            assert_eq!(clues.find(|clue| clue.contains(word)), None);
        }
    }
}
