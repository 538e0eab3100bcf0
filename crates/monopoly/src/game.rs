//! A game: what everyone can see, plus the order of the decks and the future dice.

use crate::chance::{Deck, Generator, RandomSource};
use crate::engine::Engine;
use crate::position::deal;
use crate::{Action, Board, CardId, Decision, DeckId, Effect, Event, GameError, NoEffect};
use crate::{Outcome, Position, Refusal, Rules, Seat, View};

/// One game, played an action at a time.
///
/// It holds its own generator, so a clone or a save has the same future. A clone shares the board
/// and copies a few small lists. Read the state of play through [`view`](Self::view).
///
/// ```
/// use game_patterns_monopoly::chance::Generator;
/// use game_patterns_monopoly::{Action, Game, Rules, SIMPLE_BOARD};
///
/// let mut game = Game::new(&SIMPLE_BOARD, Rules::SIMPLE, 3, Generator::new(7))?;
/// assert!(game.apply(&Action::Buy, |_| {}).is_err());
/// while let Some(action) = game.legal_actions().first() {
///     game.apply(action, |event| println!("{event:?}"))?;
/// }
/// assert_eq!(game.outcome().unwrap().rounds, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game<E = NoEffect> {
    /// Boxed, because it is two kilobytes and a game is often moved.
    pub(crate) view: Box<View<E>>,
    /// Each deck's draw pile, as places in the board's list of its cards.
    pub(crate) decks: Vec<Deck<u8>>,
    pub(crate) generator: Generator,
}

impl<E: Effect> Game<E> {
    /// A new game, waiting for its opening throws. `generator` shuffles the decks, deals any
    /// [deeds](Rules::dealt_deeds) and throws the dice.
    ///
    /// # Errors
    /// If a setting is out of range, or the rules do not allow that many players.
    pub fn new(
        board: &Board<E>,
        rules: Rules,
        players: u8,
        generator: Generator,
    ) -> Result<Self, GameError> {
        let mut game =
            Self::from_position(board, rules, &Position::new(&rules, players), generator)?;
        game.view.progress.await_opening(game.view.living);
        game.view.deal_deeds(&mut game.generator);
        Ok(game)
    }

    /// A game that starts from `position`, with a throw by the player whose turn it names.
    ///
    /// # Errors
    /// If a setting is out of range, or the position breaks a rule.
    pub fn from_position(
        board: &Board<E>,
        rules: Rules,
        position: &Position,
        mut generator: Generator,
    ) -> Result<Self, GameError> {
        let view = position.lay_out(board, rules)?;
        view.check_can_start()?;
        let decks = deal(&view, &position.top_cards, &mut generator);
        Ok(Self { view, decks, generator })
    }

    /// Takes `action` for the decider, and runs until somebody must decide again.
    ///
    /// # Errors
    /// If the action is not allowed. Nothing has then changed, and no event was reported.
    #[inline]
    pub fn apply(&mut self, action: &Action, on_event: impl FnMut(Event)) -> Result<(), Refusal> {
        self.check(action)?;
        self.engine(on_event).perform(action);
        Ok(())
    }

    /// Like [`apply`](Self::apply), but draws from `rng` and not from the game's generator:
    /// for scripted dice in a test, or real ones on a table. A throw is one draw for each die.
    ///
    /// # Errors
    /// As for [`apply`](Self::apply).
    pub fn apply_with(
        &mut self,
        action: &Action,
        rng: &mut (impl RandomSource + ?Sized),
        mut on_event: impl FnMut(Event),
    ) -> Result<(), Refusal> {
        self.check(action)?;
        // Through `dyn`, all listeners share one compiled copy of the engine.
        let on_event: &mut dyn FnMut(Event) = &mut on_event;
        Engine::new(&mut self.view, &mut self.decks, &mut InRange(rng), on_event).perform(action);
        Ok(())
    }

    /// The engine, running on the game's own luck.
    #[inline]
    pub(crate) fn engine<F: FnMut(Event)>(&mut self, on_event: F) -> Engine<'_, E, Generator, F> {
        Engine::new(&mut self.view, &mut self.decks, &mut self.generator, on_event)
    }
}

impl<E> Game<E> {
    /// All that the players can see: the board, cash, deeds, tokens, the standings and more.
    #[inline]
    pub fn view(&self) -> &View<E> {
        &self.view
    }

    /// Who must act next, unless the game is over.
    #[inline]
    pub fn decider(&self) -> Option<Seat> {
        self.view.decider()
    }

    /// What they must decide.
    #[inline]
    pub fn decision(&self) -> &Decision {
        self.view.decision()
    }

    /// What they may do: see [`View::legal_actions`].
    pub fn legal_actions(&self) -> Vec<Action> {
        self.view.legal_actions()
    }

    /// Whether `action` would be accepted.
    ///
    /// # Errors
    /// The reason why not.
    #[inline]
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        self.view.check(action)
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.view.is_over()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.view.outcome()
    }

    /// The cards in every deck, a deck at a time and top card first. Players must not see this.
    pub fn cards_in_decks(&self) -> impl Iterator<Item = CardId> {
        crate::id::numbered(&self.decks).flat_map(|(deck, pile)| {
            pile.iter().map(move |&index| CardId { deck: DeckId(deck), index })
        })
    }
}

impl<E: Effect> View<E> {
    /// A game that looks just like this one, with freshly shuffled decks and new dice. A bot can
    /// play it out to try a move, and learns nothing of the real game's future.
    pub fn sample(&self, rng: &mut (impl RandomSource + ?Sized)) -> Game<E> {
        let mut word = || u64::from(rng.up_to(u32::MAX));
        let mut generator = Generator::new(word() << 32 | word());
        Game { decks: deal(self, &[], &mut generator), view: Box::new(self.clone()), generator }
    }
}

/// Limits a user's source to the range asked for, so that a faulty source cannot throw a 7 on a d6.
struct InRange<'a, R: ?Sized>(&'a mut R);

impl<R: RandomSource + ?Sized> RandomSource for InRange<'_, R> {
    fn up_to(&mut self, max: u32) -> u32 {
        self.0.up_to(max).min(max)
    }
}
