use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Contest, Playable, Rating, Search, Verdict, Viewpoint};

use crate::games::{Script, TicTacToe, choice, end, turn};

/// Tries every reply to the search, and counts the games.
fn never_loses(game: TicTacToe, seat: usize, seed: u64) -> u32 {
    if game.is_over() {
        assert!(game.score(seat) >= 0.5, "{game:?}");
        return 1;
    }
    let cells = match game.turn() == seat {
        true => Vec::from_iter(choice(Search::new(2_000), &game, seed)),
        false => game.legal_actions(),
    };
    cells.iter().map(|&cell| never_loses(after(game, cell), seat, seed + u64::from(cell))).sum()
}

fn after(mut game: TicTacToe, cell: u8) -> TicTacToe {
    game.apply(&cell, |()| {}).unwrap();
    game
}

/// Seat 0's score with best play.
fn minimax(game: TicTacToe) -> f64 {
    let scores = game.legal_actions().into_iter().map(|cell| minimax(after(game, cell)));
    scores.reduce([f64::max, f64::min][game.turn()]).unwrap_or(game.score(0))
}

fn rate<G: Contest>(search: Search, game: &G, seat: usize) -> Vec<Rating<G::Action>> {
    search.rate(&Viewpoint::new(game, seat), &mut Generator::new(0)).unwrap()
}

#[test]
fn it_never_loses_tic_tac_toe() {
    for seat in 0..2 {
        assert!(never_loses(TicTacToe::default(), seat, 0) > 50);
    }
}

#[test]
fn its_proofs_agree_with_minimax() {
    let mut verdicts = Vec::new();
    for [second, third] in [[1, 0], [1, 7], [0, 8], [0, 1], [2, 3], [5, 3]] {
        let game = TicTacToe::after(&[4, second, third]);
        let game = after(game, game.legal_actions()[usize::from(third) % 3]);
        for rating in rate(Search::new(1_000), &game, 0) {
            if let Some(verdict) = rating.proven {
                let exact = minimax(after(game, rating.action));
                assert_eq!(rating.value, Some(exact), "{game:?}: {rating:?}");
                assert_eq!(
                    verdict,
                    [Verdict::Loss, Verdict::Draw, Verdict::Win][(2.0 * exact) as usize]
                );
                verdicts.push(verdict);
            }
        }
    }
    verdicts.sort();
    verdicts.dedup();
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn it_takes_a_win_as_soon_as_it_has_tried_it_and_then_stops() {
    let game = TicTacToe::after(&[0, 3, 1, 4]);
    for seed in 0..20 {
        assert_eq!(choice(Search::new(5), &game, seed), Some(2));
    }
    let ratings = rate(Search::new(u32::MAX), &game, 0);
    assert!(ratings.iter().map(|rating| rating.visits).sum::<u32>() < 100);
}

#[test]
fn it_avoids_a_loss_that_most_rollouts_miss() {
    // After 1 the rival has nine ways to lose, and one to win.
    let trap = [
        turn(0, &[1, 2]),
        turn(1, &[3, 3, 3, 3, 3, 3, 3, 3, 3, 4]),
        end(&[0.5, 0.5]),
        end(&[1.0, 0.0]),
        end(&[0.0, 1.0]),
    ];
    for seed in 0..20 {
        assert_eq!(choice(Search::new(30), &Script::new(2, &trap), seed), Some(2));
    }
}

#[test]
fn of_several_wins_it_takes_the_largest() {
    let wins = [turn(0, &[1, 2, 3]), end(&[1.0, 0.0]), end(&[9.0, 0.0]), end(&[5.0, 0.0])];
    for seed in 0..10 {
        assert_eq!(choice(Search::new(100), &Script::new(2, &wins), seed), Some(2));
    }
}

#[test]
fn each_seat_plays_for_its_own_score_on_any_scale() {
    // Seat 2 is the team-mate of seat 0. Seat 1 could help seat 0 more, but will not.
    let three = [
        turn(0, &[1, 2]),
        turn(1, &[3, 4]),
        turn(2, &[4, 5]),
        end(&[9.0, 1.0, 9.0]),
        end(&[1.0, 5.0, 1.0]),
        end(&[4.0, 3.0, 4.0]),
    ];
    let alone = [turn(0, &[1, 2]), end(&[-3.0]), turn(0, &[3, 4]), end(&[-8.0]), end(&[-1.0])];
    for (seats, positions) in [(3, &three[..]), (1, &alone)] {
        for scale in [1e-200, 1.0, 1e200] {
            let mut game = Script::new(seats, positions);
            game.scale = scale;
            assert_eq!(choice(Search::new(200), &game, 0), Some(2), "{seats} seats, {scale}");
        }
    }
}

#[test]
fn a_depth_cap_asks_the_evaluation_and_a_rollout_bot_plays_the_rest() {
    let fork = [turn(0, &[1, 2]), turn(0, &[3, 4]), turn(0, &[4, 3]), end(&[1.0]), end(&[0.0])];
    let game = Script::new(1, &fork);
    // Two simulations try each way once, and leave the rest to the rollouts.
    let search = Search::new(2);
    let first = |viewpoint: &Viewpoint<Script>, _: &mut Generator| viewpoint.actions().next();
    for seed in 0..10 {
        assert_eq!(choice(search.with_rollouts(first), &game, seed), Some(1));
        let by_place = search.with_max_depth(0, |game: &Script, _: usize| game.at as f64);
        assert_eq!(choice(by_place, &game, seed), Some(2));
    }
}

#[test]
fn a_full_tree_stops_growing_and_the_simulations_go_on() {
    // Only a tree that grows can prove the fork that 0 or 2 makes.
    let game = TicTacToe::after(&[4, 1]);
    let [free, limited] = [Search::new(1_000), Search::new(1_000).with_max_nodes(0)];
    assert_eq!(rate(free, &game, 0)[0].proven, Some(Verdict::Win));
    let ratings = rate(limited, &game, 0);
    assert!(ratings.iter().all(|rating| rating.proven.is_none()));
    assert_eq!(ratings.iter().map(|rating| rating.visits).sum::<u32>(), 1_000);
}
