//! One seed, played on several copies of the game in step. Each copy is treated differently in one
//! way, so the copy that differs names the bug, even if the game's `PartialEq` ignores it.

use std::fmt::Debug;

use super::{Flaw, Playtest};
use crate::{Playable, Reveal};

/// A long list of legal actions is tried at even intervals, this many at a step.
const LISTED_TRIES: usize = 32;

pub(super) struct Trial<'a, G: Playable> {
    playtest: &'a Playtest<'a, G>,
    /// Gets only accepted actions, and is never copied.
    plain: G,
    /// Treated just like `plain`.
    twin: G,
    /// Gets the refused actions too.
    with_refusals: G,
    /// Replaced by its clone at each step.
    cloned: G,
    /// One for each codec, replaced by its reloaded save at each step.
    reloaded: Vec<G>,
    pub(super) accepted: u32,
    pub(super) refused: u64,
}

/// All that a caller sees of one action.
#[derive(PartialEq)]
struct Seen<Event> {
    reveal: Option<Reveal>,
    events: Vec<Event>,
}

fn play<G: Playable>(game: &mut G, action: &G::Action) -> Seen<G::Event> {
    let mut events = Vec::new();
    let reveal = game.apply(action, |event| events.push(event)).ok();
    Seen { reveal, events }
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}

impl<'a, G> Trial<'a, G>
where
    G: Playable<Action: Debug + PartialEq, Event: PartialEq> + PartialEq,
{
    pub(super) fn start(playtest: &'a Playtest<'a, G>, seed: u64) -> Result<Self, Flaw> {
        let new_game = || (playtest.new_game)(seed);
        let mut trial = Self {
            playtest,
            plain: new_game(),
            twin: new_game(),
            with_refusals: new_game(),
            cloned: new_game(),
            reloaded: playtest.reloads.iter().map(|_| new_game()).collect(),
            accepted: 0,
            refused: 0,
        };
        require(trial.matches(&trial.twin), Flaw::NotDeterministic)?;
        trial.inspect()?;
        Ok(trial)
    }

    pub(super) fn game(&self) -> &G {
        &self.plain
    }

    /// Tries an action that may or may not be legal.
    pub(super) fn attempt(&mut self, action: &G::Action) -> Result<(), Flaw> {
        let with_refusals_saw = play(&mut self.with_refusals, action);
        if with_refusals_saw.reveal.is_none() && !self.plain.legal_actions().contains(action) {
            self.refused += 1;
            let is_unchanged =
                with_refusals_saw.events.is_empty() && self.matches(&self.with_refusals);
            return require(is_unchanged, Flaw::RefusalHadEffect);
        }
        require(!self.plain.is_over(), Flaw::PlaysOn)?;
        self.accepted += 1;
        let seen = play(&mut self.plain, action);

        let twin_agrees = play(&mut self.twin, action) == seen && self.matches(&self.twin);
        require(twin_agrees, Flaw::NotDeterministic)?;
        let blame = if self.refused > 0 { Flaw::RefusalHadEffect } else { Flaw::NotDeterministic };
        require(with_refusals_saw == seen && self.matches(&self.with_refusals), blame)?;
        let clone_agrees = play(&mut self.cloned, action) == seen && self.matches(&self.cloned);
        require(clone_agrees, Flaw::CloneDiverged)?;
        let saves_agree = self.reloaded.iter_mut().all(|game| play(game, action) == seen);
        require(saves_agree, Flaw::SaveDiverged)?;
        for reload in &self.playtest.action_reloads {
            require(reload(action)? == *action, Flaw::SaveDiverged)?;
        }
        self.inspect()
    }

    /// Everything that can be checked without playing an action.
    fn inspect(&mut self) -> Result<(), Flaw> {
        for invariant in &self.playtest.invariants {
            if !(invariant.holds)(&self.plain) {
                return Err(Flaw::Invariant { name: invariant.name.clone() });
            }
        }
        self.cloned = self.cloned.clone();
        require(self.matches(&self.cloned), Flaw::CloneDiverged)?;
        self.try_listed_actions()?;

        for (game, reload) in self.reloaded.iter_mut().zip(&self.playtest.reloads) {
            *game = reload(game)?;
        }
        require(self.reloaded.iter().all(|game| self.matches(game)), Flaw::SaveDiverged)
    }

    fn try_listed_actions(&self) -> Result<(), Flaw> {
        let listed = self.plain.legal_actions();
        if self.plain.is_over() {
            return require(listed.is_empty(), Flaw::PlaysOn);
        }
        require(!listed.is_empty(), Flaw::Stuck)?;
        let stride = listed.len().div_ceil(LISTED_TRIES);
        let tried = listed.iter().skip(self.accepted as usize % stride).step_by(stride);
        let refused = tried.into_iter().find_map(|action| {
            let reason = self.cloned.clone().apply(action, |_| {}).err()?.to_string();
            Some(Flaw::ListedButRefused { action: format!("{action:?}"), reason })
        });
        // Clones that share state have by now changed their original, and each other.
        require(self.matches(&self.cloned), Flaw::CloneDiverged)?;
        refused.map_or(Ok(()), Err)
    }

    fn matches(&self, copy: &G) -> bool {
        *copy == self.plain && copy.legal_actions() == self.plain.legal_actions()
    }
}
