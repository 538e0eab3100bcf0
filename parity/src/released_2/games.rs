//! Whole games of Ghost, and of Monopoly with questions and house rules, played at random.

use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::ghost::{Game, Message, Playable, Setup};

use crate::released::monopoly::play_editions;
use crate::{Fallible, json};

pub fn ghost(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(9);
    for players in [3, 4, 6, 9] {
        let mut game = Game::new(Setup::shuffled(players, ["crème", "寿司"], rng)?)?;
        while !game.is_over() {
            let actions = game.legal_actions();
            let action = if rng.up_to(2) == 0 { pick(&actions, rng) } else { actions.first() };
            let action = action.ok_or("no legal action")?;
            let mut heard = Vec::new();
            game.apply(action, |line| heard.push(line))?;
            heard.retain(|line| !matches!(line.message, Message::Announcement(_)));
            out.push(json(&(action, heard))?);
        }
        resume!(out, game);
        note!(out, game.is_over());
    }
    Ok(())
}

const EDITIONS: [&str; 3] = [
    r#"
    extends = "classic"
    currency = { after = " kr" }
    counters = [{ name = "Stamps" }, { name = "Jar", shared = true }]
    rules = { starting_cash = 900, round_limit = 30 }
    decks.Chance.add = [
      { text = "Find the jar", kind = "collect_counter", counter = "Jar" },
      { text = "Choose", kind = "ask", replies = [
        { text = "Pay", kind = "pay", amount = 10 },
        { text = "Draw", kind = "draw", deck = "Community Chest" },
      ] },
    ]
    squares.4 = { kind = "ask", replies = [
      { text = "Tithe", kind = "pay_percent", percent = 10 },
      { text = "Flee", kind = "back_to", square = 39 },
      { text = "Save", instructions = [
        { kind = "add_to_counter", counter = "Jar", amount = 40 },
        { kind = "set_counter", counter = "Stamps", value = 2 },
      ] },
    ] }
    squares.10.name = "Gaol"
    squares.17 = { kind = "ask", replies = [
      { text = "Take", instructions = [
        { kind = "take_from_counter", counter = "Jar", amount = 3 },
        { kind = "collect_counter", counter = "Stamps" },
      ] },
    ] }
    "#,
    "extends = 'classic'\nrules = { lap_before_buying = true, dealt_deeds = 2, round_limit = 12 }",
    "extends = 'classic'\nrules = { free_parking_pot = true, starting_pot = 500, round_limit = 30 }",
];

pub fn monopoly(out: &mut Vec<String>) -> Fallible {
    play_editions(&EDITIONS, out)
}
