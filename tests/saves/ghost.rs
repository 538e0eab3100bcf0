use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::ghost::{Bot, Game, Playable, Seat, Setup};
use serde_json::json;

use crate::harness::check;

pub fn new_game(players: u8, rng: &mut Generator) -> Game {
    Game::new(Setup::shuffled(players, ["crème", "beurre"], rng).unwrap()).unwrap()
}

#[test]
fn game() {
    check(
        "ghost",
        |rng| new_game(6, rng),
        |game, rng| {
            let mut heard = Vec::new();
            let actions = game.legal_actions();
            assert_eq!(actions.is_empty(), game.is_over());
            if let Some(action) = pick(&actions, rng) {
                game.apply(action, |line| heard.push(line)).unwrap();
            }
            (heard, game.view(Seat(rng.up_to(6) as u8)))
        },
    );
}

#[test]
fn bot() {
    let rng = &mut Generator::new(0);
    let mut game = new_game(3, rng);
    while game.awaited().is_empty() {
        game.apply(pick(&game.legal_actions(), rng).unwrap(), |_| {}).unwrap();
    }
    let view = game.view(game.awaited()[0]).unwrap();
    check("ghost-bot", |_| Bot::new().with_favourite(Seat(2)), |bot, rng| bot.choose(&view, rng));
}

#[test]
fn a_save_that_breaks_the_rules_is_refused_with_the_cause() {
    let save = serde_json::to_value(new_game(3, &mut Generator::new(0))).unwrap();
    let error = |place, value| {
        let mut altered = save.clone();
        *altered.pointer_mut(place).unwrap() = value;
        serde_json::from_value::<Game>(altered).unwrap_err().to_string()
    };
    let actions = json!([{"seat": 1, "does": {"sit": "Ada"}}, {"seat": 1, "does": {"say": "Hi"}}]);
    assert_eq!(
        error("/actions", actions),
        "saved action 2 breaks the rules: seat 1 does not have the floor"
    );
    assert!(error("/setup/roles", json!(["ghost", "ghost", "fool"])).contains("not the roles"));
    assert_eq!(error("/setup/fools_word", json!(" ")), "a secret word cannot be empty");
}
