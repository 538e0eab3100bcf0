//! Who may speak, and what each viewer hears.

use game_patterns_turns::{Audience, Floor, FloorRefusal};

fn only(players: &str) -> Audience<char> {
    Audience::Only(players.chars().collect())
}

fn heard(floor: &Floor<char, &'static str>, viewer: char) -> Vec<&'static str> {
    floor.transcript().heard_by(&viewer).map(|line| *line.message).collect()
}

#[test]
fn speech_without_the_floor_is_refused_and_not_recorded() {
    let mut floor = Floor::new();
    floor.give(['A'], Audience::Everyone);
    floor.give(['B', 'C'], Audience::Everyone);
    floor.take_from(&'C');
    assert_eq!(floor.speak(&'A', "still me"), Err(FloorRefusal::NotSpeaker('A')));
    assert_eq!(floor.speak(&'C', "and me"), Err(FloorRefusal::NotSpeaker('C')));
    assert_eq!(floor.check(&'B'), Ok(()));
    floor.close();
    assert_eq!(floor.speak(&'B', "too late"), Err(FloorRefusal::NotSpeaker('B')));
    assert!(floor.transcript().is_empty());
}

#[test]
fn each_speaker_reaches_their_own_audience_and_themself() {
    let mut floor = Floor::new();
    floor.give(['A', 'B'], Audience::Everyone);
    floor.share(['B'], only("C"));
    floor.speak(&'B', "whisper").unwrap();
    floor.speak(&'A', "aloud").unwrap();
    assert_eq!(heard(&floor, 'A'), ["aloud"]);
    assert_eq!(heard(&floor, 'B'), ["whisper", "aloud"]);
    assert_eq!(heard(&floor, 'C'), ["whisper", "aloud"]);
    assert!(floor.transcript().public().map(|line| *line.message).eq(["aloud"]));
}

#[test]
fn a_view_shows_neither_what_was_missed_nor_who_else_heard() {
    let sent_to_a = |plotters: &str, whispers: usize, told_with_a: &str| {
        let mut floor = Floor::new();
        floor.announce(only(told_with_a), "your word is tea");
        floor.give(plotters.chars(), only(plotters));
        for plotter in plotters.chars().cycle().take(whispers) {
            floor.speak(&plotter, "psst").unwrap();
        }
        floor.announce(Audience::Everyone, "round 1");
        serde_json::to_string(&floor.transcript().view(&'A')).unwrap()
    };
    assert_eq!(sent_to_a("BC", 5, "AD"), sent_to_a("D", 0, "ABC"));
    assert!(sent_to_a("BC", 5, "AD").contains("tea"));
}
