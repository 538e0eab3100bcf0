//! An opponent: the search thinks a slice at a time, so the page can draw between the slices.

use game_patterns::bots::{LearnedRollouts, Playable, Rating, Search, Thinking, Viewpoint};
use game_patterns::chance::Generator;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::connect_four::{COLUMNS, Column, ConnectFour, ROWS};
use crate::{Fallible, Figure};

const SIMULATIONS: u32 = 3_000;
const SLICE: u32 = 50;
const BOT: usize = 1;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Command {
    Drop(Column),
    Think,
}

pub(crate) struct Opponent {
    game: ConnectFour,
    thinking: Option<Thinking<ConnectFour, LearnedRollouts<Column>>>,
    /// Of the search in progress, or else of the last search.
    ratings: Vec<Rating<Column>>,
    simulations: u32,
    rng: Generator,
    news: String,
}

impl Opponent {
    pub(crate) fn new() -> Self {
        Self {
            game: ConnectFour::new(),
            thinking: None,
            ratings: Vec::new(),
            simulations: 0,
            rng: Generator::new(1),
            news: "You are X. Choose a column.".into(),
        }
    }

    fn drop_disc(&mut self, column: Column) -> Fallible {
        if self.thinking.is_some() {
            return Err("it is the bot's turn".into());
        }
        self.game.apply(&column, |()| {})?;
        self.news = format!("You play {column}.{}", self.ending().unwrap_or(" The bot thinks."));
        (self.ratings, self.simulations) = (Vec::new(), 0);
        if !self.game.is_over() {
            let viewpoint = Viewpoint::new(&self.game, BOT);
            self.thinking = Some(Search::learning(SIMULATIONS).start(&viewpoint, &mut self.rng)?);
        }
        Ok(())
    }

    fn think(&mut self) -> Fallible {
        let Some(thinking) = &mut self.thinking else { return Ok(()) };
        thinking.think(SLICE)?;
        (self.ratings, self.simulations) = (thinking.ratings(), thinking.simulations());
        if thinking.is_done() {
            let column = thinking.best();
            self.thinking = None;
            self.game.apply(&column, |()| {})?;
            self.news =
                format!("The bot plays {column}.{}", self.ending().unwrap_or(" Your turn."));
        }
        Ok(())
    }

    fn ending(&self) -> Option<&'static str> {
        self.game.is_over().then(|| match self.game.winner() {
            Some(BOT) => " The bot wins.",
            Some(_) => " You win.",
            None => " It is a draw.",
        })
    }
}

impl Figure for Opponent {
    fn apply(&mut self, command: Value) -> Fallible {
        match serde_json::from_value(command)? {
            Command::Drop(column) => self.drop_disc(column),
            Command::Think => self.think(),
        }
    }

    fn view(&self) -> Value {
        let columns = (1..=COLUMNS).map(Column).map(|column| {
            let rating = self.ratings.iter().find(|rating| rating.action == column);
            json!({
                "number": column,
                "discs": Vec::from_iter((0..ROWS).map(|row| self.game.disc(column, row))),
                "visits": rating.map_or(0, |rating| rating.visits),
                "value": rating.and_then(|rating| rating.value),
                "proven": rating.and_then(|rating| rating.proven).map(|it| format!("{it:?}")),
            })
        });
        json!({
            "columns": Vec::from_iter(columns),
            "best": self.ratings.first().map(|rating| rating.action),
            "simulations": self.simulations,
            "is_thinking": self.thinking.is_some(),
            "news": self.news,
        })
    }
}
