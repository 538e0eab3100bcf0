//! Checking a position and laying it out on a board.

use std::collections::BTreeSet;

use super::{Holding, PlayerSetup, Position};
use crate::chance::{Deck, Generator, shuffle};
use crate::id::numbered;
use crate::limits::MAX_CARDS;
use crate::refusal::ensure;
use crate::status::STRIKES;
use crate::view::{Counts, Progress, Titles};
use crate::{Board, CardId, CardKind, DeckId, Effect, Free, HOTEL, MAX_MONEY, MAX_PLAYERS};
use crate::{GameError, Player, Prisoner, Rules, Seat, SeatSet, SquareSet, Status, View};

type Checked = Result<(), GameError>;

fn check_seating(rules: &Rules, players: usize) -> Checked {
    if let Some(error) = rules.errors().into_iter().next() {
        return Err(error.into());
    }
    let most = rules.max_players;
    ensure!((2..=most.into()).contains(&players), GameError::PlayerCount { players, most });
    Ok(())
}

impl Position {
    /// Checks everything except whose turn it is, which differs between a new position and a save.
    pub(crate) fn lay_out<E: Effect>(
        &self,
        board: &Board<E>,
        rules: Rules,
    ) -> Result<Box<View<E>>, GameError> {
        check_seating(&rules, self.players.len())?;
        let (round, last) = (self.round, rules.last_round());
        ensure!((1..=last).contains(&round), GameError::Round { round, last });
        let mut view = Box::new(View {
            board: board.clone(),
            rules,
            players: [Player::ABSENT; MAX_PLAYERS as usize],
            seats: self.players.len() as u8,
            living: SeatSet::default(),
            bank: MAX_MONEY.checked_sub(self.pot).ok_or(GameError::TooMuchMoney)?,
            pot: self.pot,
            titles: Titles::new(board.streets()),
            held_cards: Vec::new(),
            progress: Progress::new(self.turn, round),
        });
        self.check_cards(board)?;
        numbered(&self.players)
            .try_for_each(|(seat, setup)| view.seat_player(Seat(seat), setup))?;
        view.held_cards.sort_unstable();
        view.progress.counts.resize(board.counters().len(), Counts::default());
        if rules.lap_before_buying && round == 1 {
            view.progress.on_first_lap = view.living;
        }
        self.holdings.iter().try_for_each(|holding| view.hand_out_deed(holding))?;
        self.holdings.iter().try_for_each(|holding| view.put_up_buildings(holding))?;
        view.check_buildings()?;
        Ok(view)
    }

    fn check_cards<E>(&self, board: &Board<E>) -> Checked {
        let held = self.players.iter().flat_map(|player| &player.jail_cards);
        let cards = held.map(|&id| (id, true)).chain(self.top_cards.iter().map(|&id| (id, false)));
        let mut seen = BTreeSet::new();
        for (id, is_held) in cards {
            let card = board.card(id).ok_or(GameError::UnknownCard(id))?;
            ensure!(
                !is_held || matches!(card.kind, CardKind::JailFree),
                GameError::NotJailFree(id)
            );
            ensure!(seen.insert(id), GameError::DuplicateCard(id));
        }
        Ok(())
    }
}

impl<E> View<E> {
    pub(crate) fn check_can_start(&self) -> Checked {
        ensure!(self.living.len() >= 2, GameError::AlreadyWon);
        ensure!(self.living.contains(self.turn()), GameError::NotPlaying(self.turn()));
        Ok(())
    }

    /// Hands out the deeds that the rules deal at the start, one to each seat in turn.
    pub(crate) fn deal_deeds(&mut self, rng: &mut Generator) {
        if self.rules.dealt_deeds == 0 {
            return;
        }
        let mut deeds = Vec::from(self.board.deeds());
        shuffle(&mut deeds, rng);
        for round in deeds.chunks_exact(self.seats.into()).take(self.rules.dealt_deeds.into()) {
            numbered(round).for_each(|(seat, &deed)| self.set_owner(deed, Some(Seat(seat))));
        }
    }

