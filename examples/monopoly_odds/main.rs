//! Exact odds for any Monopoly board: where tokens land, and which groups pay back soonest.
//!
//! Nothing is sampled. A token's future depends only on its square and its status, so the board is
//! a Markov chain, and `monopoly_lab` solves it.
//!
//!     cargo run --example monopoly_odds -- --jail stay --svg board.svg

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/output.rs"]
mod output;
#[path = "../common/rules_flag.rs"]
mod rules_flag;
mod tables;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use common::Fallible;
use game_patterns::monopoly::Board;
use game_patterns::monopoly::limits::MAX_DICE_SIDES;
use game_patterns::monopoly_lab::{Estate, Investment, JailPolicy, LandingOdds};
use output::Output;
use serde::Serialize;
use serde_json::json;

/// Works out a board's landing odds, rents and payback times, with no sampling.
#[derive(Parser)]
struct Flags {
    /// The board and its rules
    #[arg(long, default_value = "classic", value_name = rules_flag::VALUES)]
    rules: PathBuf,
    /// What a prisoner does [default: pay, if the rules allow it]
    #[arg(long)]
    jail: Option<Jail>,
    /// The sides of each of the two dice, 1 to 100 [default: as in the rules]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_DICE_SIDES.into()))]
    sides: Option<u8>,
    /// Print one JSON object, with unrounded figures
    #[arg(long)]
    json: bool,
    /// Also draw the board as a heat map
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
enum Jail {
    /// Pay at once
    Pay,
    /// Try for a double three times
    Stay,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    common::run(|out| solve(&flags, out))
}

fn solve(flags: &Flags, out: &mut dyn Write) -> Fallible {
    let edition = rules_flag::load(&flags.rules)?;
    let (board, rules) = (&edition.board, &edition.rules);
    let sides = flags.sides.unwrap_or(rules.dice_sides);
    let jail = flags.jail.unwrap_or(if rules.bail { Jail::Pay } else { Jail::Stay });
    let policy = if jail == Jail::Pay { JailPolicy::Pay } else { JailPolicy::Stay };

    let odds = LandingOdds::new(board, sides, policy)?;
    let mut investments = odds.investments();
    investments.retain(|investment| rules.building || investment.level == 0);

    if let Some(path) = &flags.svg {
        let mut picture = Output::create(path, &[&flags.rules])?;
        picture.write_all(odds.heat_map().as_bytes())?;
        picture.finish()?;
    }
    if flags.json {
        return Ok(writeln!(out, "{}", to_json(&odds, &investments, sides, jail))?);
    }
    let prisoners = match jail {
        _ if board.jail().is_none() => "no jail",
        Jail::Pay if rules.bail => "prisoners pay at once",
        Jail::Pay => "prisoners pay at once, which these rules do not allow",
        Jail::Stay => "prisoners try for a double",
    };
    writeln!(out, "{}: two {sides}-sided dice; {prisoners}", common::plain(board.name()))?;
    tables::landing(&odds, out)?;
    tables::investments(board, &investments, out)
}

fn to_json(
    odds: &LandingOdds,
    investments: &[Investment],
    sides: u8,
    jail: Jail,
) -> serde_json::Value {
    let board = odds.board();
    let shares = board.iter().map(|(square, _)| odds.landing(square)).chain([odds.in_jail()]);
    let investment = |investment: &Investment| {
        json!({
            "group": estate_name(board, investment.estate),
            "level": investment.level,
            "cost": investment.cost,
            "rent_per_turn": investment.rent_per_turn,
            "payback_turns": investment.payback_turns(),
        })
    };
    json!({
        "board": board.name(),
        "sides": sides,
        "jail": jail,
        "squares": board.squares().iter().map(|square| &square.name).collect::<Vec<_>>(),
        "landing": shares.map(|share| 100.0 * share).collect::<Vec<_>>(),
        "throws_per_turn": odds.throws_per_turn(),
        "investments": investments.iter().map(investment).collect::<Vec<_>>(),
    })
}

fn estate_name(board: &Board, estate: Estate) -> &str {
    match estate {
        Estate::Streets(group) => &board.groups()[group.index()],
        Estate::Railroads => "railroads",
        Estate::Utilities => "utilities",
        Estate::Single(square) => &board[square].name,
        _ => "other deeds",
    }
}
