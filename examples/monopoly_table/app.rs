//! A table, and what the people at it have open.

use std::cmp::Ordering;
use std::time::Duration;

use game_patterns::monopoly::bots::AnyBot;
use game_patterns::monopoly::{Action, Auction, Decision, Money, Offer, Refusal, Seat, SquareId};
use game_patterns::replay::{Reveal, SeekRefusal};
use samples::plain;

use crate::hint;
use crate::save_file::SaveFile;
use crate::table::Table;
use crate::thought::Thought;
use crate::trade::Draft;
use crate::words;

const MILLISECONDS_A_MOVE: [u64; 6] = [2000, 1000, 600, 250, 80, 5];
/// How often to look whether a search has finished.
const THOUGHT_CHECK: Duration = Duration::from_millis(20);
/// What a bid goes up by, unless another is typed.
pub const RAISE: Money = 10;

/// What the keys act on. Bots move only during `Play`.
#[derive(Clone, Copy)]
pub enum Mode {
    Play,
    Browse(SquareId),
    Deeds { owner: Seat, row: usize },
    Trade(Draft),
    Log { back: usize },
    Help,
    Quitting,
    Quit,
}

/// An answer to the last key.
pub enum Notice {
    Done(String),
    /// It is about the present decider, so it is removed when another player must decide.
    Refused(String),
    /// A save failed. It stays until the next key, whatever the bots do.
    Failed(String),
}

pub struct App {
    pub table: Table,
    pub file: SaveFile,
    pub mode: Mode,
    pub notice: Option<Notice>,
    pub typed_bid: Option<Money>,
    /// The row that is marked among a question's replies.
    pub reply_row: usize,
    pub paused: bool,
    /// Whether there are moves that the file lacks.
    pub unsaved: bool,
    /// The trade just proposed, kept so that a rejected offer can be improved.
    last_draft: Option<Draft>,
    /// A search for a bot's move, or for a person's hint.
    thought: Option<Thought>,
    speed: usize,
}

impl App {
    pub fn new(table: Table, file: SaveFile) -> Self {
        let lost = "The saved moves do not lead to this game, so its undo history was dropped.";
        Self {
            notice: table.lost_history.then(|| Notice::Done(lost.into())),
            table,
            file,
            mode: Mode::Play,
            typed_bid: None,
            reply_row: 0,
            paused: false,
            unsaved: false,
            last_draft: None,
            thought: None,
            speed: 2,
        }
    }

    pub fn pace(&self) -> Option<Duration> {
        if self.thought.is_some() && matches!(self.mode, Mode::Play) {
            return Some(THOUGHT_CHECK);
        }
        let game = self.table.game();
        self.table
            .bot(game.decider()?)
            .filter(|_| matches!(self.mode, Mode::Play) && !self.paused)?;
        let hurry = if matches!(game.decision(), Decision::Auction(_)) { 4 } else { 1 };
        Some(Duration::from_millis(MILLISECONDS_A_MOVE[self.speed]) / hurry)
    }

    pub fn change_speed(&mut self, by: isize) {
        let speeds = MILLISECONDS_A_MOVE.len();
        self.speed = self.speed.saturating_add_signed(by).min(speeds - 1);
        self.tell(format!("The bots play at speed {} of {speeds}.", self.speed + 1));
    }

    /// Lets time pass: a bot moves, or a search is checked.
    pub fn step(&mut self) {
        if self.thought.is_none() {
            return self.follow_advice();
        }
        match self.thought.take_if(|thought| thought.is_finished()).and_then(Thought::action) {
            Some(action) if self.table.person_to_move().is_some() => {
                self.tell(hint::explain(&self.table, action));
            }
            Some(action) => self.apply(action),
            None => {}
        }
    }

    /// Lets a bot make the next move, for any player.
    pub fn follow_advice(&mut self) {
        let bot = self.table.game().decider().and_then(|seat| self.table.bot(seat));
        if bot == Some(AnyBot::Search) {
            self.think();
        } else if let Some(action) = self.table.advice() {
            self.apply(action);
        }
    }

    pub fn ask_for_hint(&mut self) {
        if self.table.person_to_move().is_none() {
            return self.refuse("A hint is for your own move.");
        }
        self.tell("Thinking…");
        self.think();
    }

    fn think(&mut self) {
        self.thought.get_or_insert_with(|| Thought::start(&self.table));
    }

    /// Takes the reply in this row of a question, if there is one.
    pub fn reply(&mut self, row: usize) {
        let chosen = self.table.view().replies().nth(row).map(|(number, _)| number);
        match chosen {
            Some(number) => self.act(Action::Choose(number)),
            None => self.refuse("There is no reply with that number."),
        }
    }

    /// Makes a person's move, or says why not.
    pub fn act(&mut self, action: Action) {
        match self.table.game().decider() {
            Some(seat) if self.table.bot(seat).is_some() => {
                self.refuse(format!("Not now: it is {}'s move.", self.table.name(seat)));
            }
            _ => self.apply(action),
        }
    }

    fn apply(&mut self, action: Action) {
        let (decision, decider) = (*self.table.game().decision(), self.table.game().decider());
        let was_in_debt = matches!(decision, Decision::Debt(_));
        if let Err(refusal) = self.table.apply(action) {
            return self.explain(refusal);
        }
        self.note_change();
        if self.table.game().decider() != decider {
            self.notice.take_if(|notice| matches!(notice, Notice::Refused(_)));
        }
        self.last_draft = match (self.mode, action) {
            (Mode::Trade(draft), Action::Propose(_)) => Some(draft),
            (_, Action::Reject) => self.last_draft,
            _ => None,
        };
        if let (Decision::Offer(offer), Action::Reject) = (decision, action) {
            self.name_price(&offer);
        }
        let debt_paid = was_in_debt && !matches!(self.table.game().decision(), Decision::Debt(_));
        let person = self.table.person_to_move();
        if debt_paid || !matches!(self.mode, Mode::Deeds { owner, .. } if person == Some(owner)) {
            self.mode = Mode::Play;
        }
    }

