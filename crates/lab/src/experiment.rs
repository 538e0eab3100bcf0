//! A game, some bots and a seed: an endless, numbered series of games.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use crate::bots::{Bot, Contest, Match, Playable};
use crate::boxed_bot::BoxedBot;
use crate::chance::{Generator, RandomSource};
use crate::error::ExperimentError;
use crate::parts::rotate_seats;
use crate::report::Setup;

/// A numbered series of games between the same bots.
///
/// A game depends on nothing but the experiment and its number. It gets fresh clones of the bots,
/// which change seats from game to game, so that a seat's advantage is not counted as skill.
///
/// Mistakes in setting up an experiment are reported when it is [run](Self::run).
#[derive(Clone)]
#[must_use]
pub struct Experiment<G: Contest, B = BoxedBot<G>> {
    pub(crate) setup: Setup,
    bots: Vec<B>,
    pub(crate) hooks: Hooks<G>,
}

/// The user's own code. The names that go with it are in the [`Setup`].
#[derive(Clone)]
#[expect(clippy::type_complexity, reason = "each reads as the closure that a user writes")]
pub(crate) struct Hooks<G: Contest> {
    pub new_game: Arc<dyn Fn(u64) -> G + Send + Sync>,
    pub measures: Vec<Source<G>>,
    pub labels: Vec<Arc<dyn Fn(&G, &G, usize) -> String + Send + Sync>>,
    pub kind_of: Option<Arc<KindOf<G::Action>>>,
    pub on_progress: Option<Arc<dyn Fn(u64) + Send + Sync>>,
}

pub(crate) type KindOf<Action> = dyn Fn(&Action) -> Cow<'static, str> + Send + Sync;
type ValueOf<T> = Arc<dyn Fn(&T) -> f64 + Send + Sync>;
/// With this alias, `derive(Clone)` does not require events to be `Clone`.
type ValueOfEvent<G> = ValueOf<<G as Playable>::Event>;

/// Where one of the user's measures comes from.
#[derive(Clone)]
pub(crate) enum Source<G: Contest> {
    End(ValueOf<G>),
    Events(ValueOfEvent<G>),
}

impl<G: Contest> Experiment<G> {
    /// An experiment on the games that `new_game` makes from seeds. It has no bots yet.
    pub fn new(new_game: impl Fn(u64) -> G + Send + Sync + 'static) -> Self {
        let hooks = Hooks {
            new_game: Arc::new(new_game),
            measures: Vec::new(),
            labels: Vec::new(),
            kind_of: None,
            on_progress: None,
        };
        Self { setup: Setup { max_actions: 100_000, ..Setup::default() }, bots: Vec::new(), hooks }
    }

    /// Adds a bot of any type, for one seat.
    pub fn with_bot(
        mut self,
        name: impl Into<String>,
        bot: impl Bot<G> + Clone + Send + Sync + 'static,
    ) -> Self {
        self.setup.bots.push(name.into());
        self.bots.push(BoxedBot::new(bot));
        self
    }
}

impl<G: Contest, B> Experiment<G, B> {
    /// The same experiment, but between these names and bots, one for each seat. The bots have one
    /// type and are not boxed, so a very fast bot runs faster than through
    /// [`with_bot`](Experiment::with_bot).
    pub fn between<C>(
        &self,
        bots: impl IntoIterator<Item = (impl Into<String>, C)>,
    ) -> Experiment<G, C> {
        let (names, bots) = bots.into_iter().map(|(name, bot)| (name.into(), bot)).unzip();
        let setup = Setup { bots: names, ..self.setup.clone() };
        Experiment { setup, bots, hooks: self.hooks.clone() }
    }

    /// Replaces the game, to make a variant with the same bots and measures. A report cannot see
    /// your rules, so the `name` should say what differs.
    pub fn with_game(
        mut self,
        name: impl Into<String>,
        new_game: impl Fn(u64) -> G + Send + Sync + 'static,
    ) -> Self {
        self.hooks.new_game = Arc::new(new_game);
        self.with_name(name)
    }

