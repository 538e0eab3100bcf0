//! Who is here, who has gone, and how long the game has waited. None of it is saved.
//!
//! Everyone sees this, so it is worked out from the public view alone. If a bot stood in only for
//! the ghosts during their conference, it would give them away.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use game_patterns::ghost::{Game, Step, View};

use super::{Room, Token};
use crate::limits::Limits;

pub struct Attendance {
    limits: Limits,
    now: Instant,
    here: BTreeSet<Token>,
    /// Since when the room has been waiting for each person who is not here.
    missed_since: BTreeMap<Token, Instant>,
    /// Those who were missed for too long, until they come back.
    gone: BTreeSet<Token>,
    /// The public lines of the game in play. A new one ends a wait.
    progress: Option<usize>,
    waiting_since: Instant,
    is_hurried: bool,
}

impl Attendance {
    pub fn new(limits: Limits, now: Instant) -> Self {
        Self {
            limits,
            now,
            here: BTreeSet::new(),
            missed_since: BTreeMap::new(),
            gone: BTreeSet::new(),
            progress: None,
            waiting_since: now,
            is_hurried: false,
        }
    }

    /// Call it whenever the room or its connections change, and at each `next_change`.
    pub fn update<'a>(
        &mut self,
        room: &Room,
        connected: impl Iterator<Item = &'a Token>,
        now: Instant,
    ) {
        let view = room.game_in_play().map(Game::public_view);
        let progress = view.as_ref().map(|view| view.heard.len());
        if progress != self.progress || self.is_paused() {
            (self.progress, self.waiting_since, self.is_hurried) = (progress, now, false);
        }
        self.now = now;
        self.here = connected.filter(|token| room.knows(token)).cloned().collect();
        self.gone.retain(|token| room.knows(token) && !self.here.contains(token));

        let is_missed = |token: &&Token| {
            !self.is_paused() && !self.is_here(token) && may_be_awaited(room, view.as_ref(), token)
        };
        let since = |token: &Token| (token.clone(), *self.missed_since.get(token).unwrap_or(&now));
        self.missed_since = room.people().filter(is_missed).map(since).collect();
        let overdue =
            self.missed_since.iter().filter(|&(_, &since)| since + self.limits.grace <= now);
        self.gone.extend(overdue.map(|(token, _)| token.clone()));
    }

    /// When the passing of time will next change an answer here.
    pub fn next_change(&self) -> Option<Instant> {
        let graces = self.missed_since.values().map(|&since| since + self.limits.grace);
        let patience = (!self.is_paused()).then(|| self.waiting_since + self.limits.patience);
        graces.chain(patience).filter(|&end| end > self.now).min()
    }

    /// With none of its people here, a room waits for them, and so do its bots.
    pub(super) fn is_paused(&self) -> bool {
        self.here.is_empty()
    }

    pub(super) fn is_here(&self, token: &Token) -> bool {
        self.here.contains(token)
    }

    pub(super) fn has_gone(&self, token: &Token) -> bool {
        self.gone.contains(token)
    }

    pub(super) fn is_patience_over(&self) -> bool {
        !self.is_hurried && self.waiting_since + self.limits.patience <= self.now
    }

    /// Lets bots move for anyone, until the game has gone a step further.
    pub(super) fn hurry(&mut self) {
        self.is_hurried = true;
    }

    pub(super) fn may_bot_move_for(&self, token: &Token) -> bool {
        self.is_hurried || self.has_gone(token)
    }
}

/// Between games the room waits for its host. In the conference, it could be waiting for anyone.
fn may_be_awaited(room: &Room, view: Option<&View>, token: &Token) -> bool {
    match (view, room.seat_of(token)) {
        (None, _) => *token == room.host,
        (Some(view), Some(seat)) => view.step == Step::Conference || view.awaited.contains(&seat),
        (Some(_), None) => false,
    }
}
