//! What a server needs: views, refusals to send, hashes, and costs that suit a crowd.

use std::cell::Cell;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use game_patterns_turns::{
    Audience, Ballot, Choice, Floor, Group, Outcome, Phase, PhaseChange, Phases, Rule, Stage,
    Table, Timeline,
};

use crate::reloaded;

#[test]
fn a_view_of_the_phases_hides_a_secret_group() {
    let night = |wolves: &str, finished: &str| {
        let wolves = Stage::together(Group::Only(wolves.chars().collect()));
        let phases = [Phase::stage(0, wolves), Phase::laps(1, 2)];
        let mut game = Phases::new("ABCD".chars(), phases).unwrap();
        finished.chars().for_each(|wolf| game.end_turn(&wolf, |_| {}).unwrap());
        game
    };
    let villager = reloaded(&night("BC", "").view(&'A'));
    assert_eq!(villager, night("DB", "D").view(&'A'));
    assert_eq!((villager.turn, villager.may_act, villager.moves), (None, false, None));

    let mut game = night("BC", "");
    assert_eq!((game.view(&'B').may_act, game.view(&'B').moves), (true, Some(0)));
    game.sit_out(&'D', |_| {}).unwrap();
    game.change_phase(PhaseChange::Next, |_| {}).unwrap();
    let day = game.view(&'B');
    assert_eq!((day.phase, day.turn, day.laps_left, day.may_act), (1, Some('A'), Some(2), false));
    assert_eq!((day.seats, day.sitting_out), (vec!['A', 'B', 'C', 'D'], vec!['D']));
}

#[test]
fn every_refusal_serialises() {
    let out_of_turn = Table::new(['A', 'B']).unwrap().check(&'B').unwrap_err();
    assert_eq!(serde_json::to_string(&reloaded(&out_of_turn)).unwrap(), r#"{"out_of_turn":"B"}"#);
    reloaded(&Floor::<char>::new().check(&'A').unwrap_err());
    reloaded(&Timeline::new().join('A', 0).unwrap_err());
    let ballot = Ballot::new(Rule::Plurality, ['A'], [1]).unwrap();
    reloaded(&ballot.check(&'A', &Choice::For(2)).unwrap_err());
    let mut game = Phases::new(['A'], [Phase::open_ended(0)]).unwrap();
    reloaded(&game.interrupt(1, Stage::together(Group::Only(vec!['Z']))).unwrap_err());
}

#[test]
fn equal_values_hash_alike_whatever_their_history() {
    let (mut floor, mut timeline) = (Floor::new(), Timeline::new());
    floor.give([1], Audience::Only(vec![1, 2]));
    for number in 1..9 {
        floor.speak(&1, number).unwrap();
        timeline.join(number, 10 - number).unwrap();
        timeline.advance();
    }
    let mut ballot = Ballot::new(Rule::Plurality, [1], [2]).unwrap();
    ballot.close();
    let all = (floor, timeline, ballot, Phases::new([1], [Phase::open_ended(0)]).unwrap());
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(&all), hasher.hash_one(reloaded(&all)));
}

#[test]
fn lines_for_one_audience_share_it() {
    let (wolf, seer) = (Rc::new("wolf"), Rc::new("seer"));
    let pack = Audience::Only(vec![wolf.clone()]);
    let mut floor = Floor::new();
    floor.give([seer.clone()], pack.clone());
    for line in 0..100 {
        floor.speak(&seer, line).unwrap();
        floor.announce_shared(&Audience::Everyone, line);
        floor.announce_shared(&pack, line);
    }
    // `wolf`, `pack`, the floor's channel and the transcript.
    assert_eq!(Rc::strong_count(&wolf), 4);
    assert_eq!(floor.transcript().view(&wolf).len(), 300);
    assert_eq!(floor.transcript().public().count(), 100);
}

/// A candidate who counts how often they are compared.
#[derive(Clone, Debug)]
struct Counted<'a>(u8, &'a Cell<u32>);

impl PartialEq for Counted<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.1.set(self.1.get() + 1);
        self.0 == other.0
    }
}

#[test]
fn a_closed_ballot_is_not_counted_again() {
    let comparisons = Cell::new(0);
    let candidate = |number| Counted(number, &comparisons);
    let mut ballot = Ballot::new(Rule::Plurality, 0..9, (0..9).map(candidate)).unwrap();
    (0..9).for_each(|voter| ballot.cast(&voter, Choice::For(candidate(voter / 5))).unwrap());
    ballot.close();
    comparisons.set(0);
    let view = ballot.view(&3).unwrap();
    assert_eq!(comparisons.get(), 0);
    assert_eq!(view.outcome, Some(Outcome::Winner(candidate(0))));
}

#[test]
fn a_vote_handed_back_after_closing_leaves_the_count() {
    let mut ballot = Ballot::new(Rule::Plurality, ['A', 'B'], ['A', 'B']).unwrap();
    ballot.cast(&'A', Choice::For('A')).unwrap();
    assert_eq!(ballot.close(), Outcome::Winner('A'));
    assert_eq!(ballot.with_self_votes(false).outcome(), Some(Outcome::NoVotes));
}
