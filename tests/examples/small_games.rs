//! The games that only the strength benchmark plays, and their rivals.

use game_patterns::bots::{Bot, Contest, Match, Random, SecretsTest};
use game_patterns::chance::Generator;
use samples::{hoard, skirmish, take_or_pay};

/// How many of 100 games the rival wins alone against random players, with the seats rotated.
fn wins<G: Contest + 'static>(
    new_game: fn(u64) -> G,
    rival: impl Bot<G> + Copy + 'static,
) -> usize {
    let is_won = |&seed: &u64| {
        let game = new_game(seed);
        let rivals_seat = seed as usize % game.seats();
        let bots = (0..game.seats()).map(|seat| -> Box<dyn Bot<G>> {
            if seat == rivals_seat { Box::new(rival) } else { Box::new(Random) }
        });
        let mut contest = Match::new(game, bots, Generator::new(seed)).unwrap();
        while let Some(answer) = contest.step(|_| {}).unwrap() {
            assert!(!answer.overruled);
        }
        assert!(contest.game().is_over());
        contest.winners().unwrap() == [rivals_seat]
    };
    (0..100).filter(is_won).count()
}

#[test]
fn each_rival_plays_legally_and_clearly_beats_random_play() {
    assert!(wins(hoard::Hoard::new, hoard::RuleOfThumb) > 85);
    assert!(wins(take_or_pay::TakeOrPay::new, take_or_pay::RuleOfThumb) > 85);
    assert!(wins(skirmish::Skirmish::new, skirmish::RuleOfThumb) > 85);
}

#[test]
fn none_leaks_its_dice() {
    SecretsTest::new(hoard::Hoard::new).with_seeds(0..5).run().unwrap();
    SecretsTest::new(take_or_pay::TakeOrPay::new).with_seeds(0..5).run().unwrap();
    SecretsTest::new(skirmish::Skirmish::new).with_seeds(0..5).run().unwrap();
}
