//! What the game does by itself between moves, from the deal to the ending.
//!
//! Nothing here works out who speaks next. The seating knows that, and a player does not.

use game_patterns_turns::{Audience, Ballot, Group, Outcome, Phase, Phases, Rule, Stage, Starter};

use super::{Game, Guesser};
use crate::text::letter_count;
use crate::{Ending, Message, Role, Seat, Secret, Setup, Step};

const FIRST_ROUND_LAPS: u32 = 2;
const LATER_LAPS: u32 = 1;
const CONFERENCE_VOTES: u8 = 3;
const STALEMATE_ROUNDS: u8 = 3;

/// A phase of no laps has no actors, so nobody has the floor in it.
pub(super) fn phases(setup: &Setup) -> Phases<Step, Seat> {
    let ghosts = Stage::together(Group::Only(setup.seats_of(Role::Ghost)));
    let round = [
        Phase::laps(Step::Seating, 0).with_first_round_only(),
        Phase::stage(Step::Conference, ghosts).with_first_round_only(),
        Phase::laps(Step::Speaking, FIRST_ROUND_LAPS),
        Phase::laps(Step::Voting, 0),
        Phase::laps(Step::Guessing, 0),
    ];
    Phases::new(setup.seats(), round).expect("the seats differ, and so do the steps")
}

fn sealed_ballot(rule: Rule, voters: Vec<Seat>, candidates: Vec<Seat>) -> Ballot<Seat> {
    let ballot = Ballot::new(rule, voters, candidates).expect("no seat is listed twice");
    ballot.with_abstention(false).with_changes(false)
}

impl Game {
    /// Whoever may act may speak. This runs after every move.
    pub(super) fn give_floor(&mut self) {
        self.floor.give(self.phases.actors().copied(), self.audience());
    }

    pub(super) fn deal(&mut self) {
        self.announce(Message::Dealt);
        for role in [Role::Civilian, Role::Fool, Role::Ghost] {
            let told = Message::Told(self.secret_of(role));
            self.floor.announce(Audience::Only(self.setup.seats_of(role)), told);
        }
        self.conference_start = self.transcript().len();
        self.phases.next_phase(|_| {});
        self.open_conference_vote(self.setup.seats_of(Role::Ghost));
    }

    pub(super) fn secret_of(&self, role: Role) -> Secret {
        let Setup { civilians_word, fools_word, .. } = &self.setup;
        match role {
            Role::Civilian => Secret::Word(civilians_word.clone()),
            Role::Fool => Secret::Word(fools_word.clone()),
            Role::Ghost => Secret::Ghost {
                ghosts: self.setup.seats_of(Role::Ghost),
                letters: letter_count(civilians_word),
            },
        }
    }

    pub(super) fn end_speech(&mut self, speaker: Seat) {
        self.phases.end_turn(&speaker, |_| {}).expect("only an actor has the floor");
        if !self.phases.is_phase_over() {
            return;
        }
        self.ballot = match self.tied_ballot.take() {
            Some(tied) => tied.run_off(),
            None => {
                self.phases.next_phase(|_| {});
                let ballot = sealed_ballot(Rule::Plurality, self.living(), self.living());
                Some(ballot.with_self_votes(false))
            }
        };
        self.announce(Message::Announcement(self.setup.announcement.clone()));
    }

    pub(super) fn count(&mut self, mut ballot: Ballot<Seat>) {
        let outcome = ballot.close();
        self.floor.announce(self.audience(), Message::Votes(ballot.votes().unwrap_or_default()));
        match (self.step(), outcome) {
            (Step::Conference, Outcome::Winner(first)) => self.end_conference(first),
            (Step::Conference, _) => self.confer_again(),
            (_, Outcome::Winner(seat)) => self.vote_out(seat),
            (_, Outcome::Tie(tied)) if ballot.run_offs() == 0 => self.hear_defence(&tied, ballot),
            _ => {
                self.rounds_with_nobody_out += 1;
                self.announce(Message::NobodyOut);
                self.end_round();
            }
        }
    }

    pub(super) fn end_round(&mut self) {
        self.guesser = None;
        let ghosts = self.living_ghosts();
        if ghosts == 0 {
            self.end(Ending::GhostsOut);
        } else if 2 * ghosts >= self.phases.table().len() {
            self.end(Ending::GhostsEqualOthers);
        } else if self.rounds_with_nobody_out == STALEMATE_ROUNDS {
            self.end(Ending::Stalemate);
        } else {
            self.phases.next_round(|_| {});
            self.announce(Message::Round(self.phases.round()));
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.guesser = None;
        self.ending = Some(ending);
        self.announce(Message::Ended(ending));
    }

    pub(super) fn laps_this_round(&self) -> u32 {
        if self.phases.round() == 1 { FIRST_ROUND_LAPS } else { LATER_LAPS }
    }

    pub(super) fn living(&self) -> Vec<Seat> {
        self.phases.table().iter().copied().collect()
    }

    fn open_conference_vote(&mut self, voters: Vec<Seat>) {
        let ballot = sealed_ballot(Rule::Unanimity, voters, self.living());
        self.ballot = Some(ballot.with_audience(self.audience()));
    }

    fn confer_again(&mut self) {
        self.failed_conferences += 1;
        let ghosts = self.setup.seats_of(Role::Ghost);
        let decider = (self.failed_conferences == CONFERENCE_VOTES).then(|| ghosts[0]);
        self.floor.announce(self.audience(), Message::Disagreed { decider });
        self.open_conference_vote(decider.map_or(ghosts, |decider| vec![decider]));
    }

    fn end_conference(&mut self, first: Seat) {
        self.conference_end = Some(self.transcript().len());
        self.start_speaking_with(first);
        self.phases.next_phase(|_| {});
        // Round 1's speaking has begun, so this changes only the later rounds.
        let later = Phase::laps(Step::Speaking, LATER_LAPS).with_starter(Starter::Named(first));
        self.phases.revise(later).expect("candidates are seated");
        self.announce(Message::FirstSpeaker(first));
        self.announce(Message::Round(self.phases.round()));
    }

    fn hear_defence(&mut self, tied: &[Seat], ballot: Ballot<Seat>) {
        // After whole laps the turn has come back to the round's first speaker.
        let in_order = self.phases.table().playing().copied();
        let tied: Vec<_> = in_order.filter(|seat| tied.contains(seat)).collect();
        self.announce(Message::Tie(tied.clone()));
        let defence = Stage::one_by_one(Group::Only(tied));
        self.phases.interrupt(Step::Defence, defence).expect("candidates are seated");
        self.tied_ballot = Some(ballot);
    }

    fn vote_out(&mut self, seat: Seat) {
        // A starter who leaves is succeeded by the next seat, which is just Ghost's rule.
        self.start_speaking_with(seat);
        self.phases.leave(&seat, |_| {}).expect("candidates are seated");
        self.rounds_with_nobody_out = 0;
        let was_ghost = self.is_ghost(seat);
        self.announce(Message::Out { seat, was_ghost });
        if was_ghost {
            self.guesses += 1;
            self.guesser = Some(Guesser { seat, has_begun: false });
            self.phases.next_phase(|_| {});
        } else {
            self.end_round();
        }
    }

    /// Takes effect when the speaking next begins.
    fn start_speaking_with(&mut self, first: Seat) {
        let starter = Starter::Named(first);
        self.phases.set_starter(&Step::Speaking, starter).expect("candidates are seated");
    }

    fn audience(&self) -> Audience<Seat> {
        match self.step() {
            Step::Conference => Audience::Only(self.setup.seats_of(Role::Ghost)),
            _ => Audience::Everyone,
        }
    }
}
