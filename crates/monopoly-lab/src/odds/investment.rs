//! What a group of deeds costs, earns and takes to pay for itself.

use super::LandingOdds;
use crate::monopoly::board::{DeedKind, GroupId, HOTEL};
use crate::monopoly::{Board, Money, SquareId, SquareSet};

/// Deeds that count together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Estate {
    /// The streets of a colour group.
    Streets(GroupId),
    /// All the railroads.
    Railroads,
    /// All the utilities.
    Utilities,
    /// A deed that stands alone, such as one with a flat rent.
    Single(SquareId),
}

impl Estate {
    /// What `board` calls it: a colour group's name, `railroads`, `utilities` or a deed's name. It is
    /// empty if the board has no such group or square.
    pub fn name<E>(self, board: &Board<E>) -> &str {
        match self {
            Self::Streets(group) => board.groups().get(group.index()).map_or("", String::as_str),
            Self::Railroads => "railroads",
            Self::Utilities => "utilities",
            Self::Single(square) => board.square(square).map_or("", |square| &square.name),
        }
    }

    /// The estates of `board` in order, each with its deeds.
    pub(crate) fn all<E>(board: &Board<E>) -> Vec<(Self, SquareSet)> {
        let mut estates = Vec::new();
        for (square, deed) in board.iter().filter_map(|(id, it)| Some((id, it.deed()?))) {
            let deeds = board.group_of(square);
            let estate = match deed.kind {
                DeedKind::Street { group, .. } => Self::Streets(group),
                DeedKind::Railroad { .. } => Self::Railroads,
                DeedKind::Utility { .. } => Self::Utilities,
                _ => Self::Single(square),
            };
            if deeds.first() == Some(square) {
                estates.push((estate, deeds));
            }
        }
        estates.sort_by_key(|&(estate, _)| estate);
        estates
    }
}

/// Owning a whole estate, unmortgaged, with every street at one building level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Investment {
    /// What is owned.
    pub estate: Estate,
    /// The houses on each street, or [`HOTEL`]. It is 0 for an estate that cannot be built on.
    pub level: u8,
    /// The deeds' prices, plus the buildings.
    pub cost: Money,
    /// The rent to expect from one turn of one opponent.
    pub rent_per_turn: f64,
}

impl Investment {
    /// How many opponents' turns it takes to earn the cost back, unless it earns nothing.
    pub fn payback_turns(&self) -> Option<f64> {
        Some(self.cost as f64 / self.rent_per_turn).filter(|turns| turns.is_finite())
    }
}

impl<E> LandingOdds<E> {
    /// Every estate at each of its building levels, in order of [`Estate`] and then of level.
    ///
    /// Rents count doubles, cards that multiply a rent, and the throws that reach each utility.
    pub fn investments(&self) -> Vec<Investment> {
        let mut investments = Vec::new();
        for (estate, deeds) in Estate::all(&self.board) {
            let top_level = if matches!(estate, Estate::Streets(_)) { HOTEL } else { 0 };
            investments.extend((0..=top_level).map(|level| self.investment(estate, deeds, level)));
        }
        investments
    }

    fn investment(&self, estate: Estate, deeds: SquareSet, level: u8) -> Investment {
        let (mut cost, mut rent_per_throw) = (0, 0.0);
        for (square, deed) in deeds.iter().filter_map(|id| Some((id.index(), self.board.deed(id)?)))
        {
            cost += deed.price + Money::from(level) * deed.house_cost().unwrap_or(0);
            let rent = deed.rent(level, deeds.len(), deeds.len()) as f64;
            rent_per_throw += rent * self.visits.rents[square] + self.visits.card_rents[square];
        }
        Investment { estate, level, cost, rent_per_turn: rent_per_throw * self.throws_per_turn() }
    }
}
