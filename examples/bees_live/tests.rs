//! The program, driven by keys and read from its screen.

use std::time::Duration;

use clap::Parser;
use game_patterns::garden::{Garden, Movement, Settings};
use samples::terminal::Program;
use samples::terminal::testing::{assert_shows, press, screen_at, wait};
use samples::terminal::text::fit;

use crate::Flags;
use crate::app::App;

fn start(flags: &str) -> App {
    Flags::parse_from(format!("bees_live {flags}").split_whitespace()).app().unwrap()
}

#[test]
fn a_whole_game_by_steps_is_the_one_that_the_library_plays() {
    let mut expected = Garden::new(&Settings::default(), 3).unwrap();
    expected.play(|_| {});
    let winner = expected.standings()[0];

    let mut app = start("--seed 3");
    press(&mut app, &"→".repeat(39));
    assert_shows(&app, &["tick  39 of 200", "Tag rules: Standard", "begin at tick 40"]);
    press(&mut app, ".");
    assert_shows(&app, &["Tag rules: Advanced", "rose → Greedy"]);
    press(&mut app, &"→".repeat(170));
    assert_eq!(app.garden, expected);
    assert_shows(&app, &[&format!("{} wins with {} points", winner.name, winner.points)]);

    press(&mut app, "s");
    assert_shows(&app, &["No: the game is over"]);
    press(&mut app, "n ");
    assert_shows(&app, &["tick   0 of 200", "Running"]);
    wait(&mut app);
    assert_eq!(app.garden, expected);
    press(&mut app, "q");
    assert!(app.has_quit());
}

#[test]
fn a_picked_bee_takes_up_the_chosen_strategy() {
    let mut app = start("");
    assert_shows(&app, &["R1", "G2", "A3", "Bee 1's strategy"]);
    press(&mut app, "↓↓s");
    assert_shows(&app, &["S3", "▸Bee 3 Stationary", "● Stationary", "You make Bee 3 Stationary"]);
    let parked = app.picked_bee().unwrap().cell;
    press(&mut app, "→→→→→");
    assert_eq!(app.picked_bee().unwrap().cell, parked);

    press(&mut app, "1↑9g");
    let movements: Vec<_> = app.garden.bees().map(|bee| bee.movement).collect();
    let (random, greedy) = (Movement::Random, Movement::Greedy);
    assert_eq!(movements, [random, greedy, Movement::Stationary, random, greedy, greedy]);
}

#[test]
fn pausing_help_and_speed_set_the_pace() {
    let mut app = start("");
    let mut pace_after = |keys| {
        press(&mut app, keys);
        app.pace()
    };
    assert_eq!(pace_after("+"), Some(Duration::from_millis(125)));
    assert_eq!(pace_after("--------"), Some(Duration::from_secs(1)));
    assert_eq!(pace_after(" "), None);
    assert_eq!(pace_after(" ?"), None);
    assert_eq!(pace_after("⎋"), Some(Duration::from_secs(1)));
}

#[test]
fn every_flower_shows_its_points_and_a_large_window_names_it() {
    let app = start("--bees 1");
    let screen = screen_at(&app, 160, 48);
    let under_the_bee = app.picked_bee().unwrap().cell;
    for flower in app.garden.flowers().filter(|flower| flower.cell != under_the_bee) {
        assert!(screen.contains(&format!("{}{}", &flower.name[..1], flower.points)), "{screen}");
    }
    assert!(screen.contains("coneflower"), "{screen}");
}

#[test]
fn the_picked_bee_is_in_view_on_any_field_in_any_window() {
    for flags in ["--bees 1 --flowers 0", "", "--bees 9 --flowers 99", "--bees 99 --flowers 999"] {
        let mut app = start(flags);
        press(&mut app, "9s→");
        // Once on the field, and once in the legend.
        let label = format!("S{}", app.picked + 1);
        for (width, height) in [(80, 24), (81, 60), (127, 31), (128, 32), (250, 24), (250, 70)] {
            let screen = screen_at(&app, width, height);
            assert!(screen.matches(&label).count() == 2 && screen.contains("q quit"), "{screen}");
        }
    }
}

#[test]
fn a_small_window_asks_for_more_room() {
    let app = start("");
    assert!(screen_at(&app, 79, 24).contains("the window is 79×24. Make it at least 80×24"));
    assert_eq!(screen_at(&app, 1, 1), "P\n");
}

#[test]
fn text_is_measured_in_columns() {
    assert_eq!(fit("銀座通り", 5), "銀座 ");
    assert_eq!(fit("e\u{301}te\u{301}", 1), "e\u{301}");
}
