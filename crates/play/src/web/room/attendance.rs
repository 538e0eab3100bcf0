//! Who is here, who is gone, and how long the room has waited. None of it is saved.
//!
//! Everyone sees this, so it depends only on what is public. If a bot stood in only for the seats
//! that a secret phase is waiting for, it would reveal those seats.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use super::{RoomOf, Rules, Token};
use crate::web::{Hosted, Limits, Waiting};

pub(crate) struct Attendance {
    limits: Limits,
    now: Instant,
    here: BTreeSet<Token>,
    onlookers: usize,
    /// The people whom the room may be waiting for. Between games, that is the host.
    awaited: BTreeSet<Token>,
    is_wait_secret: bool,
    /// Since when the room has been waiting for each person who is not here.
    missed_since: BTreeMap<Token, Instant>,
    /// The people who were missed for too long, until they come back.
    gone: BTreeSet<Token>,
    /// The progress of the game in play, or `None` between games. A change starts a new wait.
    progress: Option<usize>,
    waiting_since: Instant,
    /// When a bot may move for each person whom the others have stopped waiting for.
    hurried: BTreeMap<Token, Instant>,
}

impl Attendance {
    pub(crate) fn new(limits: Limits, now: Instant) -> Self {
        Self {
            limits,
            now,
            here: BTreeSet::new(),
            onlookers: 0,
            awaited: BTreeSet::new(),
            is_wait_secret: false,
            missed_since: BTreeMap::new(),
            gone: BTreeSet::new(),
            progress: None,
            waiting_since: now,
            hurried: BTreeMap::new(),
        }
    }

    /// Call it whenever the room or its connections change, and at each `next_change`.
    pub(crate) fn update<'a, H: Hosted>(
        &mut self,
        rules: &Rules<H>,
        room: &RoomOf<H>,
        connected: impl Iterator<Item = &'a Token>,
        now: Instant,
    ) {
        let game = rules.game_in_play(room);
        let progress = game.map(|game| rules.hosted.progress(game));
        if progress != self.progress || self.is_paused() {
            (self.progress, self.waiting_since) = (progress, now);
            self.hurried.clear();
        }
        self.now = now;
        let (here, onlookers): (BTreeSet<_>, _) =
            connected.cloned().partition(|token| room.knows(token));
        (self.here, self.onlookers) = (here, onlookers.len());
        self.gone.retain(|token| room.knows(token) && !self.here.contains(token));

        let waiting = game.map(|game| rules.hosted.waiting(game));
        self.is_wait_secret = waiting == Some(Waiting::Secret);
        let is_awaited = |token: &&Token| match &waiting {
            Some(waiting) => room.seat_of(token).is_some_and(|seat| waiting.may_include(seat)),
            None => **token == room.host,
        };
        self.awaited = room.people().filter(is_awaited).cloned().collect();
        self.hurried.retain(|token, _| self.awaited.contains(token));

        let missed = self.awaited.difference(&self.here).filter(|_| !self.is_paused());
        let since = |token: &Token| (token.clone(), *self.missed_since.get(token).unwrap_or(&now));
        self.missed_since = missed.map(since).collect();
        let overdue =
            self.missed_since.iter().filter(|&(_, &since)| since + self.limits.grace <= now);
        self.gone.extend(overdue.map(|(token, _)| token.clone()));
    }

    /// When the passing of time will next change an answer here.
    pub(crate) fn next_change(&self) -> Option<Instant> {
        let graces = self.missed_since.values().map(|&since| since + self.limits.grace);
        let patience = (!self.is_paused()).then(|| self.waiting_since + self.limits.patience);
        graces
            .chain(patience)
            .chain(self.hurried.values().copied())
            .filter(|&end| end > self.now)
            .min()
    }

    /// When none of its people are here, a room waits for them, and so do its bots.
    pub(super) fn is_paused(&self) -> bool {
        self.here.is_empty()
    }

    pub(super) fn is_here(&self, token: &Token) -> bool {
        self.here.contains(token)
    }

    pub(super) fn is_gone(&self, token: &Token) -> bool {
        self.gone.contains(token)
    }

    pub(super) fn onlookers(&self) -> usize {
        self.onlookers
    }

    pub(super) fn is_wait_secret(&self) -> bool {
        self.is_wait_secret
    }

    pub(super) fn is_host_idle(&self) -> bool {
        self.progress.is_none() && self.is_patience_over()
    }

    /// A busy lobby is not waiting for its host. But once the host is idle, only the host restarts
    /// the wait, so that the person who took over can finish the job.
    pub(super) fn note_lobby_activity(&mut self, is_by_host: bool) {
        if is_by_host || !self.is_host_idle() {
            self.waiting_since = Instant::now();
        }
    }

    /// Whether the game has waited so long for this person that the others may stop waiting.
    pub(super) fn is_overdue(&self, token: &Token) -> bool {
        let is_handled = self.is_hurried(token) || self.is_gone(token);
        self.progress.is_some()
            && self.is_patience_over()
            && self.awaited.contains(token)
            && !is_handled
    }

    /// After a warning, lets a bot move for this person until the wait ends. In a secret wait it
    /// applies to everyone, because nobody may learn whom the game is waiting for.
    pub(super) fn hurry(&mut self, token: Token) {
        let deadline = Instant::now() + self.limits.warning;
        let tokens = if self.is_wait_secret { self.awaited.clone() } else { [token].into() };
        self.hurried.extend(tokens.into_iter().map(|token| (token, deadline)));
    }

    pub(super) fn is_hurried(&self, token: &Token) -> bool {
        self.hurried.contains_key(token)
    }

    pub(super) fn warning_seconds(&self) -> u64 {
        self.limits.warning.as_secs()
    }

    pub(super) fn may_bot_move_for(&self, token: &Token) -> bool {
        self.is_gone(token) || self.hurried.get(token).is_some_and(|&deadline| deadline <= self.now)
    }

    fn is_patience_over(&self) -> bool {
        self.waiting_since + self.limits.patience <= self.now
    }
}
