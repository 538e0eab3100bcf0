//! What a seat may see, and the games that would look the same to it.

use std::borrow::Cow;
use std::hash::Hash;

use crate::chance::Generator;

/// What a game hides: its future dice, the order of its deck, other players' hands.
///
/// A bot looks ahead in samples. A sample is made from a view alone, so it can hold nothing that
/// the seat does not know.
#[diagnostic::on_unimplemented(
    note = "if the game has no dice and nothing hidden, write `impl NoSecrets for {Self} {{}}`"
)]
pub trait Secrets: Clone {
    /// All that one seat knows. It may be the game's own type, with the secrets removed.
    ///
    /// A search treats views with equal hashes as one situation. Your own `Hash` may leave out
    /// whatever never changes, such as the map. Leaving out more makes the search weaker.
    #[doc(alias("observation", "information_set"))]
    type View: Clone + Hash;

    /// Whether there is anything to hide. Only [`NoSecrets`] needs to change it.
    const HAS_SECRETS: bool = true;

    /// What `seat` knows. Borrow the view if the game stores it, because rollouts may ask often.
    fn view(&self, seat: usize) -> Cow<'_, Self::View>;

    /// A game that looks like `view` to `seat`, with fresh dice and unseen cards dealt again.
    #[doc(alias = "determinize")]
    fn sample(view: &Self::View, seat: usize, rng: &mut Generator) -> Self;
}

/// Marks a game with no dice and nothing hidden, such as chess. Its view is the game itself, and a
/// search can prove wins in it.
///
/// If a bot's action reports [`Reveal::Secret`](crate::Reveal::Secret) after all, the search or the
/// match stops with [`ContestError::UndeclaredSecret`](crate::ContestError::UndeclaredSecret). That
/// action has already been played.
pub trait NoSecrets: Clone + Hash {}

impl<G: NoSecrets> Secrets for G {
    type View = G;

    const HAS_SECRETS: bool = false;

    fn view(&self, _: usize) -> Cow<'_, G> {
        Cow::Borrowed(self)
    }

    fn sample(view: &G, _: usize, _: &mut Generator) -> G {
        view.clone()
    }
}
