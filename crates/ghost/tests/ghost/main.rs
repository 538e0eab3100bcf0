//! Ghost, through its public API.

mod bots;
mod contest;
mod person;
mod playtest;
mod rounds;
mod secrets;
mod typing;

use game_patterns_ghost::{
    Action, Ending, Game, Message, Move, Playable, Refusal, Role, Seat, Setup, Step, View,
};

const NAMES: [&str; 10] =
    ["Ada", "Bruno", "Dara", "Emil", "Coco", "Kimi", "Noor", "Tariq", "Vivian", "Yuki"];

/// Ghosts in seats 2, 5 and 8, and fools in seats 3 and 7.
const NINE: &str = "cgfcgcfgc";

/// Roles by their initials, with the words "horse" and "zebra".
fn setup(roles: &str) -> Setup {
    let role = |initial| match initial {
        'c' => Role::Civilian,
        'f' => Role::Fool,
        _ => Role::Ghost,
    };
    Setup::new(roles.chars().map(role).collect(), ["horse", "zebra"])
}

fn with(mut setup: Setup, change: impl FnOnce(&mut Setup)) -> Setup {
    change(&mut setup);
    setup
}

fn say(text: &str) -> Move {
    Move::Say(text.into())
}

fn guess(word: &str) -> Move {
    Move::Guess(word.into())
}

fn vote(seat: u8) -> Move {
    Move::Vote(Seat(seat))
}

/// Shorthand for scripting a game.
trait Script {
    fn dealt(setup: Setup) -> Self;
    fn begun(roles: &str, first: u8) -> Self;
    fn accepts(&mut self, seat: u8, does: Move);
    fn refuses(&self, seat: u8, does: Move) -> Refusal;
    fn all_speak(&mut self) -> Vec<u8>;
    fn all_vote(&mut self, choice: impl Fn(u8) -> u8);
    fn remove(&mut self, out: u8);
    fn deadlock(&mut self);
    fn seen_by(&self, seat: u8) -> View;
    fn has_announced(&self, message: &Message) -> bool;
    fn result(&self) -> Option<Ending>;
}

impl Script for Game {
    fn dealt(setup: Setup) -> Self {
        let mut game = Self::new(setup).unwrap();
        for seat in game.setup().seats() {
            game.accepts(seat.0, Move::Sit(NAMES[seat.index()].into()));
        }
        game
    }

    /// A game at the start of round 1.
    fn begun(roles: &str, first: u8) -> Self {
        let mut game = Self::dealt(setup(roles));
        game.all_vote(|_| first);
        game
    }

    #[track_caller]
    fn accepts(&mut self, seat: u8, does: Move) {
        self.apply(&Action { seat: Seat(seat), does }, |_| {}).unwrap();
    }

    #[track_caller]
    fn refuses(&self, seat: u8, does: Move) -> Refusal {
        let mut copy = self.clone();
        let refusal = copy.apply(&Action { seat: Seat(seat), does }, |_| {}).unwrap_err();
        assert_eq!(copy, *self);
        refusal
    }

    /// Lets everyone speak who is due to, and returns their seats in order.
    fn all_speak(&mut self) -> Vec<u8> {
        let mut order = Vec::new();
        while matches!(self.step(), Step::Speaking | Step::Defence) {
            let [Seat(speaker)] = self.awaited()[..] else { panic!("one seat has the floor") };
            self.accepts(speaker, say("Hmm"));
            order.push(speaker);
        }
        order
    }

    #[track_caller]
    fn all_vote(&mut self, choice: impl Fn(u8) -> u8) {
        for Seat(voter) in self.awaited() {
            self.accepts(voter, vote(choice(voter)));
        }
    }

    /// Plays out a round in which the others all vote for `out`.
    fn remove(&mut self, out: u8) {
        self.all_speak();
        let other = self.seen_by(out).candidates[0];
        self.all_vote(|voter| if voter == out { other.0 } else { out });
    }

    /// Plays out a round in which each votes for the next, twice.
    fn deadlock(&mut self) {
        for _ in 0..2 {
            self.all_speak();
            let living = self.awaited();
            self.all_vote(|voter| {
                living.iter().find(|seat| seat.0 > voter).unwrap_or(&living[0]).0
            });
        }
    }

    fn seen_by(&self, seat: u8) -> View {
        self.view(Seat(seat)).unwrap()
    }

    fn has_announced(&self, message: &Message) -> bool {
        self.transcript().public().any(|line| line.message == message)
    }

    fn result(&self) -> Option<Ending> {
        self.seen_by(1).ending
    }
}
