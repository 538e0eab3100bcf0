//! Rollouts that learn which actions to prefer, by policy gradient (REINFORCE).
//!
//! A rollout chooses each action with a chance in proportion to 2^preference (softmax). After the
//! rollout, a seat that did better than usual raises its preference for the actions that it chose,
//! and lowers it for the actions that it passed over. A seat that did worse does the opposite.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::mem::discriminant;

use super::payoff::{Payoff, Scale};
use crate::chance::{Generator, RandomSource};
use crate::{Bot, Contest, Viewpoint};

/// How many different actions are remembered.
const MAX_ACTIONS: usize = 4_096;
/// Preferences are integers, so that they save exactly. This much doubles an action's weight.
const DOUBLE: i32 = 1 << 16;
/// The largest preference, and the negative of the smallest.
const MAX_PREFERENCE: i32 = 8 * DOUBLE;
/// How far one surprising result moves a preference, in doublings.
const LEARNING_RATE: f64 = 0.02;
/// How fast the preferences of one seat and of a variant move, compared with an action's own.
const SEAT_SHARE: f64 = 0.5;
const VARIANT_SHARE: f64 = 0.5;
/// The share of a preference that is lost at each update.
const DECAY: f64 = 0.0002;
/// A result is compared with the mean of about this many rollouts before it.
const RECENT_ROLLOUTS: f64 = 64.0;
/// The least spread of results, as a share of their range. It stops learning in a decided game.
const MIN_SPREAD: f64 = 0.1;

/// The rollout bot of [`Search::learning`](crate::Search::learning), with what it has learned.
///
/// It keeps a preference for each of at most 4,096 actions, and for each variant of the action's
/// enum. A preference grows only while choosing the action leads to better results than choosing
/// another in the same place. Otherwise it fades, and the rollouts become random again.
#[doc(alias = "MAST", alias = "REINFORCE")]
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct LearnedRollouts<Action> {
    policy: Policy<Action>,
    #[cfg_attr(feature = "serde", serde(skip, default = "Workspace::new"))]
    workspace: Workspace<Action>,
}

/// What is kept between moves. An action's preference is the sum of three: for its variant, for
/// the action itself, and for the action when this seat takes it.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Policy<Action> {
    /// Each variant is named by the first action seen of it.
    variants: Vec<Entry<Action>>,
    actions: Vec<Entry<Action>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Entry<Action> {
    action: Action,
    preference: i32,
    by_seat: Vec<i32>,
}

/// What lasts for one search.
#[derive(Clone)]
struct Workspace<Action> {
    /// An action's index in the policy.
    indices: HashMap<Action, usize, BuildHasherDefault<QuickHasher>>,
    /// By action: the index of its variant.
    variants: Vec<usize>,
    /// By action, and then by seat: the times it was chosen in this rollout, less the times expected.
    gradients: Vec<f64>,
    /// The actions of the present decision, each with its index and its weight.
    options: Vec<(Action, Option<usize>, f64)>,
    /// By seat: its recent mean payoff, and its mean distance from that.
    usual: Vec<(Payoff, f64)>,
    rollouts: u32,
}

impl<Action> Workspace<Action> {
    fn new() -> Self {
        let (variants, gradients, options, usual) = Default::default();
        Self { indices: HashMap::default(), variants, gradients, options, usual, rollouts: 0 }
    }
}

impl<Action> LearnedRollouts<Action> {
    pub(super) fn new() -> Self {
        let policy = Policy { variants: Vec::new(), actions: Vec::new() };
        Self { policy, workspace: Workspace::new() }
    }

    /// Takes over what a search has learned. If the table is full, its weaker half is forgotten.
    pub(super) fn keep(&mut self, trained: &Self)
    where
        Action: Clone,
    {
        *self = Self { policy: trained.policy.clone(), workspace: Workspace::new() };
        if self.policy.actions.len() >= MAX_ACTIONS {
            self.policy.actions.sort_by_key(|entry| !entry.preference.unsigned_abs());
            self.policy.actions.truncate(MAX_ACTIONS / 2);
        }
    }

    /// Updates the preferences from the result of one rollout.
    pub(super) fn learn(&mut self, payoffs: &[Payoff], scales: &[Scale]) {
        let Workspace { variants, gradients, usual, rollouts, .. } = &mut self.workspace;
        *rollouts = rollouts.saturating_add(1);
        let share = 1.0 / f64::from(*rollouts).min(RECENT_ROLLOUTS);
        usual.resize(payoffs.len(), (Payoff::default(), 0.0));
        for (seat, (mean, spread)) in usual.iter_mut().enumerate() {
            let gain = if *rollouts > 1 { scales[seat].gain(payoffs[seat], *mean) } else { 0.0 };
            mean.include(payoffs[seat], share);
            *spread += (gain.abs() - *spread) * share;
            let advantage = (gain / spread.max(MIN_SPREAD)).clamp(-3.0, 3.0);

            let gradients = gradients.iter_mut().skip(seat).step_by(payoffs.len());
            for ((gradient, entry), &variant) in
                gradients.zip(&mut self.policy.actions).zip(&*variants)
            {
                if *gradient != 0.0 {
                    let step = LEARNING_RATE * advantage * std::mem::take(gradient);
                    entry.by_seat.resize(payoffs.len(), 0);
                    adjust(&mut entry.preference, step);
                    adjust(&mut entry.by_seat[seat], step * SEAT_SHARE);
                    adjust(&mut self.policy.variants[variant].preference, step * VARIANT_SHARE);
                }
            }
        }
    }
}

