//! A Monopoly event as a sentence. The engine prints nothing, so all the wording is here.

use game_patterns::monopoly::board::{CardId, CounterId, HOTEL};
use game_patterns::monopoly::limits::MAX_PLAYERS;
use game_patterns::monopoly::{
    Board, Bundle, Debt, Ending, Event, Money, Offer, Outcome, Party, Reason, Release, Seat,
    SquareId,
};

use crate::plain;

/// A name for each seat.
pub const NAMES: [&str; MAX_PLAYERS as usize] =
    ["Ada", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"];

/// What happened, safe to print and with no full stop; or nothing, if another event says it.
pub fn sentence<E>(event: &Event, board: &Board<E>, names: &[impl AsRef<str>]) -> Option<String> {
    Narrator { board, names }.event(*event).map(|text| plain(&text))
}

/// A proposed trade, safe to print.
pub fn trade<E>(offer: &Offer, board: &Board<E>, names: &[impl AsRef<str>]) -> String {
    plain(&Narrator { board, names }.offer(*offer))
}

struct Narrator<'a, E, N> {
    board: &'a Board<E>,
    names: &'a [N],
}

impl<E, N: AsRef<str>> Narrator<'_, E, N> {
    fn event(&self, event: Event) -> Option<String> {
        let (who, at) = (|seat| self.player(seat), |square| self.square(square));
        let sum = |amount| self.board.money(amount);
        Some(match event {
            Event::TurnBegan { seat, round } => format!("Round {round}: {}'s turn", who(seat)),
            Event::Threw { seat, throw } => {
                let double = if throw.is_double() { ", a double" } else { "" };
                format!("{} throws {} and {}{double}", who(seat), throw.0, throw.1)
            }
            Event::Moved { seat, to, .. } if Some(to) == self.board.jail() => {
                format!("{} visits {}", who(seat), at(to))
            }
            Event::Moved { seat, to, .. } => format!("{} lands on {}", who(seat), at(to)),
            Event::Paid { from, to, amount, reason } => self.payment(from, to, amount, reason)?,
            Event::Drew { seat, card } => format!("{} draws \"{}\"", who(seat), self.card(card)),
            Event::Ignored(_) => "An instruction cannot be followed, and is ignored".into(),
            Event::ThirdDouble(seat) => format!("That is {}'s third double", who(seat)),
            Event::Jailed(seat) => format!("{} goes to jail", who(seat)),
            Event::StayedInJail(seat) => format!("{} stays in jail", who(seat)),
            Event::Released { seat, by } => format!("{} leaves jail{}", who(seat), release(by)),
            Event::Bought { seat, square, price } => {
                format!("{} buys {} for {}", who(seat), at(square), sum(price))
            }
            Event::Declined { seat, square } => {
                format!("{} does not buy {}", who(seat), at(square))
            }
            Event::AuctionOpened(square) => format!("{} is up for auction", at(square)),
            Event::Bid { seat, amount } => format!("{} bids {}", who(seat), sum(amount)),
            Event::Passed(seat) => format!("{} passes", who(seat)),
            Event::Unsold(square) => format!("Nobody bids, and the bank keeps {}", at(square)),
            Event::Built { seat, square, level } => {
                let cost = sum(self.board.deed(square)?.house_cost()?);
                format!(
                    "{} builds up to {} on {} for {cost}",
                    who(seat),
                    buildings(level),
                    at(square)
                )
            }
            Event::Sold { seat, square, level } => {
                format!("{} sells down to {} on {}", who(seat), buildings(level), at(square))
            }
            Event::Mortgaged { seat, square } => {
                let raised = sum(self.board.deed(square)?.mortgage());
                format!("{} mortgages {} for {raised}", who(seat), at(square))
            }
            Event::Lifted { seat, square } => {
                format!("{} lifts the mortgage on {}", who(seat), at(square))
            }
            Event::Proposed(offer) => self.offer(offer),
            Event::Accepted(seat) => format!("{} accepts", who(seat)),
            Event::Rejected(seat) => format!("{} says no", who(seat)),
            Event::DeedMoved { square, to, .. } => {
                format!("{} goes to {}", at(square), self.party(to))
            }
            Event::JailCardMoved { from, to, .. } => {
                format!("{}'s jail-free card goes to {}", who(from), self.party(to))
            }
            Event::Owes(debt) => format!("{} is short of {}", who(debt.debtor), self.debt(debt)),
            // `Owes` has already said what for.
            Event::Bankrupt(debt) => format!("{} goes bankrupt", who(debt.debtor)),
            Event::Chose { seat, asker, reply } => {
                let reply = self.board.replies(asker).get(reply.index())?;
                format!("{} chooses \"{}\"", who(seat), reply.text)
            }
            Event::Counted { seat, counter, value } => self.count(seat, counter, value)?,
            Event::Ended(outcome) => self.ending(outcome),
            _ => return None,
        })
    }

    fn payment(&self, from: Party, to: Party, amount: Money, reason: Reason) -> Option<String> {
        let (payer, payee) = (self.party(from), self.party(to));
        let amount = self.board.money(amount);
        let why = match (reason, from) {
            // `Bought`, `Built` and `Mortgaged` give these sums.
            (Reason::Purchase(_), _)
            | (Reason::Building(_), Party::Player(_))
            | (Reason::Mortgage(_), Party::Bank) => return None,
            (Reason::Salary, _) => " in salary".into(),
            (Reason::Rent(_), _) => " in rent".into(),
            (Reason::Tax, _) => " in tax".into(),
            (Reason::JailFine, _) => " as a fine".into(),
            (Reason::Pot, _) => " from the pot".into(),
            (Reason::Building(square), _) => format!(" for buildings on {}", self.square(square)),
            (Reason::Mortgage(square), _) => format!(" owed on {}", self.square(square)),
            (Reason::Interest, _) => " in interest".into(),
            (Reason::Bankruptcy, _) => return Some(format!("{payer} leaves {amount} to {payee}")),
            _ => String::new(),
        };
        Some(match (from, to) {
            (Party::Bank | Party::Pot, _) => format!("{payee} collects {amount}{why}"),
            (_, Party::Pot) => format!("{payer} pays {amount}{why} into the pot"),
            _ => format!("{payer} pays {payee} {amount}{why}"),
        })
    }

    fn count(&self, seat: Seat, counter: CounterId, value: u64) -> Option<String> {
        let counter = self.board.counters().get(counter.index())?;
        let whose =
            if counter.shared { String::new() } else { format!(" for {}", self.player(seat)) };
        Some(format!("{}{whose}: now {value}", counter.name))
    }

    fn offer(&self, Offer { proposer, trade, .. }: Offer) -> String {
        let (give, take) = (self.bundle(trade.give), self.bundle(trade.take));
        format!("{} offers {} {give} for {take}", self.player(proposer), self.player(trade.partner))
    }

    fn bundle(&self, bundle: Bundle) -> String {
        let mut items: Vec<_> = bundle.deeds.iter().map(|id| self.square(id).to_owned()).collect();
        match bundle.jail_cards {
            0 => {}
            1 => items.push("a jail-free card".into()),
            cards => items.push(format!("{cards} jail-free cards")),
        }
        if bundle.cash > 0 {
            items.push(self.board.money(bundle.cash));
        }
        list(&items)
    }

    fn debt(&self, debt: Debt) -> String {
        let what = match debt.reason {
            Reason::Rent(_) => " rent",
            Reason::Tax => " tax",
            Reason::JailFine => " fine",
            Reason::Interest => " interest",
            _ => "",
        };
        format!("the {}{what} owed to {}", self.board.money(debt.amount), self.party(debt.creditor))
    }

    fn ending(&self, outcome: Outcome) -> String {
        let winners: Vec<_> = outcome.winners.iter().map(|seat| self.player(seat).into()).collect();
        let (names, round) = (list(&winners), outcome.rounds);
        match (outcome.ending, winners.len()) {
            (Ending::LastPlayerLeft, _) => {
                format!("{names} wins in round {round}, the last one left")
            }
            (_, 1) => format!("{names} wins, the richest after round {round}"),
            _ => format!("{names} share the win, the richest after round {round}"),
        }
    }

    fn player(&self, seat: Seat) -> &str {
        self.names.get(seat.index()).map_or("Somebody", AsRef::as_ref)
    }

    fn party(&self, party: Party) -> &str {
        match party {
            Party::Bank => "the bank",
            Party::Pot => "the pot",
            Party::Player(seat) => self.player(seat),
        }
    }

    fn square(&self, id: SquareId) -> &str {
        self.board.square(id).map_or("somewhere", |square| &square.name)
    }

    fn card(&self, id: CardId) -> &str {
        self.board.card(id).map_or("", |card| &card.text)
    }
}

fn release(by: Release) -> &'static str {
    match by {
        Release::Card => " with a card",
        Release::Double => " on the double",
        Release::ThirdMiss => " after a third try",
        _ => "",
    }
}

fn buildings(level: u8) -> String {
    match level {
        0 => "no houses".into(),
        1 => "1 house".into(),
        HOTEL => "a hotel".into(),
        houses => format!("{houses} houses"),
    }
}

fn list(items: &[String]) -> String {
    match items {
        [] => "nothing".into(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
