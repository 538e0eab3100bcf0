//! A game with its bots, its people and its history.

use std::fmt::{self, Debug};

use crate::Audience;
use crate::bots::chance::{Generator, RandomSource};
use crate::bots::replay::{Recording, SeekRefusal, UndoLimit};
use crate::bots::{Answer, Bot, BuiltinBot, Contest, ContestError, Match, MatchRefusal};
use crate::bots::{Overrule, Reveal, Status, Viewpoint};

// The same limits that a `Match` has by default.
const MAX_ACTIONS: usize = 100_000;
const PATIENCE: u32 = 1_000;

/// A game with a bot or a person in each seat, and with undo.
///
/// It saves if the game, its actions and the bots do. A bot's random choices depend only on the
/// seed and the number of actions played, so a hint, an undo or a save never changes them. Undo
/// does not rewind anything that a bot of your own remembers.
#[derive(Clone)]
pub struct Session<G: Contest, B = BuiltinBot> {
    recording: Recording<G>,
    seating: Seating<B>,
    /// Not saved or compared.
    last_overrule: Option<Overrule>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Seating<B> {
    /// One for each seat. In a person's seat, the bot gives hints and can take over.
    bots: Vec<B>,
    people: Vec<usize>,
    names: Vec<String>,
    /// Each position of the recording at which a person chose the action.
    decisions: Vec<usize>,
    /// How many actions in a row a bot has played without ending its turn.
    stalled: u32,
    /// It never advances: see `Session::rng`.
    rng: Generator,
}

impl<G: Contest, B: Bot<G> + Clone> Session<G, B> {
    /// Puts a clone of `bot` in every seat. Undo stops at a revealed secret.
    pub fn new(game: G, bot: B, seed: u64) -> Self {
        Self::from_recording(Recording::new(game).with_undo_limit(UndoLimit::LastReveal), bot, seed)
    }

    /// Like [`new`](Self::new), but keeps the history and the undo limit of `recording`. Each of
    /// its actions counts as a person's decision.
    pub fn from_recording(recording: Recording<G>, bot: B, seed: u64) -> Self {
        let seating = Seating {
            bots: vec![bot; recording.game().seats()],
            people: Vec::new(),
            names: Vec::new(),
            decisions: (0..recording.position()).collect(),
            stalled: 0,
            rng: Generator::stream(seed, 1),
        };
        Self { recording, seating, last_overrule: None }
    }

    /// Gives these seats to people, and every other seat to its bot.
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn with_people(
        mut self,
        seats: impl IntoIterator<Item = usize>,
    ) -> Result<Self, ContestError> {
        self.seating.people.clear();
        seats.into_iter().try_for_each(|seat| self.set_person(seat, true))?;
        Ok(self)
    }

    /// Names the players, in order of seat.
    #[must_use]
    pub fn with_names(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.seating.names = names.into_iter().take(self.game().seats()).map(Into::into).collect();
        self
    }

    /// Sets how far back [`undo`](Self::undo) may go.
    #[must_use]
    pub fn with_undo_limit(self, limit: UndoLimit) -> Self {
        Self { recording: self.recording.with_undo_limit(limit), ..self }
    }

    /// Gives `seat` to a person, or back to its bot.
    ///
    /// # Errors
    /// If the game has no such seat.
    pub fn set_person(&mut self, seat: usize, is_person: bool) -> Result<(), ContestError> {
        self.bot_mut(seat).ok_or(ContestError::NoSuchSeat { seat })?;
        self.seating.people.retain(|&person| person != seat);
        self.seating.people.extend(is_person.then_some(seat));
        Ok(())
    }

    /// The bot of `seat`, so that you can replace it.
    pub fn bot_mut(&mut self, seat: usize) -> Option<&mut B> {
        self.seating.bots.get_mut(seat)
    }

    /// The seats that people have.
    pub fn people(&self) -> &[usize] {
        &self.seating.people
    }

    /// The game, with all its secrets.
    pub fn game(&self) -> &G {
        self.recording.game()
    }

    /// The game's history, with all its secrets.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// The person in `seat`, or an onlooker, with this session's names.
    pub fn audience(&self, seat: Option<usize>) -> Audience<'_> {
        Audience::new(seat, &self.seating.names)
    }

    /// What comes next. Where several seats must decide, bots go before people, and take turns.
    /// A game is cut off after 100,000 actions.
    ///
    /// # Errors
    /// If the game is not over, and waits for none of its seats.
    pub fn status(&self) -> Result<Status, ContestError> {
        let (game, played) = (self.game(), &self.recording.actions()[..self.recording.position()]);
        if game.is_over() || played.len() >= MAX_ACTIONS {
            return Ok(if game.is_over() { Status::Over } else { Status::CutOff });
        }
        let latest = played.last().and_then(|action| game.actor(action));
        let deciders =
            || game.deciders().into_iter().filter(|&seat| seat < self.seating.bots.len());
        let bots = deciders().filter(|seat| !self.people().contains(seat));
        let bot = bots.min_by_key(|&seat| (Some(seat) <= latest, seat)).map(Status::Bot);
        bot.or_else(|| deciders().next().map(Status::Person)).ok_or(ContestError::NoDecider)
    }

