//! A recorded game with people and bots round it. It knows nothing of keys or screens.

use game_patterns::chance::Generator;
use game_patterns::monopoly::{Action, BuiltinBot, Event, Game, Refusal, Seat, View};
use game_patterns::replay::{Recording, Reveal, SeekRefusal};
use serde::{Deserialize, Serialize};

use crate::seating::{Seating, Sitter};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Table {
    seating: Seating,
    bot_seed: u32,
    recording: Recording<Game>,
    /// What came of each recorded action.
    #[serde(skip)]
    moves: Vec<Move>,
}

#[derive(Debug, PartialEq)]
pub struct Move {
    pub seat: Seat,
    pub events: Vec<Event>,
    reveal: Reveal,
}

impl Table {
    pub fn new(recording: Recording<Game>, seating: Seating, bot_seed: u32) -> Self {
        Self { seating, bot_seed, recording, moves: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        self.recording.game()
    }

    pub fn view(&self) -> &View {
        self.game().view()
    }

    pub fn sitters(&self) -> &[Sitter] {
        self.seating.sitters()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.sitters().get(seat.index()).map_or("nobody", |sitter| &sitter.name)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.sitters().len() as u8).map(Seat)
    }

    pub fn bot(&self, seat: Seat) -> Option<BuiltinBot> {
        self.sitters().get(seat.index())?.bot
    }

    /// Who must decide, if that is a person.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.game().decider().filter(|&seat| self.bot(seat).is_none())
    }

    /// The moves that led here.
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.recording.position()]
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let (position, mut events) = (self.recording.position(), Vec::new());
        let seat = self.game().decider().unwrap_or(Seat(0));
        let reveal = self.recording.apply(action, |event| events.push(event))?;
        self.moves.truncate(position);
        self.moves.push(Move { seat, events, reveal });
        Ok(())
    }

    /// What the decider's bot, or the default one for a person, would do.
    ///
    /// Its luck depends on the position alone, so it chooses alike after an undo or a resume.
    pub fn advice(&self) -> Option<Action> {
        let mut bot = self.bot(self.game().decider()?).unwrap_or_default();
        let mut luck = Generator::stream(self.bot_seed.into(), self.recording.position() as u64);
        Some(self.game().ask(&mut bot, &mut luck)?.action)
    }

    /// Takes back a person's last move, with the bots' moves since: a bot's alone would only be
    /// played again. Returns whether a throw or a card was among them.
    pub fn undo(&mut self) -> Result<Reveal, SeekRefusal> {
        let last = self.moves().iter().rposition(|made| self.bot(made.seat).is_none());
        let position = last.ok_or(SeekRefusal::NothingToUndo)?;
        let seen = self.moves()[position..].iter().any(|made| made.reveal == Reveal::Secret);
        self.recording.seek(position)?;
        Ok(if seen { Reveal::Secret } else { Reveal::Nothing })
    }

    /// Plays again what one undo took back.
    pub fn redo(&mut self) -> Result<(), SeekRefusal> {
        let next = self.recording.position() + 1;
        let later = self.moves.get(next..).ok_or(SeekRefusal::NothingToRedo)?;
        self.recording.seek(next + later.iter().take_while(|m| self.bot(m.seat).is_some()).count())
    }
}

#[derive(Deserialize)]
struct Saved {
    seating: Seating,
    bot_seed: u32,
    recording: Recording<Game>,
}

impl TryFrom<Saved> for Table {
    type Error = String;

    fn try_from(Saved { seating, bot_seed, recording }: Saved) -> Result<Self, String> {
        let (named, players) = (seating.sitters().len(), recording.game().view().players().len());
        if named != players {
            return Err(format!("{named} players are named for a game of {players}"));
        }
        // The log is not saved: playing the game again tells it.
        let mut replayed = Self::new(Recording::new(recording.start().clone()), seating, bot_seed);
        for &action in recording.actions() {
            replayed.apply(action).map_err(|refusal| refusal.to_string())?;
        }
        Ok(Self { recording, ..replayed })
    }
}
