use crate::run::{failure, output};

#[test]
fn the_save_at_half_time_changes_nothing() {
    let story = output("freeze_tag", &[]);
    let (first_half, rest) = story.split_once("Half time").expect(&story);
    let (_, second_half) = rest.split_once('\n').unwrap();
    assert!(second_half.contains(" freezes "), "{story}");
    assert_eq!(output("freeze_tag", &["--no-break"]), [first_half, second_half].concat());
}

#[test]
fn only_the_free_are_frozen_and_only_they_thaw_others() {
    let story = output("freeze_tag", &["--seed", "1"]);
    let mut frozen = Vec::new();
    for (_, news) in story.lines().filter_map(|line| line.strip_prefix("Tick")?.split_once(": ")) {
        let [tagger, verb, target] = news.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{news}")
        };
        assert_eq!(["Xan", "Yuki"].contains(&tagger), verb == "freezes", "{news}");
        assert!(!frozen.contains(&tagger) && frozen.contains(&target) == (verb == "thaws"));
        frozen.retain(|&name| name != target);
        frozen.extend((verb == "freezes").then_some(target));
    }
    let ending = match 6 - frozen.len() {
        0 => "the chasers win.\n".to_owned(),
        free => format!("{free} still free: the runners win.\n"),
    };
    assert!(story.contains(" thaws ") && story.ends_with(&ending), "{story}");
}

#[test]
fn a_bad_flag_is_named() {
    assert!(failure("freeze_tag", &["--seed", "x"]).contains("--seed"));
}
