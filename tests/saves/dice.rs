use game_patterns::chance::{Dice, Generator};

use crate::harness::check;

#[test]
fn floors_and_extremes() {
    let start = |rng: &mut Generator| {
        let dice: Dice = "max(d10!,2d8min3+1)-min(d4,d6)".parse().unwrap();
        (dice.roll_shown(rng), dice)
    };
    check("chance-dice-extremes", start, |(roll, dice), rng| {
        let shown = roll.to_string();
        *roll = dice.roll_shown(rng);
        assert!((dice.min()..=dice.max()).contains(&roll.total));
        shown
    });
}
