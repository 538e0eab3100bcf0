//! A search that is given a rollout bot.

use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Bot, Match, Random, Search, Viewpoint};

use crate::games::{Cards, Rules, TicTacToe, Track, choice};

#[test]
fn noise_seldom_draws_it_away_from_its_rollout_bots_choice() {
    // Action 0 wins 52 times in 100, and four others win 48. Sixty games cannot tell them apart.
    let rules = Rules {
        actions: |_| 5,
        score: |played, _| if played[0] == 0 { 52.0 } else { 48.0 },
        is_gamble: true,
        ..Rules::DEFAULT
    };
    let search = Search::new(60).with_rollouts(|_: &Viewpoint<Track<true>>, _: &mut _| Some(0));
    let kept =
        (0..100).filter(|&seed| choice(search, &Track::new(&rules), seed) == Some(0)).count();
    assert!(kept >= 75, "{kept}");

    let clear = Rules { score: |played, _| if played[0] == 3 { 95.0 } else { 5.0 }, ..rules };
    assert!((0..20).all(|seed| choice(search, &Track::new(&clear), seed) == Some(3)));
}

#[test]
fn with_a_perfect_rollout_bot_it_plays_nim_perfectly_at_any_budget() {
    fn stones(played: &[u32]) -> u32 {
        42_u32.saturating_sub(played.iter().map(|action| action + 1).sum())
    }
    let nim = Rules {
        seats: 2,
        turn: |played| played.len() % 2,
        actions: |played| stones(played).min(3),
        is_over: |played| stones(played) == 0,
        score: |played, seat| f64::from(played.len() % 2 != seat),
        ..Rules::DEFAULT
    };
    let perfect = |viewpoint: &Viewpoint<Track<false>>, _: &mut Generator| {
        Some((stones(&viewpoint.as_sample()?.played) % 4).saturating_sub(1))
    };
    for simulations in [0, 1, 3, 10, 30, 100, 500] {
        for seed in 0..3 {
            let search = Search::new(simulations).with_rollouts(perfect);
            assert_eq!(choice(search, &Track::new(&nim), seed), Some(1), "{simulations}");
        }
    }
}

#[test]
fn it_does_not_trade_its_rollout_bots_wins_for_points() {
    // Action 0 wins by 2 to 1. Action 1 scores 10, against the rival's 11 or 9.
    let choose = |rules| {
        let first = |_: &Viewpoint<Track<true>>, _: &mut Generator| Some(0);
        choice(Search::new(200).with_rollouts(first), &Track::<true>::new(rules), 0)
    };
    let loses = Rules {
        seats: 2,
        score: |played, seat| [[2.0, 1.0], [10.0, 11.0]][played[0] as usize][seat],
        ..Rules::DEFAULT
    };
    let wins = Rules {
        score: |played, seat| [[2.0, 1.0], [10.0, 9.0]][played[0] as usize][seat],
        ..loses
    };
    assert_eq!((choose(&loses), choose(&wins)), (Some(0), Some(1)));
}

#[test]
fn a_bot_in_a_match_cannot_read_the_real_game() {
    let spy = |viewpoint: &Viewpoint<Cards>, rng: &mut Generator| {
        assert!(viewpoint.as_sample().is_none());
        Random.decide(viewpoint, rng)
    };
    let mut contest = Match::new(Cards::new(0, None), [spy; 3], Generator::new(0)).unwrap();
    contest.play(|()| {}).unwrap();
    assert_eq!(contest.actions_played(), 6);
}

#[test]
fn it_counts_how_often_its_rollout_bot_was_overruled() {
    let overruled = |cell: Option<u8>| {
        let bot =
            move |viewpoint: &Viewpoint<TicTacToe>, _: &mut _| cell.or(viewpoint.actions().next());
        let search = Search::new(10).with_rollouts(bot).with_max_nodes(0);
        let search = search.with_max_depth(3, |_: &TicTacToe, _| 0.0);
        let game = TicTacToe::default();
        let mut thinking = search.start(&Viewpoint::new(&game, 0), &mut Generator::new(0)).unwrap();
        thinking.think(u32::MAX).unwrap();
        thinking.overruled()
    };
    assert_eq!([overruled(None), overruled(Some(99))], [0, 30]);
}