    fn seat_player(&mut self, seat: Seat, setup: &PlayerSetup) -> Checked {
        let PlayerSetup { cash, square, status, ref jail_cards } = *setup;
        ensure!(self.board.square(square).is_some(), GameError::UnknownSquare(square));
        match status {
            Status::Free(Free { doubles: throws })
            | Status::Prisoner(Prisoner { misses: throws }) => {
                let minimum = self.rules.minimum_cash;
                ensure!(throws < STRIKES, GameError::TooManyThrows(seat));
                ensure!(cash >= minimum, GameError::TooLittleCash { seat, cash, minimum });
                self.living = self.living.with(seat);
            }
            Status::Bankrupt { round } => {
                let last = self.round();
                ensure!((1..=last).contains(&round), GameError::Round { round, last });
                ensure!(cash == 0 && jail_cards.is_empty(), GameError::BankruptWithAssets(seat));
            }
        }
        let player = Player { cash, square, status, deeds: SquareSet::EMPTY };
        let on_jail = self.board.jail() == Some(square);
        ensure!(on_jail || !player.is_prisoner(), GameError::PrisonerOutsideJail(seat));
        self.bank = self.bank.checked_sub(cash).ok_or(GameError::TooMuchMoney)?;
        self.players[seat.index()] = player;
        self.held_cards.extend(jail_cards.iter().map(|&card| (card, seat)));
        Ok(())
    }

    fn hand_out_deed(&mut self, &Holding { square, owner, mortgaged, .. }: &Holding) -> Checked {
        ensure!(self.board.deed(square).is_some(), GameError::NotADeed(square));
        ensure!(self.owner(square).is_none(), GameError::DuplicateDeed(square));
        ensure!(self.living.contains(owner), GameError::NotPlaying(owner));
        ensure!(self.rules.mortgages || !mortgaged, GameError::NoMortgages(square));
        self.set_owner(square, Some(owner));
        self.set_mortgaged(square, mortgaged);
        Ok(())
    }

    fn put_up_buildings(&mut self, &Holding { square, level, .. }: &Holding) -> Checked {
        if level > 0 {
            let unmortgaged = (self.board.group_of(square) & self.mortgaged()).is_empty();
            let allowed =
                self.rules.building && unmortgaged && self.whole_groups().contains(square);
            ensure!(allowed, GameError::CannotBeBuilt(square));
            ensure!(level <= HOTEL, GameError::Level { square, level });
            self.set_level(square, level);
        }
        Ok(())
    }

    fn check_buildings(&self) -> Checked {
        for street in self.built_groups() {
            let towers = |other| self.level(other) > self.level(street) + 1;
            let is_even = !self.board.group_of(street).iter().any(towers);
            ensure!(is_even || !self.rules.even_building, GameError::Uneven(street));
        }
        let (houses, hotels) = (self.titles.houses, self.titles.hotels);
        let supplied = houses <= self.rules.houses && hotels <= self.rules.hotels;
        ensure!(
            supplied || self.rules.unlimited_buildings,
            GameError::TooManyBuildings { houses, hotels }
        );
        Ok(())
    }
}

/// Makes the draw piles: `top_cards` in order, then the other cards that nobody holds, shuffled.
pub(crate) fn deal<E>(view: &View<E>, top_cards: &[CardId], rng: &mut Generator) -> Vec<Deck<u8>> {
    let mut pile = |deck: DeckId, size: usize| {
        let mut cards = Vec::with_capacity(size);
        cards.extend(top_cards.iter().filter(|card| card.deck == deck).map(|card| card.index));
        let stacked = cards.len();
        let mut is_placed = [false; MAX_CARDS];
        let placed = top_cards.iter().chain(view.held_cards.iter().map(|(card, _)| card));
        for card in placed.filter(|card| card.deck == deck) {
            is_placed[usize::from(card.index)] = true;
        }
        cards.extend((0..size).filter(|&index| !is_placed[index]).map(|index| index as u8));
        shuffle(&mut cards[stacked..], rng);
        Deck::new(cards)
    };
    numbered(view.board.decks()).map(|(id, deck)| pile(DeckId(id), deck.cards.len())).collect()
}