    /// Plays a person's action.
    ///
    /// # Errors
    /// If the action is not that seat's, the game has ended or the rules refuse it. Nothing has
    /// then changed.
    pub fn apply(
        &mut self,
        seat: usize,
        action: G::Action,
        on_event: impl FnMut(G::Event),
    ) -> Result<Reveal, MatchRefusal<G::Refusal>> {
        if matches!(self.status(), Ok(Status::Over | Status::CutOff)) {
            return Err(MatchRefusal::Ended);
        }
        if !self.game().actor(&action).map_or(self.waits_for(seat), |actor| actor == seat) {
            return Err(MatchRefusal::WrongSeat { seat });
        }
        let reveal = self.recording.apply(action, on_event).map_err(MatchRefusal::Rules)?;
        self.seating.decisions.push(self.recording.position() - 1);
        self.seating.stalled = 0;
        Ok(reveal)
    }

    /// Plays one action for a bot, or gives `None` if the [status](Self::status) is any other.
    /// A bot that stalls or breaks the rules is [overruled](Self::last_overrule), as in a [`Match`].
    ///
    /// # Errors
    /// If the game breaks a promise of [`Contest`].
    pub fn step(
        &mut self,
        on_event: impl FnMut(G::Event),
    ) -> Result<Option<Answer<G::Action>>, ContestError> {
        let Status::Bot(seat) = self.status()? else { return Ok(None) };
        let mut rng = self.rng();
        let referee_rng = rng.clone();
        let (game, bot) = (self.recording.game(), &mut self.seating.bots[seat]);
        let is_stalled = self.seating.stalled >= PATIENCE;
        let mut ask = Some(
            |viewpoint: &Viewpoint<'_, G>, _: &mut Generator| {
                if is_stalled { None } else { bot.decide(viewpoint, &mut rng) }
            },
        );

        // A match on a copy of the game is the referee, which checks the choice or replaces it.
        let players = (0..game.seats()).map(|other| ask.take_if(|_| other == seat));
        let mut referee = Match::mixed(game.clone(), players, referee_rng)?;
        let answer = referee.step(|_| {})?;
        if let Some(why) = referee.last_overrule() {
            self.last_overrule =
                Some(if is_stalled { Overrule::Stalled { seat } } else { why.clone() });
        }
        drop(referee);
        let answer = answer.ok_or(ContestError::NothingToDecide { seat })?;
        self.recording.apply(answer.action.clone(), on_event).map_err(|refusal| {
            ContestError::ListedButRefused { seat, reason: refusal.to_string() }
        })?;
        let stalls = self.game().seats() > 1 && self.waits_for(seat);
        self.seating.stalled = if stalls { self.seating.stalled.saturating_add(1) } else { 0 };
        Ok(Some(answer))
    }

    /// Why a bot was last overruled. It is not saved.
    pub fn last_overrule(&self) -> Option<&Overrule> {
        self.last_overrule.as_ref()
    }

    /// What the bot of `seat` would choose, if the game waits for that seat.
    pub fn hint(&self, seat: usize) -> Option<G::Action> {
        let mut bot = self.seating.bots.get(seat).filter(|_| self.waits_for(seat))?.clone();
        bot.decide(&Viewpoint::new(self.game(), seat), &mut self.rng())
    }

    /// Takes back the last action of any person, with all that the bots have played since.
    ///
    /// # Errors
    /// If no person has acted, or the undo limit forbids it. Nothing has then changed.
    pub fn undo(&mut self) -> Result<(), SeekRefusal> {
        self.recording.seek(*self.seating.decisions.last().ok_or(SeekRefusal::NothingToUndo)?)?;
        self.seating.decisions.pop();
        self.seating.stalled = 0;
        Ok(())
    }

    /// A generator for the present position alone, so that undo cannot roll a bot's luck again.
    pub(crate) fn rng(&self) -> Generator {
        let seed = self.seating.rng.clone().up_to(u32::MAX);
        Generator::stream(seed.into(), self.recording.position() as u64)
    }

    fn waits_for(&self, seat: usize) -> bool {
        !self.game().is_over() && self.game().deciders().into_iter().any(|other| other == seat)
    }
}

// A derive cannot add the bounds on `G::Action`.
impl<G: Contest<Action: PartialEq> + PartialEq, B: PartialEq> PartialEq for Session<G, B> {
    fn eq(&self, other: &Self) -> bool {
        self.recording == other.recording && self.seating == other.seating
    }
}

impl<G: Contest<Action: Debug> + Debug, B: Debug> Debug for Session<G, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Session").field(&self.recording).field(&self.seating).finish()
    }
}

#[cfg(feature = "serde")]
mod saved {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Contest, Recording, Seating, Session};

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Session")]
    struct Saved<R, S> {
        recording: R,
        seating: S,
    }

    impl<G: Contest<Action: Serialize> + Serialize, B: Serialize> Serialize for Session<G, B> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            Saved { recording: &self.recording, seating: &self.seating }.serialize(serializer)
        }
    }

    impl<'de, G, B: Deserialize<'de>> Deserialize<'de> for Session<G, B>
    where
        G: Contest<Action: Deserialize<'de>> + Deserialize<'de> + PartialEq,
    {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Saved::<Recording<G>, Seating<B>> { recording, seating } =
                Saved::deserialize(deserializer)?;
            let Seating { bots, people, decisions, .. } = &seating;
            let seats = recording.game().seats();
            if bots.len() != seats || people.iter().any(|&seat| seat >= seats) {
                return Err(D::Error::custom("the players do not fit the game's seats"));
            }
            if !decisions.iter().chain([&recording.position()]).is_sorted_by(|a, b| a < b) {
                return Err(D::Error::custom("the people's decisions do not fit the history"));
            }
            Ok(Self { recording, seating, last_overrule: None })
        }
    }
}
