//! A survey as text: the results of each group, and which squares bankrupted players.

use std::cmp::Reverse;
use std::io::Write;

use game_patterns::monopoly_lab::{Estate, Survey};
use samples::Fallible;
use samples::monopoly::columns::{currency, fit};

use crate::text::interval;

const GROUP: usize = 16;
const NAME: usize = 22;
const SQUARES_SHOWN: usize = 10;

pub fn survey(survey: &Survey, out: &mut dyn Write) -> Fallible {
    groups(survey, out)?;
    ruins(survey, out)
}

fn groups(survey: &Survey, out: &mut dyn Write) -> Fallible {
    let (board, groups) = (survey.report().board(), survey.groups());
    if groups.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nGroups, with rent in {}", currency(board))?;
    writeln!(out, "  {:GROUP$} completed  built on  rent a game   its owner wins", "")?;
    for group in groups {
        let name = fit(group.estate.name(board), GROUP);
        let [completed, built] =
            [group.completed, group.built].map(|rate| format!("{:.1}%", 100.0 * rate.share));
        let built = if matches!(group.estate, Estate::Streets(_)) { &built } else { "-" };
        let wins = group.owner_wins.map_or("      -".into(), interval);
        writeln!(out, "  {name} {completed:>9} {built:>9} {:>12.0}  {wins}", group.rent)?;
    }
    Ok(writeln!(
        out,
        "A group's owner is the first player to hold all of it, before any bankruptcy."
    )?)
}

fn ruins(survey: &Survey, out: &mut dyn Write) -> Fallible {
    let mut squares: Vec<_> = survey.report().board().iter().collect();
    squares.retain(|&(id, _)| survey.ruins(id) > 0);
    squares.sort_by_key(|&(id, _)| Reverse(survey.ruins(id)));
    let total: u64 = squares.iter().map(|&(id, _)| survey.ruins(id)).sum();
    if total == 0 {
        return Ok(writeln!(out, "\nNobody was ruined.")?);
    }

    writeln!(out, "\nSquares that ruin the most players, of {total} in all")?;
    for &(id, square) in squares.iter().take(SQUARES_SHOWN) {
        let (name, ruins) = (fit(&square.name, NAME), survey.ruins(id));
        let percent = 100.0 * ruins as f64 / total as f64;
        writeln!(out, "{:>5} {name} {ruins:>10} {percent:>6.2}%", id.0)?;
    }
    Ok(())
}
