//! What every player can see of a game.

mod player;
mod progress;
mod standings;
mod titles;

use std::hash::{Hash, Hasher};

pub use player::Player;
pub(crate) use progress::{Counts, Opening, Progress, Task};
pub use standings::{Ending, Outcome, Standing};
pub use titles::Title;
pub(crate) use titles::Titles;

use crate::refusal::{Allowed, ensure};
use crate::{Board, CardId, Decision, MAX_PLAYERS, Money, NoEffect, Refusal, Rules};
use crate::{Seat, SeatSet, SquareSet, Throw};

/// Everything about a game except the order of its decks and its future dice.
///
/// Bots and custom effects are shown this and no more. Asking about a seat or a square that the
/// game does not have gives `None`, 0 or an empty set. With the `serde` feature it saves, so a
/// server can send it to a player, who can then list and check their actions.
///
/// ```
/// use game_patterns_monopoly::chance::Generator;
/// use game_patterns_monopoly::position::{Holding, Position};
/// use game_patterns_monopoly::{CLASSIC_BOARD, Decision, Game, Rules, Seat, SquareId};
///
/// let (ada, brown) = (Seat(0), CLASSIC_BOARD.group_of(SquareId(1)));
/// let mut position = Position::new(&Rules::CLASSIC, 2);
/// position.holdings.extend(brown.iter().map(|street| Holding::new(street, ada)));
/// let game = Game::from_position(&CLASSIC_BOARD, Rules::CLASSIC, &position, Generator::new(0))?;
///
/// let view = game.view();
/// assert_eq!((view.decider(), view.decision()), (Some(ada), &Decision::Throw));
/// assert_eq!(view.deeds(ada) & view.building_sites(), brown);
/// assert_eq!(view.title(SquareId(3)).rent(), 2 * 4);
/// assert_eq!(view.worth(ada), 1500 + 60 + 60);
/// # Ok::<(), game_patterns_monopoly::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<E = NoEffect> {
    pub(crate) board: Board<E>,
    pub(crate) rules: Rules,
    /// The first `seats` of these are real.
    pub(crate) players: [Player; MAX_PLAYERS as usize],
    pub(crate) seats: u8,
    pub(crate) living: SeatSet,
    pub(crate) bank: Money,
    pub(crate) pot: Money,
    pub(crate) titles: Titles,
    /// The jail-free cards that are out of their decks, with their holders, in order of id.
    pub(crate) held_cards: Vec<(CardId, Seat)>,
    pub(crate) progress: Progress,
}

impl<E> View<E> {
    /// The board.
    #[inline]
    pub fn board(&self) -> &Board<E> {
        &self.board
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What the game is waiting for.
    #[inline]
    pub fn decision(&self) -> &Decision {
        &self.progress.decision
    }

    /// Who must act next, unless the game is over. In an auction, a trade or a debt it need not be
    /// the player whose [turn](Self::turn) it is.
    #[inline]
    pub fn decider(&self) -> Option<Seat> {
        (!self.is_over()).then_some(self.progress.decider)
    }

    /// Whether the game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.progress.decision, Decision::Over)
    }

    /// Whose turn it is, or was last. During the opening throws it is the first seat.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.progress.turn
    }

    /// Who had the first turn, once the opening throws have settled it.
    pub fn starter(&self) -> Option<Seat> {
        (self.progress.decision != Decision::Opening).then_some(self.progress.starter)
    }

    /// The round, counted from 1. A new one begins when play comes back to the starter's seat.
    #[inline]
    pub fn round(&self) -> u32 {
        self.progress.round
    }

    /// How many turns have begun. A turn includes its doubles.
    #[inline]
    pub fn turns(&self) -> u32 {
        self.progress.turns
    }

    /// The latest throw made to move, to leave jail or to start.
    pub fn last_throw(&self) -> Option<Throw> {
        self.progress.last_throw
    }

    /// How many trades `seat` has proposed during this turn.
    #[inline]
    pub fn proposals(&self, seat: Seat) -> u8 {
        self.progress.proposals.get(seat.index()).map_or(0, |&count| count)
    }

    /// All the players by seat, bankrupts included.
    #[inline]
    pub fn players(&self) -> &[Player] {
        &self.players[..self.seats.into()]
    }

    /// The player in `seat`.
    #[inline]
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players().get(seat.index())
    }

    /// The seats of the players who are still in.
    #[inline]
    pub fn living(&self) -> SeatSet {
        self.living
    }

    /// All remaining players, except those who have not finished their [first lap](Rules::lap_before_buying).
    #[inline]
    pub(crate) fn buyers(&self) -> SeatSet {
        self.living.except(self.progress.on_first_lap)
    }

    /// Whether a deed that is declined now is auctioned. There is no auction until everyone has finished their
    /// [first lap](Rules::lap_before_buying), or the first to finish could buy any deed for $1.
    #[inline]
    pub fn holds_auctions(&self) -> bool {
        self.rules.auctions && self.buyers() == self.living
    }

    /// A player's cash.
    #[inline]
    pub fn cash(&self, seat: Seat) -> Money {
        self.players.get(seat.index()).map_or(0, Player::cash)
    }

    /// What a player may spend: their cash, minus the [minimum](Rules::minimum_cash).
    #[inline]
    pub fn spendable(&self, seat: Seat) -> Money {
        self.cash(seat).saturating_sub(self.rules.minimum_cash)
    }

    /// Whether a player is in jail, and not just visiting.
    #[inline]
    pub(crate) fn is_prisoner(&self, seat: Seat) -> bool {
        self.players.get(seat.index()).is_some_and(Player::is_prisoner)
    }

    /// A player's deeds.
    #[inline]
    pub fn deeds(&self, seat: Seat) -> SquareSet {
        self.players.get(seat.index()).map_or(SquareSet::EMPTY, Player::deeds)
    }

    /// A player's jail-free cards, in the order in which they would use or trade them.
    pub fn jail_cards(&self, seat: Seat) -> impl Iterator<Item = CardId> {
        self.held_cards.iter().filter(move |held| held.1 == seat).map(|held| held.0)
    }

    /// What the bank has left of [`MAX_MONEY`](crate::MAX_MONEY).
    pub fn bank(&self) -> Money {
        self.bank
    }

    /// What is in the Free Parking pot.
    pub fn pot(&self) -> Money {
        self.pot
    }

    #[inline]
    pub(crate) fn check_afford(&self, seat: Seat, cost: Money) -> Allowed {
        let available = self.spendable(seat);
        ensure!(cost <= available, Refusal::CannotAfford { seat, cost, available });
        Ok(())
    }
}

/// It leaves out the board and the rules, which never change, so it is quick and needs nothing of `E`.
impl<E> Hash for View<E> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let levels = &self.titles.levels[..self.board.squares().len()];
        (self.players(), levels, self.mortgaged(), self.pot).hash(state);
        (&self.held_cards, &self.progress).hash(state);
    }
}
