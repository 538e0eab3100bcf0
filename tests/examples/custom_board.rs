use crate::run::output;

fn after<'a>(story: &'a str, label: &str) -> &'a str {
    story.lines().find_map(|line| line.trim().strip_prefix(label)).expect(label).trim()
}

#[test]
fn two_games_share_one_board_and_a_save_ends_as_its_game_does() {
    let story = output("custom_board", &[]);
    assert!(story.contains("same board in memory: true"), "{story}");
    assert!(after(&story, "first game:").contains(" win"), "{story}");
    assert_eq!(after(&story, "from its save:"), after(&story, "first game:"));
    assert!(after(&story, "second game:").contains(" win"), "{story}");
}

#[test]
fn the_new_square_and_the_new_card_take_effect() {
    let story = output("custom_board", &["--seed", "0"]);
    let lines: Vec<_> = story.lines().collect();
    let next_lines = |cause: &str| -> Vec<_> {
        lines.windows(2).filter(|pair| pair[0].contains(cause)).map(|pair| pair[1]).collect()
    };
    // A token may pass Go on its way to the wheel.
    let spins = next_lines("lands on Big Wheel");
    assert!(spins.iter().any(|line| line.contains("lands on")), "{story}");
    assert!(spins.iter().all(|line| line.contains("lands on") || line.contains("salary")));
    let thefts = next_lines("Light fingers");
    assert!(thefts.iter().any(|line| line.contains(" pays ")), "{story}");
    assert!(thefts.iter().all(|line| !line.contains("the bank")), "{story}");
}

#[test]
fn a_square_asks_and_remembers() {
    let story = output("custom_board", &["--seed", "0"]);
    let (_, after_hooking) = story.split_once("chooses \"Hook a duck").expect(&story);
    assert!(after_hooking.lines().nth(1).unwrap().contains("Ribbons for "), "{story}");
    assert!(story.contains(" tokens") && !story.contains('$'), "{story}");
}
