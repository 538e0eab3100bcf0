//! Runs of the game crates, and of `replay` on one of them.

use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::garden::{Garden, Settings};
use game_patterns::monopoly::{BuiltinBot, CLASSIC_BOARD, Game, GameError, Match, Rules};
use game_patterns::replay::{Log, Recording};

use crate::Fallible;

fn classic_game(seed: u64) -> Result<Game, GameError> {
    let mut rules = Rules::CLASSIC;
    rules.round_limit = Some(200);
    Game::new(&CLASSIC_BOARD, rules, 4, Generator::new(seed))
}

pub fn replay(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(5);
    let mut recording = Recording::new(classic_game(6)?);
    let mut log = Log::new(recording.game())?;
    for _ in 0..300 {
        let Some(&action) = pick(&recording.game().legal_actions(), rng) else { break };
        note!(out, recording.apply(action, |_| {})?);
        log.push(action, recording.game())?;
    }
    resume!(out, log);
    note!(out, log.replay(classic_game(6)?)?.view().standings());
    recording.seek(rng.up_to(200) as usize)?;
    resume!(out, recording);
    note!(out, recording.game().legal_actions());
    Ok(())
}

pub fn garden(out: &mut Vec<String>) -> Fallible {
    let mut garden = Garden::new(&Settings::default(), 7)?;
    for _ in 0..100 {
        garden.tick(|event| note!(out, event))?;
    }
    resume!(out, garden);
    garden.play(|event| note!(out, event));
    note!(out, garden.outcome());
    Ok(())
}

pub fn monopoly(out: &mut Vec<String>) -> Fallible {
    use BuiltinBot::{Cautious, Default, Random};
    for seed in 0..5 {
        let bots = [Default, Cautious, Default, Random];
        let mut contest = Match::new(classic_game(seed)?, bots, Generator::stream(seed, 1))?;
        for _ in 0..300 {
            contest.step(|event| note!(out, event));
        }
        resume!(out, contest);
        contest.play(|event| note!(out, event));
    }
    Ok(())
}
