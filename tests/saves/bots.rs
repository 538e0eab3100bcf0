use game_patterns::bots::{BuiltinBot, ByScore, Greedy, Match, Parallel, Random, Search};
use game_patterns::chance::{Generator, RandomSource, pick};
use samples::pig::{Action, HoldAt, Pig};

use crate::harness::check;

#[test]
fn a_match() {
    let start = |rng: &mut Generator| {
        let contest = Match::mixed(Pig::new(3), [None, Some(HoldAt(20))], rng.fork()).unwrap();
        contest.with_max_actions(500).with_patience(50)
    };
    check("bots-match", start, |contest, rng| {
        let action = pick(&[Action::Throw, Action::Throw, Action::Bank], rng).unwrap();
        let is_accepted = contest.apply(0, action, |_| {}).is_ok();
        (is_accepted, contest.step(|_| {}), contest.status(), contest.scores())
    });
}

/// They are only settings, and their choices are free to improve, so none is asked to play.
#[test]
fn bots() {
    let start = |_: &mut _| {
        let search =
            Search::new(500).with_trees(2).with_max_nodes(9_000).with_max_depth(40, ByScore);
        let builtin = vec![BuiltinBot::Random, BuiltinBot::Greedy, BuiltinBot::Search(search)];
        (builtin, Random, Greedy(ByScore), Parallel(search.with_rollouts(HoldAt(20))))
    };
    check("bots-builtin", start, |(builtin, .., Parallel(search)), rng| {
        *search = search.with_max_nodes(rng.up_to(9_000));
        builtin.clone()
    });
}
