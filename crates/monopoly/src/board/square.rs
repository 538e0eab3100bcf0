//! The squares of a board, and the deeds that some of them carry.

use crate::{DeckId, GroupId, Money, NoEffect, Reply};

/// The building level of a hotel. Levels 1 to 4 are that many houses.
pub const HOTEL: u8 = 5;

/// One square of a board.
#[doc(alias = "Box")]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Square<E = NoEffect> {
    /// What players call it.
    pub name: String,
    /// What landing on it does.
    pub kind: SquareKind<E>,
}

impl<E> Square<E> {
    /// A square of any kind.
    pub fn new(name: impl Into<String>, kind: SquareKind<E>) -> Self {
        Self { name: name.into(), kind }
    }

    /// A square that can be bought for `price`.
    pub fn for_sale(name: impl Into<String>, price: Money, kind: DeedKind) -> Self {
        Self::new(name, SquareKind::Deed(Deed { price, kind }))
    }

    /// The square's deed, if it can be bought.
    #[inline]
    pub fn deed(&self) -> Option<&Deed> {
        match &self.kind {
            SquareKind::Deed(deed) => Some(deed),
            _ => None,
        }
    }
}

impl Square {
    /// The same square, for a board that has custom effects.
    pub fn widen<E>(self) -> Square<E> {
        let kind = match self.kind {
            SquareKind::Go => SquareKind::Go,
            SquareKind::Deed(deed) => SquareKind::Deed(deed),
            SquareKind::Tax(amount) => SquareKind::Tax(amount),
            SquareKind::Draw(deck) => SquareKind::Draw(deck),
            SquareKind::Jail => SquareKind::Jail,
            SquareKind::GoToJail => SquareKind::GoToJail,
            SquareKind::FreeParking => SquareKind::FreeParking,
            SquareKind::Ask(replies) => SquareKind::Ask(replies),
        };
        Square { name: self.name, kind }
    }
}

/// What landing on a square does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[repr(u8)]
pub enum SquareKind<E = NoEffect> {
    /// The first square, and only that. Reaching or passing it pays the salary.
    Go,
    /// It is offered for sale, or its owner is paid rent.
    Deed(Deed),
    /// The player pays this much.
    Tax(Money),
    /// The player draws from this deck: Chance or Community Chest.
    Draw(DeckId),
    /// Where prisoners stay; anyone else is visiting. A board has at most one.
    Jail,
    /// The player goes to jail, with no salary.
    GoToJail,
    /// The player takes the pot, if there is one.
    FreeParking,
    /// Whatever your own [`Effect`](crate::Effect) says.
    Custom(E),
    /// The player chooses one of these. If there is only one, it is taken without asking.
    Ask(Vec<Reply>),
}

/// The terms on which a square is owned.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Deed {
    /// What the bank asks for it.
    pub price: Money,
    /// How its rent is calculated.
    pub kind: DeedKind,
}

impl Deed {
    /// What mortgaging it raises: half the price, rounded down.
    #[inline]
    pub fn mortgage(&self) -> Money {
        self.price / 2
    }

    /// The interest on its mortgage: a tenth, rounded up.
    #[inline]
    pub fn interest(&self) -> Money {
        self.mortgage().div_ceil(10)
    }

    /// Its colour group, if it is a street.
    #[inline]
    pub fn group(&self) -> Option<GroupId> {
        match self.kind {
            DeedKind::Street { group, .. } => Some(group),
            _ => None,
        }
    }

    /// What each level of building costs, if it is a street.
    #[inline]
    pub fn house_cost(&self) -> Option<Money> {
        match self.kind {
            DeedKind::Street { house_cost, .. } => Some(house_cost),
            _ => None,
        }
    }

    /// What the bank pays for each level that is sold back.
    #[inline]
    pub fn house_refund(&self) -> Money {
        self.house_cost().unwrap_or(0) / 2
    }

    /// Its rent when unmortgaged; for a utility, the number that multiplies the throw.
    ///
    /// `level` is its building level. Its owner has `owned` of the `group_size` deeds in
    /// [its group](crate::Board::group_of), this one included.
    #[inline]
    pub fn rent(&self, level: u8, owned: usize, group_size: usize) -> Money {
        let rung = |ladder: &[Money], rung| ladder.get(rung).or(ladder.last()).map_or(0, |&r| r);
        match &self.kind {
            DeedKind::Street { rents, .. } if level == 0 && owned == group_size => {
                rents[0].saturating_mul(2)
            }
            DeedKind::Street { rents, .. } => rung(rents, level.into()),
            DeedKind::Railroad { rents: ladder } | DeedKind::Utility { multipliers: ladder } => {
                rung(ladder, owned.saturating_sub(1))
            }
            DeedKind::Flat { rent } => *rent,
        }
    }
}

/// How a deed's rent is calculated.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[repr(u8)]
pub enum DeedKind {
    /// By its buildings. Owning the whole group doubles the rent of an unbuilt street.
    Street {
        /// Its colour group.
        group: GroupId,
        /// What each house costs, and the hotel.
        house_cost: Money,
        /// The rent with no houses, with one to four, and with a hotel.
        rents: [Money; 6],
    },
    /// By how many railroads its owner has.
    Railroad {
        /// The rent with one, with two and so on. The last is used for any more.
        rents: Vec<Money>,
    },
    /// By the throw, and how many utilities its owner has.
    Utility {
        /// The throw's multiplier with one, two or more owned. The last is used for any more.
        multipliers: Vec<Money>,
    },
    /// Always the same, as for the simple game's streets, stations and parking.
    Flat {
        /// The rent.
        rent: Money,
    },
}
