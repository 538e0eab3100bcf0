//! Who owns what, and the facts that follow from it.
//!
//! Deeds change far less often than they are looked at. So rents and the sets below are worked out
//! when something changes, by the three `set_` methods, which are the only way to change a title.

use crate::refusal::ensure;
use crate::{Deed, DeedKind, HOTEL, Money, Refusal, Seat, SquareId, SquareSet, View};

/// The state of one square's deed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// The houses standing on it, of which a hotel has none.
    #[inline]
    pub(crate) fn houses(&self) -> u16 {
        (self.level % HOTEL).into()
    }

    #[inline]
    pub(crate) fn hotels(&self) -> u16 {
        (self.level / HOTEL).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Titles {
    by_square: Vec<Title>,
    owned: SquareSet,
    mortgaged: SquareSet,
    whole: SquareSet,
    split: SquareSet,
    built: SquareSet,
    sites: SquareSet,
    pub houses: u16,
    pub hotels: u16,
}

impl Titles {
    pub(crate) fn new(squares: usize) -> Self {
        Self { by_square: vec![Title::default(); squares], ..Self::default() }
    }
}

/// Puts `squares` into `set`, or takes them out.
#[inline]
fn mark(set: &mut SquareSet, squares: SquareSet, included: bool) {
    *set = if included { *set | squares } else { *set - squares };
}

impl<E> View<E> {
    /// The state of a square's deed. A square without one reads as unowned.
    #[inline]
    pub fn title(&self, square: SquareId) -> Title {
        self.titles.by_square.get(square.index()).copied().unwrap_or_default()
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

    /// The deed to `square`, if `seat` owns it.
    #[inline]
    pub(crate) fn owned_deed(&self, seat: Seat, square: SquareId) -> Result<&Deed, Refusal> {
        let refusal = || Refusal::NotOwner { seat, square };
        ensure!(self.title(square).owner == Some(seat), refusal());
        self.board.deed(square).ok_or_else(refusal)
    }

    /// Adds up something that each of these squares' deeds has.
    #[inline]
    pub(crate) fn sum_over(&self, squares: SquareSet, amount: impl Fn(&Deed) -> Money) -> Money {
        squares.iter().filter_map(|square| self.board.deed(square)).map(amount).sum()
    }

    /// Gives a deed to a player, or back to the bank. Its group must have no buildings.
    pub(crate) fn set_owner(&mut self, square: SquareId, owner: Option<Seat>) {
        let title = &mut self.titles.by_square[square.index()];
        title.rent = 0;
        if let Some(previous) = std::mem::replace(&mut title.owner, owner) {
            self.players[previous.index()].deeds.remove(square);
            self.titles.owned.remove(square);
        }
        if let Some(owner) = owner {
            self.players[owner.index()].deeds.insert(square);
            self.titles.owned.insert(square);
        }
        self.review_owners(square);
    }

    pub(crate) fn set_mortgaged(&mut self, square: SquareId, mortgaged: bool) {
        self.titles.by_square[square.index()].mortgaged = mortgaged;
        if mortgaged {
            self.titles.mortgaged.insert(square);
        } else {
            self.titles.mortgaged.remove(square);
        }
        if self.titles.whole.contains(square) {
            self.review_buildings(square);
        }
    }

    /// Sets the level of a street in a whole group.
    pub(crate) fn set_level(&mut self, square: SquareId, level: u8) {
        let before = self.title(square);
        let rent = self.board.deed(square).map_or(0, |deed| deed.rent(level, 1, 1));
        let after = Title { level, rent, ..before };
        self.titles.by_square[square.index()] = after;
        self.titles.houses = self.titles.houses - before.houses() + after.houses();
        self.titles.hotels = self.titles.hotels - before.hotels() + after.hotels();
        self.review_buildings(square);
    }

    /// Works out the rents of `square`'s group again, and whether it is whole or split.
    fn review_owners(&mut self, square: SquareId) {
        let group = self.board.group_of(square);
        let mut counts = [0_u8; crate::MAX_PLAYERS as usize];
        let mut size = 0;
        for member in group {
            size += 1;
            if let Some(owner) = self.title(member).owner {
                counts[owner.index()] += 1;
            }
        }
        let mut whole = false;
        for member in group & self.titles.owned {
            let title = &mut self.titles.by_square[member.index()];
            if let (Some(owner), Some(deed)) = (title.owner, self.board.deed(member)) {
                let owned = counts[owner.index()].into();
                title.rent = deed.rent(0, owned, size);
                whole = owned == size;
            }
        }
        if let Some(Deed { kind: DeedKind::Street { .. }, .. }) = self.board.deed(square) {
            let all_sold = (group - self.titles.owned).is_empty();
            mark(&mut self.titles.whole, group, whole);
            mark(&mut self.titles.split, group, all_sold && !whole);
            let open = whole && self.is_open_for_building(group);
            mark(&mut self.titles.sites, group, open);
        }
    }

    /// Works out again whether `square`'s whole group is built on, and where it may grow.
    fn review_buildings(&mut self, square: SquareId) {
        let group = self.board.group_of(square);
        let (lowest, highest) = self.level_range(group);
        mark(&mut self.titles.built, group, highest > 0);
        mark(&mut self.titles.sites, group, false);
        if self.is_open_for_building(group) {
            let ceiling = if self.rules.even_building { HOTEL.min(lowest + 1) } else { HOTEL };
            let sites = group.iter().filter(|&member| self.title(member).level < ceiling).collect();
            mark(&mut self.titles.sites, sites, true);
        }
    }

    fn is_open_for_building(&self, group: SquareSet) -> bool {
        self.rules.building && (group & self.titles.mortgaged).is_empty()
    }

    /// The lowest and the highest level in a group.
    pub(crate) fn level_range(&self, group: SquareSet) -> (u8, u8) {
        let levels = group.iter().map(|member| self.title(member).level);
        levels.fold((HOTEL, 0), |(lowest, highest), level| (lowest.min(level), highest.max(level)))
    }
}
