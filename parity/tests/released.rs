//! The same seed and actions give the result that they gave in each release.

fn assert_same_lines(now: &str, then: &str) {
    for ((now, then), line) in now.lines().zip(then.lines()).zip(1..) {
        assert_eq!(now, then, "line {line} of the release's file");
    }
    assert_eq!(now.lines().count(), then.lines().count());
}

#[test]
fn seeded_runs_go_as_they_did_in_the_first_release() {
    assert_same_lines(&game_patterns_parity::released(), include_str!("../released.txt"));
}

#[test]
fn seeded_runs_go_as_they_did_in_the_second_release() {
    assert_same_lines(&game_patterns_parity::released_2(), include_str!("../released-2.txt"));
}
