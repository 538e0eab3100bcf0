//! Who is ahead, and who won.

use std::cmp::Reverse;

use crate::id::numbered;
use crate::{Money, Seat, SeatSet, SquareId, Status, View};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outcome {
    /// Who won: several players only if they tied at the round limit.
    pub winners: SeatSet,
    /// Why the game stopped.
    pub ending: Ending,
    /// The rounds played, the last perhaps in part.
    pub rounds: u32,
    /// The turns played.
    pub turns: u32,
}

/// Why a game stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// Everyone else is bankrupt.
    LastPlayerLeft,
    /// The last round was played, and the richest won.
    RoundLimit,
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Standing {
    /// The player's rank, from 1. Tied players share one.
    pub rank: usize,
    /// The player.
    pub seat: Seat,
    /// Their [worth](View::worth).
    pub worth: Money,
    /// The round in which they went bankrupt, if they did.
    pub out_in_round: Option<u32>,
}

impl<E> View<E> {
    /// A player's cash, plus their deeds' prices minus mortgages, plus what their buildings cost.
    pub fn worth(&self, seat: Seat) -> Money {
        let worth_of = |square: SquareId| {
            let Some(deed) = self.board.deed(square) else { return 0 };
            let title = self.title(square);
            let buildings = Money::from(title.level) * deed.house_cost().unwrap_or(0);
            deed.price + buildings - if title.mortgaged { deed.mortgage() } else { 0 }
        };
        self.cash(seat) + self.deeds(seat).iter().map(worth_of).sum::<Money>()
    }

    /// Every player, best first: those still in by worth, then bankrupts by the round in which they
    /// went out. Tied players are listed by seat.
    pub fn standings(&self) -> Vec<Standing> {
        let line = |(seat, player): (u8, &crate::Player)| {
            let out_in_round = match player.status {
                Status::Bankrupt { round } => Some(round),
                _ => None,
            };
            Standing { rank: 0, seat: Seat(seat), worth: self.worth(Seat(seat)), out_in_round }
        };
        let merit = |line: &Standing| (line.out_in_round.is_none(), line.out_in_round, line.worth);
        let mut lines: Vec<_> = numbered(self.players()).map(line).collect();
        lines.sort_by_key(|line| Reverse(merit(line)));
        for place in 0..lines.len() {
            lines[place].rank = 1 + lines.partition_point(|l| merit(l) > merit(&lines[place]));
        }
        lines
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.outcome_now())
    }

    /// The outcome if the game were to stop here.
    pub(crate) fn outcome_now(&self) -> Outcome {
        let (rounds, turns) = (self.round(), self.turns());
        if self.living.len() == 1 {
            return Outcome { winners: self.living, ending: Ending::LastPlayerLeft, rounds, turns };
        }
        let best = self.living.iter().map(|seat| self.worth(seat)).max();
        let richest = self.living.iter().filter(|&seat| Some(self.worth(seat)) == best);
        let winners = richest.fold(SeatSet::default(), SeatSet::with);
        Outcome { winners, ending: Ending::RoundLimit, rounds, turns }
    }
}
