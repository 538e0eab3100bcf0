//! Starting in the middle of a game, from a position that is checked against the rules.

mod lay_out;

pub(crate) use lay_out::deal;

use crate::{CardId, Money, Rules, Seat, SquareId, Status};

/// Cash, tokens, deeds, buildings and cards, unchecked.
/// [`Game::from_position`](crate::Game::from_position) checks them.
///
/// ```
/// use game_patterns_monopoly::chance::Generator;
/// use game_patterns_monopoly::position::{Holding, Position};
/// use game_patterns_monopoly::{CLASSIC_BOARD, Game, Rules, Seat, SquareId};
///
/// let mut position = Position::new(&Rules::CLASSIC, 2);
/// position.players[0].cash = 40;
/// position.holdings.push(Holding::new(SquareId(37), Seat(1)).with_level(2));
/// position.holdings.push(Holding::new(SquareId(39), Seat(1)).with_level(3));
///
/// let game = Game::from_position(&CLASSIC_BOARD, Rules::CLASSIC, &position, Generator::new(0))?;
/// assert_eq!(game.view().title(SquareId(39)).rent(), 1400);
/// # Ok::<(), game_patterns_monopoly::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Position {
    /// The players, by seat.
    pub players: Vec<PlayerSetup>,
    /// The deeds that players own. The bank has the rest.
    pub holdings: Vec<Holding>,
    /// Cards that lie on top of their decks, in the order in which they will be drawn. The rest are
    /// shuffled below them.
    pub top_cards: Vec<CardId>,
    /// What is in the Free Parking pot.
    pub pot: Money,
    /// Whose turn it is. Rounds are counted from their seat.
    pub turn: Seat,
    /// The round, counted from 1. Under [`Rules::lap_before_buying`], nobody has made their lap in
    /// round 1, and everybody has in a later one.
    pub round: u32,
}

impl Position {
    /// Everyone on Go with the rules' starting cash, the starting pot, and the first seat to throw.
    pub fn new(rules: &Rules, players: u8) -> Self {
        let player = PlayerSetup {
            cash: rules.starting_cash,
            square: SquareId::GO,
            status: Status::FREE,
            jail_cards: Vec::new(),
        };
        Self {
            players: vec![player; players.into()],
            holdings: Vec::new(),
            top_cards: Vec::new(),
            pot: rules.starting_pot,
            turn: Seat(0),
            round: 1,
        }
    }
}

/// One player of a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PlayerSetup {
    /// Their cash.
    pub cash: Money,
    /// Where their token is. A prisoner's is on the jail.
    pub square: SquareId,
    /// Whether they are free, a prisoner or bankrupt. A bankrupt has nothing.
    pub status: Status,
    /// The jail-free cards that they hold.
    pub jail_cards: Vec<CardId>,
}

/// One owned deed of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Holding {
    /// Which deed.
    pub square: SquareId,
    /// Who owns it.
    pub owner: Seat,
    /// Its buildings: 0 to 4 houses, or [`HOTEL`](crate::HOTEL).
    pub level: u8,
    /// Whether it is mortgaged.
    pub mortgaged: bool,
}

impl Holding {
    /// A deed with no buildings and no mortgage.
    pub fn new(square: SquareId, owner: Seat) -> Self {
        Self { square, owner, level: 0, mortgaged: false }
    }

    /// The same, built up to `level`.
    #[must_use]
    pub fn with_level(self, level: u8) -> Self {
        Self { level, ..self }
    }

    /// The same, mortgaged.
    #[must_use]
    pub fn with_mortgage(self) -> Self {
        Self { mortgaged: true, ..self }
    }
}
