//! Checking that the progress in a save fits its position, before the game continues.

use crate::id::numbered;
use crate::refusal::ensure;
use crate::view::{Opening, Progress, Task};
use crate::{Auction, Debt, Decision, Effect, GameError, Offer, Question, SquareId, Throw, View};
use crate::{MAX_AMOUNT, MAX_MONEY, MAX_PLAYERS, MAX_PROPOSALS, ReplyId};

#[derive(Debug, thiserror::Error)]
pub(super) enum LoadError {
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("the save is inconsistent: {0}")]
    Inconsistent(&'static str),
}

pub(super) fn require(condition: bool, otherwise: &'static str) -> Result<(), LoadError> {
    ensure!(condition, LoadError::Inconsistent(otherwise));
    Ok(())
}

impl<E: Effect> View<E> {
    pub(super) fn check_loaded(&self) -> Result<(), LoadError> {
        self.check_progress()?;
        self.check_laps_and_counters()?;
        self.check_decision()?;
        self.progress.agenda.iter().try_for_each(|task| self.check_task(task))
    }

    fn check_progress(&self) -> Result<(), LoadError> {
        let Progress { decider, starter, turn, round, turns, last_throw, proposals, .. } =
            self.progress;
        require(
            [decider, starter, turn].iter().all(|seat| seat.0 < self.seats),
            "it names an empty seat",
        )?;
        let place_in_round = self.progress.place_in_round(turn);
        let most_turns = (round - 1) * u32::from(MAX_PLAYERS) + u32::from(place_in_round) + 1;
        require(turns <= most_turns, "it counts more turns than its rounds hold")?;
        require(
            last_throw.is_none_or(|throw| self.could_throw(throw)),
            "the dice lack a face thrown",
        )?;
        require(
            proposals.iter().all(|&count| count <= MAX_PROPOSALS),
            "it counts too many proposals",
        )?;
        if self.is_over() {
            let won = self.living.len() == 1;
            let timed_out = self.living.len() > 1 && round == self.rules.last_round();
            return require(won || timed_out, "the game is over without having ended");
        }
        ensure!(self.living.len() >= 2, GameError::AlreadyWon.into());
        ensure!(self.living.contains(decider), GameError::NotPlaying(decider).into());
        Ok(())
    }

    fn check_laps_and_counters(&self) -> Result<(), LoadError> {
        let Progress { on_first_lap, ref counts, .. } = self.progress;
        require(
            on_first_lap.iter().all(|seat| self.rules.lap_before_buying && seat.0 < self.seats),
            "it holds a player to a first lap that they need not make",
        )?;
        require(counts.len() == self.board.counters().len(), "its counters are not the board's")?;
        require(counts.iter().flatten().all(|&count| count <= MAX_AMOUNT), "a counter is too high")
    }

    fn check_decision(&self) -> Result<(), LoadError> {
        let Progress { decider, turn, throw_due, ref agenda, .. } = self.progress;
        let turn_is_clear = decider == turn && agenda.is_empty();
        match self.decision() {
            Decision::Opening => {
                require(self.is_sound_opening(), "the opening throws are out of order")
            }
            Decision::Throw => require(turn_is_clear && throw_due, "no throw is due"),
            Decision::EndTurn => require(turn_is_clear && !throw_due, "the turn cannot end yet"),
            Decision::Buy(square) => {
                let reached = decider == turn && self.unowned().contains(*square);
                require(
                    reached && self.buyers().contains(decider),
                    "the deed on offer is not for sale to that player",
                )
            }
            Decision::Auction(auction) => {
                require(self.is_sound_auction(auction), "the auction breaks its rules")
            }
            Decision::Debt(debt) => require(self.is_sound_debt(debt), "the debt is not owed"),
            Decision::Offer(offer) => {
                require(self.is_sound_offer(offer), "the trade could not be made")
            }
            Decision::Redeem(deeds) => {
                let redeemable = self.deeds(decider) & self.mortgaged();
                let held = !deeds.is_empty() && (*deeds - redeemable).is_empty();
                require(held, "the deeds to redeem are not that player's mortgaged ones")
            }
            Decision::Question(question) => {
                require(self.is_sound_question(question), "the question is not one that was asked")
            }
            Decision::Over => require(agenda.is_empty(), "the game is over with things left to do"),
        }
    }

    /// A task checks when it runs whether it still applies, so its values need only be in range.
    fn check_task(&self, task: &Task) -> Result<(), LoadError> {
        let is_deed = |square: SquareId| self.board.deeds().contains(square);
        let in_range = match *task {
            Task::Charge(debt) | Task::Settle(debt) => debt.amount <= MAX_MONEY,
            Task::Offer(square) => is_deed(square),
            Task::Auction { square, first } => is_deed(square) && first.0 < self.seats,
            Task::Redeem { seat, deeds } => seat.0 < self.seats && deeds.iter().all(is_deed),
            Task::Obey(instruction) => self.board.plan().check_instruction(instruction).is_ok(),
            Task::Draw(deck) => deck.index() < self.board.decks().len(),
            Task::LeaveJail(throw) => self.could_throw(throw),
        };
        require(in_range, "a step that is waiting could not be taken")
    }

    fn could_throw(&self, Throw(first, second): Throw) -> bool {
        [first, second].iter().all(|face| (1..=self.rules.dice_sides).contains(face))
    }

    fn is_sound_opening(&self) -> bool {
        let Progress { decider, opening: Opening { waiting, leaders, best }, turns, .. } =
            self.progress;
        turns == 0
            && self.progress.agenda.is_empty()
            && waiting.contains(decider)
            && waiting.is_subset(self.living)
            && leaders.is_subset(self.living)
            && leaders.is_empty() == (best == 0)
    }

    fn is_sound_auction(&self, &Auction { square, bidders, leader, highest }: &Auction) -> bool {
        let rivals = bidders.without(self.progress.decider);
        let bid_stands = match leader {
            Some(leader) => {
                rivals.contains(leader) && (1..=self.spendable(leader)).contains(&highest)
            }
            None => highest == 0,
        };
        self.holds_auctions()
            && self.unowned().contains(square)
            && bidders.contains(self.progress.decider)
            && bidders.is_subset(self.living)
            && bid_stands
    }

    fn is_sound_question(&self, question: &Question) -> bool {
        let replies =
            numbered(self.board.replies(question.asker)).map(|(number, _)| ReplyId(number));
        let offered: Vec<_> = replies.filter(|&reply| question.offers(reply)).collect();
        self.progress.decider == self.turn()
            && offered.len() > 1
            && *question == Question::new(question.asker, &offered)
    }

    fn is_sound_debt(&self, debt: &Debt) -> bool {
        let unpaid = self.spendable(debt.debtor) < debt.amount && debt.amount <= MAX_MONEY;
        debt.debtor == self.progress.decider && self.still_stands(debt) && unpaid
    }

    fn is_sound_offer(&self, Offer { proposer, trade }: &Offer) -> bool {
        self.rules.trades
            && trade.partner == self.progress.decider
            && self.living.contains(*proposer)
            && self.check_terms(*proposer, trade).is_ok()
    }
}