    /// Sets the report's title. Reports merge only if their names agree.
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.setup.name = name.into();
        self
    }

    /// Sets the seed. The seed and a game's number decide all the luck of that game. The default is
    /// 0.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    /// Cuts each game off after this many actions. The default is 100,000.
    pub fn with_max_actions(mut self, actions: u32) -> Self {
        self.setup.max_actions = actions;
        self
    }

    /// Reports the mean of a number, or a `bool`, that is read from each game at its end.
    pub fn with_measure<V: Into<f64>>(
        mut self,
        name: impl Into<String>,
        of_end: impl Fn(&G) -> V + Send + Sync + 'static,
    ) -> Self {
        self.setup.measures.push(name.into());
        self.hooks.measures.push(Source::End(Arc::new(move |game| of_end(game).into())));
        self
    }

    /// Reports the mean of a number that is summed over each game's events. A `bool` counts them.
    pub fn with_event_measure<V: Into<f64>>(
        mut self,
        name: impl Into<String>,
        of_event: impl Fn(&G::Event) -> V + Send + Sync + 'static,
    ) -> Self {
        self.setup.measures.push(name.into());
        self.hooks.measures.push(Source::Events(Arc::new(move |event| of_event(event).into())));
        self
    }

    /// Reports wins by a label that each seat is given, such as its hero. The closure gets the game
    /// at its start, the game at its end, and the seat.
    pub fn with_wins_by<Label: ToString>(
        mut self,
        name: impl Into<String>,
        label: impl Fn(&G, &G, usize) -> Label + Send + Sync + 'static,
    ) -> Self {
        self.setup.labellings.push(name.into());
        self.hooks
            .labels
            .push(Arc::new(move |start, end, seat| label(start, end, seat).to_string()));
        self
    }

    /// Sorts actions into kinds of your own. By default a kind is a variant of your enum, named as
    /// a derived `Debug` names it, and actions of any other type are all of one kind.
    pub fn with_action_kinds<Kind: Into<Cow<'static, str>>>(
        mut self,
        kind_of: impl Fn(&G::Action) -> Kind + Send + Sync + 'static,
    ) -> Self {
        self.hooks.kind_of = Some(Arc::new(move |action| kind_of(action).into()));
        self
    }

    /// Tells `on_progress`, from any thread, how many more games have been played. Both sides of a
    /// comparison count as one game, and so do all the steps of a sweep.
    pub fn with_progress(mut self, on_progress: impl Fn(u64) + Send + Sync + 'static) -> Self {
        self.hooks.on_progress = Some(Arc::new(on_progress));
        self
    }

    /// Which bot has each seat in the game with this number, by its place in the list.
    pub fn seating(&self, number: u64) -> Vec<usize> {
        let mut bots: Vec<_> = (0..self.bots.len()).collect();
        rotate_seats(&mut bots, number);
        bots
    }

    /// What the game with this number is made from: its own seed, and its bots' generator.
    fn luck(&self, number: u64) -> (u64, Generator) {
        let mut rng = Generator::stream(self.setup.seed, number);
        let [high, low] = [(); 2].map(|()| u64::from(rng.up_to(u32::MAX)));
        (high << 32 | low, rng)
    }
}

impl<G: Contest, B: Clone> Experiment<G, B> {
    /// The game with this number, ready to be played or stepped through exactly as a run plays it.
    ///
    /// # Errors
    /// If it does not have one seat for each bot.
    pub fn game(&self, number: u64) -> Result<Match<G, B>, ExperimentError> {
        self.seated(number, &self.seating(number))
    }

    pub(crate) fn seated(
        &self,
        number: u64,
        seating: &[usize],
    ) -> Result<Match<G, B>, ExperimentError> {
        let (seed, rng) = self.luck(number);
        let bots = seating.iter().map(|&bot| self.bots[bot].clone());
        Match::new((self.hooks.new_game)(seed), bots, rng)
            .map(|contest| contest.with_max_actions(self.setup.max_actions))
            .map_err(|cause| ExperimentError::Game { number, cause })
    }
}

impl<G: Contest, B> fmt::Debug for Experiment<G, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Experiment").field("setup", &self.setup).finish_non_exhaustive()
    }
}
