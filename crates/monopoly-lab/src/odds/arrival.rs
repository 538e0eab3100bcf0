//! What happens to a token that arrives on a square, through every card that may follow.

use std::collections::BTreeMap;

use super::OddsError;
use crate::monopoly::board::{Asker, CardId, CardKind, DeckId, Destination, Instruction};
use crate::monopoly::board::{Reply, SquareKind};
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

/// Stopping on one square.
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
    let decks = (0..).map(DeckId).take(board.decks().len());
    let decks: Vec<_> = decks.map(|deck| card_branches(board, deck)).collect();
    let mut follower =
        Follower { board, branches: &branches, decks: &decks, known: BTreeMap::new() };
    board
        .iter()
        .map(|(id, _)| follower.arrive(Visit { square: id, deck: None, effects: 0 }))
        .collect()
}

/// One thing that a square may do.
#[derive(Clone, Copy)]
struct Branch {
    chance: f64,
    instruction: Option<Instruction>,
    /// Whether a custom effect or a reply gives it. The engine allows a throw only so many of those.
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

    /// All replies are assumed to be equally likely.
    fn asked<E>(chance: f64, board: &Board<E>, asker: Asker) -> Result<Vec<Self>, OddsError> {
        let replies = board.replies(asker);
        let branch = |reply: &Reply| {
            let mut moves = reply.instructions.iter().copied().filter(|&step| {
                matches!(step, Instruction::DrawCard(_))
                    || board.destination(SquareId::GO, step) != Destination::Stays
            });
            let (chance, instruction) = (chance / replies.len() as f64, moves.next());
            match moves.next() {
                None => Ok(Self { chance, instruction, custom: true }),
                Some(_) => Err(OddsError::SeveralMoves { asker, reply: reply.text.clone() }),
            }
        };
        replies.iter().map(branch).collect()
    }
}

fn branches<E: Effect>(board: &Board<E>, square: SquareId) -> Result<Vec<Branch>, OddsError> {
    let known = match &board[square].kind {
        SquareKind::Draw(deck) => return card_branches(board, *deck),
        SquareKind::GoToJail => Some(Branch::built_in(1.0, Some(Instruction::GoToJail))),
        SquareKind::Custom(effect) => Branch::declared(1.0, effect),
        SquareKind::Ask(_) => return Branch::asked(1.0, board, Asker::Square(square)),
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
        let id = CardId { deck, index };
        let known = match &card.kind {
            CardKind::Obey(instruction) => Some(Branch::built_in(chance, Some(*instruction))),
            CardKind::JailFree => Some(Branch::built_in(chance, None)),
            CardKind::Custom(effect) => Branch::declared(chance, effect),
            CardKind::Ask(_) => Some(Branch::asked(chance, board, Asker::Card(id))?),
            _ => None,
        };
        let unknown = || OddsError::UnknownCard { card: id, text: card.text.clone() };
        branches.extend(known.ok_or_else(unknown)?);
    }
    Ok(branches)
}

/// Follows moves to their end. A checked board's moves lead in a circle only for as many effects as
/// a throw allows, but they can meet again in exponentially many ways, so each answer is kept.
struct Follower<'a, E> {
    board: &'a Board<E>,
    branches: &'a [Vec<Branch>],
    /// A deck that cannot be followed matters only if it is drawn from.
    decks: &'a [Result<Vec<Branch>, OddsError>],
    known: BTreeMap<Visit, Arrival>,
}

/// A token on a square, part of the way through a throw.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    square: SquareId,
    /// The deck that an instruction draws from, in place of what the square does.
    deck: Option<DeckId>,
    /// How many effects the throw has triggered so far.
    effects: u8,
}

impl<E> Follower<'_, E> {
    /// Keeps a stack of its own, since one throw can lead through thousands of visits.
    fn arrive(&mut self, first: Visit) -> Result<Arrival, OddsError> {
        let mut pending = vec![first];
        while let Some(&visit) = pending.last() {
            if self.known.contains_key(&visit) {
                pending.pop();
                continue;
            }
            let branches = match visit.deck {
                Some(deck) => self.decks[deck.index()].as_ref().map_err(Clone::clone)?,
                None => &self.branches[visit.square.index()],
            };
            let (mut arrival, waiting) = (Arrival::nowhere(self.branches.len()), pending.len());
            for &branch in branches {
                let Some(next) = self.follow(visit, branch, &mut arrival) else { continue };
                match self.known.get(&next) {
                    Some(onward) => arrival.add(onward, branch.chance),
                    None => pending.push(next),
                }
            }
            if pending.len() == waiting {
                self.known.insert(visit, arrival);
            }
        }
        Ok(self.known[&first].clone())
    }

    /// Gives the visit that `branch` leads to, or else adds where it ends to `arrival`.
    fn follow(&self, visit: Visit, branch: Branch, arrival: &mut Arrival) -> Option<Visit> {
        let (from, Branch { chance, instruction, custom }) = (visit.square, branch);
        let draws = matches!(instruction, Some(Instruction::DrawCard(_)));
        let effects = visit.effects + u8::from(custom) + u8::from(draws);
        let Some(instruction) = instruction.filter(|_| effects <= MAX_EFFECTS_PER_THROW) else {
            arrival.rest(from, chance, 1, 0);
            return None;
        };
        match (self.board.destination(from, instruction), instruction) {
            (_, Instruction::DrawCard(deck)) => {
                return Some(Visit { square: from, deck: Some(deck), effects });
            }
            (Destination::Stays, _) => arrival.rest(from, chance, 1, 0),
            (Destination::Jail, _) => arrival.jailed += chance,
            (Destination::Square(to), Instruction::NextRailroad { multiplier }) => {
                arrival.rest(to, chance, multiplier, 0);
            }
            (Destination::Square(to), Instruction::NextUtility { multiplier }) => {
                arrival.rest(to, chance, 0, multiplier);
            }
            (Destination::Square(square), _) => return Some(Visit { square, deck: None, effects }),
        }
        None
    }
}
