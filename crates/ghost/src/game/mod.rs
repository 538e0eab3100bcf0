//! Ghost's own rules. Whose turn it is, who hears what and how votes count are left to `turns`.

mod contest;
mod flow;
mod imagine;
#[cfg(feature = "serde")]
mod save;
mod view;

use std::ops::Range;

use game_patterns_replay::{Playable, Reveal};
use game_patterns_turns::{Audience, Ballot, Choice, Floor, Line, Phases, Transcript};
pub use view::{Lap, MAX_GHOST_TALK_LINES, View};

use crate::refusal::check_text;
use crate::text::{has_same_letters, is_blank};
use crate::{
    Action, Ending, MAX_PLAYERS, Message, Move, Refusal, Role, Seat, Setup, SetupError, Step,
    check_name, is_same_word,
};

/// The host's copy of a game, with every secret. A player gets a [`View`].
///
/// Moves are made through [`Playable::apply`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "save::Saved", try_from = "save::Saved"))]
pub struct Game {
    setup: Setup,
    /// By seat.
    names: Vec<Option<String>>,
    /// Its table holds the players who are not out.
    phases: Phases<Step, Seat>,
    floor: Floor<Seat, Message>,
    /// Where in the transcript the ghosts' talk begins and, once it has, ends.
    conference_start: usize,
    conference_end: Option<usize>,
    /// The vote that is open.
    ballot: Option<Ballot<Seat>>,
    /// The vote that tied, while the tied players speak.
    tied_ballot: Option<Ballot<Seat>>,
    failed_conferences: u8,
    rounds_with_nobody_out: u8,
    /// Guesses that the ghosts have earned and not used.
    guesses: u8,
    guesser: Option<Guesser>,
    ending: Option<Ending>,
    history: Vec<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Guesser {
    seat: Seat,
    has_begun: bool,
}

impl Game {
    /// A table of empty seats.
    ///
    /// # Errors
    /// If the roles are not those for their number, the words are the same, or a text is empty or
    /// too long.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self {
            names: vec![None; setup.roles.len()],
            phases: flow::phases(&setup),
            setup,
            floor: Floor::new(),
            conference_start: 0,
            conference_end: None,
            ballot: None,
            tied_ballot: None,
            failed_conferences: 0,
            rounds_with_nobody_out: 0,
            guesses: 0,
            guesser: None,
            ending: None,
            history: Vec::new(),
        })
    }

    /// The roles and the words.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Every line, private ones included.
    pub fn transcript(&self) -> &Transcript<Seat, Message> {
        self.floor.transcript()
    }

    /// The phase of the round.
    pub fn step(&self) -> Step {
        *self.phases.interruption().unwrap_or(self.phases.phase())
    }

    /// The seats that the game is waiting for, once it has been dealt. During the conference
    /// they are ghosts, so this is for the host alone.
    pub fn awaited(&self) -> Vec<Seat> {
        let voters = self.ballot.iter().flat_map(Ballot::awaited);
        let speaker = self.phases.actors().filter(|_| self.step() != Step::Conference);
        voters.chain(speaker).copied().chain(self.guesser.map(|guesser| guesser.seat)).collect()
    }

    /// The move that a person meant. Call it on what they typed, and then apply the result.
    ///
    /// A guess becomes the civilians' word if it differs from that word only in case, spaces,
    /// punctuation or Unicode encoding. Text that is all invisible becomes empty, and so is refused.
    /// This is a separate step so that a recorded action always has the same result. The result may
    /// hold the secret word, so it is for the host alone.
    ///
    /// ```
    /// # use game_patterns_ghost::{Game, Move, Role::*, Setup};
    /// let game = Game::new(Setup::new(vec![Civilian, Ghost, Civilian], ["hot dog", "burger"]))?;
    /// assert_eq!(game.interpret(Move::Guess("Hotdog!".into())), Move::Guess("hot dog".into()));
    /// # Ok::<(), game_patterns_ghost::SetupError>(())
    /// ```
    #[must_use]
    #[doc(alias = "normalize")]
    pub fn interpret(&self, typed: Move) -> Move {
        let Setup { civilians_word, fools_word, .. } = &self.setup;
        // With a pair such as "C" and "C++", only the exact spelling shows which word is meant.
        let is_right =
            |word| has_same_letters(word, civilians_word) && !has_same_letters(word, fools_word);
        match &typed {
            Move::Say(text) | Move::Guess(text) if check_text(text).is_err() => typed,
            Move::Say(text) if is_blank(text) => Move::Say(String::new()),
            Move::Guess(word) if is_blank(word) => Move::Guess(String::new()),
            Move::Guess(word) if is_right(word) => Move::Guess(civilians_word.clone()),
            _ => typed,
        }
    }

    /// Each move makes all of its checks before it changes anything.
    fn play(&mut self, &Action { seat, ref does }: &Action) -> Result<Reveal, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if !self.setup.seats().any(|real| real == seat) {
            return Err(Refusal::NoSuchSeat(seat));
        }
        match does {
            Move::Sit(_) | Move::Leave if self.step() != Step::Seating => Err(Refusal::Dealt),
            Move::Sit(name) => self.sit(seat, name.trim()),
            Move::Leave => self.leave(seat),
            Move::Say(text) => self.say(seat, text),
            Move::Vote(candidate) => self.vote(seat, *candidate),
            Move::Guess(word) => self.guess(seat, word),
            Move::Pass => self.pass(seat),
        }
    }

    fn sit(&mut self, seat: Seat, name: &str) -> Result<Reveal, Refusal> {
        if self.names[seat.index()].is_some() {
            return Err(Refusal::SeatTaken(seat));
        }
        self.check_name(name)?;
        self.names[seat.index()] = Some(name.to_owned());
        self.announce(Message::Sat { seat, name: name.to_owned() });
        if self.names.contains(&None) {
            return Ok(Reveal::Nothing);
        }
        self.deal();
        Ok(Reveal::Secret)
    }

    fn leave(&mut self, seat: Seat) -> Result<Reveal, Refusal> {
        let name = self.names[seat.index()].take().ok_or(Refusal::SeatEmpty(seat))?;
        self.announce(Message::Left { seat, name });
        Ok(Reveal::Nothing)
    }

    fn say(&mut self, seat: Seat, text: &str) -> Result<Reveal, Refusal> {
        check_text(text)?;
        self.floor.speak(&seat, Message::Speech(text.trim().to_owned()))?;
        if self.step() != Step::Conference {
            self.end_speech(seat);
        }
        Ok(Reveal::Nothing)
    }

    fn vote(&mut self, seat: Seat, candidate: Seat) -> Result<Reveal, Refusal> {
        let ballot = self.ballot.as_mut().ok_or(Refusal::NoVote(seat))?;
        ballot.cast(&seat, Choice::For(candidate))?;
        let Some(complete) = self.ballot.take_if(|ballot| ballot.is_complete()) else {
            return Ok(Reveal::Nothing);
        };
        self.count(complete);
        Ok(Reveal::Secret)
    }

    fn guess(&mut self, seat: Seat, word: &str) -> Result<Reveal, Refusal> {
        self.guesser_at(seat)?;
        check_text(word)?;
        self.guesser = Some(Guesser { seat, has_begun: true });
        self.guesses -= 1;
        let is_right = is_same_word(word, &self.setup.civilians_word);
        self.announce(Message::Guessed { seat, word: word.trim().to_owned(), is_right });
        if is_right {
            self.end(Ending::WordGuessed);
        } else if self.guesses == 0 {
            self.end_round();
        }
        Ok(Reveal::Secret)
    }

    fn pass(&mut self, seat: Seat) -> Result<Reveal, Refusal> {
        self.check_pass(seat)?;
        self.announce(Message::Passed { seat, guesses: self.guesses });
        self.end_round();
        Ok(Reveal::Nothing)
    }

    fn check_pass(&self, seat: Seat) -> Result<(), Refusal> {
        let guesser = self.guesser_at(seat)?;
        if self.living_ghosts() == 0 {
            Err(Refusal::LastGhost)
        } else if guesser.has_begun {
            Err(Refusal::BegunGuessing)
        } else {
            Ok(())
        }
    }

    fn guesser_at(&self, seat: Seat) -> Result<Guesser, Refusal> {
        self.guesser.filter(|guesser| guesser.seat == seat).ok_or(Refusal::NoGuess(seat))
    }

    fn check_name(&self, name: &str) -> Result<(), Refusal> {
        check_name(name, self.names.iter().flatten())
    }

    fn is_ghost(&self, seat: Seat) -> bool {
        self.setup.roles.get(seat.index()) == Some(&Role::Ghost)
    }

    fn living_ghosts(&self) -> usize {
        self.phases.table().iter().filter(|&&seat| self.is_ghost(seat)).count()
    }

    fn announce(&mut self, message: Message) {
        self.floor.announce(Audience::Everyone, message);
    }

    fn lines_since(&self, start: usize) -> Vec<Line<Seat, Message>> {
        self.lines(start..self.transcript().len())
    }

    /// Reads from the back, so that a long conference is never walked through.
    fn lines(&self, range: Range<usize>) -> Vec<Line<Seat, Message>> {
        let newest_first = self.transcript().iter().take(range.end).rev().take(range.len());
        let mut lines: Vec<_> = newest_first.map(Line::cloned).collect();
        lines.reverse();
        lines
    }

    /// Every text cannot be listed, so each move that takes text has one sample.
    fn sample_moves(&self, seat: Seat) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.names.get(seat.index()) == Some(&None) {
            let mut names = (1..=MAX_PLAYERS).map(|number| format!("Player {number}"));
            moves.extend(names.find(|name| self.check_name(name).is_ok()).map(Move::Sit));
        } else if self.step() == Step::Seating && seat == Seat(1) {
            // If every seat offered to leave, random play would seldom reach the deal.
            moves.push(Move::Leave);
        }
        moves.extend(self.floor.check(&seat).ok().map(|()| Move::Say("Hmm".to_owned())));
        moves.extend(self.candidates_for(seat).into_iter().map(Move::Vote));
        moves.extend(self.guesser_at(seat).ok().map(|_| Move::Guess("something".to_owned())));
        moves.extend(self.check_pass(seat).ok().map(|()| Move::Pass));
        moves
    }
}

impl Playable for Game {
    type Action = Action;
    /// Each new line of the transcript, private ones included: these are for the host.
    type Event = Line<Seat, Message>;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        let of = |seat| self.sample_moves(seat).into_iter().map(move |does| Action { seat, does });
        self.setup.seats().flat_map(of).collect()
    }

    fn apply(
        &mut self,
        action: &Action,
        on_event: impl FnMut(Self::Event),
    ) -> Result<Reveal, Refusal> {
        let old_lines = self.transcript().len();
        let reveal = self.play(action)?;
        self.give_floor();
        self.history.push(action.clone());
        self.lines_since(old_lines).into_iter().for_each(on_event);
        Ok(reveal)
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }
}
