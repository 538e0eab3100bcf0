//! How much the server gives, and for how long.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// The limits and waiting times of a [`Server`](super::Server). Start from the default, and change
/// the fields that you need. A time longer than a year counts as a year.
///
/// The limits for one address do not apply to loopback, because a proxy connects from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Open rooms: 500.
    pub rooms: usize,
    /// Open rooms that were made from one address: 20.
    pub rooms_per_address: usize,
    /// Connections: 5,000.
    pub connections: usize,
    /// Connections from one address: 200.
    pub connections_per_address: usize,
    /// Connections to one room from people who have no seat: 20.
    pub onlookers: usize,
    /// Connections to one seat: 3, and at least 1. One more closes the oldest.
    pub pages_per_seat: usize,
    /// The size of a message from a client: 20,000 bytes.
    pub message_bytes: usize,
    /// The messages that a connection may send at once: 20.
    pub message_burst: u32,
    /// The time between messages after a burst: 200 ms.
    pub message_gap: Duration,
    /// How long a client may take to send its request, or to accept a message: 10 seconds.
    pub timeout: Duration,
    /// The time between pings: 10 seconds. A client that is silent for 2.5 times as long is dropped.
    pub heartbeat: Duration,
    /// How long a game waits for a person who is not connected, before a bot stands in: 30 seconds.
    pub grace: Duration,
    /// How long a room waits for a connected person, before the others may stop waiting: 90 seconds.
    pub patience: Duration,
    /// How long a person is warned, after someone stops waiting and before a bot moves: 15 seconds.
    pub warning: Duration,
    /// How long a room stays open without a move: 2 hours.
    pub idle: Duration,
    /// How long a bot waits before it moves, so that people can follow the game: 900 ms.
    pub bot_pace: Duration,
    /// Bots that think at the same time, in all rooms together: 4, and at least 1.
    pub thinking_bots: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            rooms: 500,
            rooms_per_address: 20,
            connections: 5_000,
            connections_per_address: 200,
            onlookers: 20,
            pages_per_seat: 3,
            message_bytes: 20_000,
            message_burst: 20,
            message_gap: Duration::from_millis(200),
            timeout: Duration::from_secs(10),
            heartbeat: Duration::from_secs(10),
            grace: Duration::from_secs(30),
            patience: Duration::from_secs(90),
            warning: Duration::from_secs(15),
            idle: Duration::from_secs(2 * 60 * 60),
            bot_pace: Duration::from_millis(900),
            thinking_bots: 4,
        }
    }
}

impl Limits {
    /// Moves extreme values, such as `Duration::MAX`, into the range that timers accept.
    pub(super) fn clamped(mut self) -> Self {
        const YEAR: Duration = Duration::from_secs(365 * 24 * 60 * 60);
        let Self {
            message_gap, timeout, heartbeat, grace, patience, warning, idle, bot_pace, ..
        } = &mut self;
        for time in [message_gap, timeout, heartbeat, grace, patience, warning, idle, bot_pace] {
            *time = YEAR.min(*time);
        }
        self.heartbeat = self.heartbeat.max(Duration::from_millis(1));
        self.pages_per_seat = self.pages_per_seat.max(1);
        self.thinking_bots = self.thinking_bots.clamp(1, u16::MAX.into());
        self
    }
}

/// Counts rooms or connections, in total and for each address.
#[derive(Clone)]
pub(super) struct Quota {
    total: usize,
    per_address: usize,
    taken: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

/// One unit of a [`Quota`], which is given back when this is dropped.
pub(super) struct Permit {
    quota: Quota,
    pub(super) address: IpAddr,
}

impl Quota {
    pub(super) fn new(total: usize, per_address: usize) -> Self {
        Self { total, per_address, taken: Arc::default() }
    }

    pub(super) fn take(&self, address: IpAddr) -> Option<Permit> {
        let address = address.to_canonical();
        let mut taken = self.taken.lock().unwrap();
        let has_enough = taken.get(&address).copied().unwrap_or(0) >= self.per_address;
        if taken.values().sum::<usize>() >= self.total || has_enough && !address.is_loopback() {
            return None;
        }
        *taken.entry(address).or_default() += 1;
        Some(Permit { quota: self.clone(), address })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut taken = self.quota.taken.lock().unwrap();
        taken.entry(self.address).and_modify(|own| *own -= 1);
        taken.retain(|_, own| *own > 0);
    }
}

/// One connection's rate limit. Each message is a debt of one gap, which time pays off.
pub(super) struct RateLimit {
    paid_off_at: Instant,
}

impl RateLimit {
    pub(super) fn new() -> Self {
        Self { paid_off_at: Instant::now() }
    }

    pub(super) fn allows_another(&mut self, limits: &Limits) -> bool {
        let now = Instant::now();
        let debt = self.paid_off_at.saturating_duration_since(now) + limits.message_gap;
        let is_allowed = debt <= limits.message_gap * limits.message_burst;
        if is_allowed {
            self.paid_off_at = now + debt;
        }
        is_allowed
    }
}

#[test]
fn one_address_cannot_take_everything() {
    let quota = Quota::new(3, 2);
    let [greedy, other] = [1, 2].map(|last| IpAddr::from([192, 0, 2, last]));
    let mut permits = vec![quota.take(greedy).unwrap(), quota.take(greedy).unwrap()];
    assert!(quota.take(greedy).is_none() && quota.take(other).is_some());
    permits.pop();
    assert!(quota.take(greedy).is_some());
}
