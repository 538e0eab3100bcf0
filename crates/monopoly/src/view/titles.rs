//! Who owns what, and the facts that follow from it.
//!
//! Deeds change far less often than they are looked at. So the sets and totals here are kept up to
//! date by the three `set_` methods, which are the only way to change a title.

use crate::board::Facts;
use crate::refusal::{Allowed, ensure};
use crate::{HOTEL, MAX_PLAYERS, MAX_SQUARES, Money, Refusal, Seat, SquareId, SquareSet, View};

/// The state of one square's deed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Title {
    pub(crate) owner: Option<Seat>,
    pub(crate) level: u8,
    pub(crate) mortgaged: bool,
    pub(crate) rent: Money,
}

impl Title {
    /// The player who owns it, if any.
    #[inline]
    pub fn owner(&self) -> Option<Seat> {
        self.owner
    }

    /// Its buildings: 0 to 4 houses, or [`HOTEL`].
    #[inline]
    pub fn level(&self) -> u8 {
        self.level
    }

    /// Whether it is mortgaged.
    #[inline]
    pub fn is_mortgaged(&self) -> bool {
        self.mortgaged
    }

    /// What it charges now, which is 0 if it is unowned or mortgaged. For a utility this is the
    /// rent for each pip of the throw.
    #[inline]
    pub fn rent(&self) -> Money {
        if self.mortgaged { 0 } else { self.rent }
    }
}

