//! Dice that parse must print, save and load as the same dice, and roll within their range.
#![no_main]

use game_patterns::chance::{Dice, Generator};
use game_patterns_fuzz::assert_saves;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let dice = match text.parse::<Dice>() {
        Ok(dice) => dice,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(dice.to_string().parse().as_ref(), Ok(&dice), "printed as {dice}");
    assert_saves(&dice);

    let total = dice.roll(&mut Generator::new(1));
    assert!((dice.min()..=dice.max()).contains(&total), "{dice} rolled {total}");
    let shown = dice.roll_shown(&mut Generator::new(1));
    assert_eq!(shown.total, total);

    // The odds of many or large dice take seconds here, which would leave no time for the parser.
    if dice.max().abs_diff(dice.min()) < 200
        && shown.dice.len() < 20
        && let Ok(odds) = dice.odds()
    {
        assert!((odds.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(odds.iter().all(|(total, _)| (dice.min()..=dice.max()).contains(&total)));
    }
});
