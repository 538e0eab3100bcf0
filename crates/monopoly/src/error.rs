//! Why a game cannot be started or loaded.

use crate::{CardId, HOTEL, MAX_MONEY, Money, RulesError, Seat, SquareId};

/// Why a game cannot be started, set up from a position, or loaded.
#[derive(Clone, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A setting is out of range.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// There are too few players or too many.
    #[error("these rules are for 2 to {most} players, not {players}")]
    PlayerCount {
        /// How many there are.
        players: usize,
        /// The most that the rules allow.
        most: u8,
    },
    /// A match does not have one bot for each seat.
    #[error("{players} players need as many bots, not {bots}")]
    BotCount {
        /// How many bots there are.
        bots: usize,
        /// How many players there are.
        players: usize,
    },
    /// Fewer than two players are left.
    #[error("fewer than two players are still in")]
    AlreadyWon,
    /// This seat has a turn or a deed, but is empty or bankrupt.
    #[error("{0} is not in the game")]
    NotPlaying(Seat),
    /// The round is 0, or past the limit.
    #[error("round {round} is not from 1 to {last}")]
    Round {
        /// The round.
        round: u32,
        /// The last round that there can be.
        last: u32,
    },
    /// The players and the pot have more than [`MAX_MONEY`] between them.
    #[error("the players and the pot hold more than ${MAX_MONEY}")]
    TooMuchMoney,
    /// A player has less than the rules' minimum.
    #[error("{seat} has ${cash}, but must keep ${minimum}")]
    TooLittleCash {
        /// Who.
        seat: Seat,
        /// What they have.
        cash: Money,
        /// What they must keep.
        minimum: Money,
    },
    /// This player is bankrupt, but has cash or a card.
    #[error("{0} is bankrupt, but has cash or a card")]
    BankruptWithAssets(Seat),
    /// This player is a prisoner, but their token is not on the jail.
    #[error("{0} is a prisoner, but is not on the jail")]
    PrisonerOutsideJail(Seat),
    /// This player's status counts three doubles or misses, or more.
    #[error("{0} has more than two doubles or misses")]
    TooManyThrows(Seat),
    /// A token is on a square that the board does not have.
    #[error("the board has no {0}")]
    UnknownSquare(SquareId),
    /// This square is owned, but cannot be.
    #[error("{0} is not a deed")]
    NotADeed(SquareId),
    /// This deed is listed twice.
    #[error("{0} is owned twice")]
    DuplicateDeed(SquareId),
    /// This deed is mortgaged under rules without mortgages.
    #[error("{0} is mortgaged, but these rules have no mortgages")]
    NoMortgages(SquareId),
    /// A deed is built above a hotel.
    #[error("{square} is built to level {level}, and a hotel is level {HOTEL}")]
    Level {
        /// Which.
        square: SquareId,
        /// Its level.
        level: u8,
    },
    /// This deed has buildings that the rules would not have let it have.
    #[error(
        "{0} has buildings, which need a whole colour group with no mortgage, and rules with building"
    )]
    CannotBeBuilt(SquareId),
    /// This street's group is not built evenly.
    #[error("the group of {0} is built unevenly")]
    Uneven(SquareId),
    /// The board has more buildings than the bank had.
    #[error("{houses} houses and {hotels} hotels are more than the bank has")]
    TooManyBuildings {
        /// The houses standing.
        houses: u16,
        /// The hotels standing.
        hotels: u16,
    },
    /// The board has no such card.
    #[error("the board has no {0}")]
    UnknownCard(CardId),
    /// A player holds this card, but only a jail-free card can be kept.
    #[error("{0} is held, but is not a jail-free card")]
    NotJailFree(CardId),
    /// This card is in two places.
    #[error("{0} is in two places")]
    DuplicateCard(CardId),
}

debug_as_display!(GameError);
