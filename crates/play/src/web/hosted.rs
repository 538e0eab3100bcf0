//! What the server needs to know about a game.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fallible;
use crate::bots::chance::Generator;

/// A game with its own messages and its own page, for [`Server::custom`](super::Server::custom).
/// Most games need only [`Show`](crate::Show) and [`Server::new`](super::Server::new).
///
/// One value serves every room. Seats count from 0 in every method. The server calls the methods
/// that change something on a copy, so after an error nothing has changed. The text of an error is
/// shown to the person who asked. Every method except [`choose`](Self::choose) must be quick.
pub trait Hosted: Send + Sync + 'static {
    /// One game, from the deal on. It is saved as JSON.
    type Game: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What a room keeps from one game to the next. It is saved as JSON.
    type Settings: Clone + Default + Serialize + DeserializeOwned + Send + Sync;
    /// A request from the host that changes the settings. The server reads every message that is
    /// not one of its own requests as this type, which is usually an enum.
    type Change: DeserializeOwned + Send;
    /// The `MOVE` in the request `{"play": MOVE}`.
    type Move: DeserializeOwned + Send;

    /// The number that a browser is given for the first seat, in the field `you`.
    const FIRST_SEAT: usize = 0;

    /// Changes the settings, before a deal.
    ///
    /// # Errors
    /// If the change is not valid.
    fn configure(&self, settings: &mut Self::Settings, change: Self::Change) -> Fallible<()>;

    /// Starts a game with one seat for each name.
    ///
    /// # Errors
    /// If the settings do not suit that many seats.
    fn deal(
        &self,
        settings: &mut Self::Settings,
        names: &[String],
        rng: &mut Generator,
    ) -> Fallible<Self::Game>;

    /// Makes a move for `seat`. `by_stand_in` says that a bot chose it in place of a person.
    ///
    /// # Errors
    /// If that seat may not make that move now. Any seat can send any move at any time.
    fn play(
        &self,
        game: &mut Self::Game,
        seat: usize,
        chosen: Self::Move,
        by_stand_in: bool,
    ) -> Fallible<()>;

    /// Whom the game is waiting for. Everyone in the room can learn the answer.
    fn waiting(&self, game: &Self::Game) -> Waiting;

    /// A number that changes whenever a new wait begins, such as the number of the turn. Everyone
    /// in the room can learn when it changes.
    fn progress(&self, game: &Self::Game) -> usize;

    /// The fields that this game adds to the screen of `seat`, or of an onlooker. It returns a
    /// struct. `seats` is the size of the table, and there is no `game` before the deal.
    fn screen(
        &self,
        settings: &Self::Settings,
        seats: usize,
        game: Option<&Self::Game>,
        seat: Option<usize>,
    ) -> impl Serialize;

    /// A bot's move for `seat`. It runs on a thread of its own, and may be slow.
    fn choose(&self, game: &Self::Game, seat: usize, rng: &mut Generator) -> Option<Self::Move>;

    /// The seat whose bot moves next. `is_bot` says, by seat, which seats a bot may play now.
    ///
    /// The default is the first such seat that the game is waiting for. A game that uses
    /// [`Waiting::Secret`] must give its own.
    fn next_bot(&self, game: &Self::Game, is_bot: &[bool]) -> Option<usize> {
        let Waiting::For(seats) = self.waiting(game) else { return None };
        seats.into_iter().find(|&seat| is_bot.get(seat) == Some(&true))
    }

    /// How long the next bot waits before it thinks, so that people can follow the game. The
    /// default is `pace`, which is [`Limits::bot_pace`](super::Limits::bot_pace).
    fn bot_pause(&self, game: &Self::Game, pace: Duration, rng: &mut Generator) -> Duration {
        let _ = (game, rng);
        pace
    }
}

/// Whom a game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Waiting {
    /// These seats.
    For(Vec<usize>),
    /// Seats that must stay secret. The server then treats every person alike.
    Secret,
    /// Nobody, because the game has ended.
    Over,
}

impl Waiting {
    pub(super) fn may_include(&self, seat: usize) -> bool {
        match self {
            Self::For(seats) => seats.contains(&seat),
            Self::Secret => true,
            Self::Over => false,
        }
    }
}
