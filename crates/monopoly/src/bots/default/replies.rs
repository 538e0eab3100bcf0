//! Answering a square or a card that asks.

use game_patterns_monopoly::board::{
    CardKind, DeckId, Destination, HOTEL, Instruction, ReplyId, SquareKind,
};
use game_patterns_monopoly::{Action, Money, Seat, SquareId, View};

use super::survey;

/// The first of the replies that it expects to leave it richest.
///
/// It cannot know what a counter is for, nor what a custom effect does beyond a reply's listed
/// instructions, so those count for nothing.
pub(crate) fn best<E>(seat: Seat, view: &View<E>) -> Action {
    let here = view.player(seat).map_or(SquareId::GO, |player| player.square());
    let rated = view.replies().map(|(number, reply)| {
        let mut walk = Walk { seat, view, here, may_draw: true };
        (number, reply.instructions.iter().map(|&it| walk.follow(it)).sum::<f64>())
    });
    let best = rated.reduce(|best, next| if next.1 > best.1 { next } else { best });
    Action::Choose(best.map_or(ReplyId(0), |(number, _)| number))
}

/// A token that follows instructions in the bot's simulation.
struct Walk<'a, E> {
    seat: Seat,
    view: &'a View<E>,
    here: SquareId,
    /// It looks only one card ahead, since cards can lead to each other.
    may_draw: bool,
}

impl<E> Walk<'_, E> {
    /// What it expects to gain by an instruction.
    fn follow(&mut self, instruction: Instruction) -> f64 {
        use Instruction::*;
        let Self { seat, view, .. } = *self;
        let others = view.living().len().saturating_sub(1) as f64;
        match instruction {
            PayPlayer { seat: other, .. } | CollectFromPlayer { seat: other, .. }
                if other == seat =>
            {
                0.0
            }
            Collect(amount) | CollectFromPlayer { amount, .. } => amount as f64,
            CollectFromEachPlayer(amount) => amount as f64 * others,
            CollectPot => view.pot() as f64,
            CollectCounter(counter) => view.counter(counter, seat) as f64,
            Pay(amount) | PayIntoPot(amount) | PayPlayer { amount, .. } => -(amount as f64),
            PayEachPlayer(amount) => -(amount as f64) * others,
            PayPercent(percent) => -(view.worth(seat) as f64) * f64::from(percent) / 100.0,
            Repairs { house, hotel } => {
                let levels = view.deeds(seat).iter().map(|street| view.level(street));
                let bill = |level| if level == HOTEL { hotel } else { Money::from(level) * house };
                -(levels.map(bill).sum::<Money>() as f64)
            }
            DrawCard(deck) => self.draw(deck),
            _ => match view.board().destination(self.here, instruction) {
                Destination::Square(to) => self.go(to, matches!(instruction, Back(_) | BackTo(_))),
                Destination::Jail => self.jail(),
                _ => 0.0,
            },
        }
    }

    /// Each step forward earns its share of a salary, and then there is the square itself.
    fn go(&mut self, to: SquareId, is_backward: bool) -> f64 {
        let Self { seat, view, here, .. } = *self;
        let ahead = survey::steps(view, here, to) as f64 / view.board().squares().len() as f64;
        let laps = if is_backward && to != here { ahead - 1.0 } else { ahead };
        self.here = to;
        let landing = match &view.board()[to].kind {
            SquareKind::Deed(deed) => match view.title(to).owner() {
                // The chance to buy is worth something, and more for an expensive deed.
                None => deed.price as f64 / 4.0,
                Some(owner) if owner == seat => 0.0,
                Some(_) => -survey::usual_rent(view, deed, view.title(to).rent()),
            },
            SquareKind::Tax(amount) => -(*amount as f64),
            SquareKind::Draw(deck) => self.draw(*deck),
            SquareKind::GoToJail => self.jail(),
            SquareKind::FreeParking => view.pot() as f64,
            _ => 0.0,
        };
        laps * view.rules().salary as f64 + landing
    }

    /// Jail costs a fine and time, unless there are buildings to avoid.
    fn jail(&self) -> f64 {
        let rules = self.view.rules();
        let is_shelter = !survey::hazards(self.seat, self.view).is_empty();
        if is_shelter { 0.0 } else { -((rules.jail_fine + rules.salary / 2) as f64) }
    }

    /// The mean of a deck's cards.
    fn draw(&self, deck: DeckId) -> f64 {
        let deck = self.view.board().decks().get(deck.index()).filter(|_| self.may_draw);
        let Some(deck) = deck else { return 0.0 };
        let gains = deck.cards.iter().map(|card| match card.kind {
            CardKind::Obey(instruction) => Walk { may_draw: false, ..*self }.follow(instruction),
            _ => 0.0,
        });
        gains.sum::<f64>() / deck.cards.len().max(1) as f64
    }
}
