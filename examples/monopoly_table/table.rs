//! A recorded game with people and bots around it. It knows nothing of keys or screens.

use game_patterns::chance::Generator;
use game_patterns::monopoly::bots::AnyBot;
use game_patterns::monopoly::{Action, Event, Game, Refusal, Seat, View};
use game_patterns::replay::{Recording, Reveal, SeekRefusal, UncheckedRecording};
use serde::{Deserialize, Serialize};

use crate::seating::{Seating, Sitter};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Table {
    seating: Seating,
    bot_seed: u32,
    recording: Recording<Game>,
    /// The result of each recorded action.
    #[serde(skip)]
    moves: Vec<Move>,
    /// Whether it was loaded without its past, which no longer led to the saved game.
    #[serde(skip)]
    pub lost_history: bool,
}

#[derive(Debug, PartialEq)]
pub struct Move {
    pub seat: Seat,
    pub events: Vec<Event>,
    reveal: Reveal,
}

impl Table {
    pub fn new(recording: Recording<Game>, seating: Seating, bot_seed: u32) -> Self {
        Self { seating, bot_seed, recording, moves: Vec::new(), lost_history: false }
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

    pub fn names(&self) -> Vec<&str> {
        self.sitters().iter().map(|sitter| sitter.name.as_str()).collect()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.sitters().len() as u8).map(Seat)
    }

    pub fn bot(&self, seat: Seat) -> Option<AnyBot> {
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
    pub fn advice(&self) -> Option<Action> {
        let mut bot = self.bot(self.game().decider()?).unwrap_or_default();
        Some(self.game().ask(&mut bot, &mut self.luck())?.action)
    }

    /// A bot's luck depends on the position alone, so it chooses the same after an undo or a
    /// resume.
    pub fn luck(&self) -> Generator {
        Generator::stream(self.bot_seed.into(), self.recording.position() as u64)
    }

    /// Takes back a person's last move, with the bots' moves since: undoing only a bot's move is
    /// useless, because the bot would play it again. Returns whether a throw or a card was among
    /// them.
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
    recording: UncheckedRecording<Game, Action>,
}

impl Saved {
    /// Plays the game again, which also tells the log. It may end elsewhere if a rule has been
    /// corrected since.
    fn replay(&self) -> Option<Table> {
        let UncheckedRecording { start, actions, position, game, undo_limit, .. } = &self.recording;
        let recording = Recording::new(start.clone());
        let mut table = Table::new(recording, self.seating.clone(), self.bot_seed);
        actions.iter().try_for_each(|&action| table.apply(action)).ok()?;
        table.recording.seek(*position).ok()?;
        table.recording = table.recording.with_undo_limit(*undo_limit);
        (table.game() == game).then_some(table)
    }
}

impl TryFrom<Saved> for Table {
    type Error = String;

    fn try_from(saved: Saved) -> Result<Self, String> {
        let named = saved.seating.sitters().len();
        let players = saved.recording.game.view().players().len();
        if named != players {
            return Err(format!("{named} players are named for a game of {players}"));
        }
        Ok(saved.replay().unwrap_or_else(|| {
            // The game itself was checked as it loaded, so it is valid without its history.
            let UncheckedRecording { game, undo_limit, .. } = saved.recording;
            let recording = Recording::new(game).with_undo_limit(undo_limit);
            Self { lost_history: true, ..Self::new(recording, saved.seating, saved.bot_seed) }
        }))
    }
}
