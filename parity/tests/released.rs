//! The same seed and actions give the result that they gave in the first release.

#[test]
fn seeded_runs_go_as_they_did_in_the_release() {
    let (now, then) = (game_patterns_parity::released(), include_str!("../released.txt"));
    for ((now, then), line) in now.lines().zip(then.lines()).zip(1..) {
        assert_eq!(now, then, "line {line} of released.txt");
    }
    assert_eq!(now.lines().count(), then.lines().count());
}
