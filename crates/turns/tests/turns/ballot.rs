//! Counting, secrecy, and people who leave in the middle of a vote.

use game_patterns_turns::Outcome::{NoVotes, Short, Tie, Winner};
use game_patterns_turns::{Audience, Ballot, BallotError, BallotRefusal, Choice, Rule, Secrecy};

/// A, B, C and so on choose as `votes` says: a candidate's letter, `-` to abstain, `?` not yet.
fn ballot(rule: Rule, votes: &str) -> Ballot<char> {
    let players = ('A'..).take(votes.len());
    let mut ballot = Ballot::new(rule, players.clone(), players.clone()).unwrap();
    for (voter, vote) in players.zip(votes.chars()).filter(|&(_, vote)| vote != '?') {
        let choice = if vote == '-' { Choice::Abstain } else { Choice::For(vote) };
        ballot.cast(&voter, choice).unwrap();
    }
    ballot
}

#[test]
fn each_rule_asks_for_its_share() {
    let rules = [Rule::Plurality, Rule::Majority, Rule::AbsoluteMajority, Rule::Unanimity];
    for (votes, wins) in [
        ("AAAA", [true, true, true, true]),
        ("AAA-", [true, true, true, true]),
        ("AAA?", [true, true, true, false]),
        ("AAAB", [true, true, true, false]),
        ("AA--", [true, true, false, true]),
        ("AAB?", [true, true, false, false]),
        ("AABC", [true, false, false, false]),
    ] {
        for (rule, wins) in rules.into_iter().zip(wins) {
            let expected = if wins { Winner('A') } else { Short('A') };
            assert_eq!(ballot(rule, votes).close(), expected, "{rule:?} {votes}");
        }
    }
    for rule in rules {
        assert_eq!(ballot(rule, "DBDBA").close(), Tie(vec!['B', 'D']));
        assert_eq!(ballot(rule, "--?").close(), NoVotes);
        assert_eq!(ballot(rule, "").close(), NoVotes);
    }
}

#[test]
fn a_run_off_is_among_the_tied_or_the_top_two() {
    let finalists = |rule, votes| {
        let mut first = ballot(rule, votes);
        assert_eq!(first.run_off(), None);
        first.close();
        let second = first.run_off()?;
        assert_eq!((second.run_offs(), second.awaited().count()), (1, votes.len()));
        Some(String::from_iter(second.candidates()))
    };
    assert_eq!(finalists(Rule::Plurality, "DBDBA").unwrap(), "BD");
    assert_eq!(finalists(Rule::Majority, "CCCAAB").unwrap(), "AC");
    assert_eq!(finalists(Rule::Majority, "CCAB").unwrap(), "ABC");
    assert_eq!(finalists(Rule::Unanimity, "C??").unwrap(), "C");
    assert_eq!(finalists(Rule::Majority, "CCA"), None);
}

#[test]
fn only_the_last_choice_counts() {
    let mut ballot = ballot(Rule::Plurality, "AAB");
    ballot.cast(&'A', Choice::For('B')).unwrap();
    assert_eq!(ballot.close(), Winner('B'));
}

#[test]
fn refusals_are_typed_and_change_nothing() {
    let open = ballot(Rule::Plurality, "B??");
    let mut ballot = open.with_self_votes(false).with_abstention(false).with_changes(false);
    let before = ballot.clone();
    assert_eq!(ballot.cast(&'A', Choice::For('C')), Err(BallotRefusal::AlreadyVoted('A')));
    assert_eq!(ballot.cast(&'B', Choice::For('B')), Err(BallotRefusal::SelfVote('B')));
    assert_eq!(ballot.cast(&'B', Choice::Abstain), Err(BallotRefusal::MustVote('B')));
    assert_eq!(ballot.cast(&'B', Choice::For('Z')), Err(BallotRefusal::NotCandidate('Z')));
    assert_eq!(ballot.cast(&'Z', Choice::For('A')), Err(BallotRefusal::NotVoter('Z')));
    assert_eq!(ballot.leave(&'Z'), Err(BallotRefusal::NotVoter('Z')));
    assert_eq!(ballot, before);
    assert_eq!(ballot.legal_choices(&'B'), [Choice::For('A'), Choice::For('C')]);
    ballot.close();
    assert_eq!(ballot.cast(&'B', Choice::For('A')), Err(BallotRefusal::Closed));
    assert_eq!(ballot.leave(&'B'), Err(BallotRefusal::Closed));
}

#[test]
fn bad_lists_are_errors() {
    let new =
        |voters: &str, names: &str| Ballot::new(Rule::Majority, voters.chars(), names.chars());
    assert_eq!(new("ABA", "X"), Err(BallotError::DuplicateVoter('A')));
    assert_eq!(new("AB", "XX"), Err(BallotError::DuplicateCandidate('X')));
    assert_eq!(Ballot::new(Rule::Majority, 0.., [0]), Err(BallotError::TooMany));
}

#[test]
fn a_leavers_vote_goes_and_their_voters_choose_again() {
    let mut ballot = ballot(Rule::Plurality, "BCBA").with_changes(false);
    ballot.leave(&'B').unwrap();
    assert_eq!(String::from_iter(ballot.awaited()), "AC");
    ballot.cast(&'A', Choice::For('D')).unwrap();
    assert_eq!(ballot.close(), Tie(vec!['A', 'D']));
}

#[test]
fn a_voter_with_nothing_left_to_choose_is_not_awaited() {
    let mut ballot = ballot(Rule::Plurality, "BA").with_self_votes(false).with_abstention(false);
    ballot.remove_candidate(&'B').unwrap();
    assert!(ballot.is_complete());
}

#[test]
fn secrecy_decides_when_totals_and_names_are_known() {
    let known = |ballot: &Ballot<char>| (ballot.tally().is_some(), ballot.votes().is_some());
    for (secrecy, during, after) in [
        (Secrecy::Open, (true, true), (true, true)),
        (Secrecy::Sealed, (false, false), (true, true)),
        (Secrecy::Anonymous, (false, false), (true, false)),
    ] {
        let mut ballot = ballot(Rule::Plurality, "BB-").with_secrecy(secrecy);
        assert_eq!((known(&ballot), ballot.outcome()), (during, None));
        ballot.close();
        assert_eq!((known(&ballot), ballot.outcome()), (after, Some(Winner('B'))));
    }
}

#[test]
fn a_sealed_view_holds_only_the_viewers_own_vote() {
    let view = |votes| ballot(Rule::Plurality, votes).view(&'A').unwrap();
    assert_eq!(view("B???"), view("BCD-"));
    assert_eq!(view("BCD-").own_choice, Some(Choice::For('B')));
}

#[test]
fn an_outsider_does_not_learn_of_a_private_ballot() {
    let ballot = ballot(Rule::Unanimity, "AA").with_audience(Audience::Only(vec!['Y']));
    assert_eq!(['A', 'Y', 'Z'].map(|viewer| ballot.view(&viewer).is_some()), [true, true, false]);
}
