//! Seeded games that look for secrets in what people are shown and told.
//!
//! The method is to play twins: two games that look the same to one seat, and differ in what that
//! seat does not know. The seat must be shown and told the same in both.

use std::fmt::{self, Debug};
use std::ops::Range;

use crate::bots::chance::{Generator, pick};
use crate::bots::{Random, Viewpoint, as_player};
use crate::{Audience, Show};

/// Checks, from one `#[test]`, that nothing a seat or an onlooker is shown or told depends on what
/// they may not know.
///
/// What a seat may know is its [view](crate::bots::Secrets::view), so test the views first with
/// [`SecretsTest`](crate::bots::SecretsTest). An onlooker may know only what every seat knows.
pub struct ShowTest<'a, G: Show> {
    new_game: Box<dyn Fn(u64) -> G + 'a>,
    seeds: Range<u64>,
    max_steps: u32,
    player: Box<Player<'a, G>>,
    is_witnessed: Box<Witness<'a, G>>,
}

type Player<'a, G> =
    dyn Fn(&G, &mut Generator) -> Option<<G as crate::bots::Playable>::Action> + 'a;
type Witness<'a, G> = dyn Fn(&<G as crate::bots::Playable>::Event, usize) -> bool + 'a;

/// What a [`ShowTest`] found, and where. `Debug` prints the message, so that `unwrap` reads well.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{problem}\nseed: {seed}\nactions played: {step}")]
#[non_exhaustive]
pub struct ShowFailure {
    /// The seed of the game.
    pub seed: u64,
    /// How many actions had been played in it.
    pub step: u32,
    problem: String,
}

/// An action that has been played, and the game after it.
struct Played<G: Show> {
    game: G,
    action: G::Action,
    events: Vec<G::Event>,
}

impl<'a, G: Show<View: PartialEq, Event: PartialEq> + 'a> ShowTest<'a, G> {
    /// A test of the games that `new_game` makes from seeds 0 to 15, each for up to 100 random
    /// actions.
    pub fn new(new_game: impl Fn(u64) -> G + 'a) -> Self {
        let (new_game, player) = (Box::new(new_game), Box::new(as_player(Random)));
        Self {
            new_game,
            seeds: 0..16,
            max_steps: 100,
            player,
            is_witnessed: Box::new(|_, _| false),
        }
    }

    /// Plays one game for each of these seeds.
    #[must_use]
    pub fn with_seeds(self, seeds: Range<u64>) -> Self {
        Self { seeds, ..self }
    }

    /// Leaves a game unfinished after this many actions.
    #[must_use]
    pub fn with_max_steps(self, max_steps: u32) -> Self {
        Self { max_steps, ..self }
    }

    /// Lets `player` choose the actions of the first decider: see [`as_player`].
    #[must_use]
    pub fn with_player(
        self,
        player: impl Fn(&G, &mut Generator) -> Option<G::Action> + 'a,
    ) -> Self {
        Self { player: Box::new(player), ..self }
    }

    /// Names the events that a seat may know in full although its view does not record them, such
    /// as an open roll of the dice, or a card that is shown and then shuffled away.
    #[must_use]
    pub fn with_witnessed(self, is_witnessed: impl Fn(&G::Event, usize) -> bool + 'a) -> Self {
        Self { is_witnessed: Box::new(is_witnessed), ..self }
    }

    /// Plays the games.
    ///
    /// # Errors
    /// At the first leak, or if no action was played.
    pub fn run(&self) -> Result<(), ShowFailure> {
        let problem = "no action was played, so nothing was tested".to_owned();
        let mut result = Err(ShowFailure { seed: self.seeds.start, step: 0, problem });
        for seed in self.seeds.clone() {
            let (mut game, rng) = ((self.new_game)(seed), &mut Generator::stream(seed, u64::MAX));
            for step in 0..=self.max_steps {
                let here = |problem| ShowFailure { seed, step, problem };
                (0..game.seats())
                    .try_for_each(|seat| check_shown(&game, seat, rng))
                    .map_err(here)?;
                if game.is_over() || step == self.max_steps {
                    break;
                }
                (game, result) = (self.advance(&game, rng).map_err(here)?, Ok(()));
            }
        }
        result
    }

    /// Plays one action, and checks what each seat is told of it.
    fn advance(&self, game: &G, rng: &mut Generator) -> Result<G, String> {
        let mover = game.deciders().into_iter().next().ok_or("the game waits for no seat")?;
        let action = (self.player)(game, rng).or_else(|| any_action(game, mover, rng));
        let real = action.and_then(|action| play(game.clone(), action));
        let real = real.ok_or("the player chose no legal action")?;

        for seat in (0..game.seats()).filter(|_| G::HAS_SECRETS) {
            // The twins differ in the state after the action, in the state before it, and in the
            // action itself, if that is another seat's.
            let after = Viewpoint::new(&real.game, seat).sample(rng);
            compare(seat, "told", [&real.game, &after], |game, audience| {
                audience.news(game, mover, &real.action, &real.events)
            })?;
            let before = Viewpoint::new(game, seat).sample(rng);
            let other_action = any_action(&before, mover, rng).filter(|_| seat != mover);
            let actions = [real.action.clone()].into_iter().chain(other_action);
            for twin in actions.filter_map(|action| play(before.clone(), action)) {
                let [seen, seen_in_twin] = [&real, &twin]
                    .map(|it| it.events.iter().filter(|event| (self.is_witnessed)(event, seat)));
                if real.game.view(seat) == twin.game.view(seat) && seen.eq(seen_in_twin) {
                    compare(seat, "told", [&real, &twin], |it, audience| {
                        audience.news(&it.game, mover, &it.action, &it.events)
                    })?;
                }
            }
        }
        Ok(real.game)
    }
}

