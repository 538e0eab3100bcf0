use game_patterns::bots::Playable;
use game_patterns::bots::replay::{Playtest, Postcard};
use samples::connect_four::{Column, ConnectFour};

use crate::run::{failure, output, output_with_input};

fn sequences(game: ConnectFour, length: u32) -> u32 {
    let after = |column: Column| {
        let mut game = game;
        game.apply(&column, |()| {}).unwrap();
        sequences(game, length - 1)
    };
    if length == 0 { 1 } else { game.legal_actions().into_iter().map(after).sum() }
}

#[test]
fn the_rules_give_the_published_count_of_openings() {
    // The first length at which a full column matters.
    assert_eq!(sequences(ConnectFour::new(), 7), 823_536);
    Playtest::new(|_| ConnectFour::new()).with_seeds(0..8).must_end_within(42).run().unwrap();
}

#[test]
fn four_in_any_direction_win_and_none_run_over_the_top() {
    let winner = |moves: &str| moves.parse::<ConnectFour>().unwrap().winner();
    for moves in ["1212121", "1122334", "12233434474", "76655454414"] {
        assert_eq!(winner(moves), Some(0), "{moves}");
    }
    assert_eq!(winner("21717116161"), None);
}

#[test]
fn every_position_saves_and_an_impossible_one_is_refused() {
    Playtest::new(|_| ConnectFour::new()).with_seeds(0..8).with_saves(Postcard).run().unwrap();
    // A floating disc, a disc above the board, and a disc that is not there.
    for (latest, filled) in [(2, 2), (15, 127), (2, 1)] {
        let save = serde_json::json!({ "latest": latest, "filled": filled });
        assert!(serde_json::from_value::<ConnectFour>(save).is_err());
    }
}

#[test]
fn best_prints_only_the_block_at_any_thread_count() {
    let args = ["--moves", "12121", "--simulations", "300", "--best", "--threads", "2"];
    assert_eq!(output("connect_four", &args), "1\n");
}

#[test]
fn a_person_is_hinted_corrected_and_wins() {
    let args = ["--moves", "112233", "--simulations", "100"];
    let story = output_with_input("connect_four", &args, "9\nleft\nH\n4\n");
    for line in ["No: the columns are 1 to 7", "Type a column", "first:\n  column 4 wins by force"]
    {
        assert!(story.contains(line), "{story}");
    }
    assert!(story.ends_with(" X X X X . . .\n 1 2 3 4 5 6 7\nAda wins.\n"), "{story}");
}

#[test]
fn bad_moves_are_named() {
    assert!(
        failure("connect_four", &["--moves", "1111111"]).contains("move 7, '1': column 1 is full")
    );
    assert!(failure("connect_four", &["--moves", "1212121", "--best"]).contains("is over"));
}
