//! Checks that bots follow the rules and that games keep their contract. Matches and searches
//! share it.

use crate::chance::Generator;
use crate::{Bot, Contest, ContestError, Evaluation, Random, Reveal, Viewpoint};

/// An action that was played for a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer<Action> {
    /// Whose decision it was.
    pub seat: usize,
    /// The action.
    pub action: Action,
    /// Whether it is the [fallback](Contest::fallback), because the bot chose nothing, chose
    /// something illegal or had [stalled](crate::Match::with_patience) for too long.
    /// [`Match::last_overrule`](crate::Match::last_overrule) says which.
    pub overruled: bool,
    /// Whether it showed anyone something hidden.
    pub reveal: Reveal,
}

/// The first seat that an unfinished game is waiting for.
#[inline]
pub(crate) fn decider<G: Contest>(game: &G) -> Result<usize, ContestError> {
    match game.deciders().into_iter().next() {
        Some(seat) if seat < game.seats() => Ok(seat),
        _ => Err(ContestError::NoDecider),
    }
}

/// Plays a bot's choice, or overrules it.
#[inline]
pub(crate) fn play_choice<G: Contest>(
    game: &mut G,
    seat: usize,
    choice: Option<G::Action>,
    rng: &mut Generator,
    on_refusal: impl FnOnce(G::Refusal),
    mut on_event: impl FnMut(G::Event),
) -> Result<Answer<G::Action>, ContestError> {
    if let Some(action) = choice
        && game.actor(&action).is_none_or(|actor| actor == seat)
        && let Ok(reveal) = game.apply(&action, &mut on_event).map_err(on_refusal)
    {
        check_reveal::<G>(reveal)?;
        return Ok(Answer { seat, action, overruled: false, reveal });
    }
    // Not in a cold function of its own, which would make every answer go through memory.
    let action = fallback(game, seat, rng).ok_or(ContestError::NoAction { seat })?;
    let reveal = play_listed(game, seat, &action, on_event)?;
    Ok(Answer { seat, action, overruled: true, reveal })
}

#[cold]
fn fallback<G: Contest>(game: &G, seat: usize, rng: &mut Generator) -> Option<G::Action> {
    game.fallback(seat).or_else(|| Random.decide(&Viewpoint::new(game, seat), rng))
}

/// Plays an action that the game itself offered.
#[inline]
pub(crate) fn play_listed<G: Contest>(
    game: &mut G,
    seat: usize,
    action: &G::Action,
    on_event: impl FnMut(G::Event),
) -> Result<Reveal, ContestError> {
    match game.apply(action, on_event) {
        Ok(reveal) => check_reveal::<G>(reveal),
        Err(refusal) => Err(ContestError::ListedButRefused { seat, reason: refusal.to_string() }),
    }
}

#[inline]
pub(crate) fn check_reveal<G: Contest>(reveal: Reveal) -> Result<Reveal, ContestError> {
    match reveal {
        Reveal::Secret if !G::HAS_SECRETS => Err(ContestError::UndeclaredSecret),
        _ => Ok(reveal),
    }
}

/// The seat's score if the game is over, and otherwise its evaluation.
#[inline]
pub(crate) fn worth<G: Contest>(
    game: &G,
    seat: usize,
    evaluation: &impl Evaluation<G>,
) -> Result<f64, ContestError> {
    let worth = if game.is_over() { game.score(seat) } else { evaluation.evaluate(game, seat) };
    if worth.is_finite() { Ok(worth) } else { Err(ContestError::NotFinite { seat }) }
}
