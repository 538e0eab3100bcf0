//! Two questions for a designer: is the game fair to the hero, and are its rules free of bugs?

use std::io::Write;

use game_patterns::bots::as_player;
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::lab::{Estimate, Experiment, Measure};
use game_patterns::replay::{Playtest, Postcard};
use game_patterns::strategy::Cell;
use samples::Fallible;

use crate::hero::Hero;
use crate::rules::{Action, Dungeon, Outcome};

pub fn balance(
    new_game: impl Fn(u64) -> Dungeon + Send + Sync + 'static,
    hero: Hero,
    seed: u64,
    games: u64,
    out: &mut dyn Write,
) -> Fallible {
    let ends = [
        ("survives", Outcome::Escaped),
        ("is slain in", Outcome::Slain),
        ("runs out of light in", Outcome::Benighted),
    ];
    let mut experiment = Experiment::new(new_game).with_bot("hero", hero).with_seed(seed);
    for (name, end) in ends {
        experiment = experiment.with_measure(name, move |game| game.outcome() == Some(end));
    }
    let report = experiment.run(0..games)?;
    for (name, _) in ends {
        let share = report.estimate(&Measure::Own(name.into())).ok_or("no game was played")?.value;
        let Estimate { value, low, high, .. } = Estimate::of_share(share, games);
        let [value, low, high] = [value, low, high].map(|share| 100.0 * share);
        writeln!(
            out,
            "The hero {name} {value:.1}% of {games} games (95%: {low:.1} to {high:.1})."
        )?;
    }
    Ok(())
}

/// In your own game this belongs in a `#[test]`.
pub fn playtest(
    new_game: impl Fn(u64) -> Dungeon,
    seed: u64,
    games: u64,
    out: &mut dyn Write,
) -> Fallible {
    let anywhere = |_: &Dungeon, rng: &mut Generator| {
        Action::Step(Cell::new(rng.up_to(9) as u16, rng.up_to(9) as u16))
    };
    let brash = as_player(Hero::Brash);
    let seen = Playtest::new(&new_game)
        .with_seeds(seed..seed.saturating_add(games))
        .with_invariant("the living have turns, and only they", |game| {
            game.field
                .iter()
                .all(|it| (it.character.health() > 0) == game.timeline.contains(&it.id))
        })
        // One move in four is left to chance.
        .with_player(|game, rng| brash(game, rng).filter(|_| rng.up_to(3) > 0))
        .with_guesses(anywhere)
        .with_saves(Postcard)
        .must_end_within(new_game(seed).torch)
        .run()?;
    let (games, actions) = (seen.games, seen.accepted);
    Ok(writeln!(out, "A playtest of {games} games and {actions} actions found no flaw.")?)
}
