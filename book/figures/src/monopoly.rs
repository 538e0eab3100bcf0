//! Factory Method and State: a maker builds the board, and a player's status handles each throw.

use game_patterns::chance::{Generator, Scripted, between};
use game_patterns::monopoly::board::{
    BoardMaker, ClassicBoardMaker, DeedKind, SimpleBoardMaker, Square, SquareKind,
};
use game_patterns::monopoly::effect::NoEffect;
use game_patterns::monopoly::position::Position;
use game_patterns::monopoly::status::Status;
use game_patterns::monopoly::{
    Action, Board, Decision, Event, Game, Release, Rules, Seat, SquareId,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Fallible, Figure};

/// A game needs two players. The other one buys nothing, and is not shown.
const READER: Seat = Seat(0);

/// The maker that the chapter writes.
struct Village;

impl BoardMaker for Village {
    type Effect = NoEffect;

    fn name(&self) -> String {
        "Village".into()
    }

    fn size(&self) -> usize {
        12
    }

    fn make_square(&self, id: SquareId) -> Square {
        match id.0 {
            0 => Square::new("Go", SquareKind::Go),
            3 => Square::new("Jail", SquareKind::Jail),
            9 => Square::new("Police", SquareKind::GoToJail),
            n => Square::for_sale(format!("House {n}"), 100, DeedKind::Flat { rent: 60 }),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Maker {
    Simple,
    Classic,
    Village,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Maker(Maker),
    Throw { is_double: bool },
}

pub(crate) struct Walk {
    maker: Maker,
    game: Game,
    dice: Generator,
    news: String,
}

impl Walk {
    pub(crate) fn new() -> Fallible<Self> {
        Self::with_maker(Maker::Classic)
    }

    fn with_maker(maker: Maker) -> Fallible<Self> {
        let board = match maker {
            Maker::Simple => SimpleBoardMaker.make_board(),
            Maker::Classic => ClassicBoardMaker.make_board(),
            Maker::Village => Village.make_board(),
        }?;
        let mut rules = Rules::SIMPLE;
        rules.round_limit = None;
        let position = Position::new(&rules, 2);
        let game = Game::from_position(&board, rules, &position, Generator::new(1))?;
        let news = format!("make_board() made and checked {} squares.", board.squares().len());
        Ok(Self { maker, game, dice: Generator::new(3), news })
    }

    fn throw(&mut self, is_double: bool) -> Fallible {
        let first = between(1, 6, &mut self.dice);
        let offset = if is_double { 0 } else { between(1, 5, &mut self.dice) };
        let faces = [first, (first - 1 + offset) % 6 + 1].map(i32::unsigned_abs);

        let mut events = Vec::new();
        self.game.apply_with(&Action::Throw, &mut Scripted::faces(faces), |it| events.push(it))?;
        let board = self.game.view().board();
        self.news = Vec::from_iter(events.iter().filter_map(|it| sentence(it, board))).join(" ");

        while !(self.game.decider() == Some(READER) && *self.game.decision() == Decision::Throw)
            && let Some(action) = self.game.view().fallback_action()
        {
            self.game.apply(&action, |_| {})?;
        }
        Ok(())
    }
}

fn sentence(event: &Event, board: &Board) -> Option<String> {
    Some(match *event {
        Event::Threw { throw, .. } => format!("You throw {} and {}.", throw.0, throw.1),
        Event::Moved { to, .. } => format!("You move to {}.", board.square(to)?.name),
        Event::Drew { card, .. } => format!("Your card says: {}.", board.card(card)?.text),
        Event::ThirdDouble(_) => "That is your third double.".into(),
        Event::Jailed(_) => "You are a prisoner.".into(),
        Event::StayedInJail(_) => "You stay in jail.".into(),
        Event::Released { by: Release::Double, .. } => "The double frees you.".into(),
        Event::Released { .. } => "That was your third try, so you are free.".into(),
        _ => return None,
    })
}

impl Figure for Walk {
    fn apply(&mut self, command: Value) -> Fallible {
        match serde_json::from_value(command)? {
            Command::Maker(maker) => *self = Self::with_maker(maker)?,
            Command::Throw { is_double } => self.throw(is_double)?,
        }
        Ok(())
    }

    fn view(&self) -> Value {
        let view = self.game.view();
        let squares = view.board().squares().iter().map(|square| {
            let (kind, group) = match &square.kind {
                SquareKind::Go => ("go", None),
                SquareKind::Jail => ("jail", None),
                SquareKind::GoToJail => ("go_to_jail", None),
                SquareKind::Tax(_) => ("tax", None),
                SquareKind::Draw(_) => ("card", None),
                SquareKind::Deed(deed) => ("deed", deed.group().map(|group| group.0)),
                _ => ("other", None),
            };
            json!({ "name": square.name, "kind": kind, "group": group })
        });
        let player = &view.players()[usize::from(READER.0)];
        let place = match view.board().square(player.square()) {
            Some(square) if square.kind != SquareKind::Jail || player.is_prisoner() => &square.name,
            _ => "Only visiting the jail",
        };
        let (state, count) = match player.status() {
            Status::Free(free) => ("Free", format!("doubles: {}", free.doubles)),
            Status::Prisoner(prisoner) => ("Prisoner", format!("misses: {}", prisoner.misses)),
            _ => ("Bankrupt", String::new()),
        };
        json!({
            "makers": [Maker::Simple, Maker::Classic, Maker::Village],
            "maker": self.maker,
            "squares": Vec::from_iter(squares),
            "at": player.square().0,
            "place": place,
            "state": state,
            "count": count,
            "news": self.news,
        })
    }
}
