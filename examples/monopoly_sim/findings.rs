//! The answer in a few sentences, which is printed before any table.

use game_patterns::lab::Findings;
use game_patterns::monopoly_lab::{Comparison, Difference, Measure, Rate, Report, Survey};
use game_patterns::monopoly_lab::{SurveyComparison, SurveyMeasure};
use samples::monopoly::columns::currency;

use crate::text::{bot_name, position_name};

/// The longest games are those beyond this quantile.
pub const TAIL: f64 = 0.9;

/// A rule may change only one game in a thousand, so a comparison looks at higher quantiles too.
const TAILS: [(f64, &str); 3] =
    [(TAIL, "90th percentile"), (0.99, "99th percentile"), (0.999, "99.9th percentile")];

/// An advantage is clear if it is this many times the margin of its 95% interval. That is
/// Bonferroni's correction for 16 tests: eight bots and eight positions.
const CLEAR: f64 = 1.51;

pub fn of_report(report: &Report, survey: Option<&Survey>) -> Findings {
    let bots_differ = report.bots().iter().any(|name| *name != report.bots()[0]);
    let bots =
        advantage("bot", &report.win_rates_by_bot(), |it| format!("Bot {}", bot_name(report, it)));
    let positions = report.win_rates_by_position();
    let positions = advantage("position", &positions, |it| format!("The {}", position_name(it)));
    let [median, tail] = [0.5, TAIL].map(|share| length(report, share));
    let lengths = format!(
        "In {} games, the median length is {median} and the 90th percentile is {tail}. \
         The round limit cuts off {} of them.",
        report.games(),
        report.unfinished()
    );
    let best_group = survey.and_then(|survey| {
        let best = survey.groups().into_iter().max_by(|a, b| a.rent.total_cmp(&b.rent))?;
        let (name, unit) = (best.estate.name(report.board()), currency(report.board()));
        Some(format!("The {name} group earns the most rent: {:.0} a game, in {unit}.", best.rent))
    });
    [bots_differ.then_some(bots), Some(positions), Some(lengths), best_group]
        .into_iter()
        .flatten()
        .collect()
}

fn advantage(noun: &str, rates: &[Rate], name: impl Fn(usize) -> String) -> String {
    let fair = 1.0 / rates.len() as f64;
    let best = rates.iter().enumerate().max_by(|a, b| a.1.share.total_cmp(&b.1.share));
    let (place, &Rate { share, low, high, .. }) = best.expect("a game has players");
    let wins = format!("wins {} ({:.1} to {:.1})", percent(share), 100.0 * low, 100.0 * high);
    let gap =
        format!("{:.1} points above a fair share of {}", 100.0 * (share - fair), percent(fair));
    if share - fair > CLEAR * (share - low) {
        format!("{} {wins}, which is {gap}.", name(place))
    } else {
        format!("No {noun} has a clear advantage: the best {wins}, which is {gap}.")
    }
}

pub fn of_comparison(both: &Comparison, surveys: Option<&SurveyComparison>) -> Findings {
    let mut sentences = lengths(both);
    let lengths_differ = both.medians_differ() || sentences.len() > 1;
    let mut wins = both.differences();
    wins.retain(|it| matches!(it.measure, Measure::Bot(_) | Measure::Position(_)));
    let wins = largest(wins.iter().filter(|it| it.exceeds_noise())).or(largest(wins.iter()));
    sentences.extend(wins.map(|it| match it.measure {
        Measure::Bot(bot) if it.exceeds_noise() => format!("The win rate of bot #{} {}.", bot + 1, share_change(it)),
        Measure::Position(position) if it.exceeds_noise() => {
            format!("The win rate of the {} {}.", position_name(position), share_change(it))
        }
        _ => format!(
            "No win rate clearly changes: the largest change is {:.1} points, and luck explains up to {:.1}.",
            100.0 * it.change().abs(),
            100.0 * it.noise
        ),
    }));
    // A change to one group often shows only in that group, and is then the main finding.
    let place = if lengths_differ { sentences.len() } else { 0 };
    sentences.splice(place..place, surveys.map(groups).unwrap_or_default());
    sentences.into_iter().collect()
}

