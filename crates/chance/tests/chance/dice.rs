use game_patterns_chance::{Dice, DiceError, DrawWith, Generator, Scripted};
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
        ("1d20+-5", "1d20-5", -4, 15),
        ("1d20--5", "1d20+5", 6, 25),
        ("+1d20++5-+0", "1d20+5", 6, 25),
        ("3+-2d6", "-2d6+3", -9, 1),
        ("0d6+3", "3", 3, 3),
        ("0+-2147483648", "-2147483648", i32::MIN, i32::MIN),
        ("4d6d1", "4d6dl1", 3, 18),
        ("5d6DLdh", "5d6dl1dh1", 3, 18),
        ("4df", "4dF", -4, 4),
        ("d6!", "1d6!", 1, 126),
        ("4d6!kh3", "4d6!kh3", 3, 18),
        ("4d6!dl1", "4d6!dl1", 3, 498),
        ("2d10k1!!>8", "2d10!!>=9kh1", 1, 210),
        ("d1!", "1d1!", 21, 21),
        ("d6r", "1d6r1", 2, 6),
        ("d6rr>4", "1d6r>=5", 1, 4),
        ("d6r4r=3", "1d6r3r4", 1, 6),
        ("2d6ro1ro2", "2d6ro<=2", 2, 12),
        ("3d6 × 10", "3d6*10", 30, 180),
        ("(2d6+3)x-2", "-(2d6+3)*2", -30, -10),
        ("10-(d4-(d6+1))", "-1d4+1d6+11", 8, 16),
        ("1+2*3", "7", 7, 7),
        ("(d4-3)*(d6-2)", "(1d4-3)*(1d6-2)", -8, 4),
        ("MAX( d10!, d6! )", "max(1d10!,1d6!)", 1, 210),
        ("2xmin(2d6, 10, d20+1)", "2*min(2d6,10,1d20+1)", 4, 20),
        ("d4-max(d4-3,0)", "1d4-max(1d4-3,0)", 0, 4),
        ("max(1,min(5,3))", "3", 3, 3),
        ("2d8min3+1", "2d8min3+1", 7, 17),
        ("4d6kh3 MIN 2 r6", "4d6r6min2kh3", 6, 15),
        ("d6min0", "1d6", 1, 6),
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
        ("2d6+*3", Unexpected { found: '*', column: 5 }),
        ("2d6 / 2", Unexpected { found: '/', column: 5 }),
        ("5d10>7", Unexpected { found: '>', column: 5 }),
        ("d6!p", Unexpected { found: 'p', column: 4 }),
        ("4dF!", Unexpected { found: '!', column: 4 }),
        ("(d4)d6", Unexpected { found: 'd', column: 5 }),
        ("d6)", Unexpected { found: ')', column: 3 }),
        ("9d6dl1dl1dl1", Unexpected { found: 'd', column: 10 }),
        ("d6r<", EndsEarly),
        ("d6min", EndsEarly),
        ("d6min7", FloorTooHigh { floor: 7, sides: 6, column: 3 }),
        ("d6min2min3", Unexpected { found: 'm', column: 7 }),
        ("dFmin2", Unexpected { found: 'm', column: 3 }),
        ("d6max3", Unexpected { found: 'm', column: 3 }),
        ("1+max(2d6)", NothingToCompare { column: 3 }),
        ("max(d6,)", Unexpected { found: ')', column: 8 }),
        ("max (d6,d8", Unclosed { column: 5 }),
        ("(d6,d8)", Unexpected { found: ',', column: 4 }),
        (&"max(".repeat(100_000), TooDeep { column: 68 }),
        ("max(6000d6,6000d4)", TooManyDice { count: 12_000 }),
        ("2 * (d6+(1)", Unclosed { column: 5 }),
        (&"(".repeat(100_000), TooDeep { column: 17 }),
        ("4d6 dl4", CannotDrop { dropped: 4, count: 4, column: 5 }),
        ("4d6dl2kh3", CannotKeep { kept: 3, count: 2 }),
        ("d6r<7", CannotReroll { column: 3 }),
        ("d6r7", CannotReroll { column: 3 }),
        ("d6r>4294967295", CannotReroll { column: 3 }),
        ("d6r1r3", CannotReroll { column: 5 }),
        ("d6r1ro2", CannotReroll { column: 5 }),
        ("d6!>6", CannotExplode { column: 3 }),
        ("d6!1", CannotExplode { column: 3 }),
        ("d2147483647!", OutOfRange),
        ("d65536*d65536*d65536*d65536*0", OutOfRange),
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
fn an_error_returned_from_main_reads_as_its_message() {
    assert_eq!(format!("{:?}", "4d6kh5".parse::<Dice>().unwrap_err()), "cannot keep 5 of 4 dice");
}

