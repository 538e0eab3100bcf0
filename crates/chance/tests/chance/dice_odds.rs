//! Exact odds, against enumeration and closed forms.

use std::collections::BTreeMap;

use game_patterns_chance::{Dice, DiceOdds, DiceOddsError, DrawWith};

fn odds(text: &str) -> DiceOdds {
    text.parse::<Dice>().unwrap().odds().unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= expected.abs() * 1e-10, "{found} is not {expected}");
}

/// Rolls the dice with every possible sequence of draws, in the manner of an odometer.
fn enumerate(dice: &Dice) -> BTreeMap<i32, f64> {
    let mut chances = BTreeMap::new();
    let mut draws: Vec<(u32, u32)> = Vec::new();
    loop {
        let (mut made, mut chance) = (0, 1.0);
        let total = dice.roll(&mut DrawWith(|max| {
            if made == draws.len() {
                draws.push((0, max));
            }
            made += 1;
            chance /= f64::from(max + 1);
            draws[made - 1].0
        }));
        *chances.entry(total).or_default() += chance;
        while draws.pop_if(|(draw, max)| draw == max).is_some() {}
        let Some((draw, _)) = draws.last_mut() else { return chances };
        *draw += 1;
    }
}

#[test]
fn every_rule_matches_an_enumeration_of_the_draws() {
    let expressions = "7 0d6 d1 d% 3d6+2 d8-2d4 4dF 5dFkh2 4d6dl1 4d6dh1 5d4kl2 5d4kh2 5d4dl1dh1 \
        6d3kh4kl1 6d3kl4dl1 3d4kh3 d6r1 2d4r4 d5r3 2d6ro<3 3d4ro2ro3kh2 d6! 2d4! d1! 2d1!dl1 \
        2d4!kh1 2d4!kl1 2d4!dl1 2d3!dh1 3d2!dl1dh1 3d2!kh2 2d4!!kh1 3d2!!dl1dh1 2d3!!kl1 \
        3d6*10 d6*d6 (d4-3)*(d6-2)-d2*1000000 2*(d4*(d2+1)-dF) \
        max(d10!,d6!) min(2d4,d8,5) max(d4-3,0)*d2 d6-min(dF,max(d4,d3)-3) max(d2,d2+5) \
        2d8min3+1 3d4min4 4d4min2dl1 2d4ro1min3 d6!min3 2d3!min3kh1 2d3!min2dh1 2d3!!min2kl1";
    for text in expressions.split_whitespace() {
        let dice: Dice = text.parse().unwrap();
        let (odds, expected) = (dice.odds().unwrap(), enumerate(&dice));
        let totals: Vec<i32> = odds.iter().map(|(total, _)| total).collect();
        assert_eq!(totals, Vec::from_iter(expected.keys().copied()), "{text}");
        assert_eq!((dice.min(), dice.max()), (totals[0], totals[totals.len() - 1]), "{text}");
        for (total, chance) in expected {
            assert!((odds.exactly(total) / chance - 1.0).abs() < 1e-10, "{text} at {total}");
        }
    }
}

/// These have too many sequences of draws to list.
#[test]
fn explosions_on_several_faces_and_after_rerolls_match_their_closed_forms() {
    // A die goes on with chance p, so it makes 1 + p + … + p²⁰ throws.
    let throws = |p: f64| (1.0 - p.powi(21)) / (1.0 - p);
    assert_close(odds("d10!>=9").mean(), 5.5 * throws(0.2));
    assert_close(odds("3d6r1!").mean(), 3.0 * 4.0 * throws(0.2));
    // The highest is under 10 if each die shows no 10 before it stops, which is 8 to 1.
    assert_close(odds("3d10!>=9kh1").at_most(9), (8.0_f64 / 9.0).powi(3));
    // Every die counts in one or the other.
    let parts = odds("3d6!>4kh2").mean() + odds("3d6!>4dh2").mean();
    assert_close(parts, odds("3d6!>4").mean());
}

#[test]
fn questions_about_totals_have_the_counted_answers() {
    let two_dice = odds("2d6");
    assert_close(two_dice.mean(), 7.0);
    assert_close(two_dice.at_least(10), 6.0 / 36.0);
    assert_close(two_dice.at_most(5), 10.0 / 36.0);
    assert_eq!([two_dice.at_least(2), two_dice.at_least(13), two_dice.exactly(1)], [1.0, 0.0, 0.0]);
    assert_close(odds("d20").beats(&odds("d20")), 190.0 / 400.0);
    assert_close(odds("d6").beats(&two_dice), 20.0 / 216.0);
    assert_eq!([odds("d6+12").beats(&two_dice), odds("2").beats(&two_dice)], [1.0, 0.0]);
}

#[test]
fn large_handfuls_are_precise_to_their_rarest_totals() {
    let hundred = odds("100d100");
    assert_eq!(hundred.iter().len(), 9901);
    assert_close(hundred.mean(), 5050.0);
    assert_close(hundred.exactly(100), 1e-200);
    assert_close(hundred.exactly(9999), 1e-198);

    let best = odds("20d20kh10");
    assert_close(best.exactly(10), 0.05_f64.powi(20));
    assert_close(best.mean() + odds("20d20kl10").mean(), 210.0);
    assert_close(odds("10000d100kh1").at_most(99), 0.99_f64.powi(10_000));
}

#[test]
fn odds_past_the_limits_are_refused() {
    use DiceOddsError::*;
    for (text, error) in [
        ("d1000001", TooManyTotals),
        ("d2000*d2000", TooManyTotals),
        ("2d100000", TooManySteps),
        ("10000d100kh5000", TooManySteps),
    ] {
        assert_eq!(text.parse::<Dice>().unwrap().odds(), Err(error), "{text}");
    }
}

#[test]
fn one_dies_odds_are_the_nearest_floats() {
    for sides in [4, 6, 8, 10, 12, 20, 100] {
        let odds = format!("d{sides}").parse::<Dice>().unwrap().odds().unwrap();
        assert_eq!(odds.exactly(1), 1.0 / f64::from(sides), "d{sides}");
    }
}
