use crate::run::{failure, output};

#[test]
fn undo_saves_the_traveller_only_where_it_is_allowed() {
    let story = output("time_travel", &[]);
    let (free, limited) = story.split_once("no undo past a throw").unwrap();
    assert!(free.contains("<< undone") && !free.contains("<< refused"), "{story}");
    assert!(limited.contains("<< refused") && !limited.contains("<< undone"), "{story}");

    // The resumed recording ends where the first game did.
    let ending = free.lines().find_map(|line| line.trim().split_once(" banked in ")).unwrap();
    let (banked, actions) = (ending.0, ending.1.trim_end_matches(" actions."));
    assert!(limited.contains(&format!("after action {actions}: {banked} banked, 0 at stake")));
    assert_eq!(output("time_travel", &["--seed", "0"]), story);
}

#[test]
fn a_bad_seed_is_named() {
    assert!(failure("time_travel", &["--seed", "many"]).contains("many"));
}