fn check_shown<G: Show>(game: &G, seat: usize, rng: &mut Generator) -> Result<(), String> {
    let twins = [game, &Viewpoint::new(game, seat).sample(rng)];
    compare(seat, "shown", twins, G::scene)?;
    if game.is_over() {
        return compare(seat, "told", twins, G::ending);
    }
    let decides = game.deciders().into_iter().any(|decider| decider == seat);
    compare(seat, "offered", twins, |twin, audience| {
        let actions = (decides && audience.is(seat)).then(|| twin.actions(seat));
        Vec::from_iter(actions.into_iter().flatten().map(|action| twin.label(&action)))
    })
}

/// Fails if `seat`, or an onlooker, can tell the twins apart by `output`.
fn compare<Twin, Output: Debug + PartialEq>(
    seat: usize,
    verb: &str,
    twins: [&Twin; 2],
    output: impl Fn(&Twin, Audience<'_>) -> Output,
) -> Result<(), String> {
    for (audience, who) in [(Some(seat), "that seat"), (None, "an onlooker")] {
        let [real, twin] = twins.map(|twin| output(twin, Audience::new(audience, &[])));
        if real != twin {
            // A scene is long, so only the first line that differs is quoted.
            let (real, twin) = (format!("{real:#?}"), format!("{twin:#?}"));
            let (real, twin) =
                real.lines().zip(twin.lines()).find(|(a, b)| a != b).unwrap_or_default();
            return Err(format!(
                "two games give seat {seat} the same view, but {who} is {verb} different things:\n  {}\n  {}",
                real.trim(),
                twin.trim()
            ));
        }
    }
    Ok(())
}

fn any_action<G: Show>(game: &G, seat: usize, rng: &mut Generator) -> Option<G::Action> {
    pick(&Vec::from_iter(game.actions(seat)), rng).cloned()
}

fn play<G: Show>(mut game: G, action: G::Action) -> Option<Played<G>> {
    let mut events = Vec::new();
    game.apply(&action, |event| events.push(event)).ok()?;
    Some(Played { game, action, events })
}

impl Debug for ShowFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<G: Show> Debug for ShowTest<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShowTest").field("seeds", &self.seeds).finish_non_exhaustive()
    }
}
