//! The engine's checks of a board, and the line to fix for each error.

use game_patterns_files::excerpt;

use super::draft::Draft;
use super::fault::FaultKind;
use super::fields::Place;
use super::quoting::key;
use crate::id::numbered;
use crate::{Board, BoardError, BoardPart, BoardProblem, CardId, DeedKind, Destination};
use crate::{Effect, Square, SquareId, SquareKind};

impl<E: Effect> Draft<'_, E> {
    /// The board, if no fault has been reported.
    pub(super) fn into_board(self) -> Option<Board<E>> {
        for error in self.plan.errors() {
            // The missing square may be a square that could not be read.
            if self.unread.is_empty() || lacking(&error.problem).is_none() {
                self.report.add(&self.blame(&error), || FaultKind::Board(error.problem));
            }
        }
        Board::new(self.plan).ok().filter(|_| self.report.len() == 0)
    }

    /// The part itself if the file wrote it, or else the change that broke it.
    fn blame(&self, error: &BoardError) -> Place {
        if let Some(place) = self.places.get(&error.part) {
            return place.clone();
        }
        let cause = match &error.problem {
            BoardProblem::EndlessMoves(circuit) => self.change_within(circuit),
            BoardProblem::SecondJail => numbered(&self.plan.squares)
                .find(|(_, square)| matches!(square.kind, SquareKind::Jail))
                .and_then(|(id, _)| self.change_to(SquareId(id))),
            problem => lacking(problem).and_then(|was_needed| {
                let lost = self.preset.as_ref()?.iter().filter(|(_, square)| was_needed(square));
                lost.filter_map(|(id, _)| self.change_to(id)).max_by_key(|place| place.offset)
            }),
        };
        let offset = cause.map_or(0, |place| place.offset);
        match (&error.problem, error.part) {
            (BoardProblem::EndlessMoves(_) | BoardProblem::SecondJail, _) => {
                cause.cloned().unwrap_or_default()
            }
            (_, BoardPart::Square(id)) => Place { offset, path: format!("squares[{}]", id.0) },
            (_, BoardPart::Card(CardId { deck, index })) => {
                let name = excerpt(&key(&self.plan.decks[deck.index()].name));
                Place { offset, path: format!("decks.{name}.cards[{index}]") }
            }
            _ => Place { offset, path: String::new() },
        }
    }

    fn change_to(&self, id: SquareId) -> Option<&Place> {
        self.places.get(&BoardPart::Square(id))
    }

    /// A card from the file that is part of the loop, or else a changed square of the loop.
    fn change_within(&self, circuit: &[SquareId]) -> Option<&Place> {
        let preset = self.preset.as_ref()?;
        let mut steps = circuit.iter().zip(circuit.iter().cycle().skip(1));
        let card = steps.find_map(|(&from, &to)| {
            let leads_on = |step| preset.destination(from, step) == Destination::Square(to);
            (self.plan.instructions_on(from).into_iter())
                .filter(|&(part, step)| matches!(part, BoardPart::Card(_)) && leads_on(step))
                .find_map(|(part, _)| self.places.get(&part))
        });
        card.or_else(|| circuit.iter().find_map(|&id| self.change_to(id)))
    }
}

/// If the problem is that the board lacks a sort of square, a test for that sort.
fn lacking(problem: &BoardProblem) -> Option<fn(&Square) -> bool> {
    match problem {
        BoardProblem::NoJail => Some(|square| square.kind == SquareKind::Jail),
        BoardProblem::NoRailroad => Some(|square| {
            square.deed().is_some_and(|deed| matches!(deed.kind, DeedKind::Railroad { .. }))
        }),
        BoardProblem::NoUtility => Some(|square| {
            square.deed().is_some_and(|deed| matches!(deed.kind, DeedKind::Utility { .. }))
        }),
        _ => None,
    }
}
