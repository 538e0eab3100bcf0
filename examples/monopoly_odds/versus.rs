//! Two rule sets side by side. The odds are exact, so every difference is real, and a row is left
//! out if its two sides print the same.

use std::io::Write;

use game_patterns::monopoly::SquareId;
use game_patterns::monopoly_lab::Investment;
use samples::Fallible;
use samples::monopoly::columns::{currency, fit};

use crate::solution::Solution;
use crate::tables::{GROUP, level_name, payback, rent};

const NAMES: usize = 44;

/// Shown for a figure that one side lacks.
const NONE: &str = "-";

pub fn changes(sides: [&Solution; 2], out: &mut dyn Write) -> Fallible {
    writeln!(out, "Baseline:\n  {}\nVersus:\n  {}", sides[0].heading(), sides[1].heading())?;
    landing(sides, out)?;
    investments(sides, out)
}

/// Squares are matched by their places on the boards.
fn landing(sides: [&Solution; 2], out: &mut dyn Write) -> Fallible {
    let odds = sides.map(|side| &side.odds);
    let mut rows = Vec::new();
    for id in (0..=u8::MAX).map(SquareId) {
        let name = match odds.map(|odds| odds.board().square(id).map(|square| &square.name)) {
            [Some(ours), Some(theirs)] if ours != theirs => format!("{ours} / {theirs}"),
            [Some(name), _] | [_, Some(name)] => name.clone(),
            [None, None] => break,
        };
        let shares = odds.map(|odds| odds.board().square(id).map(|_| 100.0 * odds.landing(id)));
        rows.extend(landing_row(&format!("{:>3} {name}", id.0), shares));
    }
    rows.extend(landing_row("    (in jail)", odds.map(|odds| Some(100.0 * odds.in_jail()))));
    rows.extend(landing_row("Throws in a turn", odds.map(|odds| Some(odds.throws_per_turn()))));

    if rows.is_empty() {
        return Ok(writeln!(out, "\nThrows end in the same places, to 0.001%.")?);
    }
    let title = fit("Where throws end, in %", NAMES);
    writeln!(out, "\n{title}{:>10}{:>10}{:>10}", "baseline", "versus", "change")?;
    Ok(writeln!(out, "{}", rows.join("\n"))?)
}

fn landing_row(name: &str, figures: [Option<f64>; 2]) -> Option<String> {
    let [ours, theirs] = figures.map(|it| it.map_or(NONE.into(), |figure| format!("{figure:.3}")));
    let change = figures[0].zip(figures[1]).map(|(from, to)| format!("{:+.3}", to - from));
    let change = change.as_deref().unwrap_or(NONE);
    (ours != theirs).then(|| format!("{}{ours:>10}{theirs:>10}{change:>10}", fit(name, NAMES)))
}

/// Groups are matched by name, and groups with the same name are matched in order.
fn investments(sides: [&Solution; 2], out: &mut dyn Write) -> Fallible {
    let [ours, mut theirs] = sides.map(|side| {
        let named = side.investments.iter().map(|it| (it.estate.name(side.odds.board()), it));
        named.collect::<Vec<_>>()
    });
    let mut rows = Vec::new();
    for (name, investment) in ours {
        let twin = theirs.iter().position(|it| it.0 == name && it.1.level == investment.level);
        let twin = twin.map(|place| theirs.remove(place).1);
        rows.extend(investment_row(name, investment.level, [Some(investment), twin]));
    }
    for (name, investment) in theirs {
        rows.extend(investment_row(name, investment.level, [None, Some(investment)]));
    }

    if rows.is_empty() {
        return Ok(writeln!(out, "\nEvery group's cost, rent and payback time are the same.")?);
    }
    let mut currencies = sides.map(|side| currency(side.odds.board())).to_vec();
    currencies.dedup();
    writeln!(out, "\nWhole groups, in {} and in opponents' turns", currencies.join(" / "))?;
    writeln!(out, "{:25}{:>18}{:>18}{:>18}", "", "cost", "rent a turn", "payback time")?;
    writeln!(out, "{:25}{}", "", " baseline   versus".repeat(3))?;
    Ok(writeln!(out, "{}", rows.join("\n"))?)
}

fn investment_row(name: &str, level: u8, sides: [Option<&Investment>; 2]) -> Option<String> {
    let figures: [fn(&Investment) -> String; 3] = [|it| it.cost.to_string(), rent, payback];
    let cells = figures.map(|figure| sides.map(|side| side.map_or(NONE.into(), figure)));
    let differs = cells.iter().any(|[ours, theirs]| ours != theirs);
    let cells = cells.map(|[ours, theirs]| format!(" {ours:>8} {theirs:>8}")).concat();
    differs.then(|| format!("{} {:8}{cells}", fit(name, GROUP), level_name(level)))
}
