use game_patterns::bots::replay::Playtest;
use game_patterns::bots::{Match, Random, Secrets, SecretsTest, Viewpoint, as_player};
use game_patterns::chance::Generator;
use game_patterns::play::ShowTest;
use samples::oh_hell::{Event, OhHell, RuleOfThumb};

use crate::run::{failure, output_with_input};

fn new_game(seed: u64) -> OhHell {
    OhHell::new(3 + seed as usize % 3, 3, seed).unwrap()
}

#[test]
fn the_rules_are_sound_and_the_views_leak_nothing() {
    let playtest = Playtest::new(new_game).with_seeds(0..3).must_end_within(45);
    playtest.with_player(as_player(RuleOfThumb)).run().unwrap();
    let next_hand =
        |game: &OhHell, seat| Some(game.view((seat + 1) % game.public.seats()).into_owned().hand);
    SecretsTest::new(new_game)
        .with_seeds(0..3)
        .with_secret("the next hand", next_hand)
        .run()
        .unwrap();
    ShowTest::new(new_game).with_seeds(0..3).run().unwrap();
}

#[test]
fn samples_respect_the_suits_that_players_have_shown_to_lack() {
    let game = OhHell::new(4, 10, 0).unwrap();
    let mut contest = Match::new(game, [Random; 4], Generator::new(1)).unwrap();
    let (mut led, mut lacks, rng) = (None, Vec::new(), &mut Generator::new(2));
    // All of the first deal but its last card.
    for _ in 0..43 {
        let watch = |event| match event {
            Event::Played { seat, card } if *led.get_or_insert(card.suit) != card.suit => {
                lacks.extend(led.map(|suit| (seat, suit)));
            }
            Event::TookTrick { .. } => led = None,
            _ => {}
        };
        contest.step(watch).unwrap();
        let sample = Viewpoint::new(contest.game(), 0).sample(rng);
        for &(seat, suit) in &lacks {
            assert!(sample.view(seat).hand.iter().all(|card| card.suit != suit));
        }
    }
    assert!(lacks.len() > 5, "{lacks:?}");
}

#[test]
fn a_person_is_hinted_and_corrected_and_a_bot_finishes_for_them() {
    let args = ["--cards", "2", "--players", "4", "--simulations", "20"];
    let story = output_with_input("oh_hell", &args, "h\n3\nqs\n1\n1\n");
    for line in ["Hint, best first", "highest bid is 2", "time to bid", "Ada bids 1", "is over"] {
        assert!(story.contains(line), "{story}");
    }
    assert_eq!(story.matches("takes the trick.\n").count(), 3, "{story}");
    assert!(story.ends_with(" wins.\n") || story.ends_with(" share the win.\n"), "{story}");
}

#[test]
fn the_limits_are_stated() {
    assert!(failure("oh_hell", &["--players", "6"]).contains("3 to 5 players"));
}
