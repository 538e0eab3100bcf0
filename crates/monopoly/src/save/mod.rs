//! Saving a game or a view.
//!
//! A save is the board, the rules, a [`Position`], how far play has got, and for a game the
//! generator. The first three are checked just as for a new game, and everything derived is
//! calculated again.

mod check;
mod growth;
mod layouts;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use self::check::{LoadError, require};
use self::layouts::SavedProgress;
use crate::chance::Generator;
use crate::id::numbered;
use crate::position::deal;
use crate::{Board, Effect, Game, Holding, PlayerSetup, Position, Rules, Seat, View};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", bound(deserialize = "E: Effect + Deserialize<'de>"))]
struct SavedGame<E> {
    board: Board<E>,
    rules: Rules,
    position: Position,
    progress: SavedProgress,
    generator: Generator,
}

/// Its position lists no cards.
#[derive(Serialize, Deserialize)]
#[serde(rename = "View", bound(deserialize = "E: Effect + Deserialize<'de>"))]
struct SavedView<E> {
    board: Board<E>,
    rules: Rules,
    position: Position,
    progress: SavedProgress,
}

impl<E: Effect + Serialize> Serialize for Game<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedView { board, rules, mut position, progress } = SavedView::of(&self.view);
        position.top_cards.extend(self.cards_in_decks());
        let generator = self.generator.clone();
        SavedGame { board, rules, position, progress, generator }.serialize(serializer)
    }
}

impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for Game<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedGame::deserialize(deserializer)?.load().map_err(D::Error::custom)
    }
}

impl<E: Effect + Serialize> Serialize for View<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedView::of(self).serialize(serializer)
    }
}

impl<'de, E: Effect + Deserialize<'de>> Deserialize<'de> for View<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedView::deserialize(deserializer)?.load().map(|view| *view).map_err(D::Error::custom)
    }
}

impl<E: Effect> SavedGame<E> {
    fn load(self) -> Result<Game<E>, LoadError> {
        let Self { board, rules, position, progress, generator } = self;
        let cards: usize = board.decks().iter().map(|deck| deck.cards.len()).sum();
        let top_cards = position.top_cards.clone();
        let view = SavedView { board, rules, position, progress }.load()?;
        require(top_cards.len() + view.held_cards.len() == cards, "a card is missing")?;
        // Every card has its place, so nothing is left to shuffle.
        let decks = deal(&view, &top_cards, &mut generator.clone());
        Ok(Game { view, decks, generator })
    }
}

impl<E: Effect> SavedView<E> {
    fn of(view: &View<E>) -> Self {
        let players = numbered(view.players()).map(|(seat, player)| PlayerSetup {
            cash: player.cash,
            square: player.square,
            status: player.status,
            jail_cards: view.jail_cards(Seat(seat)).collect(),
        });
        let holdings = view.board.deeds().iter().filter_map(|square| {
            let (level, mortgaged) = (view.level(square), view.is_mortgaged(square));
            Some(Holding { square, owner: view.owner(square)?, level, mortgaged })
        });
        let position = Position {
            players: players.collect(),
            holdings: holdings.collect(),
            top_cards: Vec::new(),
            pot: view.pot,
            turn: view.turn(),
            round: view.round(),
        };
        let progress = SavedProgress(view.progress.clone());
        Self { board: view.board.clone(), rules: view.rules, position, progress }
    }

    fn load(self) -> Result<Box<View<E>>, LoadError> {
        let Self { board, rules, position, progress: SavedProgress(progress) } = self;
        let mut view = position.lay_out(&board, rules)?;
        let agreed = (progress.turn, progress.round) == (position.turn, position.round);
        require(agreed, "it names two different turns or rounds")?;
        view.progress = progress;
        view.check_loaded()?;
        Ok(view)
    }
}
