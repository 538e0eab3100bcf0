//! One rule set, solved.

use std::path::Path;

use game_patterns::monopoly::Board;
use game_patterns::monopoly::board::{CardKind, SquareKind};
use game_patterns::monopoly_lab::{Investment, JailPolicy, LandingOdds};
use samples::{Fallible, plain};
use serde_json::{Value, json};

use crate::{Jail, rules_flag};

pub struct Solution {
    pub odds: LandingOdds,
    /// Those that the rules allow.
    pub investments: Vec<Investment>,
    sides: u8,
    jail: Jail,
    allows_bail: bool,
}

impl Solution {
    pub fn new(file: &Path, sides: Option<u8>, jail: Option<Jail>) -> Fallible<Self> {
        let edition = rules_flag::load(file)?;
        let rules = edition.rules;
        let sides = sides.unwrap_or(rules.dice_sides);
        let jail = jail.unwrap_or(if rules.bail { Jail::Pay } else { Jail::Stay });
        let policy = if jail == Jail::Pay { JailPolicy::Pay } else { JailPolicy::Stay };

        let odds = LandingOdds::new(&edition.board, sides, policy)?;
        let mut investments = odds.investments();
        investments.retain(|investment| rules.building || investment.level == 0);
        Ok(Self { odds, investments, sides, jail, allows_bail: rules.bail })
    }

    /// Each group at the level where it pays back soonest, with the soonest group first.
    pub fn ranking(&self) -> Vec<&Investment> {
        let turns = |it: &&Investment| it.payback_turns().unwrap_or(f64::INFINITY);
        let sooner = |a: &&Investment, b: &&Investment| turns(a).total_cmp(&turns(b));
        let groups = self.investments.chunk_by(|a, b| a.estate == b.estate);
        let mut best: Vec<_> = groups.filter_map(|levels| levels.iter().min_by(sooner)).collect();
        best.sort_by(sooner);
        best
    }

    pub fn name(&self, investment: &Investment) -> &str {
        investment.estate.name(self.odds.board())
    }

    /// What was solved, and what was assumed.
    pub fn heading(&self) -> String {
        let board = self.odds.board();
        let prisoners = match self.jail {
            _ if board.jail().is_none() => "no jail",
            Jail::Pay if self.allows_bail => "prisoners pay at once",
            Jail::Pay => "prisoners pay at once, which these rules do not allow",
            Jail::Stay => "prisoners try for a double",
        };
        let replies =
            if asks(board) { "\n  The replies to a question are chosen equally often" } else { "" };
        format!("{}: two {}-sided dice; {prisoners}{replies}", plain(board.name()), self.sides)
    }

    pub fn to_json(&self) -> Value {
        let (odds, board) = (&self.odds, self.odds.board());
        let shares = board.iter().map(|(square, _)| odds.landing(square)).chain([odds.in_jail()]);
        let investment = |investment: &Investment| {
            json!({
                "group": investment.estate.name(board),
                "level": investment.level,
                "cost": investment.cost,
                "rent_per_turn": investment.rent_per_turn,
                "payback_turns": investment.payback_turns(),
            })
        };
        json!({
            "board": board.name(),
            "sides": self.sides,
            "jail": self.jail,
            "squares": board.squares().iter().map(|square| &square.name).collect::<Vec<_>>(),
            "landing": shares.map(|share| 100.0 * share).collect::<Vec<_>>(),
            "throws_per_turn": odds.throws_per_turn(),
            "investments": self.investments.iter().map(investment).collect::<Vec<_>>(),
        })
    }
}

fn asks(board: &Board) -> bool {
    let mut cards = board.decks().iter().flat_map(|deck| &deck.cards);
    board.squares().iter().any(|square| matches!(square.kind, SquareKind::Ask(_)))
        || cards.any(|card| matches!(card.kind, CardKind::Ask(_)))
}
