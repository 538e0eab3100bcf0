//! A board, its rules, some bots and a seed: an endless, numbered series of games.

use std::ops::Range;

use super::record::Seating;
use super::report::Setup;
use super::{Comparison, ExperimentError, GameRecord, Report};
use crate::chance::Generator;
use crate::monopoly::bots::{Bot, BuiltinBot, Match};
use crate::monopoly::effect::{Effect, NoEffect};
use crate::monopoly::{Board, Game, GameError, Rules};

/// Where an experiment cuts its games off, if their rules set no round limit.
pub const DEFAULT_ROUND_LIMIT: u32 = 1_000;

/// A bot, and the name that reports know it by. A [`BuiltinBot`] converts into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant<B = BuiltinBot> {
    name: String,
    bot: B,
}

impl<B> Entrant<B> {
    /// Names a bot. Reports merge if their names agree, so rename a bot when you change it.
    pub fn new(name: impl Into<String>, bot: B) -> Self {
        Self { name: name.into(), bot }
    }
}

impl From<BuiltinBot> for Entrant {
    fn from(bot: BuiltinBot) -> Self {
        Self::new(bot.name(), bot)
    }
}

/// A numbered series of games between the same bots.
///
/// A game depends on nothing but the experiment and its number. It gets fresh clones of the bots,
/// which change seats from game to game, so that a seat's advantage is not counted as skill.
///
/// ```
/// use game_patterns_monopoly_lab::Experiment;
/// use game_patterns_monopoly_lab::monopoly::bots::BuiltinBot;
/// use game_patterns_monopoly_lab::monopoly::{CLASSIC_BOARD, Rules};
///
/// let experiment = Experiment::new(&CLASSIC_BOARD, Rules::CLASSIC, [BuiltinBot::Default; 4], 7)?;
/// let mut records = Vec::new();
/// experiment.run(0..20, |record| records.push(*record))?;
///
/// // Watch the shortest game again, by itself.
/// let shortest = records.iter().min_by_key(|record| record.outcome.turns).unwrap();
/// let outcome = experiment.game(shortest.number).play(|event| println!("{event:?}"));
/// assert_eq!(outcome, shortest.outcome);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Experiment<E = NoEffect, B = BuiltinBot> {
    pub(super) setup: Setup<E>,
    bots: Vec<B>,
}

impl<E: Effect, B: Bot<E> + Clone> Experiment<E, B> {
    /// An experiment with one player for each of `bots`. Rules with no round limit get
    /// [`DEFAULT_ROUND_LIMIT`].
    ///
    /// # Errors
    /// If a setting is out of range, or the rules do not seat that many players.
    pub fn new(
        board: &Board<E>,
        mut rules: Rules,
        bots: impl IntoIterator<Item = impl Into<Entrant<B>>>,
        seed: u64,
    ) -> Result<Self, ExperimentError> {
        rules.round_limit.get_or_insert(DEFAULT_ROUND_LIMIT);
        let (names, bots): (Vec<_>, Vec<_>) =
            bots.into_iter().map(Into::into).map(|Entrant { name, bot }| (name, bot)).unzip();
        let too_many = GameError::PlayerCount { players: bots.len(), most: rules.max_players };
        let players = u8::try_from(bots.len()).map_err(|_| too_many)?;
        // If one game can start, they all can.
        Game::new(board, rules, players, Generator::new(seed))?;
        Ok(Self { setup: Setup { seed, bots: names, rules, board: board.clone() }, bots })
    }

    /// The game with this number, ready to be played or stepped through.
    #[expect(clippy::missing_panics_doc, reason = "`new` started a game just like it")]
    pub fn game(&self, number: u64) -> Match<E, B> {
        let Setup { seed, rules, ref board, .. } = self.setup;
        let mut dice = Generator::stream(seed, number);
        let whims = dice.fork();
        let bots: Vec<_> = self.seating(number).bots().map(|bot| self.bots[bot].clone()).collect();
        Game::new(board, rules, bots.len() as u8, dice)
            .and_then(|game| Match::new(game, bots, whims))
            .expect("the rules seat these bots")
    }

    /// Plays these games on this thread, and shows each to `on_game` in order.
    ///
    /// # Errors
    /// If there are none, or they pass [`MAX_GAMES`](crate::MAX_GAMES) or
    /// [`MAX_GAME_NUMBER`](crate::MAX_GAME_NUMBER).
    pub fn run(
        &self,
        games: Range<u64>,
        on_game: impl FnMut(&GameRecord),
    ) -> Result<Report<E>, ExperimentError> {
        let records = games.clone().map(|number| self.play(number));
        Report::gather(&self.setup, games, records, on_game)
    }

    /// Plays each of these games both here and in `variant`, on this thread, and shows each pair
    /// to `on_pair` in order. The two may differ in their boards, their rules and their bots.
    ///
    /// # Errors
    /// If their seeds or their numbers of players differ, and as for [`run`](Self::run).
    pub fn compare(
        &self,
        variant: &Self,
        games: Range<u64>,
        on_pair: impl FnMut(&GameRecord, &GameRecord),
    ) -> Result<Comparison<E>, ExperimentError> {
        let pairs = games.clone().map(|number| (self.play(number), variant.play(number)));
        Comparison::gather(&self.setup, &variant.setup, games, pairs, on_pair)
    }

    fn seating(&self, number: u64) -> Seating {
        Seating::of_game(number, self.bots.len() as u8)
    }

    pub(super) fn play(&self, number: u64) -> GameRecord {
        self.finish(number, self.game(number))
    }

    /// Plays what is left of the game with this number.
    pub(super) fn finish(&self, number: u64, mut contest: Match<E, B>) -> GameRecord {
        let outcome = contest.play(|_| {});
        let starter = contest.game().view().starter().expect("a finished game has begun");
        GameRecord { number, starter, outcome, seating: self.seating(number) }
    }
}
