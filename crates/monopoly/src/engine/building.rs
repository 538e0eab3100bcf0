//! Houses and hotels: building evenly, selling evenly, and the bank's limited supply.

use super::Engine;
use crate::chance::RandomSource;
use crate::refusal::{Allowed, ensure};
use crate::{Deed, Effect, Event, HOTEL, Money, Reason, Refusal, Seat, SquareId, View};

/// The houses that a hotel replaces.
const FULL_STREET: u8 = HOTEL - 1;

impl<E> View<E> {
    #[inline]
    pub(crate) fn house_cost(&self, street: SquareId) -> Money {
        self.board.deed(street).and_then(Deed::house_cost).unwrap_or(0)
    }

    #[inline]
    pub(super) fn house_refund(&self, street: SquareId) -> Money {
        self.board.deed(street).map_or(0, Deed::house_refund)
    }

    #[inline]
    pub(super) fn check_build(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.rules.building, Refusal::NoBuilding);
        self.check_may_invest()?;
        self.check_owns(seat, square)?;
        ensure!(self.building_sites().contains(square), self.why_not_a_site(square));
        let (left, sold_out) = match self.level(square) {
            FULL_STREET => (self.hotels_left(), Refusal::NoHotelsLeft),
            _ => (self.houses_left(), Refusal::NoHousesLeft),
        };
        ensure!(left != Some(0), sold_out);
        self.check_afford(seat, self.house_cost(square))
    }

    #[cold]
    fn why_not_a_site(&self, street: SquareId) -> Refusal {
        if !self.board.streets().contains(street) {
            Refusal::NotAStreet(street)
        } else if !self.whole_groups().contains(street) {
            Refusal::GroupIncomplete(street)
        } else if let Some(mortgaged) = (self.board.group_of(street) & self.mortgaged()).first() {
            Refusal::Mortgaged(mortgaged)
        } else if self.level(street) == HOTEL {
            Refusal::FullyBuilt(street)
        } else {
            Refusal::Uneven(street)
        }
    }

    pub(super) fn check_sell(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.rules.building, Refusal::NoBuilding);
        self.check_may_raise_cash()?;
        self.check_owns(seat, square)?;
        let level = self.level(square);
        ensure!(level > 0, Refusal::NothingBuilt(square));
        let taller = self.board.group_of(square) & self.streets_at(level + 1);
        ensure!(taller.is_empty() || !self.rules.even_building, Refusal::Uneven(square));
        Ok(())
    }
}

impl<E: Effect, R: RandomSource, F: FnMut(Event)> Engine<'_, E, R, F> {
    pub(super) fn build(&mut self, seat: Seat, square: SquareId) {
        let level = self.view.level(square) + 1;
        let cost = self.view.house_cost(square);
        self.view.set_level(square, level);
        self.emit(Event::Built { seat, square, level });
        self.spend(seat, cost, Reason::Building(square));
        self.ask_again(seat);
    }

    pub(super) fn sell(&mut self, seat: Seat, square: SquareId) {
        let level = self.view.level(square);
        match self.view.houses_left() {
            Some(houses) if level == HOTEL && houses < FULL_STREET.into() => {
                self.break_hotel_in_shortage(seat, square, houses);
            }
            _ => self.sell_down_to(seat, square, level - 1),
        }
        self.ask_again(seat);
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
        let mut houses = in_bank + self.view.houses_on(others);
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
        let levels = self.view.level(square) - level;
        if levels > 0 {
            let refund = self.view.house_refund(square);
            self.view.set_level(square, level);
            self.emit(Event::Sold { seat, square, level });
            self.grant(seat, Money::from(levels) * refund, Reason::Building(square));
        }
    }
}
