use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Contest, ContestError, Playable, Rating, Search, Verdict, Viewpoint};

use crate::games::{Rules, Script, TicTacToe, Track, choice, end, turn};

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
fn it_takes_a_win_as_soon_as_it_has_tried_it_and_then_stops() {
    let game = TicTacToe::after(&[0, 3, 1, 4]);
    for seed in 0..20 {
        assert_eq!(choice(Search::new(5), &game, seed), Some(2));
    }
    let ratings = rate(Search::new(u32::MAX), &game, 0);
    assert!(
        ratings.iter().map(|rating| rating.visits).sum::<u32>() <= 8 * 5,
        "each of 8 trees tries 5 cells"
    );
}

#[test]
fn it_prefers_a_win_in_one_to_a_slower_win() {
    for seed in 0..20 {
        assert_eq!(choice(Search::new(1_000), &TicTacToe::after(&[0, 1, 4, 2]), seed), Some(8));
    }
}

#[test]
fn the_best_score_seen_so_far_is_not_a_bound() {
    // The way to 100 points has two turns at which a wrong step loses.
    let positions = [
        turn(0, &[1, 2]),
        end(&[1.0, 0.0]),
        turn(0, &[5, 5, 5, 3]),
        turn(0, &[5, 5, 5, 4]),
        end(&[100.0, 0.0]),
        end(&[0.0, 1.0]),
    ];
    for seed in 0..20 {
        assert_eq!(choice(Search::new(12), &Script::new(2, &positions), seed), Some(2));
    }
}

#[test]
fn a_won_game_is_finished() {
    // Action 0 waits, and earns a reward for that if there is one. Action 1 is a step to the end.
    for (seats, reward) in [(1, 0.0), (2, 0.0), (2, 1.0)] {
        let rules = Rules {
            seats,
            actions: |_| 2,
            is_over: |played| played.iter().sum::<u32>() == 3,
            score: |_, seat| f64::from(seat == 0),
            reward: if reward > 0.0 { |played, _| played.len() as f64 } else { |_, _| 0.0 },
            ..Rules::DEFAULT
        };
        for seed in 0..3 {
            assert_eq!(
                choice(Search::new(300), &Track::<false>::new(&rules), seed),
                Some(1),
                "{seats} {reward}"
            );
            assert_eq!(
                choice(Search::new(300), &Track::<true>::new(&rules), seed),
                Some(1),
                "{seats} {reward}"
            );
        }
    }
}

#[test]
fn several_trees_try_every_one_of_very_many_actions() {
    let rules = Rules { actions: |_| 1_500, score: |played, _| played[0].into(), ..Rules::DEFAULT };
    let search = Search::new(2_000).with_trees(2);
    for ratings in [
        rate(search, &Track::<false>::new(&rules), 0),
        rate(search, &Track::<true>::new(&rules), 0),
    ] {
        assert!(ratings.iter().all(|rating| rating.visits > 0));
        assert_eq!(ratings[0].action, 1_499);
    }
}

#[test]
fn a_long_line_of_forced_moves_is_played_once() {
    let rules = Rules {
        actions: |played| if played.is_empty() { 2 } else { 1 },
        is_over: |played| played.len() == 20_000,
        score: |played, _| played[0].into(),
        ..Rules::DEFAULT
    };
    let endless = Rules { is_over: |_| false, ..rules };
    for (rules, proven) in [(rules, Some(Verdict::Draw)), (endless, None)] {
        let ratings = rate(Search::new(19_000), &Track::<false>::new(&rules), 0);
        assert_eq!((ratings[0].action, ratings[0].visits, ratings[0].proven), (1, 2, proven));
    }
}

#[test]
fn the_largest_scores_do_not_overflow() {
    for score in
        [|won| if won { f64::MAX } else { 0.0 }, |won| if won { f64::MAX } else { f64::MIN }]
            as [fn(bool) -> f64; 2]
    {
        let positions = [turn(0, &[1, 1, 2, 1]), turn(0, &[1]), turn(0, &[2])];
        let evaluation = |game: &Script, _| score(game.at == 2);
        let search = Search::new(50).with_max_nodes(0).with_max_depth(0, evaluation);
        let ratings =
            search.rate(&Viewpoint::new(&Script::new(1, &positions), 0), &mut Generator::new(0));
        let best = ratings.unwrap()[0];
        assert_eq!((best.action, best.value), (2, Some(f64::MAX)));
        assert!(best.visits > 30);
    }
}

#[test]
fn the_caller_can_limit_the_first_action() {
    let (game, search) = (TicTacToe::after(&[0, 3, 1, 4]), Search::new(200));
    let start = |cells: &[u8]| {
        search.start_among(&Viewpoint::new(&game, 0), cells.to_vec(), &mut Generator::new(0))
    };
    // It may not win at 2, so it blocks at 5.
    let mut thinking = start(&[5, 6]).unwrap();
    thinking.think(u32::MAX).unwrap();
    assert_eq!(Vec::from_iter(thinking.ratings().iter().map(|rating| rating.action)), [5, 6]);
    assert_eq!(start(&[]).unwrap_err(), ContestError::NoAction { seat: 0 });
    assert!(matches!(start(&[0]).unwrap().think(1), Err(ContestError::ListedButRefused { .. })));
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
