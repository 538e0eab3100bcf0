//! Houses and hotels: building evenly, selling evenly, and the bank's limited supply.

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::{Allowed, ensure};
use crate::{Deed, Effect, Event, HOTEL, Money, Reason, Refusal, Seat, SquareId, View};

/// The houses that a hotel replaces.
const FULL_STREET: u8 = HOTEL - 1;

impl<E> View<E> {
    pub(super) fn check_build(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.rules.building, Refusal::NoBuilding);
        self.check_may_invest()?;
        let Some(cost) = self.owned_deed(seat, square)?.house_cost() else {
            return Err(Refusal::NotAStreet(square));
        };
        ensure!(self.building_sites().contains(square), self.why_not_a_site(square));
        if self.title(square).level == FULL_STREET {
            ensure!(self.hotels_left() != Some(0), Refusal::NoHotelsLeft);
        } else {
            ensure!(self.houses_left() != Some(0), Refusal::NoHousesLeft);
        }
        self.check_afford(seat, cost)
    }

    fn why_not_a_site(&self, street: SquareId) -> Refusal {
        if !self.whole_groups().contains(street) {
            Refusal::GroupIncomplete(street)
        } else if let Some(mortgaged) = (self.board.group_of(street) & self.mortgaged()).first() {
            Refusal::Mortgaged(mortgaged)
        } else if self.title(street).level == HOTEL {
            Refusal::FullyBuilt(street)
        } else {
            Refusal::Uneven(street)
        }
    }

    pub(super) fn check_sell(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.rules.building, Refusal::NoBuilding);
        self.check_may_raise_cash()?;
        self.owned_deed(seat, square)?;
        let level = self.title(square).level;
        ensure!(level > 0, Refusal::NothingBuilt(square));
        let (_, highest) = self.level_range(self.board.group_of(square));
        ensure!(level == highest || !self.rules.even_building, Refusal::Uneven(square));
        Ok(())
    }
}

impl<E: Effect, R: RandomSource + ?Sized, F: FnMut(Event)> Engine<'_, E, R, F> {
    pub(super) fn build(&mut self, seat: Seat, square: SquareId) {
        self.interrupt();
        let level = self.view.title(square).level + 1;
        let cost = self.view.board.deed(square).and_then(Deed::house_cost).unwrap_or(0);
        self.view.set_level(square, level);
        self.emit(Event::Built { seat, square, level });
        self.spend(seat, cost, Reason::Building(square));
    }

    pub(super) fn sell(&mut self, seat: Seat, square: SquareId) {
        self.interrupt();
        let level = self.view.title(square).level;
        match self.view.houses_left() {
            Some(houses) if level == HOTEL && houses < FULL_STREET.into() => {
                self.break_hotel_in_shortage(seat, square, houses);
            }
            _ => self.sell_down_to(seat, square, level - 1),
        }
    }

    /// The bank lacks the four houses that a hotel turns back into. To stay even, the whole group
    /// comes down to share the houses that it has and those that the bank has.
    #[cold]
    fn break_hotel_in_shortage(&mut self, seat: Seat, sold: SquareId, in_bank: u16) {
        if !self.view.rules.even_building {
            return self.sell_down_to(seat, sold, in_bank as u8);
        }
        let mut others = self.view.board.group_of(sold);
        let mut streets = others.len() as u16;
        let standing: u16 = others.iter().map(|street| self.view.title(street).houses()).sum();
        let mut houses = in_bank + standing;
        // Rounding down leaves the odd houses to the last streets, and the sold one goes first.
        others.remove(sold);
        for street in [sold].into_iter().chain(others) {
            let share = houses / streets;
            self.sell_down_to(seat, street, share as u8);
            houses -= share;
            streets -= 1;
        }
    }

    /// Sells a street's levels above `level`, each for half its cost.
    pub(super) fn sell_down_to(&mut self, seat: Seat, square: SquareId, level: u8) {
        let levels = self.view.title(square).level - level;
        if levels > 0 {
            let refund = self.view.board.deed(square).map_or(0, Deed::house_refund);
            self.view.set_level(square, level);
            self.emit(Event::Sold { seat, square, level });
            self.grant(seat, Money::from(levels) * refund, Reason::Building(square));
        }
    }
}
