//! A board as a Markov chain. A step is one throw, and a state is a token's square and status.

use super::arrival::{Arrival, arrivals};
use super::long_run::long_run;
use super::{JailPolicy, OddsError};
use crate::monopoly::board::DeedKind;
use crate::monopoly::effect::Effect;
use crate::monopoly::status::{Free, Prisoner, Throw, Verdict};
use crate::monopoly::{Board, SquareId};

/// A free player has thrown 0, 1 or 2 doubles, and a prisoner has missed 0, 1 or 2 times.
const STAGES: u8 = 3;

/// What a throw does on average, in the long run. The lists are by square.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Visits {
    pub landing: Vec<f64>,
    pub in_jail: f64,
    /// The chance that the throw is the last of its turn.
    pub turn_ends: f64,
    /// How many times a deed's [rent](crate::monopoly::board::Deed::rent) is due.
    pub rents: Vec<f64>,
    /// What is due on a utility by cards, which ignore its rent.
    pub card_rents: Vec<f64>,
}

#[derive(Clone, Copy)]
enum State {
    Free(usize, Free),
    Prisoner(Prisoner),
}

impl State {
    const JAILED: Self = Self::Prisoner(Prisoner { misses: 0 });

    fn starting_on(square: usize) -> Self {
        Self::Free(square, Free { doubles: 0 })
    }
}

/// The result of a throw in a state.
enum Step {
    /// The token arrives on this square, which then takes effect.
    Arrive(usize, Free),
    /// No square takes effect.
    Become(State),
}

pub(super) struct Chain<'a, E> {
    board: &'a Board<E>,
    policy: JailPolicy,
    mean_throw: f64,
    /// One throw for each total as a double and each total as none, with its chance.
    throws: Vec<(Throw, f64)>,
    arrivals: Vec<Arrival>,
}

impl<'a, E: Effect> Chain<'a, E> {
    pub(super) fn new(
        board: &'a Board<E>,
        sides: u8,
        policy: JailPolicy,
    ) -> Result<Self, OddsError> {
        let mean_throw = f64::from(sides) + 1.0;
        Ok(Self { board, policy, mean_throw, throws: throws(sides), arrivals: arrivals(board)? })
    }

    pub(super) fn solve(&self) -> Visits {
        let transitions = self.states().map(|state| self.transitions_from(state)).collect();
        let shares = long_run(transitions, self.index(State::starting_on(SquareId::GO.index())));
        let zeros = || vec![0.0; self.squares()];
        let mut visits = Visits {
            landing: zeros(),
            in_jail: 0.0,
            turn_ends: 0.0,
            rents: zeros(),
            card_rents: zeros(),
        };
        for (state, share) in self.states().zip(shares) {
            match state {
                State::Free(square, _) => visits.landing[square] += share,
                State::Prisoner(_) => visits.in_jail += share,
            }
            if !matches!(state, State::Free(_, Free { doubles: 1.. })) {
                visits.turn_ends += share;
            }
            self.add_rents(state, share, &mut visits);
        }
        visits
    }

    fn squares(&self) -> usize {
        self.arrivals.len()
    }

    /// Every state, in order of [index](Self::index).
    fn states(&self) -> impl Iterator<Item = State> {
        let on = |square| (0..STAGES).map(move |doubles| State::Free(square, Free { doubles }));
        let prisoners = (0..STAGES).map(|misses| State::Prisoner(Prisoner { misses }));
        (0..self.squares()).flat_map(on).chain(prisoners)
    }

    fn index(&self, state: State) -> usize {
        let (place, stage) = match state {
            State::Free(square, free) => (square, free.doubles),
            State::Prisoner(prisoner) => (self.squares(), prisoner.misses),
        };
        place * usize::from(STAGES) + usize::from(stage)
    }

    /// The engine's own states judge the throw, so the two cannot disagree about doubles or jail.
    fn step(&self, state: State, throw: Throw) -> Step {
        let jail = self.board.jail().map(SquareId::index);
        let (from, verdict) = match (state, self.policy) {
            (State::Free(square, free), _) => (square, free.handle_throw(throw)),
            // Without a jail nothing leads to a prisoner's state, so the square does not matter.
            (State::Prisoner(_), JailPolicy::Pay) => {
                (jail.unwrap_or(0), Free { doubles: 0 }.handle_throw(throw))
            }
            (State::Prisoner(prisoner), JailPolicy::Stay) => {
                (jail.unwrap_or(0), prisoner.handle_throw(throw))
            }
        };
        let to = (from + usize::from(throw.total())) % self.squares();
        match verdict {
            Verdict::Move(free) => Step::Arrive(to, free),
            Verdict::LeaveOnDouble | Verdict::LeaveWithFine => {
                Step::Arrive(to, Free { doubles: 0 })
            }
            Verdict::Stay(prisoner) => Step::Become(State::Prisoner(prisoner)),
            Verdict::ThirdDouble if jail.is_some() => Step::Become(State::JAILED),
            Verdict::ThirdDouble => Step::Become(State::starting_on(from)),
        }
    }

    fn transitions_from(&self, state: State) -> Vec<f64> {
        let mut row = vec![0.0; self.states().count()];
        for &(throw, chance) in &self.throws {
            match self.step(state, throw) {
                Step::Become(next) => row[self.index(next)] += chance,
                Step::Arrive(to, free) => {
                    let Arrival { rests, jailed } = &self.arrivals[to];
                    row[self.index(State::JAILED)] += chance * jailed;
                    for (square, rest) in rests.iter().enumerate() {
                        row[self.index(State::Free(square, free))] += chance * rest.chance;
                    }
                }
            }
        }
        row
    }

    /// Rent needs more than the landing odds: a utility charges by the throw that led to it.
    fn add_rents(&self, state: State, share: f64, visits: &mut Visits) {
        for &(throw, chance) in &self.throws {
            let Step::Arrive(to, _) = self.step(state, throw) else { continue };
            for deed in self.board.deeds().iter() {
                let rest = self.arrivals[to].rests[deed.index()];
                let pips = match self.board.deed(deed).map(|deed| &deed.kind) {
                    Some(DeedKind::Utility { .. }) => f64::from(throw.total()),
                    _ => 1.0,
                };
                visits.rents[deed.index()] += share * chance * rest.rents * pips;
                visits.card_rents[deed.index()] +=
                    share * chance * rest.fresh_throws * self.mean_throw;
            }
        }
    }
}

fn throws(sides: u8) -> Vec<(Throw, f64)> {
    let mut all: Vec<_> = (1..=sides).flat_map(|a| (1..=sides).map(move |b| Throw(a, b))).collect();
    let kind = |throw: &Throw| (throw.total(), throw.is_double());
    all.sort_by_key(kind);
    let alike = all.chunk_by(|a, b| kind(a) == kind(b));
    alike.map(|throws| (throws[0], throws.len() as f64 / all.len() as f64)).collect()
}
