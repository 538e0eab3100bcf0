//! Undo, recordings and playtests, through the `replay` crate.

use game_patterns_replay::{Playable, Reveal};

use crate::{Action, Effect, Event, Game, Refusal};

/// An action reveals a secret if it draws a card or uses the game's generator.
impl<E: Effect> Playable for Game<E> {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        Game::legal_actions(self)
    }

    fn apply(
        &mut self,
        action: &Action,
        mut on_event: impl FnMut(Event),
    ) -> Result<Reveal, Refusal> {
        let before = self.generator.clone();
        let mut drew = false;
        Game::apply(self, action, |event| {
            drew |= matches!(event, Event::Drew { .. });
            on_event(event);
        })?;
        Ok(if drew || self.generator != before { Reveal::Secret } else { Reveal::Nothing })
    }

    fn is_over(&self) -> bool {
        Game::is_over(self)
    }
}
