//! The odds as text, 80 columns wide.

use std::io::Write;

use game_patterns::monopoly::Board;
use game_patterns::monopoly::board::HOTEL;
use game_patterns::monopoly_lab::{Investment, LandingOdds};
use samples::Fallible;
use samples::monopoly::columns::{currency, fit};

use crate::solution::Solution;

const BAR: f64 = 40.0;
const NAME: usize = 22;
pub const GROUP: usize = 16;

pub fn ranking(solution: &Solution, out: &mut dyn Write) -> Fallible {
    let ranking = solution.ranking();
    if !ranking.is_empty() {
        let unit = currency(solution.odds.board());
        writeln!(out, "\nGroups ranked by payback time, in opponents' turns and in {unit}")?;
        writeln!(out, "    {:GROUP$} best level   payback      cost rent a turn", "")?;
    }
    for (it, rank) in ranking.into_iter().zip(1..) {
        let (name, level) = (fit(solution.name(it), GROUP), level_name(it.level));
        writeln!(
            out,
            "{rank:>3} {name} {level:>10} {:>9} {:>9} {:>11}",
            payback(it),
            it.cost,
            rent(it)
        )?;
    }
    Ok(())
}

pub fn landing(odds: &LandingOdds, out: &mut dyn Write) -> Fallible {
    let board = odds.board();
    let squares =
        board.iter().map(|(id, it)| (id.0.to_string(), it.name.as_str(), odds.landing(id)));
    let prisoners = board.jail().map(|_| (String::new(), "(in jail)", odds.in_jail()));
    let rows: Vec<_> = squares.chain(prisoners).collect();
    let most = rows.iter().map(|&(.., share)| share).fold(0.0, f64::max);

    writeln!(out, "\nWhere throws end, in the long run")?;
    for (number, name, share) in rows {
        let bar = "█".repeat((share / most * BAR).round() as usize);
        let line = format!("{number:>3} {} {:>7.3}% {bar}", fit(name, NAME), 100.0 * share);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(writeln!(out, "A turn has {:.3} throws on average.", odds.throws_per_turn())?)
}

pub fn investments(board: &Board, investments: &[Investment], out: &mut dyn Write) -> Fallible {
    let Some(top_level) = investments.iter().map(|it| it.level).max() else { return Ok(()) };
    let mut table = |title: &str, cell: fn(&Investment) -> String| -> Fallible {
        write!(out, "\n{title}\n{}", fit("", GROUP))?;
        for level in 0..=top_level {
            write!(out, " {:>9}", level_name(level))?;
        }
        for investment in investments {
            if investment.level == 0 {
                write!(out, "\n{}", fit(investment.estate.name(board), GROUP))?;
            }
            write!(out, " {:>9}", cell(investment))?;
        }
        Ok(writeln!(out)?)
    };
    let rents = "Expected rent of a whole group from one opponent's turn";
    table(&format!("{rents}, in {}", currency(board)), rent)?;
    table("Payback time of its deeds and buildings, in opponents' turns", payback)
}

pub fn rent(investment: &Investment) -> String {
    format!("{:.2}", investment.rent_per_turn)
}

pub fn payback(investment: &Investment) -> String {
    match investment.payback_turns() {
        Some(turns @ ..1e7) => format!("{turns:.1}"),
        Some(turns) => format!("{turns:.1e}"),
        None => "never".into(),
    }
}

pub fn level_name(level: u8) -> String {
    match level {
        0 => "unbuilt".into(),
        1 => "1 house".into(),
        HOTEL => "hotel".into(),
        houses => format!("{houses} houses"),
    }
}
