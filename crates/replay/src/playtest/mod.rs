//! Seeded random games that look for bugs in a game's rules.

mod failure;
mod shorten;
mod trial;

use std::fmt::{self, Debug};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use failure::{Failure, Flaw};
use game_patterns_chance::{Generator, pick};
use shorten::shorten;
use trial::Trial;

use crate::Playable;

/// Plays random games from one `#[test]`, and reports the first [`Flaw`] with its seed and a
/// shortened list of actions.
///
/// At every step it checks that listed actions are accepted, that refusals change nothing, that
/// clones and reloaded saves have the same future, and that your invariants hold. To cause
/// refusals, it tries actions that were listed earlier in the game, and your
/// [guesses](Self::with_guesses).
#[doc(alias("fuzz", "PropertyTest"))]
pub struct Playtest<'a, G: Playable> {
    new_game: Box<dyn Fn(u64) -> G + 'a>,
    seeds: Range<u64>,
    max_steps: u32,
    deadline: Option<u32>,
    invariants: Vec<Invariant<'a, G>>,
    guessers: Vec<Guesser<'a, G>>,
    player: Player<'a, G>,
    reloads: Vec<Reload<'a, G>>,
    action_reloads: Vec<Reload<'a, G::Action>>,
}

struct Invariant<'a, G> {
    name: String,
    holds: Box<dyn Fn(&G) -> bool + 'a>,
}

type Guesser<'a, G> = Box<dyn Fn(&G, &mut Generator) -> <G as Playable>::Action + 'a>;
type Player<'a, G> = Box<dyn Fn(&G, &mut Generator) -> Option<<G as Playable>::Action> + 'a>;
type Reload<'a, T> = Box<dyn Fn(&T) -> Result<T, Flaw> + 'a>;

/// How much a passing [`Playtest`] saw. Assert on it to be sure that enough was tested.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// Games played.
    pub games: u64,
    /// Games that reached their end.
    pub finished: u64,
    /// Actions accepted.
    pub accepted: u64,
    /// Actions refused.
    pub refused: u64,
}

