//! How much the server gives, and for how long.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// The limits that are not rules of a room. Tests shrink them.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: Cap,
    pub connections: Cap,
    /// Connections to one room from people who have no seat.
    pub onlookers: usize,
    /// Connections to one seat. One more closes the oldest, which is usually dead already.
    pub pages: usize,
    pub message_bytes: usize,
    /// The messages that a connection may send at once, and how often it earns another.
    pub burst: u32,
    pub message_gap: Duration,
    /// How long a client may take to send its request, or to accept a message.
    pub slowness: Duration,
    /// How often a client must show that it is still there. It may miss one.
    pub heartbeat: Duration,
    /// How long the game waits for someone who is not connected, before a bot stands in.
    pub grace: Duration,
    /// How long it waits for someone who is, before the others may hurry it along.
    pub patience: Duration,
    /// How long a room lasts without a move.
    pub idle: Duration,
    pub bot_pace: Duration,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        rooms: Cap { total: 500, per_address: 20 },
        connections: Cap { total: 5_000, per_address: 200 },
        onlookers: 20,
        pages: 3,
        message_bytes: 20_000,
        burst: 20,
        message_gap: Duration::from_millis(200),
        slowness: Duration::from_secs(10),
        heartbeat: Duration::from_secs(10),
        grace: Duration::from_secs(30),
        patience: Duration::from_secs(90),
        idle: Duration::from_secs(2 * 60 * 60),
        bot_pace: Duration::from_millis(1_800),
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Cap {
    pub total: usize,
    /// This machine's own address is exempt, since a proxy brings everyone from there.
    pub per_address: usize,
}

/// Counts rooms or connections against a [`Cap`].
#[derive(Clone)]
pub struct Quota {
    cap: Cap,
    taken: Arc<Mutex<HashMap<IpAddr, usize>>>,
}

/// One of a [`Quota`], which is given back when this is dropped.
pub struct Share {
    quota: Quota,
    pub address: IpAddr,
}

impl Quota {
    pub fn new(cap: Cap) -> Self {
        Self { cap, taken: Arc::default() }
    }

    pub fn take(&self, address: IpAddr) -> Option<Share> {
        let mut taken = self.taken.lock().unwrap();
        let is_greedy = taken.get(&address).is_some_and(|&own| own >= self.cap.per_address);
        if taken.values().sum::<usize>() >= self.cap.total || is_greedy && !address.is_loopback() {
            return None;
        }
        *taken.entry(address).or_default() += 1;
        Some(Share { quota: self.clone(), address })
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut taken = self.quota.taken.lock().unwrap();
        taken.entry(self.address).and_modify(|own| *own -= 1);
        taken.retain(|_, own| *own > 0);
    }
}

/// One connection's rate. Each message is a debt of one gap, which time pays off.
pub struct Rate {
    paid_off_at: Instant,
}

impl Rate {
    pub fn new() -> Self {
        Self { paid_off_at: Instant::now() }
    }

    pub fn allows_another(&mut self, limits: &Limits) -> bool {
        let now = Instant::now();
        let debt = self.paid_off_at.saturating_duration_since(now) + limits.message_gap;
        let is_allowed = debt <= limits.message_gap * limits.burst;
        if is_allowed {
            self.paid_off_at = now + debt;
        }
        is_allowed
    }
}
