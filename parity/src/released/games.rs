//! Runs of the game crates, and of `replay` on one of them.

use game_patterns::chance::{Generator, RandomSource, pick};
use game_patterns::garden::{Event, Garden, Settings};
use game_patterns::monopoly::bots::Bot;
use game_patterns::monopoly::{Action, CLASSIC_BOARD, Game, GameError, Rules, Seat, View};
use game_patterns::monopoly_lab::{Entrant, Experiment, JailPolicy, LandingOdds};
use game_patterns::replay::{Log, Recording};

use crate::{Fallible, json};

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
    let standings = log.replay(classic_game(6)?)?.view().standings();
    standings.iter().for_each(|standing| note!(out, (standing.seat, standing.worth)));
    recording.seek(rng.up_to(200) as usize)?;
    resume!(out, recording);
    out.push(json(&recording.game().legal_actions())?);
    Ok(())
}

pub fn garden(out: &mut Vec<String>) -> Fallible {
    let mut garden = Garden::new(&Settings::default(), 7)?;
    for _ in 0..100 {
        garden.tick(|event| note_tag(out, event))?;
    }
    resume!(out, garden);
    garden.play(|event| note_tag(out, event));
    garden.iter().for_each(|resident| note!(out, (resident.id, resident.cell)));
    Ok(())
}

fn note_tag(out: &mut Vec<String>, event: Event) {
    if let Event::Tagged(tag) = event {
        note!(out, (tag.tick, tag.bee, tag.target, tag.lost, tag.gained, tag.becomes));
    }
}

/// Buys whatever it can afford, or nothing.
#[derive(Clone)]
struct Buyer(bool);

impl Bot for Buyer {
    fn decide(&mut self, _: Seat, view: &View, _: &mut dyn RandomSource) -> Action {
        let buys = self.0 && view.check(&Action::Buy).is_ok();
        if buys { Action::Buy } else { view.fallback_action().unwrap_or(Action::Throw) }
    }
}

pub fn monopoly_lab(out: &mut Vec<String>) -> Fallible {
    for policy in [JailPolicy::Pay, JailPolicy::Stay] {
        let odds = LandingOdds::new(&CLASSIC_BOARD, 6, policy)?;
        CLASSIC_BOARD.iter().for_each(|(square, _)| note!(out, odds.landing(square)));
    }
    let experiment = |mut rules: Rules| {
        rules.round_limit = Some(30);
        let bots = [("keen", true), ("keen", true), ("shy", false)];
        let bots = bots.map(|(name, buys)| Entrant::new(name, Buyer(buys)));
        Experiment::new(&CLASSIC_BOARD, rules, bots, 8)
    };
    let (classic, simple) = (experiment(Rules::CLASSIC)?, experiment(Rules::SIMPLE)?);
    // Game numbers that do not fit a 32-bit `usize`.
    let games = 1 << 40..(1 << 40) + 40;
    let mut report = classic.run(games.clone(), |game| {
        note!(out, (game.number, game.starter, game.bot_in(Seat(0)), game.outcome.rounds));
    })?;
    resume!(out, report);
    report.win_rates_by_bot().iter().for_each(|rate| note!(out, (rate.share, rate.low, rate.high)));
    let mut comparison = classic.compare(&simple, games, |_, _| {})?;
    resume!(out, comparison);
    note!(out, comparison.variant().games());
    Ok(())
}
