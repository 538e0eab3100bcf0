use crate::run::{failure, output};

#[test]
fn the_game_shows_every_change_of_order() {
    let story = output("card_table", &[]);
    for change in ["reverse", "again", "is skipped", "Elin joins", "Elin plays", "goes out"] {
        assert!(story.contains(change), "no {change:?} in {story}");
    }
    assert_turns_follow_the_seats(&story);
    assert_eq!(story, output("card_table", &["--seed", "0"]));
}

#[test]
fn another_seed_deals_another_game() {
    let story = output("card_table", &["--seed", "1"]);
    assert_turns_follow_the_seats(&story);
    assert_ne!(story, output("card_table", &[]));
}

#[test]
fn a_bad_seed_is_refused() {
    assert!(failure("card_table", &["--seed", "lucky"]).contains("--seed"));
}

/// Follows the story with a plain list of seats, and checks that each turn is the right player's.
fn assert_turns_follow_the_seats(story: &str) {
    let (mut seats, mut forward) = (vec!["Ada", "Ben", "Cleo", "Dev"], true);
    let (mut last, mut goes_again, mut gone) = ("Dev", false, Vec::new());
    // A turn that has been given stays given when someone joins.
    let mut given = None;
    for line in story.lines() {
        match Vec::from_iter(line.split(' '))[..] {
            ["*", player, "joins", "as", current, ..] => {
                seats.insert(seats.iter().position(|&seat| seat == current).unwrap() + 1, player);
                given = Some(current);
            }
            ["*", player, "goes", "out"] => gone.push(player),
            ["*", player, "is", "skipped"] | [player, "plays" | "draws" | "passes", ..] => {
                let mut ring = seats.repeat(2);
                if !forward {
                    ring.reverse();
                }
                let onward = ring.into_iter().skip_while(|&seat| seat != last);
                let due = onward.skip(usize::from(!goes_again)).find(|seat| !gone.contains(seat));
                assert_eq!(given.take().or(due), Some(player), "{line:?} in {story}");
                (last, goes_again) = (player, line.ends_with("again"));
                forward ^= line.ends_with("reverse");
            }
            _ => {}
        }
    }
}
