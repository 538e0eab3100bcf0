//! Is any card too strong, and what is going first worth?
//!
//! Counting the cards that winners own would mislead, because a player who is ahead can afford more.
//! So each worker gets a bot that buys only that worker, money and points, and those bots compete.

use std::io::Write;
use std::iter::{once, repeat_n};

use game_patterns::lab::{Estimate, Experiment, Findings, Report};
use samples::Fallible;
use samples::deck_builder::{Card, DeckBuilder, MoneyRule, OneWorker};

/// A card is too strong if it wins this many times its fair share against the next best card.
const TOO_STRONG: f64 = 1.2;

pub fn report(players: usize, games: u64, seed: u64, out: &mut dyn Write) -> Fallible {
    let new_game = move |seed| DeckBuilder::new(players, seed).expect("main checked the players");
    let experiment = || Experiment::new(new_game).with_seed(seed);
    let workers: Vec<_> = Card::all().filter(|card| card.blueprint().work.is_some()).collect();
    let games_for_each_card = games.div_ceil(5);
    let bar = samples::progress::bar(workers.len() as u64 * games_for_each_card + 2 * games)?;
    let progress = || {
        let bar = bar.clone();
        move |games| bar.inc(games)
    };

    let mut ranking = Vec::new();
    for card in workers {
        let alone = experiment().with_bot("worker", OneWorker::new(card)).with_progress(progress());
        let all = (1..players).fold(alone, |all, _| all.with_bot("money", MoneyRule));
        ranking.push((card, all.run(0..games_for_each_card)?.win_rates_by_bot()[0]));
    }
    ranking.sort_by(|(_, a), (_, b)| b.value.total_cmp(&a.value));
    let (best, second) = (ranking[0].0, ranking[1].0);
    let duel = |one: Card, others: Card| -> Fallible<Report> {
        let cards = once(one).chain(repeat_n(others, players - 1));
        let bots = cards.map(|card| (card.to_string(), OneWorker::new(card)));
        Ok(experiment().between(bots).with_progress(progress()).run(0..games)?)
    };
    let strongest = duel(best, second)?.win_rates_by_bot()[0];
    let first = duel(best, best)?.win_rates_by_position()[0];
    bar.finish_and_clear();

    let fair = 1.0 / players as f64;
    let verdict = match TOO_STRONG * fair {
        limit if strongest.low > limit => format!("{best} is too strong."),
        limit if strongest.high < limit => "No card is too strong.".to_owned(),
        _ => format!("{best} may be too strong, but these games cannot tell."),
    };
    let first_is_worth = if (first.low..=first.high).contains(&fair) {
        "Going first is worth too little to measure here.".to_owned()
    } else {
        format!("Going first is worth {:+.0} percentage points.", 100.0 * (first.value - fair))
    };
    let answers = [
        format!(
            "{verdict} The best worker, {best}, wins {} against the next best, {second}. \
             A fair share is {:.0}%, and over {:.0}% would be too strong.",
            percent(strongest),
            100.0 * fair,
            100.0 * TOO_STRONG * fair,
        ),
        format!("{first_is_worth} Among equal players, the first wins {}.", percent(first)),
    ];
    writeln!(out, "{}", Findings::from_iter(answers))?;
    writeln!(out, "Wins with each worker, against players who buy only money and points:")?;
    for (card, wins) in ranking {
        writeln!(out, "  {card:10} ${}  {}", card.blueprint().cost, percent(wins))?;
    }
    writeln!(out, "\nRanges are 95% intervals. Each bot buys one kind of worker, so a card that")?;
    Ok(writeln!(out, "needs other workers may be stronger than it looks here.")?)
}

fn percent(share: Estimate) -> String {
    format!("{:.0}% ({:.0} to {:.0})", 100.0 * share.value, 100.0 * share.low, 100.0 * share.high)
}
