//! What a seat may know. The zones do the work.

use std::borrow::Cow;

use game_patterns::bots::Secrets;
use game_patterns::chance::{Generator, ZonesView};

use super::{Board, Card, DeckBuilder, Place};

/// All that one seat knows: the board, and the cards that it has seen.
pub type View = (Board, ZonesView<Place, Card>);

impl Secrets for DeckBuilder {
    type View = View;

    fn view(&self, seat: usize) -> Cow<'_, View> {
        Cow::Owned((self.board.clone(), self.cards.view(seat)))
    }

    fn sample((board, cards): &View, _: usize, rng: &mut Generator) -> Self {
        Self { board: board.clone(), cards: cards.sample(rng), rng: rng.fork() }
    }
}
