//! Random votes and departures, against a map from voter to choice.

use std::collections::{BTreeMap, BTreeSet};

use game_patterns_turns::{Ballot, Choice, Outcome, Rule};
use proptest::prelude::*;

use crate::{reloaded, seeded};

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_ballot_follows_the_model(
        (self_votes, abstention, changes) in any::<(bool, bool, bool)>(),
        ops in prop::collection::vec((0..12, 0..6_u8, 0..3_u8), 0..30),
    ) {
        let mut ballot = Ballot::new(Rule::Majority, 0..6, 0..6)?
            .with_self_votes(self_votes)
            .with_abstention(abstention)
            .with_changes(changes);
        let (mut present, mut votes) = (BTreeSet::from_iter(0..6), BTreeMap::new());
        for (kind, player, candidate) in ops {
            ballot = reloaded(&ballot);
            if kind == 0 {
                prop_assert_eq!(ballot.leave(&player).is_ok(), present.remove(&player));
                votes.retain(|&voter, choice| voter != player && *choice != Choice::For(player));
                continue;
            }
            let (choice, is_open) = match kind {
                1 => (Choice::Abstain, abstention),
                _ => (
                    Choice::For(candidate),
                    present.contains(&candidate) && (self_votes || candidate != player),
                ),
            };
            let may_vote = present.contains(&player) && (changes || !votes.contains_key(&player));
            prop_assert_eq!(ballot.legal_choices(&player).contains(&choice), is_open && may_vote);
            prop_assert_eq!(ballot.check(&player, &choice).is_ok(), is_open && may_vote);
            prop_assert_eq!(ballot.cast(&player, choice).is_ok(), is_open && may_vote);
            if is_open && may_vote {
                votes.insert(player, choice);
            }
        }

        let total = |&candidate: &u8| votes.values().filter(|&&it| it == Choice::For(candidate)).count();
        let (most, cast) = (present.iter().map(total).max(), present.iter().map(total).sum::<usize>());
        let leaders = Vec::from_iter(present.iter().copied().filter(|it| Some(total(it)) == most));
        let expected = match leaders[..] {
            _ if cast == 0 => Outcome::NoVotes,
            [leader] if total(&leader) > cast / 2 => Outcome::Winner(leader),
            [leader] => Outcome::Short(leader),
            _ => Outcome::Tie(leaders),
        };
        prop_assert_eq!(ballot.close(), expected);
        let revealed = reloaded(&ballot).votes().unwrap();
        prop_assert!(revealed.into_iter().map(|vote| (vote.voter, vote.choice)).eq(votes));
    }
}
