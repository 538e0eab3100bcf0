//! Seeded games that look for leaks in a game's views and samples.

mod checks;
mod failure;
mod suspicions;

use std::fmt::{self, Debug};
use std::mem::discriminant;
use std::ops::Range;

use checks::{check_dice, check_looks, choices, is_in_doubt, offers_vary};
pub use failure::{Leak, SecretsFailure};
use suspicions::{Subject, Suspicions};

use crate::chance::Generator;
use crate::referee::{decider, play_choice};
use crate::{Bot, Contest, Random, Reveal, Viewpoint};

/// Lets `bot` play every seat of a [`Playtest`](crate::replay::Playtest::with_player) or a
/// [`SecretsTest`]. Each decision goes to a fresh clone, so that one seed's result does not
/// depend on the seeds before it.
pub fn as_player<G: Contest>(
    bot: impl Bot<G> + Clone,
) -> impl Fn(&G, &mut Generator) -> Option<G::Action> {
    move |game, rng| bot.clone().decide(&Viewpoint::new(game, decider(game).ok()?), rng)
}

/// Plays games from one `#[test]`, samples them from every seat at every step, and reports the
/// first [`Leak`].
///
/// A sample must look the same to its seat, offer it the same actions, and have a generator of its
/// own. Each kind of action that reveals a secret must sometimes have different results in
/// different samples.
pub struct SecretsTest<'a, G: Contest> {
    new_game: Box<dyn Fn(u64) -> G + 'a>,
    seeds: Range<u64>,
    max_steps: u32,
    player: Player<'a, G>,
    secrets: Vec<Secret<'a, G>>,
}

type Player<'a, G> = Box<dyn Fn(&G, &mut Generator) -> Option<<G as crate::Playable>::Action> + 'a>;

struct Secret<'a, G> {
    name: String,
    is_carried: Comparison<'a, G>,
}

/// Whether a sample for a seat has the real game's secret, if that seat must not know it.
type Comparison<'a, G> = Box<dyn Fn(&G, &G, usize) -> Option<bool> + 'a>;

impl<'a, G> SecretsTest<'a, G>
where
    G: Contest<View: PartialEq, Action: Debug + PartialEq, Event: PartialEq> + Debug + 'a,
{
    /// A test of the games that `new_game` makes from seeds 0 to 63, each for up to 100 random
    /// actions.
    pub fn new(new_game: impl Fn(u64) -> G + 'a) -> Self {
        Self {
            new_game: Box::new(new_game),
            seeds: 0..64,
            max_steps: 100,
            player: Box::new(as_player(Random)),
            secrets: Vec::new(),
        }
    }

    /// Plays one game for each of these seeds.
    #[must_use]
    pub fn with_seeds(self, seeds: Range<u64>) -> Self {
        Self { seeds, ..self }
    }

    /// Leaves a game unfinished after this many actions.
    #[must_use]
    pub fn with_max_steps(self, steps: u32) -> Self {
        Self { max_steps: steps, ..self }
    }

    /// Lets `player` choose the actions of the first decider: see [`as_player`].
    #[must_use]
    pub fn with_player(
        self,
        player: impl Fn(&G, &mut Generator) -> Option<G::Action> + 'a,
    ) -> Self {
        Self { player: Box::new(player), ..self }
    }

    /// Names something that a seat must not know, such as its neighbour's hand. `secret` reads it
    /// from a game, or gives `None` if that seat may know it.
    ///
    /// The test cannot know by itself that a view shows too much, because another game might show
    /// the same thing on purpose.
    #[must_use]
    pub fn with_secret<T: PartialEq>(
        mut self,
        name: impl Into<String>,
        secret: impl Fn(&G, usize) -> Option<T> + 'a,
    ) -> Self {
        let is_carried = Box::new(move |real: &G, sample: &G, seat| {
            Some(Some(secret(real, seat)?) == secret(sample, seat))
        });
        self.secrets.push(Secret { name: name.into(), is_carried });
        self
    }

    /// Plays the games.
    ///
    /// # Errors
    /// At the first leak.
    pub fn run(&self) -> Result<(), SecretsFailure> {
        let mut suspicions = Suspicions::default();
        let mut has_played = false;
        for seed in self.seeds.clone() {
            // A stream that a game is unlikely to use for itself.
            let rng = &mut Generator::stream(seed, u64::MAX);
            let mut game = (self.new_game)(seed);
            for step in 0..self.max_steps {
                if game.is_over() {
                    break;
                }
                let here = |leak| SecretsFailure { seed, step, leak };
                self.inspect(&game, step, &mut suspicions, here, rng).map_err(here)?;
                self.advance(&mut game, &mut suspicions, here, rng).map_err(here)?;
                has_played = true;
            }
        }
        if !has_played {
            return Err(SecretsFailure {
                seed: self.seeds.start,
                step: 0,
                leak: Leak::NothingTested,
            });
        }
        suspicions.verdict()
    }

    /// The checks that need no action to be played.
    fn inspect(
        &self,
        game: &G,
        step: u32,
        suspicions: &mut Suspicions<G::Action>,
        here: impl Fn(Leak) -> SecretsFailure,
        rng: &mut Generator,
    ) -> Result<(), Leak> {
        for seat in 0..game.seats() {
            let sample = Viewpoint::new(game, seat).sample(rng);
            check_looks(game, &sample, seat)?;
            // This check is slow, and a leaked generator usually stays leaked.
            if (step + 1).is_power_of_two() {
                check_dice(game, &sample, seat)?;
            }
            let rival = decider(game)?;
            if choices(&sample, rival) != choices(game, rival) {
                let is_fixed = || !offers_vary(game, seat, rival, rng);
                let failure = || here(Leak::SameDeal { seat });
                suspicions.weigh(Subject::Deal { seat }, is_fixed, failure);
            }
            for (secret, Secret { name, is_carried }) in self.secrets.iter().enumerate() {
                if let Some(is_carried) = is_carried(game, &sample, seat) {
                    let failure = || here(Leak::Carried { seat, name: name.clone() });
                    suspicions.weigh(Subject::Secret { secret, seat }, || is_carried, failure);
                }
            }
        }
        Ok(())
    }

    /// Plays one action. If it reveals a secret, some seat must have been unsure of the outcome.
    fn advance(
        &self,
        game: &mut G,
        suspicions: &mut Suspicions<G::Action>,
        here: impl Fn(Leak) -> SecretsFailure,
        rng: &mut Generator,
    ) -> Result<(), Leak> {
        let (before, seat) = (game.clone(), decider(game)?);
        let choice = (self.player)(game, rng);
        let played = play_choice(game, seat, choice, rng, |_| {}, |_| {})?;
        if played.reveal == Reveal::Secret {
            let action = &played.action;
            let is_foreseen =
                || !(0..game.seats()).any(|viewer| is_in_doubt(&before, viewer, seat, action, rng));
            let failure = || here(Leak::Foreseen { action: format!("{action:?}") });
            suspicions.weigh(Subject::Kind(discriminant(action)), is_foreseen, failure);
        }
        Ok(())
    }
}

impl<G: Contest> Debug for SecretsTest<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SecretsTest")
            .field("seeds", &self.seeds)
            .field("max_steps", &self.max_steps)
            .finish_non_exhaustive()
    }
}
