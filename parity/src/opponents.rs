//! Runs of Monopoly's built-in bots, whose choices may change from one release to the next.

use game_patterns::chance::Generator;
use game_patterns::monopoly::bots::{BuiltinBot, Match};
use game_patterns::monopoly::{CLASSIC_BOARD, Game, Rules};

use crate::Fallible;

pub fn monopoly(out: &mut Vec<String>) -> Fallible {
    use BuiltinBot::{Cautious, Default, Random};
    let mut rules = Rules::CLASSIC;
    rules.round_limit = Some(200);
    for seed in 0..5 {
        let game = Game::new(&CLASSIC_BOARD, rules, 4, Generator::new(seed))?;
        let bots = [Default, Cautious, Default, Random];
        let mut contest = Match::new(game, bots, Generator::stream(seed, 1))?;
        for _ in 0..300 {
            contest.step(|event| note!(out, event));
        }
        resume!(out, contest);
        contest.play(|event| note!(out, event));
    }
    Ok(())
}
