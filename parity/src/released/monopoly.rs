//! Whole games of Monopoly, played by lot.

use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::monopoly::file::Edition;
use game_patterns::monopoly::{Action, Game};

use crate::{Fallible, fingerprint, json};

const EDITIONS: [&str; 4] = [
    "extends = 'simple'",
    "extends = 'classic'\nrules = { starting_cash = 700, salary = 50, round_limit = 60 }",
    "extends = 'classic'\nrules.round_limit = 300",
    r#"
    extends = "classic"
    squares."Luxury Tax" = { name = "Lucky Dip", kind = "draw", deck = "Chance" }
    decks.Chance.add = [{ text = "Take the pot", kind = "collect_pot" }]

    [rules]
    free_parking_pot = true
    double_salary_on_go = true
    even_building = false
    rent_in_jail = false
    creditor_takes_deeds = false
    houses = 8
    hotels = 2
    dice_sides = 4
    round_limit = 100
    "#,
];

pub fn whole_games(out: &mut Vec<String>) -> Fallible {
    play_editions(&EDITIONS, out)
}

/// One game of each of the first two editions is printed in full. The rest give a fingerprint.
pub fn play_editions(editions: &[&str], out: &mut Vec<String>) -> Fallible {
    for (number, &text) in editions.iter().enumerate() {
        let Edition { board, rules, .. } = Edition::from_toml("edition", text)?;
        for seed in 0..6 {
            let game = Game::new(&board, rules, 2 + (seed as u8 + 1) % 3, Generator::new(seed))?;
            let mut story = Vec::new();
            let game = play(game, &mut Generator::stream(seed, 1), &mut story)?;
            note!(out, (number, seed, story.len(), fingerprint(story.concat().as_bytes())));
            if number < 2 && seed == 0 {
                out.append(&mut story);
            }
            out.push(json(&game.outcome())?);
        }
    }
    Ok(())
}

fn play(mut game: Game, rng: &mut Generator, story: &mut Vec<String>) -> Fallible<Game> {
    while let Some(action) = choose(&game.legal_actions(), rng) {
        let mut events = Vec::new();
        game.apply(&action, |event| events.push(event))?;
        story.push(json(&(action, events))?);
        if rng.up_to(499) == 0 {
            resume!(story, game);
        }
    }
    Ok(game)
}

/// Mostly builds or moves the game along, so that rents rise and players go bankrupt.
fn choose(actions: &[Action], rng: &mut Generator) -> Option<Action> {
    let growth = actions.iter().find(|it| matches!(it, Action::Build(_) | Action::Lift(_)));
    if rng.up_to(4) == 0 { pick(actions, rng) } else { growth.or(actions.first()) }.copied()
}
