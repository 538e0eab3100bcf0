//! A game with its graded reward hidden.

use std::borrow::Cow;

use game_patterns::bots::{Contest, Playable, Reveal, Secrets};
use game_patterns::chance::Generator;

#[derive(Clone)]
pub struct ScoreOnly<G>(pub G);

impl<G: Contest> Playable for ScoreOnly<G> {
    type Action = G::Action;
    type Event = G::Event;
    type Refusal = G::Refusal;

    fn legal_actions(&self) -> Vec<G::Action> {
        self.0.legal_actions()
    }

    fn apply(
        &mut self,
        action: &G::Action,
        on_event: impl FnMut(G::Event),
    ) -> Result<Reveal, G::Refusal> {
        self.0.apply(action, on_event)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

impl<G: Contest> Secrets for ScoreOnly<G> {
    type View = G::View;

    fn view(&self, seat: usize) -> Cow<'_, G::View> {
        self.0.view(seat)
    }

    fn sample(view: &G::View, seat: usize, rng: &mut Generator) -> Self {
        Self(G::sample(view, seat, rng))
    }
}

impl<G: Contest> Contest for ScoreOnly<G> {
    fn seats(&self) -> usize {
        self.0.seats()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        self.0.deciders()
    }

    fn score(&self, seat: usize) -> f64 {
        self.0.score(seat)
    }

    fn actions(&self, seat: usize) -> impl IntoIterator<Item = G::Action> {
        self.0.actions(seat)
    }
}
