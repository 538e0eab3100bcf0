//! A game with a bot or a person in each seat.

#[cfg(feature = "serde")]
mod save;

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use crate::chance::Generator;
use crate::referee::{decider, play_choice, worth};
use crate::{Answer, Overrule, Reveal, Viewpoint};
use crate::{Bot, BuiltinBot, ByScore, Contest, ContestError, MatchRefusal};

/// A game with a bot or a person in each seat.
///
/// Each bot draws from a generator of its own, so its thinking never changes the dice or another
/// bot's luck. A match saves if its game and its bots do, and resumes exactly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(
        try_from = "save::Unchecked<G, B>",
        bound(deserialize = "G: Contest + serde::Deserialize<'de>, B: serde::Deserialize<'de>")
    )
)]
pub struct Match<G, B = BuiltinBot> {
    game: G,
    players: Vec<Player<B>>,
    pace: Pace,
    #[cfg_attr(feature = "serde", serde(skip))]
    last_overrule: LastOverrule,
}

/// A diagnostic, so it is not saved, compared or hashed.
#[derive(Clone, Debug, Default, Eq)]
struct LastOverrule(Option<Overrule>);

impl PartialEq for LastOverrule {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for LastOverrule {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(serialize = "B: serde::Serialize", deserialize = "B: serde::Deserialize<'de>"))
)]
struct Player<B> {
    /// `None` is a person.
    #[cfg_attr(feature = "serde", serde(rename = "seated", with = "save"))]
    bot: Option<B>,
    rng: Generator,
}

/// What keeps a match moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Pace {
    actions: u32,
    max_actions: u32,
    /// Actions in a row after which the game was still waiting for the seat that had acted.
    stalled: u32,
    patience: u32,
    /// Of several bots that must decide, the first from this seat on is asked.
    next_seat: u32,
}

/// What a [`Match`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The bot in this seat, which [`Match::step`] will ask.
    Bot(usize),
    /// The person in this seat, and perhaps others: see [`Match::apply`].
    Person(usize),
    /// Nothing: the game is over.
    Over,
    /// Nothing: the game has reached the limit of [`Match::with_max_actions`].
    CutOff,
}

impl<G: Contest, B> Match<G, B> {
    /// Seats `bots` at `game`, in order of seat. Their generators are forked from `rng`.
    ///
    /// # Errors
    /// If there is not one bot for each seat.
    pub fn new(
        game: G,
        bots: impl IntoIterator<Item = B>,
        rng: Generator,
    ) -> Result<Self, ContestError> {
        Self::mixed(game, bots.into_iter().map(Some), rng)
    }

    /// Seats bots and people. A person's seat is `None`.
    ///
    /// # Errors
    /// If there is not one player for each seat.
    pub fn mixed(
        game: G,
        players: impl IntoIterator<Item = Option<B>>,
        mut rng: Generator,
    ) -> Result<Self, ContestError> {
        let players = players.into_iter().map(|bot| Player { bot, rng: rng.fork() }).collect();
        let pace =
            Pace { actions: 0, max_actions: 100_000, stalled: 0, patience: 1_000, next_seat: 0 };
        Self::checked(game, players, pace)
    }

    fn checked(game: G, players: Vec<Player<B>>, pace: Pace) -> Result<Self, ContestError> {
        if players.len() != game.seats() {
            return Err(ContestError::PlayerCount { players: players.len(), seats: game.seats() });
        }
        Ok(Self { game, players, pace, last_overrule: LastOverrule::default() })
    }

    /// Cuts the game off after this many actions. The default is 100,000.
    #[must_use]
    pub fn with_max_actions(mut self, actions: u32) -> Self {
        self.pace.max_actions = actions;
        self
    }

    /// Overrules the bots after this many actions in a row that ended nobody's turn, until an
    /// action ends a turn. The default is 1,000. It does not apply to a game with one seat.
    #[must_use]
    #[doc(alias = "stall_limit")]
    pub fn with_patience(mut self, actions: u32) -> Self {
        self.pace.patience = actions;
        self
    }

    /// The game, with all its secrets.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game, without its players.
    pub fn into_game(self) -> G {
        self.game
    }

    /// The bot in `seat`, unless a person has it.
    pub fn bot(&self, seat: usize) -> Option<&B> {
        self.players.get(seat)?.bot.as_ref()
    }

