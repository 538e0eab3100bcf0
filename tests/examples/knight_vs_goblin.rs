use crate::run::{failure, output};

#[test]
fn the_duel_is_these_eleven_lines() {
    let expected = "\
Knight received 3 damage and 110 health left
Goblin received 16 damage and 44 health left
Stance changed to: NormalStance
Knight received 3 damage and 107 health left
Goblin received 16 damage and 28 health left
Stance changed to: AttackStance
Knight received 7 damage and 100 health left
Goblin received 20 damage and 8 health left
Stance changed to: DefenceStance
Knight received 0 damage and 100 health left
Goblin received 12 damage and -4 health left
";
    assert_eq!(output("knight_vs_goblin", &[]), expected);
}

#[test]
fn an_unknown_flag_is_named() {
    assert!(failure("knight_vs_goblin", &["--dragon"]).contains("--dragon"));
}
