//! Games of Ghost between bots, saved and loaded before every guess.

use game_patterns::chance::Generator;
use game_patterns::ghost::{Action, Bot, Game, Move, Playable, Setup};

use crate::Fallible;

pub fn run(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(9);
    for setup in [Setup::random(9, rng)?, Setup::shuffled(4, ["crème", "寿司"], rng)?] {
        let mut game = Game::new(setup)?;
        for seat in game.setup().seats() {
            let does = Move::Sit(format!("Zoë {}", seat.0));
            game.apply(&Action { seat, does }, |line| note!(out, line))?;
        }
        while let Some(&seat) = game.awaited().first() {
            let view = game.view(seat).ok_or("no such seat")?;
            let does = Bot::new().choose(&view, rng).ok_or("the bot found no move")?;
            if let Move::Guess(_) | Move::Pass = does {
                resume!(out, game);
            }
            game.apply(&Action { seat, does }, |line| note!(out, line))?;
        }
        note!(out, game.public_view());
    }
    Ok(())
}