    /// Forgets whatever was about the last position.
    fn note_change(&mut self) {
        (self.unsaved, self.typed_bid, self.reply_row, self.thought) = (true, None, 0, None);
    }

    /// Asks a bot that rejected a person's offer what it would accept, and drafts that trade.
    fn name_price(&mut self, &Offer { proposer, trade, .. }: &Offer) {
        let (table, view) = (&self.table, self.table.view());
        let (None, Some(bot)) = (table.bot(proposer), table.bot(trade.partner)) else { return };
        let name = table.name(trade.partner);
        let text = match bot.counter_offer(view, proposer, &trade) {
            Some(price) => {
                self.last_draft =
                    Some(Draft { trade: price, ..Draft::new(proposer, trade.partner) });
                let (paid, received) = (price.give.cash, price.take.cash);
                let sum = words::money(view, paid.abs_diff(received));
                let terms = match paid.cmp(&received) {
                    Ordering::Greater => format!("would accept if you pay {sum} in all"),
                    Ordering::Less => format!("would pay you at most {sum}"),
                    Ordering::Equal => "would accept with no cash on either side".into(),
                };
                format!("{name} {terms}. t opens that trade.")
            }
            None if matches!(bot, AnyBot::Search | AnyBot::Random) => {
                format!("{name} has no fixed price.")
            }
            None => format!("{name} would not accept for all your cash. Try adding a deed."),
        };
        self.tell(text);
    }

    /// The bid that the person is about to make.
    pub fn bid(&self, auction: &Auction) -> Money {
        let view = self.table.view();
        let most = view.decider().map_or(0, |seat| view.spendable(seat));
        self.typed_bid.unwrap_or((auction.highest + RAISE).min(most).max(auction.highest + 1))
    }

    /// The person who is most likely to be at the keyboard.
    pub fn viewer(&self) -> Seat {
        let table = &self.table;
        let person = table.person_to_move().or(table
            .view()
            .living()
            .iter()
            .find(|&seat| table.bot(seat).is_none()));
        person.unwrap_or(table.view().turn())
    }

    /// The square that the board highlights.
    pub fn focus(&self) -> SquareId {
        let view = self.table.view();
        match (self.mode, *view.decision()) {
            (Mode::Browse(square), _) | (_, Decision::Buy(square)) => square,
            (_, Decision::Auction(auction)) => auction.square,
            _ => view.player(view.turn()).map_or(SquareId::GO, |player| player.square()),
        }
    }

    /// A blank trade, unless the game would refuse the person any trade at all.
    pub fn blank_trade(&self) -> Result<Draft, Refusal> {
        let (seat, view) = (self.viewer(), self.table.view());
        let draft = Draft::new(seat, view.living().iter().find(|&s| s != seat).unwrap_or(seat));
        match view.check(&Action::Propose(draft.trade)) {
            Ok(()) | Err(Refusal::EmptyTrade) => Ok(draft),
            Err(refusal) => Err(refusal),
        }
    }

    pub fn open_trade(&mut self) {
        match (self.table.person_to_move(), self.table.game().decision(), self.blank_trade()) {
            (None, ..) => self.refuse("You can trade only when it is your move."),
            (_, Decision::Offer(offer), _) => self.mode = Mode::Trade(Draft::answering(offer)),
            (_, _, Ok(blank)) => self.mode = Mode::Trade(self.last_draft.unwrap_or(blank)),
            (_, _, Err(refusal)) => self.explain(refusal),
        }
    }

    pub fn undo(&mut self) {
        let undone = self.table.undo();
        self.after_seek(undone.map(|reveal| match reveal {
            Reveal::Secret => "Undone. The same dice and cards will come again. r redoes it.",
            Reveal::Nothing => "Undone. r redoes it.",
        }));
    }

    pub fn redo(&mut self) {
        let redone = self.table.redo();
        self.after_seek(redone.map(|()| "Redone."));
    }

    fn after_seek(&mut self, result: Result<&str, SeekRefusal>) {
        match result {
            Ok(done) => {
                self.note_change();
                (self.mode, self.last_draft) = (Mode::Play, None);
                self.tell(done);
            }
            Err(SeekRefusal::Revealed { .. }) => {
                self.refuse("In this game nobody may undo past a throw or a card.");
            }
            Err(refusal) => self.refuse(words::sentence(&refusal.to_string())),
        }
    }

    pub fn save(&mut self) {
        match self.file.write(&self.table) {
            Ok(()) => {
                self.unsaved = false;
                self.tell(format!("Saved to {}", self.file.path.display()));
            }
            Err(error) => self.notice = Some(Notice::Failed(plain(&format!("Not saved: {error}")))),
        }
    }

    /// Whether leaving now would lose anything.
    pub fn is_worth_saving(&self) -> bool {
        self.unsaved && !self.table.game().is_over()
    }

    pub fn tell(&mut self, text: impl AsRef<str>) {
        self.notice = Some(Notice::Done(plain(text.as_ref())));
    }

    pub fn refuse(&mut self, text: impl AsRef<str>) {
        self.notice = Some(Notice::Refused(plain(text.as_ref())));
    }

    fn explain(&mut self, refusal: Refusal) {
        self.refuse(words::refusal(&self.table, refusal));
    }
}
