use game_patterns_bots::chance::Generator;
use game_patterns_bots::{Search, Viewpoint};

use crate::games::Wager::{Bet, Pass};
use crate::games::{Cards, Kuhn, Pennies, Rules, Track, choice};

#[test]
fn facing_a_bet_in_kuhn_poker_it_calls_with_the_king_and_folds_the_jack() {
    for seed in 0..10 {
        for (card, right) in [(2, Bet), (0, Pass)] {
            for game in [Kuhn::new([1, card], &[Bet]), Kuhn::new([card, 1], &[Pass, Bet])] {
                assert_eq!(choice(Search::new(50), &game, seed), Some(right), "{game:?}");
            }
        }
    }
}

#[test]
fn what_a_seat_cannot_see_makes_no_difference_to_its_search() {
    let rate = |game: &Cards| {
        Search::new(100).rate(&Viewpoint::new(game, 0), &mut Generator::new(1)).unwrap()
    };
    let game = Cards::new(0, None);
    let twin = Viewpoint::new(&game, 0).sample(&mut Generator::new(5));
    assert_ne!(game, twin);
    assert_eq!(rate(&game), rate(&twin));
    assert!(rate(&game).iter().all(|rating| rating.proven.is_none()));
}

/// A sealed call wins half the time and one that is seen never does, against a sure quarter.
#[test]
fn a_rival_is_expected_to_answer_only_what_it_can_see() {
    for seed in 0..5 {
        let side = |game: Pennies| choice(Search::new(1_000), &game, seed).unwrap().side;
        assert_ne!(side(Pennies::default()), Pennies::SETTLE);
        assert_eq!(side(Pennies::face_up()), Pennies::SETTLE);
    }
}

#[test]
fn any_of_several_deciders_can_search() {
    let ratings =
        Search::new(20).rate(&Viewpoint::new(&Pennies::default(), 1), &mut Generator::new(0));
    assert_eq!(Vec::from_iter(ratings.unwrap().iter().map(|rating| rating.action.seat)), [1, 1]);
}

#[test]
fn a_hash_that_merges_views_with_different_actions_is_survived() {
    // After action 1 there are more actions than after action 0, and only the last of them scores.
    let rules = Rules {
        actions: |played| played.first().map_or(2, |first| 2 + 2 * first),
        is_over: |played| played.len() == 2,
        score: |played, _| f64::from(played[1] == 3),
        has_poor_hash: true,
        ..Rules::DEFAULT
    };
    for seed in 0..10 {
        let searched = Search::new(200)
            .rate(&Viewpoint::new(&Track::<true>::new(&rules), 0), &mut Generator::new(seed));
        assert_eq!(searched.unwrap()[0].action, 1);
    }
}

#[test]
fn a_reward_guides_the_search_but_a_win_matters_more() {
    let always_lost = Rules {
        seats: 2,
        actions: |_| 5,
        score: |_, seat| seat as f64,
        reward: |played, _| -1_000.0 * f64::from(played[0].abs_diff(3)),
        ..Rules::DEFAULT
    };
    let one_win =
        Rules { score: |played, seat| f64::from((played[0] == 0) == (seat == 0)), ..always_lost };
    for seed in 0..5 {
        assert_eq!(choice(Search::new(100), &Track::<true>::new(&always_lost), seed), Some(3));
        assert_eq!(choice(Search::new(100), &Track::<true>::new(&one_win), seed), Some(0));
    }
}
