//! What whole games show over many seeds.

use game_patterns_garden::{Garden, Rules, Settings, Species};

use crate::scene::tag_in;

/// Asserts that the hits are within four standard deviations of the odds, and that this is tight.
#[track_caller]
fn assert_near(trials: &[bool], odds: f64) {
    let count = trials.len() as f64;
    let share = trials.iter().filter(|&&hit| hit).count() as f64 / count;
    let margin = 4.0 * (odds * (1.0 - odds) / count).sqrt();
    assert!(margin < 0.02 && (share - odds).abs() < margin, "{share} of {count}, ±{margin}");
}

#[test]
fn bees_steal_one_time_in_five_and_nightshade_turns_them_one_time_in_two() {
    let (mut steals, mut turns) = (Vec::new(), Vec::new());
    for seed in 0..220 {
        let (mut garden, mut tags) = (Garden::new(&Settings::default(), seed).unwrap(), Vec::new());
        garden.play(|event| tags.extend(tag_in(event)));
        for tag in tags.iter().filter(|tag| tag.rules == Rules::Advanced) {
            // Half of less than 2 is nothing, and so would not show.
            if tag.species == Species::Bee && tag.had >= 2 {
                steals.push(tag.is_steal());
            } else if garden.get(tag.target).unwrap().name == "nightshade" {
                turns.push(tag.becomes.is_some());
            }
        }
    }
    assert_near(&steals, 0.2);
    assert_near(&turns, 0.5);
}

#[test]
fn bees_that_start_with_the_same_strategy_win_as_often() {
    let mut wins = [0.0f64; 6];
    for seed in 0..400 {
        let mut garden = Garden::new(&Settings::default().with_ticks(50), seed).unwrap();
        garden.play(|_| {});
        let winners = garden.outcome().unwrap();
        for (bee, wins) in garden.bees().zip(&mut wins) {
            *wins += f64::from(winners.contains(&bee));
        }
    }
    for (first, twin) in wins.iter().zip(&wins[3..]) {
        assert!((first - twin).abs() < 4.0 * (first + twin).sqrt(), "{wins:?}");
    }
}