impl<'a, G> Playtest<'a, G>
where
    G: Playable<Action: Debug + PartialEq, Event: PartialEq> + PartialEq,
{
    /// A playtest of the games that `new_game` makes from seeds 0 to 31, each for up to 500 actions.
    pub fn new(new_game: impl Fn(u64) -> G + 'a) -> Self {
        Self {
            new_game: Box::new(new_game),
            seeds: 0..32,
            max_steps: 500,
            deadline: None,
            invariants: Vec::new(),
            guessers: Vec::new(),
            player: Box::new(|_, _| None),
            reloads: Vec::new(),
            action_reloads: Vec::new(),
        }
    }

    /// Plays one game for each of these seeds. A seed gives the same game in any range.
    #[must_use]
    pub fn with_seeds(self, seeds: Range<u64>) -> Self {
        Self { seeds, ..self }
    }

    /// Leaves a game unfinished after this many accepted actions.
    #[must_use]
    pub fn with_max_steps(self, steps: u32) -> Self {
        Self { max_steps: steps, ..self }
    }

    /// Fails if a game is not over after this many accepted actions. It overrides
    /// [`with_max_steps`](Self::with_max_steps).
    #[must_use]
    pub fn must_end_within(self, steps: u32) -> Self {
        Self { deadline: Some(steps), ..self }
    }

    /// Checks a rule of your own at the start and after every action.
    #[must_use]
    pub fn with_invariant(
        mut self,
        name: impl Into<String>,
        holds: impl Fn(&G) -> bool + 'a,
    ) -> Self {
        self.invariants.push(Invariant { name: name.into(), holds: Box::new(holds) });
        self
    }

    /// Also tries what `guess` returns at each step, legal or not, such as a huge bid or a mistyped
    /// word.
    #[must_use]
    pub fn with_guesses(mut self, guess: impl Fn(&G, &mut Generator) -> G::Action + 'a) -> Self {
        self.guessers.push(Box::new(guess));
        self
    }

    /// Lets `player` choose the actions, to reach parts of the game that random play does not.
    /// Where it gives `None` or is refused, a listed action is played at random.
    ///
    /// The `bots` crate's `as_player` makes a player from any bot.
    #[must_use]
    pub fn with_player(
        self,
        player: impl Fn(&G, &mut Generator) -> Option<G::Action> + 'a,
    ) -> Self {
        Self { player: Box::new(player), ..self }
    }

    /// Also saves and reloads the game and the action at every step. Call it once for each format
    /// that you use.
    #[cfg(feature = "serde")]
    #[must_use]
    pub fn with_saves(mut self, codec: impl crate::Codec + Clone + 'a) -> Self
    where
        G: serde::Serialize + serde::de::DeserializeOwned,
        G::Action: serde::Serialize + serde::de::DeserializeOwned,
    {
        self.reloads.push(reload(codec.clone()));
        self.action_reloads.push(reload(codec));
        self
    }

    /// Plays the games.
    ///
    /// # Errors
    /// At the first flaw.
    pub fn run(&self) -> Result<Coverage, Failure<G::Action>> {
        if self.seeds.is_empty() {
            return Err(Failure {
                seed: self.seeds.start,
                actions: Vec::new(),
                flaw: Flaw::NoSeeds,
            });
        }
        let mut coverage = Coverage::default();
        for seed in self.seeds.clone() {
            let mut actions = Vec::new();
            if let Err(flaw) = catching_panics(|| self.explore(seed, &mut actions, &mut coverage)) {
                let failure = Failure { seed, actions, flaw };
                return Err(match failure.flaw {
                    Flaw::DidNotEnd { .. } => failure, // Its length is the point.
                    _ => shorten(failure, |actions| self.replay(seed, actions)),
                });
            }
        }
        Ok(coverage)
    }

    /// Plays one game, noting in `tried` each action before it is tried.
    fn explore(
        &self,
        seed: u64,
        tried: &mut Vec<G::Action>,
        coverage: &mut Coverage,
    ) -> Result<(), Flaw> {
        // A stream that a game is unlikely to use for itself.
        let rng = &mut Generator::stream(seed, u64::MAX);
        let mut trial = Trial::start(self, seed)?;
        let steps = self.deadline.unwrap_or(self.max_steps);
        let mut once_listed = Vec::new();
        let mut attempt = |trial: &mut Trial<'_, G>, action: &G::Action| {
            if trial.accepted == steps && !trial.game().is_over() {
                return Ok(());
            }
            tried.push(action.clone());
            trial.attempt(action)
        };
        loop {
            let guesses = self.guessers.iter().map(|guess| guess(trial.game(), rng));
            let mut doubtful: Vec<_> = guesses.collect();
            let listed = trial.game().legal_actions();
            doubtful.extend(pick(&once_listed, rng).filter(|old| !listed.contains(old)).cloned());
            doubtful.iter().try_for_each(|action| attempt(&mut trial, action))?;

            let listed = trial.game().legal_actions();
            let Some(action) = pick(&listed, rng) else { break };
            if trial.accepted == steps {
                break;
            }
            once_listed.extend(pick(&listed, rng).cloned());
            let accepted = trial.accepted;
            if let Some(chosen) = (self.player)(trial.game(), rng) {
                attempt(&mut trial, &chosen)?;
            }
            if trial.accepted == accepted {
                attempt(&mut trial, action)?;
            }
        }
        if self.deadline.is_some() && !trial.game().is_over() {
            return Err(Flaw::DidNotEnd { steps });
        }
        coverage.games += 1;
        coverage.finished += u64::from(trial.game().is_over());
        coverage.accepted += u64::from(trial.accepted);
        coverage.refused += trial.refused;
        Ok(())
    }

    /// The first flaw that `actions` show, after which the rest are dropped.
    fn replay(&self, seed: u64, actions: &mut Vec<G::Action>) -> Option<Flaw> {
        let mut tried = 0;
        let outcome = catching_panics(|| {
            let mut trial = Trial::start(self, seed)?;
            actions.iter().inspect(|_| tried += 1).try_for_each(|action| trial.attempt(action))
        });
        actions.truncate(tried);
        outcome.err()
    }
}

#[cfg(feature = "serde")]
fn reload<'a, T>(codec: impl crate::Codec + 'a) -> Reload<'a, T>
where
    T: serde::Serialize + serde::de::DeserializeOwned,
{
    fn failed(error: impl fmt::Display) -> Flaw {
        Flaw::SaveFailed { reason: error.to_string() }
    }
    Box::new(move |value| codec.decode(&codec.encode(value).map_err(failed)?).map_err(failed))
}

fn catching_panics(play: impl FnOnce() -> Result<(), Flaw>) -> Result<(), Flaw> {
    catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Err(Flaw::Panicked { message: message.to_owned() })
    })
}

impl<G: Playable> Debug for Playtest<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playtest")
            .field("seeds", &self.seeds)
            .field("max_steps", &self.max_steps)
            .field("deadline", &self.deadline)
            .finish_non_exhaustive()
    }
}
