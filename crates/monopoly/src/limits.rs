//! How large a game can be, and why no sum of money can overflow.

use crate::Money;

/// The most players that a game can seat.
pub const MAX_PLAYERS: u8 = 8;

/// The most sides that a die can have.
pub const MAX_DICE_SIDES: u8 = 100;

/// The longest round limit. A game with no limit of its own ends here.
pub const MAX_ROUNDS: u32 = 1_000_000;

/// The fewest squares that a board can have.
pub const MIN_SQUARES: usize = 4;

/// The most squares that a board can have, and the most colour groups.
pub const MAX_SQUARES: usize = 256;

/// The most decks that a board can have.
pub const MAX_DECKS: usize = 16;

/// The most cards that a deck can have.
pub const MAX_CARDS: usize = 256;

/// The most replies that a square or a card can have.
pub const MAX_REPLIES: usize = 16;

/// The most counters that a board can have.
pub const MAX_COUNTERS: usize = 64;

/// The most letters that a currency can put around a number.
pub const MAX_CURRENCY_LETTERS: usize = 16;

/// The most that a board or the rules may name as a price, rent, fine or prize.
pub const MAX_AMOUNT: Money = 1_000_000_000;

/// All the money in a game, the bank's included.
///
/// Money is only ever transferred, and the bank pays no more than it has, so no sum can overflow.
/// The total is below 2⁵³, so JavaScript reads every sum in a save exactly.
pub const MAX_MONEY: Money = 1_000_000_000_000_000;

/// The most trades that a player may propose during one turn.
pub const MAX_PROPOSALS: u8 = 8;

/// The most instructions that a [`Reply`](crate::Reply) can list, and that one use of an
/// [`Effect`](crate::Effect) can give. An effect's further ones are ignored.
pub const MAX_INSTRUCTIONS: usize = 16;

/// The most custom effects, questions and instructions to draw a card that one throw can cause.
/// Any more do nothing, so effects that cause each other cannot loop forever.
pub const MAX_EFFECTS_PER_THROW: u8 = 64;

/// The most actions that a bot may choose during one turn, besides throwing and ending it. After
/// that it is overruled until the next turn begins.
pub const MAX_BOT_ACTIONS: u16 = 2_000;
