//! Runs of the game crates, and of `replay` on one of them.

use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::garden::{Garden, Settings};
use game_patterns::monopoly::bots::{BuiltinBot, Match};
use game_patterns::monopoly::{CLASSIC_BOARD, Game, GameError, Rules};
use game_patterns::monopoly_lab::{Experiment, JailPolicy, LandingOdds};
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

pub fn monopoly_lab(out: &mut Vec<String>) -> Fallible {
    for policy in [JailPolicy::Pay, JailPolicy::Stay] {
        let odds = LandingOdds::new(&CLASSIC_BOARD, 6, policy)?;
        CLASSIC_BOARD.iter().for_each(|(square, _)| note!(out, odds.landing(square)));
    }
    let experiment = |rules| Experiment::new(&CLASSIC_BOARD, rules, [BuiltinBot::Default; 3], 8);
    let (classic, simple) = (experiment(Rules::CLASSIC)?, experiment(Rules::SIMPLE)?);
    // Game numbers that do not fit a 32-bit `usize`.
    let games = 1 << 40..(1 << 40) + 40;
    let mut report = classic.run(games.clone(), |game| note!(out, game))?;
    resume!(out, report);
    note!(out, report.win_rates_by_bot());
    note!(out, classic.compare(&simple, games, |_, _| {})?.differences());
    Ok(())
}