#[test]
fn each_die_is_reported_and_the_earlier_of_equals_is_kept() {
    let mut fallen = Vec::new();
    let mut script = Scripted::faces([2, 6, 2, 5, 3]);
    let total = dice("4d6kh3-d4").roll_each(&mut script, |die| fallen.push((die.face, die.kept)));
    assert_eq!(total, 10);
    assert_eq!(fallen, [(2, true), (6, true), (2, false), (5, true), (3, true)]);
}

#[test]
fn a_roll_follows_its_rules_and_shows_its_dice() {
    for (text, faces, shown) in [
        ("4d6dl1", &[5, 1, 6, 3][..], "14 [d6: 5, ~1~, 6, 3]"),
        ("1d20+-5", &[12], "7 [d20: 12]"),
        ("4d6dh1", &[5, 1, 6, 3], "9 [d6: 5, 1, ~6~, 3]"),
        ("4d6dl1dh1", &[5, 1, 6, 3], "8 [d6: 5, ~1~, ~6~, 3]"),
        ("4d6kh3kl2", &[4, 4, 4, 4], "8 [d6: 4, 4, ~4~, ~4~]"),
        ("2d6!", &[6, 6, 2, 3], "17 [d6: 6!, 6!, 2, 3]"),
        ("2d6!kh1", &[6, 2, 5], "6 [d6: 6!, ~2~, ~5~]"),
        ("2d6!!kh1", &[6, 2, 5], "8 [d6: 6!, 2, ~5~]"),
        ("d6r1", &[1, 1, 4], "4 [d6: ~1~, ~1~, 4]"),
        ("2d6ro<3", &[2, 1, 3], "4 [d6: ~2~, 1, 3]"),
        ("2d6kl1r1!", &[1, 6, 1, 2, 3], "2 [d6: ~1~, ~6!~, ~1~, 2, ~3~]"),
        ("4dF+1", &[1, 2, 3, 3], "2 [dF: -1, 0, 1, 1]"),
        ("(d8+1)*d4-d%", &[5, 3, 10], "8 [d8: 5] [d4: 3] [d100: 10]"),
        ("max(d10!,d6!)", &[7, 6, 3], "9 [d10: ~7~] [d6: 6!, 3]"),
        ("min(d10,d6,d4+1)", &[3, 3, 2], "3 [d10: 3] [d6: ~3~] [d4: ~2~]"),
        ("max(d4-3,1)", &[2], "1 [d4: ~2~]"),
        ("2d8min3+1", &[1, 7], "11 [d8: ~1~, 3, 7]"),
        ("2d8min3kl1", &[7, 1], "3 [d8: ~7~, ~1~, 3]"),
        ("d6!min6", &[6, 2], "12 [d6: 6!, ~2~, 6]"),
    ] {
        let mut script = Scripted::faces(faces.iter().copied());
        assert_eq!(dice(text).roll_shown(&mut script).to_string(), shown, "{text}");
        assert!(script.is_exactly_spent(), "{text}");
    }
}

#[test]
fn explosions_and_rerolls_end_whatever_the_draws() {
    assert_eq!(dice("d6!").roll(&mut DrawWith(|max| max)), 6 * 21);
    assert_eq!(dice("d1000000r<1000000").roll(&mut DrawWith(|_| 0)), 1_000_000);
}

/// Expressions that mostly parse, and use every rule.
fn expressions() -> impl Strategy<Value = String> {
    let rules = "(ro?[<>]?=?[1-4])?(!!?(>=?[1-4])?)?(min[0-4])?([kd][hl]?[0-2]?){0,2}";
    let leaf = format!("[-+]?[1-5]d([1-8]{rules}|F|%)|-?[0-9]{{1,10}}");
    proptest::string::string_regex(&leaf).unwrap().prop_recursive(3, 6, 2, |inner| {
        (inner.clone(), "[-+*]", inner, 0..6).prop_map(|(a, sign, b, form)| match form {
            0 => format!("max({a},{b})"),
            1 => format!("min({a},{b})"),
            2 | 3 => format!("({a}{sign}{b})"),
            _ => format!("{a}{sign}{b}"),
        })
    })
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
        text in prop_oneof![
            r"([-+ ]?[0-9]{0,3}[dD]?[0-9]{0,10}(k[hl]?[0-3]?)?){1,3}|\PC{0,8}",
            "[-+*()dkhlro!<>=F0-3]{0,10}",
            expressions(),
        ],
    ) {
        if let Ok(parsed) = text.parse::<Dice>() {
            prop_assert_eq!(&dice(&parsed.to_string()), &parsed);
            prop_assert!((parsed.min()..=parsed.max()).contains(&parsed.roll(&mut Generator::new(1))));
        }
    }
}
