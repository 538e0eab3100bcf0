use game_patterns_replay::chance::RandomSource;
use game_patterns_replay::{Failure, Flaw, Json, Playtest, Postcard};

use crate::race::Move::{Dash, Rest};
use crate::race::{Bug, Move, Race};

fn playtest(bug: Option<Bug>) -> Playtest<'static, Race> {
    Playtest::new(move |seed| Race::new(seed, 150, bug))
        .with_invariant("stamina is capped", |race| race.stamina <= Race::MAX_STAMINA)
        .with_saves(Json)
        .with_saves(Postcard)
        .must_end_within(300)
}

fn failure(bug: Bug) -> Failure<Move> {
    playtest(Some(bug)).run().unwrap_err()
}

#[test]
fn a_sound_game_passes_and_was_really_played() {
    let coverage = playtest(None).run().unwrap();
    assert_eq!((coverage.games, coverage.finished), (32, 32));
    // No move gains more than 6 of the 150 squares.
    assert!(coverage.accepted >= 32 * 25 && coverage.refused >= 32, "{coverage:?}");
}

#[test]
fn an_unfinished_game_is_no_flaw_unless_asked() {
    let coverage = Playtest::new(Race::endless).with_max_steps(10).run().unwrap();
    assert_eq!((coverage.finished, coverage.accepted), (0, 320));
    let failure = playtest(Some(Bug::GoalRecedes)).with_max_steps(10).run().unwrap_err();
    assert_eq!(failure.flaw, Flaw::DidNotEnd { steps: 300 });
}

#[test]
fn a_player_chooses_the_actions_and_cannot_stall_the_game() {
    let rester = || Playtest::new(|seed| Race::new(seed, 150, None)).with_player(|_, _| Some(Rest));
    // Only the random action that follows a refused rest moves the race on.
    let (rested, random) = (rester().run().unwrap(), playtest(None).run().unwrap());
    assert!(rested.accepted > random.accepted && rested.refused > random.refused, "{rested:?}");
    assert_eq!(rested.finished, 32);
}

#[test]
fn a_playtest_of_no_games_does_not_pass() {
    assert_eq!(playtest(None).with_seeds(3..3).run().unwrap_err().flaw, Flaw::NoSeeds);
}

#[test]
fn an_action_that_cannot_be_saved_is_caught() {
    let failure = playtest(None).with_guesses(|_, _| Move::SecretThrow).run().unwrap_err();
    assert!(matches!(failure.flaw, Flaw::SaveFailed { .. }), "{failure}");
}

#[test]
fn each_planted_bug_is_named_with_only_the_actions_that_show_it() {
    let listed = Flaw::ListedButRefused { action: "Rest".into(), reason: "not now".into() };
    // The longest way to a refusal is a fourth rest; a spoilt generator then takes a throw to show.
    for (bug, flaw, needed) in [
        (Bug::ListsTooMuch, listed, 3),
        (Bug::RefusalSpendsStamina, Flaw::RefusalHadEffect, 4),
        (Bug::RefusalDraws, Flaw::RefusalHadEffect, 5),
        (Bug::RefusalReports, Flaw::RefusalHadEffect, 4),
        (Bug::CloneReseeds, Flaw::CloneDiverged, 2),
        (Bug::CloneShares, Flaw::CloneDiverged, 1),
        (Bug::SaveForgets, Flaw::SaveDiverged, 3),
        (Bug::ReadsAGlobal, Flaw::NotDeterministic, 2),
        (Bug::ListsNothing, Flaw::Stuck, 2),
        (Bug::OverRests, Flaw::Invariant { name: "stamina is capped".into() }, 4),
    ] {
        let failure = failure(bug);
        assert_eq!(failure.flaw, flaw, "{bug:?}");
        assert!(failure.actions.len() <= needed, "{bug:?}: {failure}");
    }
}

#[test]
fn a_game_that_plays_on_after_its_end_is_caught() {
    assert_eq!(failure(Bug::AcceptsAfterTheEnd).flaw, Flaw::PlaysOn);
}

#[test]
fn a_guess_finds_a_panic_that_listed_actions_never_reach() {
    let playtest = playtest(Some(Bug::PanicsOnAWildDash));
    assert!(playtest.run().is_ok());
    let failure = playtest.with_guesses(|_, rng| Dash(rng.up_to(9))).run().unwrap_err();
    assert_eq!(failure.flaw, Flaw::Panicked { message: "a dash of no length".into() });
    assert_eq!(failure.actions, [Dash(0)]);
}

#[test]
fn a_failure_reads_well_and_its_seed_fails_alone() {
    let failure = playtest(Some(Bug::ListsNothing)).with_seeds(5..9).run().unwrap_err();
    assert_eq!(failure.actions, [Rest, Rest]);
    let report = "the game is not over, and lists no legal action\nseed: 5\nactions: 2\n    1. Rest\n    2. Rest";
    assert_eq!(format!("{failure:?}"), report);
    assert_eq!(playtest(Some(Bug::ListsNothing)).with_seeds(5..6).run(), Err(failure));
}