/// Moves a preference by `step` doublings, and lets it fade a little.
fn adjust(preference: &mut i32, step: f64) {
    let moved = f64::from(*preference) * (1.0 - DECAY) + step * f64::from(DOUBLE);
    *preference = (moved as i32).clamp(-MAX_PREFERENCE, MAX_PREFERENCE);
}

/// About 2^(preference / DOUBLE): exact at whole powers, and a straight line between them. Unlike
/// `exp2`, it is the same on every platform.
fn weight(preference: i64) -> f64 {
    let limit = 3 * i64::from(MAX_PREFERENCE);
    let exponent = 1023 * i64::from(DOUBLE) + preference.clamp(-limit, limit);
    f64::from_bits((exponent as u64) << (52 - DOUBLE.ilog2()))
}

impl<Action: Clone + Eq + Hash> LearnedRollouts<Action> {
    /// The index of the action's variant, which is added if it is new.
    fn variant(variants: &mut Vec<Entry<Action>>, action: &Action) -> usize {
        let is_same = |entry: &Entry<Action>| discriminant(&entry.action) == discriminant(action);
        variants.iter().position(is_same).unwrap_or_else(|| {
            variants.push(Entry { action: action.clone(), preference: 0, by_seat: Vec::new() });
            variants.len() - 1
        })
    }

    /// Adds to the workspace every action of the policy that it lacks.
    fn index_new_actions(&mut self, seats: usize) {
        let Self { policy, workspace } = self;
        for (index, entry) in policy.actions.iter().enumerate().skip(workspace.variants.len()) {
            workspace.indices.insert(entry.action.clone(), index);
            workspace.variants.push(Self::variant(&mut policy.variants, &entry.action));
        }
        workspace.gradients.resize(policy.actions.len() * seats, 0.0);
    }

    /// The action's index, unless the table has no room for it, and its preference.
    fn look_up(&mut self, action: &Action, seat: usize, seats: usize) -> (Option<usize>, i64) {
        if let Some(&index) = self.workspace.indices.get(action) {
            let entry = &self.policy.actions[index];
            let variant = &self.policy.variants[self.workspace.variants[index]];
            let own = entry.by_seat.get(seat).copied().unwrap_or(0);
            return (
                Some(index),
                [variant.preference, entry.preference, own].map(i64::from).iter().sum(),
            );
        }
        if self.policy.actions.len() >= MAX_ACTIONS {
            let variant = Self::variant(&mut self.policy.variants, action);
            return (None, self.policy.variants[variant].preference.into());
        }
        self.policy.actions.push(Entry {
            action: action.clone(),
            preference: 0,
            by_seat: Vec::new(),
        });
        self.index_new_actions(seats);
        self.look_up(action, seat, seats)
    }
}

impl<G: Contest<Action: Eq + Hash>> Bot<G> for LearnedRollouts<G::Action> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        let (seat, seats) = (viewpoint.seat(), viewpoint.seats());
        self.index_new_actions(seats);
        self.workspace.options.clear();
        for action in viewpoint.actions() {
            let (index, preference) = self.look_up(&action, seat, seats);
            self.workspace.options.push((action, index, weight(preference)));
        }
        let Workspace { options, gradients, .. } = &mut self.workspace;
        let total: f64 = options.iter().map(|option| option.2).sum();
        let mut rest = total * f64::from(rng.up_to(u32::MAX)) / (f64::from(u32::MAX) + 1.0);
        let last = options.len().checked_sub(1)?;
        let is_chosen = |option: &(_, _, f64)| {
            rest -= option.2;
            rest < 0.0
        };
        let chosen = options.iter().position(is_chosen).unwrap_or(last);
        for (place, &(_, index, weight)) in options.iter().enumerate() {
            if let Some(index) = index {
                gradients[index * seats + seat] += f64::from(place == chosen) - weight / total;
            }
        }
        Some(options.swap_remove(chosen).0)
    }

    fn as_learned_rollouts(&mut self) -> Option<&mut Self> {
        Some(self)
    }
}

impl<Action: PartialEq> PartialEq for LearnedRollouts<Action> {
    fn eq(&self, other: &Self) -> bool {
        self.policy == other.policy
    }
}

impl<Action: Eq> Eq for LearnedRollouts<Action> {}

impl<Action: Hash> Hash for LearnedRollouts<Action> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.policy.hash(state);
    }
}

/// Shows each action's preference, in doublings of its weight.
impl<Action: fmt::Debug> fmt::Debug for LearnedRollouts<Action> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let doublings = |entry: &Entry<Action>| entry.preference as f32 / DOUBLE as f32;
        let entries = self.policy.variants.iter().chain(&self.policy.actions);
        f.debug_map().entries(entries.map(|it| (&it.action, doublings(it)))).finish()
    }
}

/// Every rollout step hashes every action, and the standard hasher would take most of the time.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0 ^ u64::from_le_bytes(word))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(26);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
