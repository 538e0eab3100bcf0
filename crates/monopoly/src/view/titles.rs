//! Who owns what, and the facts that follow from it.
//!
//! Deeds are read far more often than they change, so the view caches sets of them. The
//! three `set_` methods are the only way to change a title, and each recalculates the title's group.

use crate::refusal::{Allowed, ensure};
use crate::{HOTEL, MAX_SQUARES, Money, Refusal, Seat, SquareId, SquareSet, View};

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
    /// rent for each point of the throw.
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
    pub levels: [u8; MAX_SQUARES],
    mortgaged: SquareSet,

    // The rest follows from those three.
    owned: SquareSet,
    at_level: [SquareSet; HOTEL as usize + 1],
    whole: SquareSet,
    split: SquareSet,
    built: SquareSet,
    sites: SquareSet,
    pub houses: u16,
    pub hotels: u16,
}

impl Titles {
    /// The titles of a board with these streets, before any is sold.
    pub(crate) fn new(streets: SquareSet) -> Self {
        let none = SquareSet::EMPTY;
        Self {
            owners: [None; MAX_SQUARES],
            levels: [0; MAX_SQUARES],
            mortgaged: none,
            owned: none,
            at_level: [streets, none, none, none, none, none],
            whole: none,
            split: none,
            built: none,
            sites: none,
            houses: 0,
            hotels: 0,
        }
    }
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

    /// The [level](Title::level) of a square, without the rest of its title.
    #[inline]
    pub fn level(&self, square: SquareId) -> u8 {
        self.titles.levels[square.index()]
    }

    #[inline]
    pub(crate) fn is_mortgaged(&self, square: SquareId) -> bool {
        self.titles.mortgaged.contains(square)
    }

    /// The rent of one of `owner`'s deeds, ignoring any mortgage.
    #[inline]
    pub(crate) fn rent_for(&self, owner: Seat, square: SquareId) -> Money {
        let group = self.board.group_of(square);
        let owned = (group & self.deeds(owner)).len();
        self.board.deed(square).map_or(0, |deed| deed.rent(self.level(square), owned, group.len()))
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

    /// The streets whose colour group is all sold, but to several players. Trades can complete them.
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

    /// Gives a deed to a player, or back to the bank. Its group must have no buildings.
    pub(crate) fn set_owner(&mut self, square: SquareId, owner: Option<Seat>) {
        if let Some(previous) = self.owner(square) {
            self.players[previous.index()].deeds.remove(square);
        }
        if let Some(owner) = owner {
            self.players[owner.index()].deeds.insert(square);
        }
        self.titles.owners[square.index()] = owner;
        self.titles.owned.set(square, owner.is_some());
        if self.board.streets().contains(square) {
            self.review_owners(square);
            self.review_buildings(square);
        }
    }

    /// Mortgages a deed, or lifts its mortgage. Its group must have no buildings.
    pub(crate) fn set_mortgaged(&mut self, square: SquareId, mortgaged: bool) {
        self.titles.mortgaged.set(square, mortgaged);
        if self.whole_groups().contains(square) {
            self.review_buildings(square);
        }
    }

    /// Sets the level of a street in a whole, unmortgaged group.
    pub(crate) fn set_level(&mut self, street: SquareId, level: u8) {
        let titles = &mut self.titles;
        let before = std::mem::replace(&mut titles.levels[street.index()], level);
        titles.at_level[usize::from(before)].remove(street);
        titles.at_level[usize::from(level)].insert(street);
        titles.houses = titles.houses - houses_at(before) + houses_at(level);
        titles.hotels = titles.hotels - u16::from(before == HOTEL) + u16::from(level == HOTEL);
        self.review_buildings(street);
    }

    /// Calculates whether a street's colour group is whole or split.
    fn review_owners(&mut self, street: SquareId) {
        let group = self.board.group_of(street);
        let sold = group.is_subset(self.titles.owned);
        let whole = self.owner(street).is_some_and(|owner| group.is_subset(self.deeds(owner)));
        self.titles.whole.set_all(group, whole);
        self.titles.split.set_all(group, sold && !whole);
    }

    /// Calculates whether a street's colour group is built, and where it can grow.
    #[inline]
    fn review_buildings(&mut self, street: SquareId) {
        let group = self.board.group_of(street);
        let whole = self.whole_groups().contains(street);
        let open = whole && self.rules.building && group.is_disjoint(self.mortgaged());
        let sites = if open { self.next_to_build(group) } else { SquareSet::EMPTY };
        self.titles.built.set_all(group, !group.is_subset(self.streets_at(0)));
        self.titles.sites = (self.titles.sites - group) | sites;
    }

    /// A group's streets that have no hotel; under even building, only the lowest of them.
    #[inline]
    fn next_to_build(&self, group: SquareSet) -> SquareSet {
        if !self.rules.even_building {
            return group - self.streets_at(HOTEL);
        }
        let mut levels = (0..HOTEL).map(|level| group & self.streets_at(level));
        levels.find(|streets| !streets.is_empty()).unwrap_or_default()
    }

    /// The houses standing on these streets.
    pub(crate) fn houses_on(&self, streets: SquareSet) -> u16 {
        streets.iter().map(|street| houses_at(self.level(street))).sum()
    }
}
