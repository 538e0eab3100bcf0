use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Bot, LearnedRollouts, Match, Search, Viewpoint};

use crate::games::{Rules, TicTacToe, Track, choice};

/// The first action takes a sure 12 points, or begins 20 turns at which only one action of four
/// scores a point. Random play expects 5 points from those.
const PRACTICE: Rules = Rules {
    actions: |played| if played.is_empty() { 2 } else { 4 },
    is_over: |played| played == [0] || played.len() == 21,
    score: |played, _| if played == [0] { 12.0 } else { count(played, 3) },
    ..Rules::DEFAULT
};

fn count(played: &[u32], action: u32) -> f64 {
    played.iter().filter(|&&it| it == action).count() as f64
}

/// Makes some decisions in the long branch of `rules`, and learns from them.
fn train(search: &mut Search<LearnedRollouts<u32>>, rules: &Rules) {
    let mut game = Track::<true>::new(rules);
    game.played.push(1);
    for seed in 0..3 {
        search.decide(&Viewpoint::new(&game, 0), &mut Generator::new(seed));
    }
}

/// The points that its rollouts score in the long branch of `PRACTICE`.
fn skill(search: &Search<LearnedRollouts<u32>>) -> f64 {
    let (game, rng) = (Track::<true>::new(&PRACTICE), &mut Generator::new(0));
    let mut thinking = search.start_among(&Viewpoint::new(&game, 0), [1], rng).unwrap();
    thinking.think(10).unwrap();
    thinking.ratings()[0].value.unwrap()
}

#[test]
fn it_finds_what_random_rollouts_miss_and_keeps_it_between_moves() {
    let (game, mut search) = (Track::<true>::new(&PRACTICE), Search::learning(100));
    assert_eq!(choice(Search::new(400), &game, 0), Some(0));
    assert!(skill(&search) < 8.0);
    train(&mut search, &PRACTICE);
    assert!(skill(&search) > 16.0);
    assert_eq!(choice(search, &game, 0), Some(1));
}

#[test]
fn it_drops_what_it_has_learned_once_that_stops_helping() {
    let mut search = Search::learning(400);
    train(&mut search, &PRACTICE);
    assert!(skill(&search) > 16.0);
    // Now the favourite action is good only about one time in four.
    let variety = Rules { score: |played, _| -(count(played, 3) - 5.0).abs(), ..PRACTICE };
    train(&mut search, &variety);
    assert!((3.0..8.0).contains(&skill(&search)), "{}", skill(&search));
}

#[test]
fn a_search_that_runs_in_slices_learns_the_same() {
    let game = TicTacToe::default();
    let (viewpoint, fresh) = (Viewpoint::new(&game, 0), Search::learning(50));
    let (mut whole, mut sliced) = (fresh.clone(), fresh.clone());
    whole.decide(&viewpoint, &mut Generator::new(0));
    let mut thinking = sliced.start(&viewpoint, &mut Generator::new(0)).unwrap();
    while !thinking.is_done() {
        thinking.think(7).unwrap();
    }
    sliced.learn_from(&thinking);
    assert_eq!(sliced, whole);
    assert_ne!(sliced, fresh);
}

#[test]
fn a_match_saved_at_every_step_equals_the_unbroken_one() {
    let bots = vec![Search::learning(40); 2];
    let mut unbroken = Match::new(TicTacToe::default(), bots, Generator::new(0)).unwrap();
    let mut resumed = unbroken.clone();
    while let Some(played) = unbroken.step(|()| {}).unwrap() {
        resumed = serde_json::from_str(&serde_json::to_string(&resumed).unwrap()).unwrap();
        assert_eq!(resumed.step(|()| {}), Ok(Some(played)));
    }
    assert_eq!(resumed, unbroken);
}

#[test]
fn it_remembers_a_limited_number_of_actions() {
    let rules = Rules {
        actions: |played| if played.is_empty() { 2 } else { 5_000 },
        is_over: |played| played.len() == 2,
        ..Rules::DEFAULT
    };
    let mut search = Search::learning(2);
    search.decide(&Viewpoint::new(&Track::<true>::new(&rules), 0), &mut Generator::new(0));
    let saved = serde_json::to_value(&search).unwrap();
    assert!((1..=4_096).contains(&saved["rollouts"]["actions"].as_array().unwrap().len()));
}

#[test]
fn where_no_ranking_beats_chance_most_rollouts_are_random() {
    // The best action changes at every turn, so no fixed ranking helps.
    let rules = Rules {
        is_over: |played| played.len() == 9,
        score: |played, _| (0..).zip(played).filter(|&(turn, &it)| it == turn % 4).count() as f64,
        ..PRACTICE
    };
    let trained = |rules| {
        let mut search = Search::learning(600).with_max_nodes(0);
        train(&mut search, rules);
        serde_json::to_value(&search).unwrap()["rollouts"]["experience"].as_u64().unwrap()
    };
    let useful = Rules { score: PRACTICE.score, ..rules };
    assert_eq!(trained(&useful), 1_800);
    assert!(trained(&rules) < 1_200);
    // Two actions are too few to rank, so there is no warm-up either.
    assert!(trained(&Rules { actions: |_| 2, ..rules }) < 300);
}

#[test]
fn its_rollouts_learn_to_harm_a_rival_but_not_a_partner() {
    // Action 3 costs the other seat a point. The long branch begins with seat 0.
    fn hits(played: &[u32], seat: usize) -> f64 {
        played.iter().skip(1 + seat).step_by(2).filter(|&&action| action == 3).count() as f64
    }
    let rivals = Rules {
        seats: 2,
        turn: |played| played.len().saturating_sub(1) % 2,
        score: |played, seat| -hits(played, 1 - seat),
        ..PRACTICE
    };
    let partners = Rules { score: |played, _| -count(played, 3), ..rivals };
    let expected_score = |rules| {
        let mut search = Search::learning(400);
        train(&mut search, rules);
        let (game, rng) = (Track::<true>::new(rules), &mut Generator::new(0));
        let mut thinking = search.start_among(&Viewpoint::new(&game, 0), [1], rng).unwrap();
        thinking.think(10).unwrap();
        thinking.ratings()[0].value.unwrap()
    };
    // Random play hits with a quarter of a rival's 10 turns, and of the partners' 20.
    assert!(expected_score(&rivals) < -8.0);
    assert!(expected_score(&partners) > -1.0);
}
