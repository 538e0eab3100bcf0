use game_patterns_chance::{Dice, DiceError, Generator, Scripted};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn dice(text: &str) -> Dice {
    text.parse().unwrap()
}

#[test]
fn notation_has_one_written_form_and_known_bounds() {
    for (text, written, min, max) in [
        ("2d6+3", "2d6+3", 5, 15),
        (" 2 D 6\t+ 3\r\n", "2d6+3", 5, 15),
        ("d20", "1d20", 1, 20),
        ("D%", "1d100", 1, 100),
        ("4D6 K H 3", "4d6kh3", 3, 18),
        ("4d6k3", "4d6kh3", 3, 18),
        ("2d20kl", "2d20kl1", 1, 20),
        ("1 + d8 − 2d4 + 2", "1d8-2d4+3", -4, 9),
        ("-d4", "-1d4", -4, -1),
        ("0", "0", 0, 0),
        ("-2147483648", "-2147483648", i32::MIN, i32::MIN),
        ("10000d6", "10000d6", 10_000, 60_000),
    ] {
        let dice = dice(text);
        assert_eq!((dice.to_string().as_str(), dice.min(), dice.max()), (written, min, max));
    }
}

#[test]
fn bad_notation_names_its_cause() {
    use DiceError::*;
    for (text, error) in [
        ("", EndsEarly),
        ("2d", EndsEarly),
        ("2d6+", EndsEarly),
        ("1 2d6", Unexpected { found: '2', column: 3 }),
        ("d6−é", Unexpected { found: 'é', column: 4 }),
        ("2d6++3", Unexpected { found: '+', column: 5 }),
        ("0d6", Zero { count: 0, sides: 6 }),
        ("d0", Zero { count: 1, sides: 0 }),
        ("4d6kh5", CannotKeep { kept: 5, count: 4 }),
        ("4d6kl0", CannotKeep { kept: 0, count: 4 }),
        ("10001d6", TooManyDice { count: 10_001 }),
        ("6000d6+6000d4", TooManyDice { count: 12_000 }),
        ("99999999999d6", OutOfRange),
        ("d2147483647+1", OutOfRange),
        ("-2d2147483647", OutOfRange),
    ] {
        assert_eq!(text.parse::<Dice>(), Err(error), "{text}");
    }
}

#[test]
fn each_die_is_reported_and_the_earlier_of_equals_is_kept() {
    let mut fallen = Vec::new();
    let mut script = Scripted::faces([2, 6, 2, 5, 3]);
    let total = dice("4d6kh3-d4").roll_each(&mut script, |die| fallen.push((die.face, die.kept)));
    assert_eq!(total, 10);
    assert_eq!(fallen, [(2, true), (6, true), (2, false), (5, true), (3, true)]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_parses_is_written_back_and_rolls_within_bounds(
        text in r"([-+ ]?[0-9]{0,3}[dD]?[0-9]{0,10}(k[hl]?[0-3]?)?){1,3}|\PC{0,8}",
    ) {
        if let Ok(parsed) = text.parse::<Dice>() {
            prop_assert_eq!(&dice(&parsed.to_string()), &parsed);
            prop_assert!((parsed.min()..=parsed.max()).contains(&parsed.roll(&mut Generator::new(1))));
        }
    }
}
