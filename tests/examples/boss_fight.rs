use crate::run::{failure, output};

#[test]
fn the_default_fight_shows_phases_poison_a_stun_and_a_breakdown() {
    let fight = output("boss_fight", &[]);
    let mut rest = fight.as_str();
    for moment in [
        "sets to granite",
        "-2 from poison.",
        "poison ×3, the most it can hold",
        "is stunned",
        "wears off",
        "glows molten",
        "starts to crumble",
        "falls to rubble",
        "The hero wins.",
        // (10 + 2) × 125% × 1.5, rounded down.
        "    10 base\n    +2 molten\n  +25% molten\n  ×1.5 eruption\n  = 22\n",
    ] {
        rest = rest.split_once(moment).unwrap_or_else(|| panic!("no {moment:?} in\n{fight}")).1;
    }
}

#[test]
fn the_seed_decides_the_fight() {
    let fight = output("boss_fight", &["--seed", "7"]);
    assert_eq!(output("boss_fight", &["--seed", "7"]), fight);
    assert_ne!(output("boss_fight", &["--seed", "8"]), fight);
    assert!(failure("boss_fight", &["--seed", "seven"]).contains("--seed"));
}

#[test]
fn the_diagram_reaches_every_phase() {
    let diagram = output("boss_fight", &["--diagram"]);
    assert!(diagram.starts_with("stateDiagram-v2\n"));
    assert!(diagram.contains("Awake (H#42;)") && diagram.contains(" --\n"), "{diagram}");
    for state in ["Granite", "Molten", "Crumbling", "Stunned", "Rubble"] {
        assert!(diagram.contains(&format!("state \"{state}\"")), "no {state} in\n{diagram}");
    }
}