    /// Gives `seat` to a bot, or with `None` to a person. It returns the bot that was there.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn set_bot(&mut self, seat: usize, bot: Option<B>) -> Result<Option<B>, ContestError> {
        let player = self.players.get_mut(seat).ok_or(ContestError::NoSuchSeat { seat })?;
        Ok(std::mem::replace(&mut player.bot, bot))
    }

    /// How many actions have been played.
    pub fn actions_played(&self) -> u32 {
        self.pace.actions
    }

    /// Why a bot was most recently overruled, or `None` if no bot has been. It is not saved.
    pub fn last_overrule(&self) -> Option<&Overrule> {
        self.last_overrule.0.as_ref()
    }

    /// Every seat's current score.
    ///
    /// # Errors
    /// If a score is not a finite number.
    pub fn scores(&self) -> Result<Vec<f64>, ContestError> {
        (0..self.players.len()).map(|seat| worth(&self.game, seat, &ByScore)).collect()
    }

    /// The seats that share the highest current score.
    ///
    /// # Errors
    /// If a score is not a finite number.
    pub fn winners(&self) -> Result<Vec<usize>, ContestError> {
        let scores = self.scores()?;
        let highest = scores.iter().copied().fold(f64::MIN, f64::max);
        Ok((0..scores.len()).filter(|&seat| scores[seat] == highest).collect())
    }

    /// What comes next. Where several seats must decide, bots go before people, and take turns.
    ///
    /// # Errors
    /// If the game is not over, and waits for none of its seats.
    #[inline]
    pub fn status(&self) -> Result<Status, ContestError> {
        if self.game.is_over() {
            return Ok(Status::Over);
        }
        if self.pace.actions >= self.pace.max_actions {
            return Ok(Status::CutOff);
        }
        let bots = self.game.deciders().into_iter().filter(|&seat| self.bot(seat).is_some());
        match bots.min_by_key(|&seat| (seat < self.pace.next_seat as usize, seat)) {
            Some(seat) => Ok(Status::Bot(seat)),
            None => decider(&self.game).map(Status::Person),
        }
    }

    /// Plays a person's action.
    ///
    /// It also accepts an action for a bot's seat, and plays it without asking or telling the bot.
    /// To forbid that, check [`bot`](Self::bot) first.
    ///
    /// # Errors
    /// If the action is not that seat's to play, the match has ended or the rules refuse the
    /// action. Nothing has then changed.
    pub fn apply(
        &mut self,
        seat: usize,
        action: &G::Action,
        on_event: impl FnMut(G::Event),
    ) -> Result<Reveal, MatchRefusal<G::Refusal>> {
        if matches!(self.status(), Ok(Status::Over | Status::CutOff)) {
            return Err(MatchRefusal::Ended);
        }
        let is_theirs = match self.game.actor(action) {
            Some(actor) => actor == seat,
            None => Viewpoint::new(&self.game, seat).must_decide(),
        };
        if !is_theirs {
            return Err(MatchRefusal::WrongSeat { seat });
        }
        let reveal = self.game.apply(action, on_event).map_err(MatchRefusal::Rules)?;
        self.count_action(seat);
        Ok(reveal)
    }

    #[inline]
    fn count_action(&mut self, seat: usize) {
        let stalls = self.players.len() > 1 && Viewpoint::new(&self.game, seat).must_decide();
        self.pace.stalled = if stalls { self.pace.stalled.saturating_add(1) } else { 0 };
        self.pace.actions += 1;
        self.pace.next_seat = (seat as u32).saturating_add(1);
    }
}

impl<G: Contest, B: Bot<G>> Match<G, B> {
    /// Plays one action for a bot. Returns `None` if the [status](Self::status) is not
    /// [`Status::Bot`].
    ///
    /// # Errors
    /// If the game breaks a promise of [`Contest`].
    #[inline]
    pub fn step(
        &mut self,
        on_event: impl FnMut(G::Event),
    ) -> Result<Option<Answer<G::Action>>, ContestError> {
        let Status::Bot(seat) = self.status()? else { return Ok(None) };
        let Player { bot, rng } = &mut self.players[seat];
        let (error, has_stalled) = (OnceLock::new(), self.pace.stalled >= self.pace.patience);
        let viewpoint = Viewpoint::in_match(&self.game, seat, &error);
        let choice =
            bot.as_mut().filter(|_| !has_stalled).and_then(|it| it.decide(&viewpoint, rng));
        let (has_chosen, mut refusal) = (choice.is_some(), None);
        let on_refusal = |why| refusal = Some(why);
        let played = play_choice(&mut self.game, seat, choice, rng, on_refusal, on_event)?;
        if played.overruled {
            self.last_overrule.0 = Some(match (refusal, error.into_inner()) {
                _ if has_stalled => Overrule::Stalled { seat },
                (Some(refusal), _) => Overrule::Refused { seat, reason: refusal.to_string() },
                _ if has_chosen => Overrule::WrongSeat { seat },
                (_, Some(error)) => Overrule::SearchFailed { seat, error },
                (None, None) => Overrule::NoChoice { seat },
            });
        }
        self.count_action(seat);
        Ok(Some(played))
    }

    /// Lets the bots play until a person must decide or the match ends, and returns the status
    /// then.
    ///
    /// # Errors
    /// If the game breaks a promise of [`Contest`].
    pub fn play(&mut self, mut on_event: impl FnMut(G::Event)) -> Result<Status, ContestError> {
        while self.step(&mut on_event)?.is_some() {}
        self.status()
    }
}