fn lengths(both: &Comparison) -> Vec<String> {
    let sides = [both.baseline(), both.variant()];
    let change = |subject: &str, measure: &str, share: f64| {
        let [before, after] = sides.map(|side| side.rounds_quantile(share).unwrap_or(u32::MAX));
        let verdict = match both.quantiles_differ(share) {
            true if after > before => "longer",
            true => "shorter",
            false => "not clearly longer or shorter",
        };
        let [before, after] = sides.map(|side| length(side, share));
        format!("{subject} {verdict}: the {measure} goes from {before} to {after}.")
    };
    let mut sentences = vec![change("With the --versus rules, a typical game is", "median", 0.5)];
    let tail = TAILS.into_iter().find(|&(share, _)| both.quantiles_differ(share));
    let tail = tail.map(|(share, name)| change("The longest games are", name, share));
    sentences.extend(tail.or_else(|| longest_games(sides)));
    let cut_off = both
        .differences()
        .into_iter()
        .find(|it| it.measure == Measure::Unfinished && it.exceeds_noise());
    sentences.extend(
        cut_off.map(|it| {
            format!("The share of games that reach the round limit {}.", share_change(&it))
        }),
    );
    sentences
}

/// A few very long games move no percentile, but a designer still wants to know of them.
fn longest_games(sides: [&Report; 2]) -> Option<String> {
    let limit = |side: &Report| side.rules().round_limit.unwrap_or(u32::MAX);
    let longest = sides.map(|side| side.rounds_quantile(1.0).unwrap_or(limit(side)));
    let (long, short) = if longest[1] > longest[0] { (1, 0) } else { (0, 1) };
    let shorter_record = sides[short].rounds_quantile(1.0).filter(|&it| 2 * it <= longest[long])?;
    let games = sides[long].games();
    let nth = |rank: u64| sides[long].rounds_quantile((rank as f64 - 0.5) / games as f64);
    let beyond = (1..=games).rev().take_while(|&it| nth(it).is_none_or(|it| it > shorter_record));
    let (beyond, [before, after]) = (beyond.count(), sides.map(|side| length(side, 1.0)));
    // If nothing changed, the 8 longest games are all on one side in under 1% of runs.
    let doubt = if beyond < 8 { " Play more games to confirm this." } else { "" };
    Some(format!(
        "The longest games are far {}: the maximum goes from {before} to {after}. \
         {beyond} of {games} games are longer than every game under the other rules.{doubt}",
        ["shorter", "longer"][long]
    ))
}

/// The largest clear changes in a group's rent, and in its owner's wins.
fn groups(surveys: &SurveyComparison) -> Vec<String> {
    let (board, mut clear) = (surveys.comparison().baseline().board(), surveys.differences());
    clear.retain(Difference::exceeds_noise);
    let rent = largest(clear.iter().filter(|it| matches!(it.measure, SurveyMeasure::Rent(_))));
    let wins = largest(clear.iter().filter(|it| matches!(it.measure, SurveyMeasure::OwnerWins(_))));
    let describe = |it: &Difference<_>| match it.measure {
        SurveyMeasure::Rent(group) => Some(format!(
            "The {} group changes most: its rent in a game goes from {:.0} to {:.0}, in {}.",
            group.name(board),
            it.baseline,
            it.variant,
            currency(board)
        )),
        SurveyMeasure::OwnerWins(group) => Some(format!(
            "The win rate of the {} group's owner {}.",
            group.name(board),
            share_change(it)
        )),
        _ => None,
    };
    rent.into_iter().chain(wins).filter_map(describe).collect()
}

fn largest<'a, M>(all: impl Iterator<Item = &'a Difference<M>>) -> Option<&'a Difference<M>> {
    all.max_by(|a, b| a.change().abs().total_cmp(&b.change().abs()))
}

fn share_change<M>(it: &Difference<M>) -> String {
    let (verb, points) =
        (if it.change() > 0.0 { "rises" } else { "falls" }, 100.0 * it.change().abs());
    format!(
        "{verb} by {points:.1} points, from {} to {}",
        percent(it.baseline),
        percent(it.variant)
    )
}

fn length(report: &Report, share: f64) -> String {
    report
        .rounds_quantile(share)
        .map_or("beyond the round limit".into(), |it| format!("{it} rounds"))
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
