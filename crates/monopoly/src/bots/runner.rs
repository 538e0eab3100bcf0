//! Asking bots for their moves, and playing whole games between them.

use crate::View;
use crate::chance::{Generator, RandomSource};
use crate::limits::MAX_BOT_ACTIONS;
use crate::{Action, Bot, BuiltinBot, Effect, Event, Game, GameError, NoEffect, Outcome, Seat};

/// The legal action that results from asking a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Answer {
    /// Whose decision it was.
    pub seat: Seat,
    /// The action.
    pub action: Action,
    /// Whether it is the [fallback](crate::View::fallback_action), because the bot chose an illegal
    /// action or had used up its [`MAX_BOT_ACTIONS`].
    pub overruled: bool,
}

impl<E> Game<E> {
    /// Asks `bot` to choose for the decider, unless the game is over. The game does not change, and
    /// the action is always legal. Use this to seat bots beside people.
    #[inline]
    pub fn ask(
        &self,
        bot: &mut (impl Bot<E> + ?Sized),
        rng: &mut dyn RandomSource,
    ) -> Option<Answer> {
        let seat = self.decider()?;
        let mut action = bot.decide(seat, &self.view, rng);
        let overruled = self.view.overrule(seat, &mut action)?;
        Some(Answer { seat, action, overruled })
    }
}

impl<E> View<E> {
    /// Puts the fallback in the place of an action that a bot may not take, and says whether it did.
    /// An action is large, so it is not passed back.
    #[inline]
    fn overrule(&self, seat: Seat, action: &mut Action) -> Option<bool> {
        let stalls = action.could_stall() && self.progress.actions[seat.index()] >= MAX_BOT_ACTIONS;
        let overruled = stalls || self.check(action).is_err();
        if overruled {
            *action = self.fallback_action()?;
        }
        Some(overruled)
    }
}

/// A game with a bot in every seat.
///
/// The bots share a generator of their own, so what they draw never changes the dice. Saving a match
/// saves the game, the bots and both generators.
///
/// ```
/// use game_patterns_monopoly::chance::Generator;
/// use game_patterns_monopoly::bots::{BuiltinBot, Match};
/// use game_patterns_monopoly::{CLASSIC_BOARD, Game, Rules};
///
/// let game = Game::new(&CLASSIC_BOARD, Rules::CLASSIC, 4, Generator::stream(7, 0))?;
/// let mut contest = Match::new(game, [BuiltinBot::Default; 4], Generator::stream(7, 1))?;
/// let outcome = contest.play(|_| {});
/// assert_eq!(outcome.winners.len(), 1);
/// # Ok::<(), game_patterns_monopoly::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(
        try_from = "Unchecked<E, B>",
        bound(
            serialize = "E: Effect + serde::Serialize, B: serde::Serialize",
            deserialize = "E: Effect + serde::Deserialize<'de>, B: serde::Deserialize<'de>"
        )
    )
)]
pub struct Match<E = NoEffect, B = BuiltinBot> {
    game: Game<E>,
    bots: Vec<B>,
    generator: Generator,
}

impl<E, B> Match<E, B> {
    /// Seats `bots` at `game`, in order of seat. `generator` is theirs to draw from.
    ///
    /// # Errors
    /// If there is not one bot for each seat.
    pub fn new(
        game: Game<E>,
        bots: impl Into<Vec<B>>,
        generator: Generator,
    ) -> Result<Self, GameError> {
        let (bots, players) = (bots.into(), game.view.players().len());
        if bots.len() != players {
            return Err(GameError::BotCount { bots: bots.len(), players });
        }
        Ok(Self { game, bots, generator })
    }

    /// The game.
    pub fn game(&self) -> &Game<E> {
        &self.game
    }

    /// The bots, by seat.
    pub fn bots(&self) -> &[B] {
        &self.bots
    }

    /// The game, without its bots.
    pub fn into_game(self) -> Game<E> {
        self.game
    }
}

impl<E: Effect, B: Bot<E>> Match<E, B> {
    /// Plays one action, unless the game is over.
    #[inline]
    pub fn step(&mut self, on_event: impl FnMut(Event)) -> Option<Answer> {
        let (seat, view) = (self.game.decider()?, &self.game.view);
        let mut action = self.bots[seat.index()].decide(seat, view, &mut self.generator);
        let overruled = view.overrule(seat, &mut action)?;
        self.game.engine(on_event).perform(&action);
        Some(Answer { seat, action, overruled })
    }

    /// Plays to the end, which comes after [`MAX_ROUNDS`](crate::MAX_ROUNDS) at the latest.
    pub fn play(&mut self, mut on_event: impl FnMut(Event)) -> Outcome {
        while self.step(&mut on_event).is_some() {}
        self.game.view.outcome_now()
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(
    rename = "Match",
    bound = "E: Effect + serde::Deserialize<'de>, B: serde::Deserialize<'de>"
)]
struct Unchecked<E, B> {
    game: Game<E>,
    bots: Vec<B>,
    generator: Generator,
}

#[cfg(feature = "serde")]
impl<E, B> TryFrom<Unchecked<E, B>> for Match<E, B> {
    type Error = GameError;

    fn try_from(Unchecked { game, bots, generator }: Unchecked<E, B>) -> Result<Self, GameError> {
        Self::new(game, bots, generator)
    }
}
