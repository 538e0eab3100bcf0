//! The refusals of the rules.

use crate::{Board, Currency, Decision, MAX_PROPOSALS, Money, ReplyId, Seat, SquareId};

/// Why an action is not allowed. A refused action changes nothing.
///
/// It displays seats and squares by number; [`describe`](Self::describe) gives them their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[error("{}", self.words(&|seat| seat.to_string(), &|square| square.to_string(), &Currency::default()))]
#[non_exhaustive]
pub enum Refusal {
    /// The action does not answer this decision.
    NotNow(Decision),
    /// The rules have no building.
    NoBuilding,
    /// The rules have no mortgages.
    NoMortgages,
    /// The rules have no trades.
    NoTrades,
    /// The rules do not let a prisoner pay to leave.
    NoBail,
    /// A player has too little cash.
    CannotAfford {
        /// Who: in a trade, it may be either side.
        seat: Seat,
        /// What it takes.
        cost: Money,
        /// What they may spend.
        available: Money,
    },
    /// A bid does not beat the last.
    BidTooLow {
        /// The bid.
        bid: Money,
        /// The bid to beat.
        highest: Money,
    },
    /// A player does not own a square, or there is no such square.
    NotOwner {
        /// Who.
        seat: Seat,
        /// Which.
        square: SquareId,
    },
    /// Only streets take buildings.
    NotAStreet(SquareId),
    /// The owner lacks part of this street's colour group.
    GroupIncomplete(SquareId),
    /// This deed, or one in the group being built on, is mortgaged.
    Mortgaged(SquareId),
    /// This deed has no mortgage to lift.
    NotMortgaged(SquareId),
    /// This deed is not one of those just received.
    NotJustReceived(SquareId),
    /// This street has a hotel.
    FullyBuilt(SquareId),
    /// This street has no building to sell.
    NothingBuilt(SquareId),
    /// Building must stay even, so another street of the group must change first.
    Uneven(SquareId),
    /// The bank has no house.
    NoHousesLeft,
    /// The bank has no hotel.
    NoHotelsLeft,
    /// This deed's group has buildings, so it cannot be mortgaged or traded.
    GroupBuilt(SquareId),
    /// This player is not a prisoner.
    NotInJail(Seat),
    /// A player has too few jail-free cards.
    TooFewJailCards {
        /// Who.
        seat: Seat,
        /// How many it takes.
        needed: u16,
        /// How many they hold.
        held: u16,
    },
    /// This seat is the proposer's own, or nobody in the game has it.
    NoSuchPartner(Seat),
    /// Neither side of the trade holds anything.
    EmptyTrade,
    /// The player has used up this turn's proposals.
    TooManyProposals,
    /// A debtor's trade would leave them unable to pay.
    LeavesDebtUnpaid {
        /// What they owe.
        debt: Money,
        /// What they could raise after the trade.
        raisable: Money,
    },
    /// A debtor who can raise the sum is not bankrupt.
    CanStillPay {
        /// What they owe.
        debt: Money,
        /// What they can raise.
        raisable: Money,
    },
    /// The question offers no reply of this number.
    NoSuchReply(ReplyId),
}

impl Refusal {
    /// The reason in a player's terms: squares and sums as `board` writes them, and seats by their
    /// places in `players`. A seat with no name is shown by its number.
    ///
    /// ```
    /// use game_patterns_monopoly::chance::Generator;
    /// use game_patterns_monopoly::position::Position;
    /// use game_patterns_monopoly::{Action, CLASSIC_BOARD, Game, Rules, SquareId};
    ///
    /// let position = Position::new(&Rules::CLASSIC, 2);
    /// let game = Game::from_position(&CLASSIC_BOARD, Rules::CLASSIC, &position, Generator::new(0))?;
    /// let refusal = game.check(&Action::Mortgage(SquareId(3))).unwrap_err();
    /// assert_eq!(refusal.to_string(), "square 3 does not belong to seat 0");
    /// let told = refusal.describe(&CLASSIC_BOARD, &["Ada", "Ben"]);
    /// assert_eq!(told, "Kiln Lane does not belong to Ada");
    /// # Ok::<(), game_patterns_monopoly::GameError>(())
    /// ```
    pub fn describe<E>(&self, board: &Board<E>, players: &[impl AsRef<str>]) -> String {
        self.words(
            &|seat| players.get(seat.index()).map_or(seat.to_string(), |name| name.as_ref().into()),
            &|id| board.square(id).map_or(id.to_string(), |square| square.name.clone()),
            board.currency(),
        )
    }

    #[rustfmt::skip]
    fn words(
        &self,
        who: &dyn Fn(Seat) -> String,
        at: &dyn Fn(SquareId) -> String,
        currency: &Currency,
    ) -> String {
        use Refusal::*;
        let sum = |amount| currency.show(amount);
        match *self {
            NotNow(decision) => format!("not now: {decision}"),
            NoBuilding => "these rules have no building".into(),
            NoMortgages => "these rules have no mortgages".into(),
            NoTrades => "these rules have no trades".into(),
            NoBail => "these rules do not let a prisoner pay to leave".into(),
            CannotAfford { seat, cost, available } => format!(
                "that takes {}, and {} can spend only {}", sum(cost), who(seat), sum(available)
            ),
            BidTooLow { bid, highest } =>
                format!("a bid of {} does not beat {}", sum(bid), sum(highest)),
            NotOwner { seat, square } => format!("{} does not belong to {}", at(square), who(seat)),
            NotAStreet(id) => format!("{} is not a street, and takes no buildings", at(id)),
            GroupIncomplete(id) => format!("building on {} needs its whole colour group", at(id)),
            Mortgaged(id) => format!("{} is mortgaged", at(id)),
            NotMortgaged(id) => format!("{} is not mortgaged", at(id)),
            NotJustReceived(id) =>
                format!("{} is not one of the mortgaged deeds just received", at(id)),
            FullyBuilt(id) => format!("{} already has a hotel", at(id)),
            NothingBuilt(id) => format!("{} has no buildings", at(id)),
            Uneven(id) => format!("changing {} would leave its group unevenly built", at(id)),
            NoHousesLeft => "the bank has no houses left".into(),
            NoHotelsLeft => "the bank has no hotels left".into(),
            GroupBuilt(id) =>
                format!("the buildings in the group of {} must be sold first", at(id)),
            NotInJail(seat) => format!("{} is not in jail", who(seat)),
            TooFewJailCards { seat, held: 0, .. } => format!("{} has no jail-free card", who(seat)),
            TooFewJailCards { seat, needed, held } =>
                format!("that takes {needed} jail-free cards, and {} has only {held}", who(seat)),
            NoSuchPartner(seat) => format!("{} is not another player in the game", who(seat)),
            EmptyTrade => "the trade is empty".into(),
            TooManyProposals =>
                format!("a player may propose at most {MAX_PROPOSALS} trades a turn"),
            LeavesDebtUnpaid { debt, raisable } => format!(
                "after that trade only {} of the {} owed could be raised", sum(raisable), sum(debt)
            ),
            CanStillPay { debt, raisable } => format!(
                "selling and mortgaging can raise {}, which covers the {} owed",
                sum(raisable), sum(debt)
            ),
            NoSuchReply(reply) => format!("{reply} is not on offer"),
        }
    }
}

/// Whether an action is allowed.
pub(crate) type Allowed = Result<(), Refusal>;

/// Returns the refusal unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $refusal:expr) => {
        if !$condition {
            return Err($refusal);
        }
    };
}
pub(crate) use ensure;
