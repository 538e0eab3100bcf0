//! The test of whether learned preferences help.
//!
//! A trial plays one sample twice: at random, and with one seat following the preferences. If that
//! seat nearly always does better with them, then the game is mostly about which actions you take,
//! and random rollouts say little about it.

use super::learning::Mode;
use super::simulation::Worker;
use crate::referee::worth;
use crate::{Bot, Contest, ContestError, Evaluation};

/// There is one trial for this many simulations.
const TRIAL_INTERVAL: u32 = 16;

/// How a game went for one seat. Results are compared by their fields, in order.
#[derive(PartialEq, PartialOrd)]
struct Outcome {
    lead: f64,
    score: f64,
    reward: f64,
}

impl<Action, R, E> Worker<Action, R, E> {
    /// Plays a trial, if one is due. The seats are tested in turn.
    pub(super) fn test_preferences<G>(&mut self, view: &G::View) -> Result<(), ContestError>
    where
        G: Contest<Action = Action>,
        R: Bot<G>,
        E: Evaluation<G>,
    {
        let rollouts = self.search.rollouts.as_learned_rollouts();
        if !rollouts.is_some_and(|it| it.is_focused())
            || self.simulations % TRIAL_INTERVAL != TRIAL_INTERVAL - 1
        {
            return Ok(());
        }
        let seat = (self.simulations / TRIAL_INTERVAL) as usize % self.seats;
        let game = G::sample(view, self.seat, &mut self.rng);
        let learned = self.outcome(game.clone(), seat, Mode::Trial(seat))?;
        let random = self.outcome(game, seat, Mode::Random)?;
        if let Some(rollouts) = self.search.rollouts.as_learned_rollouts()
            && learned != random
        {
            rollouts.record_trial(learned > random);
        }
        Ok(())
    }

    fn outcome<G>(&mut self, mut game: G, seat: usize, mode: Mode) -> Result<Outcome, ContestError>
    where
        G: Contest,
        R: Bot<G>,
        E: Evaluation<G>,
    {
        if let Some(rollouts) = self.search.rollouts.as_learned_rollouts() {
            rollouts.set_mode(mode);
        }
        self.roll_out(&mut game)?;
        let score_of = |seat| worth(&game, seat, &self.search.evaluation);
        let score = score_of(seat)?;
        let gaps = (0..self.seats).map(|other| Ok(score - score_of(other)?));
        Ok(Outcome {
            lead: gaps.sum::<Result<_, ContestError>>()?,
            score,
            reward: game.reward(seat),
        })
    }
}
