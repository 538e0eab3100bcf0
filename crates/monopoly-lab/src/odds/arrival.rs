//! What becomes of a token that arrives on a square, through every card that may follow.

use std::collections::BTreeMap;

use super::OddsError;
use crate::monopoly::board::{CardId, CardKind, DeckId, Destination, Instruction, SquareKind};
use crate::monopoly::effect::{Effect, Movement};
use crate::monopoly::limits::MAX_EFFECTS_PER_THROW;
use crate::monopoly::{Board, SquareId};

/// Where one arrival ends.
#[derive(Clone, Debug)]
pub(super) struct Arrival {
    /// By square.
    pub rests: Vec<Rest>,
    /// The chance of being sent to jail.
    pub jailed: f64,
}

/// Coming to rest on one square.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rest {
    pub chance: f64,
    /// How many times the square's rent is due, on average. Some cards multiply it.
    pub rents: f64,
    /// How many times a fresh throw is due instead, on average, by a next-utility card.
    pub fresh_throws: f64,
}

impl Arrival {
    fn nowhere(squares: usize) -> Self {
        Self { rests: vec![Rest::default(); squares], jailed: 0.0 }
    }

    fn rest(&mut self, square: SquareId, chance: f64, rents: u8, fresh_throws: u8) {
        let rest = &mut self.rests[square.index()];
        rest.chance += chance;
        rest.rents += chance * f64::from(rents);
        rest.fresh_throws += chance * f64::from(fresh_throws);
    }

    fn add(&mut self, other: &Self, chance: f64) {
        self.jailed += chance * other.jailed;
        for (rest, other) in self.rests.iter_mut().zip(&other.rests) {
            rest.chance += chance * other.chance;
            rest.rents += chance * other.rents;
            rest.fresh_throws += chance * other.fresh_throws;
        }
    }
}

/// The arrival of a throw on each square.
pub(super) fn arrivals<E: Effect>(board: &Board<E>) -> Result<Vec<Arrival>, OddsError> {
    let branches =
        board.iter().map(|(id, _)| branches(board, id)).collect::<Result<Vec<_>, _>>()?;
    let mut follower = Follower { board, branches: &branches, known: BTreeMap::new() };
    Ok(board.iter().map(|(id, _)| follower.arrive(id, 0).clone()).collect())
}

/// One thing that a square may do.
#[derive(Clone, Copy)]
struct Branch {
    chance: f64,
    instruction: Option<Instruction>,
    /// Whether a custom effect gives it. The engine allows a throw only so many of those.
    custom: bool,
}

impl Branch {
    fn built_in(chance: f64, instruction: Option<Instruction>) -> Vec<Self> {
        vec![Self { chance, instruction, custom: false }]
    }

    fn declared(chance: f64, effect: &impl Effect) -> Option<Vec<Self>> {
        match effect.movement() {
            Movement::Stays => Some(Self::built_in(chance, None)),
            Movement::OneOf(moves) => {
                let chance = chance / moves.len() as f64;
                let branch = |step| Self { chance, instruction: Some(step), custom: true };
                Some(moves.into_iter().map(branch).collect())
            }
            _ => None,
        }
    }
}

fn branches<E: Effect>(board: &Board<E>, square: SquareId) -> Result<Vec<Branch>, OddsError> {
    let known = match &board[square].kind {
        SquareKind::Draw(deck) => return card_branches(board, *deck),
        SquareKind::GoToJail => Some(Branch::built_in(1.0, Some(Instruction::GoToJail))),
        SquareKind::Custom(effect) => Branch::declared(1.0, effect),
        SquareKind::Go
        | SquareKind::Deed(_)
        | SquareKind::Tax(_)
        | SquareKind::Jail
        | SquareKind::FreeParking => Some(Branch::built_in(1.0, None)),
        _ => None,
    };
    known.ok_or_else(|| OddsError::UnknownSquare { square, name: board[square].name.clone() })
}

fn card_branches<E: Effect>(board: &Board<E>, deck: DeckId) -> Result<Vec<Branch>, OddsError> {
    let cards = &board.decks()[deck.index()].cards;
    let chance = 1.0 / cards.len() as f64;
    let mut branches = Vec::new();
    for (index, card) in (0..=u8::MAX).zip(cards) {
        let known = match &card.kind {
            CardKind::Obey(instruction) => Some(Branch::built_in(chance, Some(*instruction))),
            CardKind::JailFree => Some(Branch::built_in(chance, None)),
            CardKind::Custom(effect) => Branch::declared(chance, effect),
            _ => None,
        };
        let unknown =
            || OddsError::UnknownCard { card: CardId { deck, index }, text: card.text.clone() };
        branches.extend(known.ok_or_else(unknown)?);
    }
    Ok(branches)
}

/// Follows moves to their end. A checked board's moves never lead in a circle, but they can meet
/// again in exponentially many ways, so each answer is kept.
struct Follower<'a, E> {
    board: &'a Board<E>,
    branches: &'a [Vec<Branch>],
    /// By square, and by the custom effects that the throw has set off so far.
    known: BTreeMap<(SquareId, u8), Arrival>,
}

impl<E> Follower<'_, E> {
    fn arrive(&mut self, square: SquareId, effects: u8) -> &Arrival {
        if !self.known.contains_key(&(square, effects)) {
            let mut arrival = Arrival::nowhere(self.branches.len());
            for &branch in &self.branches[square.index()] {
                self.follow(square, effects, branch, &mut arrival);
            }
            self.known.insert((square, effects), arrival);
        }
        &self.known[&(square, effects)]
    }

    fn follow(&mut self, from: SquareId, effects: u8, branch: Branch, arrival: &mut Arrival) {
        let Branch { chance, instruction, custom } = branch;
        let effects = effects + u8::from(custom);
        let Some(instruction) = instruction.filter(|_| effects <= MAX_EFFECTS_PER_THROW) else {
            return arrival.rest(from, chance, 1, 0);
        };
        match (self.board.destination(from, instruction), instruction) {
            (Destination::Stays, _) => arrival.rest(from, chance, 1, 0),
            (Destination::Jail, _) => arrival.jailed += chance,
            (Destination::Square(to), Instruction::NextRailroad { multiplier }) => {
                arrival.rest(to, chance, multiplier, 0);
            }
            (Destination::Square(to), Instruction::NextUtility { multiplier }) => {
                arrival.rest(to, chance, 0, multiplier);
            }
            (Destination::Square(to), _) => arrival.add(self.arrive(to, effects), chance),
        }
    }
}
