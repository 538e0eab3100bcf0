//! The search against exhaustive minimax, on generated games.

use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Contest, Playable, Rating, Search, Verdict, Viewpoint};

use crate::games::{Generated, Scoring};

/// Set GAMES for a deeper test.
fn games(seats: usize, scoring: Scoring) -> impl Iterator<Item = Generated> {
    let count = std::env::var("GAMES").map_or(24, |games| games.parse().unwrap());
    (0..count).map(move |seed| {
        let (states_max_score, is_even) = (seed % 2 == 0, seed % 12 < 2);
        Generated { seats, scoring, states_max_score, is_even, seed, depth: 0 }
    })
}

/// Every list of scores that best play can end in. There are several if a seat has equally good
/// actions that differ for the others.
fn best_play(game: &Generated) -> Vec<Vec<f64>> {
    if game.is_over() {
        return vec![(0..game.seats).map(|seat| game.score(seat)).collect()];
    }
    let ways =
        Vec::from_iter(game.legal_actions().into_iter().map(|it| best_play(&game.after(it))));
    let seat = game.turn();
    let worst = |ends: &Vec<Vec<f64>>| ends.iter().map(|end| end[seat]).fold(f64::MAX, f64::min);
    let guaranteed = ways.iter().map(worst).fold(f64::MIN, f64::max);
    ways.into_iter().flatten().filter(|end| end[seat] >= guaranteed).collect()
}

fn verdict(scores: &[f64], seat: usize) -> Verdict {
    match scores.iter().copied().fold(f64::MIN, f64::max) {
        highest if highest > scores[seat] => Verdict::Loss,
        highest if scores.iter().all(|&score| score == highest) => Verdict::Draw,
        _ => Verdict::Win,
    }
}

fn rate(game: &Generated, simulations: u32) -> Vec<Rating<u32>> {
    let (viewpoint, rng) = (Viewpoint::new(game, game.turn()), &mut Generator::new(game.seed));
    match game.seed % 5 {
        0 => Search::new(simulations).with_trees(2).rate(&viewpoint, rng),
        1 => Search::learning(simulations).rate(&viewpoint, rng),
        2 => {
            let first = |viewpoint: &Viewpoint<Generated>, _: &mut _| viewpoint.actions().next();
            Search::new(simulations).with_rollouts(first).rate(&viewpoint, rng)
        }
        _ => Search::new(simulations).rate(&viewpoint, rng),
    }
    .unwrap()
}

fn agrees_with_minimax(seats: usize) {
    for scoring in [Scoring::OneWinner, Scoring::Opposed(50), Scoring::Independent(2)] {
        for game in games(seats, scoring) {
            let seat = game.turn();
            let ends = [0, 1, 2].map(|action| best_play(&game.after(action)));
            for simulations in [4, 15, 60, 19_000] {
                let ratings = rate(&game, simulations);
                for rating in ratings.iter().filter(|rating| rating.proven.is_some()) {
                    let is_claimed = |end: &Vec<f64>| {
                        (rating.value, rating.proven) == (Some(end[seat]), Some(verdict(end, seat)))
                    };
                    assert!(
                        ends[rating.action as usize].iter().any(is_claimed),
                        "{game:?}: {rating:?}"
                    );
                }
                if simulations == 19_000 {
                    let best = ratings[0];
                    let is_best = |end: &Vec<f64>| Some(end[seat]) == best.value;
                    assert!(best.proven.is_some(), "{game:?}: {ratings:?}");
                    assert!(best_play(&game).iter().any(is_best), "{game:?}: {ratings:?}");
                }
            }
        }
    }
}

#[test]
fn with_one_seat_it_finds_a_best_move_and_its_proofs_are_true() {
    agrees_with_minimax(1);
}

#[test]
fn with_two_seats_it_finds_a_best_move_and_its_proofs_are_true() {
    agrees_with_minimax(2);
}

#[test]
fn with_three_seats_it_finds_a_best_move_and_its_proofs_are_true() {
    agrees_with_minimax(3);
}

/// Plain minimax for two, where a win is worth a little less for each action that it takes.
fn value_for_first(game: &Generated) -> f64 {
    if game.is_over() {
        let lead = game.score(0) - game.score(1);
        return lead - f64::from(lead.total_cmp(&0.0) as i8) * f64::from(game.depth) / 100.0;
    }
    let values = game.legal_actions().into_iter().map(|it| value_for_first(&game.after(it)));
    values.reduce([f64::max, f64::min][game.turn()]).unwrap()
}

#[test]
fn it_takes_the_quickest_win_and_the_slowest_loss() {
    for scoring in [Scoring::Opposed(1), Scoring::Opposed(2), Scoring::Opposed(50)] {
        for game in games(2, scoring) {
            let chosen = game.after(rate(&game, 19_000)[0].action);
            assert_eq!(value_for_first(&chosen), value_for_first(&game), "{game:?}");
        }
    }
}
