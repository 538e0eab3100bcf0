use game_patterns::bots::{BuiltinBot, ByScore, Greedy, LearnedRollouts, Match, Parallel};
use game_patterns::bots::{Random, Search, Viewpoint};
use game_patterns::chance::{Generator, RandomSource, pick};
use samples::pig::{Action, HoldAt, Pig};
use serde_json::json;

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

/// What a search learns is free to change, so this one starts from fixed preferences, and only a
/// copy of it is asked to play.
#[test]
fn a_learning_search() {
    let start = |_: &mut _| -> Search<LearnedRollouts<Action>> {
        let entry = |action, preference| json!({"action": action, "preference": preference, "by_seat": [-70, 900]});
        let mut saved = serde_json::to_value(Search::learning::<Action>(20)).unwrap();
        saved["rollouts"] = json!({
            "variants": [entry(Action::Bank, -40_000)],
            "actions": [entry(Action::Throw, 90_000), entry(Action::Bank, -50_000)],
            "experience": 2_500,
            "focus": 160_000,
            "success": 60_000,
        });
        serde_json::from_value(saved).unwrap()
    };
    check("bots-learning", start, |search, rng| {
        let mut game = Pig::new(0);
        (game.standing.banked, game.standing.at_stake) = ([96, 96], 2);
        // An altered save may have any budget, so this runs a fixed number of simulations.
        let mut thinking = search.start(&Viewpoint::new(&game, 0), rng).unwrap();
        thinking.think(20).unwrap();
        let mut copy = search.clone();
        copy.learn_from(&thinking);
        (thinking.best(), copy)
    });
}
