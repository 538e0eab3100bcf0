//! The answer in a few sentences, which is printed before any table.

use game_patterns::lab::Findings;
use game_patterns::monopoly::SquareId;
use game_patterns::monopoly_lab::Investment;

use crate::solution::Solution;
use crate::tables::{level_name, payback};

pub fn of_board(solution: &Solution) -> Findings {
    let (odds, mut ranking) = (&solution.odds, solution.ranking());
    ranking.retain(|it| it.payback_turns().is_some());
    let group = |word: &str, it: &&Investment| {
        let (name, level, turns) = (solution.name(it), level_name(it.level), payback(it));
        format!("The {word} payback is {name} ({level}): {turns} opponents' turns.")
    };
    let slowest = ranking.last().filter(|_| ranking.len() > 1).map(|it| group("slowest", it));
    let busiest =
        odds.board().iter().max_by(|a, b| odds.landing(a.0).total_cmp(&odds.landing(b.0)));
    let busiest = busiest.map(|(id, square)| {
        format!(
            "The most visited square is {}, with {:.2}% of throws.",
            square.name,
            100.0 * odds.landing(id)
        )
    });
    [ranking.first().map(|it| group("fastest", it)), slowest, busiest]
        .into_iter()
        .flatten()
        .collect()
}

pub fn of_change(sides: [&Solution; 2]) -> Findings {
    [payback_change(sides), landing_change(sides)].into_iter().collect()
}

/// Of the groups on both boards, the group whose best payback time changes by the largest ratio.
fn payback_change([ours, theirs]: [&Solution; 2]) -> String {
    let variant = theirs.ranking();
    let change = |(before, rank): (&Investment, usize)| {
        let name = ours.name(before);
        let place = variant.iter().position(|it| theirs.name(it) == name)?;
        let (from, to) = (before.payback_turns()?, variant[place].payback_turns()?);
        let sentence = format!(
            "The {name} group changes most: its best payback time goes from {from:.1} to {to:.1} \
             opponents' turns, and its rank from {rank} to {}.",
            place + 1
        );
        ((to - from).abs() >= 0.05).then_some(((to / from).max(from / to), sentence))
    };
    let largest =
        ours.ranking().into_iter().zip(1..).filter_map(change).max_by(|a, b| a.0.total_cmp(&b.0));
    largest.map_or(
        "No group that pays back on both boards changes its best payback time.".into(),
        |it| it.1,
    )
}

fn landing_change(sides: [&Solution; 2]) -> String {
    let shares = |id| sides.map(|side| 100.0 * side.odds.landing(id));
    let size = |id: SquareId| (shares(id)[1] - shares(id)[0]).abs();
    let squares = sides.iter().flat_map(|side| side.odds.board().iter());
    match squares.max_by(|a, b| size(a.0).total_cmp(&size(b.0))) {
        Some((id, square)) if size(id) >= 0.0005 => {
            let ([from, to], name) = (shares(id), &square.name);
            format!(
                "The odds of square {} ({name}) change most, from {from:.3}% to {to:.3}%.",
                id.0
            )
        }
        _ => "No square's landing odds change.".into(),
    }
}