/// The houses standing at a level; a hotel has none.
#[inline]
fn houses_at(level: u8) -> u16 {
    if level == HOTEL { 0 } else { level.into() }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Titles {
    owners: [Option<Seat>; MAX_SQUARES],
    levels: [u8; MAX_SQUARES],
    /// How many of each group's deeds each seat has, by the group's first square.
    owned_in_group: Vec<[u8; MAX_PLAYERS as usize]>,
    at_level: [SquareSet; HOTEL as usize + 1],
    owned: SquareSet,
    mortgaged: SquareSet,
    whole: SquareSet,
    split: SquareSet,
    built: SquareSet,
    pub sites: SquareSet,
    /// What each seat's buildings would sell for and its unmortgaged deeds would mortgage for.
    pub collateral: [Money; MAX_PLAYERS as usize],
    pub houses: u16,
    pub hotels: u16,
}

impl Titles {
    #[inline]
    pub(crate) fn new(squares: usize, streets: SquareSet) -> Self {
        let none = SquareSet::EMPTY;
        Self {
            owners: [None; MAX_SQUARES],
            levels: [0; MAX_SQUARES],
            owned_in_group: vec![Default::default(); squares],
            at_level: [streets, none, none, none, none, none],
            owned: none,
            mortgaged: none,
            whole: none,
            split: none,
            built: none,
            sites: none,
            collateral: Default::default(),
            houses: 0,
            hotels: 0,
        }
    }
}

/// Puts `squares` into `set`, or takes them out.
#[inline(always)]
fn mark(set: &mut SquareSet, squares: SquareSet, included: bool) {
    *set = (*set - squares) | squares.only_if(included);
}

impl<E> View<E> {
    /// The state of a square's deed. A square without one reads as unowned.
    #[inline]
    pub fn title(&self, square: SquareId) -> Title {
        let (owner, level) = (self.owner(square), self.level(square));
        let rent = owner.map_or(0, |owner| self.rent_for(owner, square));
        Title { owner, level, mortgaged: self.is_mortgaged(square), rent }
    }

    #[inline]
    pub(crate) fn owner(&self, square: SquareId) -> Option<Seat> {
        self.titles.owners[square.index()]
    }

    #[inline]
    pub(crate) fn level(&self, square: SquareId) -> u8 {
        self.titles.levels[square.index()]
    }

    #[inline]
    pub(crate) fn is_mortgaged(&self, square: SquareId) -> bool {
        self.titles.mortgaged.contains(square)
    }

    /// The rent of one of `owner`'s deeds, mortgages aside.
    #[inline]
    pub(crate) fn rent_for(&self, owner: Seat, square: SquareId) -> Money {
        let rents = &self.board.facts(square).rents;
        rents[self.owned_in_group(owner, square) + usize::from(self.level(square))]
    }

    /// How many deeds `seat` has of the group that `square` is in.
    #[inline]
    pub(crate) fn owned_in_group(&self, seat: Seat, square: SquareId) -> usize {
        let counts =
            &self.titles.owned_in_group[usize::from(self.board.facts(square).group_leader)];
        counts[seat.index() % MAX_PLAYERS as usize].into()
    }

    /// The streets that are built to exactly `level`.
    #[inline]
    pub fn streets_at(&self, level: u8) -> SquareSet {
        self.titles.at_level.get(usize::from(level)).copied().unwrap_or_default()
    }

    /// The deeds that the bank still has.
    #[inline]
    pub fn unowned(&self) -> SquareSet {
        self.board.deeds() - self.titles.owned
    }

    /// The mortgaged deeds.
    #[inline]
    pub fn mortgaged(&self) -> SquareSet {
        self.titles.mortgaged
    }

    /// The streets whose whole colour group has one owner.
    #[inline]
    pub fn whole_groups(&self) -> SquareSet {
        self.titles.whole
    }

    /// The streets whose colour group is all sold, but to several players: what trades are for.
    #[inline]
    pub fn split_groups(&self) -> SquareSet {
        self.titles.split
    }

    /// The streets whose colour group has a building, so that they cannot be mortgaged or traded.
    #[inline]
    pub fn built_groups(&self) -> SquareSet {
        self.titles.built
    }

    /// The streets that could go up a level next, given the cash and a building from the bank.
    #[inline]
    pub fn building_sites(&self) -> SquareSet {
        self.titles.sites
    }

    /// How many houses the bank has, or `None` if they are unlimited.
    #[inline]
    pub fn houses_left(&self) -> Option<u16> {
        (!self.rules.unlimited_buildings).then(|| self.rules.houses - self.titles.houses)
    }

    /// How many hotels the bank has, or `None` if they are unlimited.
    #[inline]
    pub fn hotels_left(&self) -> Option<u16> {
        (!self.rules.unlimited_buildings).then(|| self.rules.hotels - self.titles.hotels)
    }

    #[inline]
    pub(crate) fn check_owns(&self, seat: Seat, square: SquareId) -> Allowed {
        ensure!(self.owner(square) == Some(seat), Refusal::NotOwner { seat, square });
        Ok(())
    }

    /// Adds up something that each of these deeds has.
    #[inline]
    pub(crate) fn sum_over(&self, deeds: SquareSet, amount: impl Fn(&Facts) -> Money) -> Money {
        deeds.iter().map(|square| amount(self.board.facts(square))).sum()
    }

    /// What mortgaging a deed would raise: nothing if it is mortgaged, or cannot be.
    #[inline]
    pub(crate) fn loan_on(&self, square: SquareId) -> Money {
        let can_borrow = self.rules.mortgages & !self.is_mortgaged(square);
        self.board.facts(square).mortgage * Money::from(can_borrow)
    }

    /// Gives a deed to a player, or back to the bank. Its group must have no buildings.
    pub(crate) fn set_owner(&mut self, square: SquareId, owner: Option<Seat>) {
        self.board.group_of(square).narrowed(
            #[inline(always)]
            |group| self.set_owner_in(group, square, owner),
        );
    }

    #[inline(always)]
    fn set_owner_in(&mut self, group: SquareSet, square: SquareId, owner: Option<Seat>) {
        let (loan, deed) = (self.loan_on(square), self.board.facts(square));
        let one = group & SquareSet::from_iter([square]);
        let counts = &mut self.titles.owned_in_group[usize::from(deed.group_leader)];
        let mut whole = false;
        if let Some(previous) = std::mem::replace(&mut self.titles.owners[square.index()], owner) {
            counts[previous.index()] -= 1;
            mark(&mut self.players[previous.index()].deeds, one, false);
            self.titles.collateral[previous.index()] -= loan;
            mark(&mut self.titles.owned, one, false);
        }
        if let Some(owner) = owner {
            counts[owner.index()] += 1;
            whole = usize::from(counts[owner.index()]) == deed.group_size;
            mark(&mut self.players[owner.index()].deeds, one, true);
            self.titles.collateral[owner.index()] += loan;
            mark(&mut self.titles.owned, one, true);
        }
        let streets = group & self.board.streets();
        let all_sold = (streets - self.titles.owned).is_empty();
        // While the bank holds part of a group, it is neither whole nor split.
        mark(&mut self.titles.whole, streets, whole);
        mark(&mut self.titles.split, streets, all_sold & !whole);
        self.review_unbuilt(streets);
    }

    /// Mortgages one of `owner`'s deeds, or lifts its mortgage. Its group must have no buildings.
    pub(crate) fn set_mortgaged(&mut self, owner: Seat, square: SquareId, mortgaged: bool) {
        self.titles.collateral[owner.index()] -= self.loan_on(square);
        self.board.group_of(square).narrowed(
            #[inline(always)]
            |group| {
                mark(&mut self.titles.mortgaged, group & SquareSet::from_iter([square]), mortgaged);
                self.review_unbuilt(group);
            },
        );
        self.titles.collateral[owner.index()] += self.loan_on(square);
    }

    /// An unbuilt group is all building sites if it is whole and unmortgaged, and otherwise has none.
    #[inline(always)]
    fn review_unbuilt(&mut self, group: SquareSet) {
        let hindered = (group - self.titles.whole) | (group & self.titles.mortgaged);
        mark(&mut self.titles.sites, group, self.rules.building & hindered.is_empty());
    }

    /// Sets the level of a street in one of `owner`'s whole, unmortgaged groups.
    pub(crate) fn set_level(&mut self, owner: Seat, square: SquareId, level: u8) {
        self.board.group_of(square).narrowed(
            #[inline(always)]
            |group| self.set_level_in(group, owner, square, level),
        );
    }

    #[inline(always)]
    fn set_level_in(&mut self, group: SquareSet, owner: Seat, square: SquareId, level: u8) {
        let house_refund = self.board.facts(square).house_refund;
        let street = group & SquareSet::from_iter([square]);
        let titles = &mut self.titles;
        let before = std::mem::replace(&mut titles.levels[square.index()], level);
        mark(&mut titles.at_level[usize::from(before)], street, false);
        mark(&mut titles.at_level[usize::from(level)], street, true);
        titles.houses = titles.houses - houses_at(before) + houses_at(level);
        titles.hotels = titles.hotels - u16::from(before == HOTEL) + u16::from(level == HOTEL);
        titles.collateral[owner.index()] += house_refund * Money::from(level);
        titles.collateral[owner.index()] -= house_refund * Money::from(before);
        mark(&mut titles.built, group, !(group - titles.at_level[0]).is_empty());

        // In an even group the lowest streets are one level below this one, or else level with it.
        let mut sites = group & titles.at_level[usize::from(level.saturating_sub(1))];
        if !self.rules.even_building {
            sites = group - titles.at_level[usize::from(HOTEL)];
        } else {
            let level_with_it = group & titles.at_level[usize::from(level)];
            sites = sites | level_with_it.only_if(sites.is_empty() & (level < HOTEL));
        }
        titles.sites = (titles.sites - group) | sites;
    }

    /// The houses standing on these streets.
    pub(crate) fn houses_on(&self, streets: SquareSet) -> u16 {
        streets.iter().map(|street| houses_at(self.level(street))).sum()
    }
}
