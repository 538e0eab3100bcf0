//! One person at a table of four bots. The person gives clues in their own words.

use game_patterns_ghost::chance::{Generator, pick};
use game_patterns_ghost::{Bot, word_pairs};

use super::bots::games;
use super::*;

const PERSON: Seat = Seat(1);

/// Clues that the bots have never heard of.
const UNKNOWN: [&str; 3] = ["xyzzy", "plugh", "frobozz"];

/// The tuning clues and the held-out clues for `word`.
fn ordinary_clues(word: &str) -> [Vec<&'static str>; 2] {
    let mut lines = include_str!("ordinary_clues.txt").lines();
    let clues = lines.find_map(|line| line.strip_prefix(word)?.strip_prefix(": ")).unwrap();
    let (tuning, held_out) = clues.split_once(" | ").unwrap();
    [tuning, held_out].map(|clues| clues.split(", ").collect())
}

/// Plays until a player is voted out, and says whether that was the person, who votes at random.
fn is_out_first(setup: Setup, clues: &[&str], rng: &mut Generator) -> bool {
    let mut game = Game::dealt(setup);
    let mut clues = clues.iter().cycle();
    while let Some(&seat) = game.awaited().first() {
        let view = game.seen_by(seat.0);
        let does = match view.step {
            _ if view.living.len() < 5 => break,
            Step::Speaking | Step::Defence if seat == PERSON => say(clues.next().unwrap()),
            Step::Voting if seat == PERSON => Move::Vote(*pick(&view.candidates, rng).unwrap()),
            _ => Bot::new().choose(&view, rng).unwrap(),
        };
        game.accepts(seat.0, does);
    }
    !game.public_view().living.contains(&PERSON)
}

/// `clues` gets the person's word. A ghost's word is one of the right length, picked at random.
#[expect(clippy::print_stdout, reason = "docs/ghost.md gives these counts")]
fn out_first_percent(case: &str, is_ghost: bool, clues: fn(&str) -> Vec<&'static str>) -> u64 {
    let games = games(50);
    let results = (0..).filter_map(|seed| {
        let rng = &mut Generator::new(seed);
        let setup = Setup::random(5, rng).unwrap();
        let mut same_length: Vec<_> = word_pairs().flatten().collect();
        same_length.retain(|word| word.len() == setup.civilians_word.len());
        let word = match (setup.roles[PERSON.index()], is_ghost) {
            (Role::Civilian, false) => setup.civilians_word.clone(),
            (Role::Fool, false) => setup.fools_word.clone(),
            (Role::Ghost, true) => pick(&same_length, rng).unwrap().to_string(),
            _ => return None,
        };
        Some(is_out_first(setup, &clues(&word), rng))
    });
    let outs = results.take(games as usize).filter(|&is_out| is_out).count() as u64;
    println!("{case}: the person was out first in {outs} of {games} games");
    100 * outs / games
}

#[test]
fn true_clues_seldom_put_the_person_out_first() {
    assert!(out_first_percent("tuning", false, |word| ordinary_clues(word)[0].clone()) <= 30);
}

#[test]
fn held_out_clues_seldom_put_the_person_out_first() {
    assert!(out_first_percent("held out", false, |word| ordinary_clues(word)[1].clone()) <= 30);
}

#[test]
fn clues_that_the_bots_do_not_know_are_not_proof_of_a_ghost() {
    assert!(out_first_percent("unknown", false, |_| UNKNOWN.into()) <= 30);
}

#[test]
fn a_person_who_is_the_ghost_is_sometimes_caught() {
    let percent = out_first_percent("ghost", true, |word| ordinary_clues(word)[0].clone());
    assert!((15..=75).contains(&percent));
}
