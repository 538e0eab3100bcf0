use std::collections::BTreeSet;

use game_patterns_bots::{Bot, BuiltinBot, Greedy, Random, Search, Viewpoint};

use crate::games::{Cards, Script, TicTacToe, choice, end, turn};

fn choices(bot: impl Bot<TicTacToe> + Copy, game: &TicTacToe) -> Vec<u8> {
    Vec::from_iter(BTreeSet::from_iter((0..60).map(|seed| choice(bot, game, seed).unwrap())))
}

#[test]
fn random_and_a_search_with_no_budget_take_any_legal_action() {
    let game = TicTacToe::after(&[0, 3, 1, 4]);
    assert_eq!(choices(Random, &game), [2, 5, 6, 7, 8]);
    assert_eq!(choices(Search::new(0), &game), [2, 5, 6, 7, 8]);
}

#[test]
fn greedy_takes_a_win_and_breaks_ties_at_random() {
    assert_eq!(choices(BuiltinBot::Greedy, &TicTacToe::after(&[0, 3, 1, 4])), [2]);
    assert_eq!(choices(BuiltinBot::Greedy, &TicTacToe::after(&[0, 4, 8, 1, 7])), [2, 3, 5, 6]);
}

#[test]
fn greedy_follows_the_evaluation_and_passes_over_what_is_not_a_number() {
    let ways = [turn(0, &[1, 2, 3]), turn(0, &[3]), turn(0, &[3]), end(&[f64::NAN])];
    let greedy = Greedy(|game: &Script, _: usize| game.at as f64);
    assert_eq!(choice(greedy, &Script::new(1, &ways), 0), Some(2));
}

#[test]
fn a_viewpoint_does_not_print_the_game() {
    let printed = format!("{:?}", Viewpoint::new(&Cards::new(0, None), 1));
    assert_eq!(printed, "Viewpoint { seat: 1, .. }");
}
