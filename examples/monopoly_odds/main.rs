//! Exact odds for any Monopoly board: where tokens land, and which groups pay back soonest.
//!
//! Nothing is sampled. A token's future depends only on its square and its status, so the board is
//! a Markov chain, and `monopoly_lab` solves it.
//!
//!     cargo run --example monopoly_odds -- --jail stay --svg board.svg

mod findings;
mod solution;
mod tables;
mod versus;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use game_patterns::monopoly::limits::MAX_DICE_SIDES;
use samples::Fallible;
use samples::monopoly::rules_flag;
use samples::output::Output;
use serde::Serialize;
use solution::Solution;

/// Calculates a board's landing odds, rents and payback times, with no sampling.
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
    /// Solve these rules too, and show what differs
    #[arg(long, value_name = rules_flag::VALUES)]
    versus: Option<PathBuf>,
    /// Print all the tables [default: only if the output is not a terminal]
    #[arg(long)]
    full: bool,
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
    samples::run(|out| solve(&flags, out))
}

fn solve(flags: &Flags, out: &mut dyn Write) -> Fallible {
    let solve = |file: &Path| Solution::new(file, flags.sides, flags.jail);
    let baseline = solve(&flags.rules)?;
    let variant = flags.versus.as_deref().map(solve).transpose();
    let variant = variant.map_err(|error| format!("--versus: {error}"))?;

    if let Some(path) = &flags.svg {
        let inputs: Vec<_> = flags.versus.iter().chain([&flags.rules]).map(Path::new).collect();
        let mut picture = Output::create(path, &inputs)?;
        picture.write_all(baseline.odds.heat_map().as_bytes())?;
        picture.finish()?;
    }
    if flags.json {
        let mut json = baseline.to_json();
        if let Some(variant) = variant {
            json["versus"] = variant.to_json();
        }
        return Ok(writeln!(out, "{json}")?);
    }
    let full = flags.full || !io::stdout().is_terminal();
    if let Some(variant) = variant {
        writeln!(out, "{}", findings::of_change([&baseline, &variant]))?;
        if full {
            return versus::changes([&baseline, &variant], out);
        }
    } else {
        writeln!(out, "{}\n{}", findings::of_board(&baseline), baseline.heading())?;
        tables::ranking(&baseline, out)?;
        if full {
            tables::landing(&baseline.odds, out)?;
            return tables::investments(baseline.odds.board(), &baseline.investments, out);
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "Add --full for all the tables.")?)
}
