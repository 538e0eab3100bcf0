//! Money, and why it cannot overflow.

/// A sum of money, in whole dollars.
pub type Money = u64;

/// The most that a board or the rules may name as a price, rent, fine or prize.
pub const MAX_AMOUNT: Money = 1_000_000_000;

/// All the money in a game, the bank's included.
///
/// Money only ever changes hands, and the bank pays no more than it has, so no sum can overflow.
/// The total is below 2⁵³, so JavaScript reads every sum in a save exactly.
pub const MAX_MONEY: Money = 1_000_000_000_000_000;
