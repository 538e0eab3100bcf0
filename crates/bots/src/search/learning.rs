//! Rollouts that learn which actions to prefer, by policy gradient (REINFORCE).
//!
//! A rollout chooses each action with a chance in proportion to 2^preference (softmax). After the
//! rollout, a seat that led its rivals by more than usual raises its preference for the actions that
//! it chose, and lowers it for the other actions that it could have chosen. A seat that did worse
//! does the opposite.
//!
//! Where an action's worth depends on the position, no fixed ranking is good, and the preferences
//! only mislead. The search therefore uses them only while they are far from even, and pass the
//! test in `trial`. Otherwise its rollouts are random.

use std::collections::HashMap;
use std::fmt;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::mem::discriminant;

use super::payoff::{Payoff, Scale};
use super::tree::EVEN_PRIOR;
use crate::chance::{Generator, RandomSource};
use crate::{Bot, Contest, Random, Viewpoint};

/// How many different actions are remembered.
const MAX_ACTIONS: usize = 4_096;
/// Preferences are integers, so that they save exactly. This much doubles an action's weight.
const DOUBLE: i32 = 1 << 16;
/// The largest preference, and the negative of the smallest.
const MAX_PREFERENCE: i32 = 8 * DOUBLE;
/// How far one surprising result moves a preference, in doublings: at first, and in the long run.
const FIRST_RATE: f64 = 0.1;
const LAST_RATE: f64 = 0.04;
/// This many rollouts are played before the preferences are judged.
const WARM_UP: u32 = 1_000;
/// Preferences are tested only if they make the chosen action this many times as likely as random
/// play would, on average.
const MIN_FOCUS: f64 = 2.2;
/// The preferences are used while they beat random play in this share of the recent trials.
const MIN_SUCCESS: f64 = 0.85;
const RECENT_TRIALS: i32 = 24;
/// While the preferences are not used, one rollout in this many still trains them.
const TRAINING_INTERVAL: u32 = 8;
/// The share of a preference that counts in the tree.
const PRIOR_STRENGTH: f64 = 0.25;
/// How fast the preferences of one seat and of a variant move, compared with an action's own.
const SEAT_SHARE: f64 = 0.5;
const VARIANT_SHARE: f64 = 0.5;
/// The share of a preference that is lost at each update.
const DECAY: f64 = 0.0001;
/// Limits how much faster a rare action learns.
const MIN_VARIANCE: f64 = 0.05;
/// A result is compared with the mean of about this many rollouts before it.
const RECENT_ROLLOUTS: f64 = 64.0;
/// The least spread of results, as a share of their range. It stops learning in a decided game.
const MIN_SPREAD: f64 = 0.1;

/// The rollout bot of [`Search::learning`](crate::Search::learning), with what it has learned.
///
/// It keeps a preference for each of at most 4,096 actions, and for each variant of the action's
/// enum. A preference grows only while choosing the action leads to better results than choosing
/// another in the same place. The search tests the preferences against random play, and uses
/// random rollouts unless the preferences nearly always do better.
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
    /// How many rollouts have trained it.
    experience: u32,
    /// The recent mean that is compared with `MIN_FOCUS`, in the same fixed point as a preference.
    focus: i32,
    /// The recent share that is compared with `MIN_SUCCESS`, in that fixed point too.
    success: i32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Entry<Action> {
    action: Action,
    preference: i32,
    by_seat: Vec<i32>,
}

impl<Action> Entry<Action> {
    fn new(action: Action) -> Self {
        Self { action, preference: 0, by_seat: Vec::new() }
    }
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
    /// In the same order: the recent mean of each gradient's square.
    variances: Vec<f64>,
    /// The actions of the present decision, each with its index and its weight.
    options: Vec<(Action, Option<usize>, f64)>,
    /// By seat: its recent mean payoff, and its mean distance from that.
    usual: Vec<(Payoff, f64)>,
    /// How many rollouts of this search have trained the policy.
    rollouts: u32,
    mode: Mode,
}

/// Who follows the preferences in the present rollout. The other seats play at random.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// Every seat, and the result trains the preferences.
    Training,
    /// This seat alone.
    Trial(usize),
    /// Nobody.
    Random,
}

impl<Action> Workspace<Action> {
    fn new() -> Self {
        let (indices, variants, gradients, variances, options, usual) = Default::default();
        Self {
            indices,
            variants,
            gradients,
            variances,
            options,
            usual,
            rollouts: 0,
            mode: Mode::Training,
        }
    }
}

impl<Action> LearnedRollouts<Action> {
    pub(super) fn new() -> Self {
        let (variants, actions) = Default::default();
        let policy =
            Policy { variants, actions, experience: 0, focus: DOUBLE, success: DOUBLE / 2 };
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

    pub(super) fn is_focused(&self) -> bool {
        f64::from(self.policy.focus) >= MIN_FOCUS * f64::from(DOUBLE)
    }

    pub(super) fn is_helpful(&self) -> bool {
        self.is_focused() && f64::from(self.policy.success) >= MIN_SUCCESS * f64::from(DOUBLE)
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.workspace.mode = mode;
    }

    pub(super) fn record_trial(&mut self, is_success: bool) {
        let success = self.policy.success.clamp(0, DOUBLE);
        self.policy.success = success + (i32::from(is_success) * DOUBLE - success) / RECENT_TRIALS;
    }

    /// Decides whether the rollout of the sample with this number uses the preferences.
    pub(super) fn begin_rollout(&mut self, number: u32) {
        let Policy { actions, experience, .. } = &self.policy;
        // The focus is at most the number of actions. With too few, a warm-up would only add noise.
        let can_focus = *experience == 0 || actions.len() as f64 >= MIN_FOCUS;
        let is_training = (can_focus && *experience < WARM_UP)
            || number % TRAINING_INTERVAL == TRAINING_INTERVAL - 1;
        self.set_mode(if is_training || self.is_helpful() { Mode::Training } else { Mode::Random });
    }

    /// Updates the preferences from the result of one rollout.
    pub(super) fn learn(&mut self, payoffs: &[Payoff], scales: &[Scale]) {
        if self.workspace.mode != Mode::Training {
            return;
        }
        self.policy.experience = self.policy.experience.saturating_add(1);
        let novelty = f64::from(WARM_UP) / (f64::from(WARM_UP) + f64::from(self.policy.experience));
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * novelty;
        let Workspace { variants, gradients, variances, usual, rollouts, .. } = &mut self.workspace;
        *rollouts = rollouts.saturating_add(1);
        let share = 1.0 / f64::from(*rollouts).min(RECENT_ROLLOUTS);
        usual.resize(payoffs.len(), (Payoff::default(), 0.0));
        let gain = |seat: usize| scales[seat].gain(payoffs[seat], usual[seat].0);
        let gains: Vec<f64> = (0..payoffs.len()).map(gain).collect();
        for (seat, (mean, spread)) in usual.iter_mut().enumerate() {
            let gain = if *rollouts > 1 { relative_gain(&gains, seat) } else { 0.0 };
            mean.include(payoffs[seat], share);
            *spread += (gain.abs() - *spread) * share;
            let advantage = (gain / spread.max(MIN_SPREAD)).clamp(-3.0, 3.0);

            for (index, entry) in self.policy.actions.iter_mut().take(variants.len()).enumerate() {
                let place = index * payoffs.len() + seat;
                let gradient = std::mem::take(&mut gradients[place]);
                variances[place] += (gradient * gradient - variances[place]) * share;
                if gradient != 0.0 {
                    // An action that is seldom available learns as fast as a common one (RMSProp).
                    let size = (variances[place] + MIN_VARIANCE).sqrt();
                    let step = rate * advantage * gradient / size;
                    entry.by_seat.resize(payoffs.len(), 0);
                    adjust(&mut entry.preference, step);
                    adjust(&mut entry.by_seat[seat], step * SEAT_SHARE);
                    adjust(
                        &mut self.policy.variants[variants[index]].preference,
                        step * VARIANT_SHARE,
                    );
                }
            }
        }
    }
}

/// A seat's gain, compared with the other seats'. Seats that sought only their own score would learn
/// to leave each other in peace, and a real rival does not. Where all gain alike, as in a game for
/// one or a cooperative game, it is the seat's own gain.
fn relative_gain(gains: &[f64], seat: usize) -> f64 {
    if gains.iter().all(|&gain| gain == gains[seat]) {
        return gains[seat];
    }
    let lead: f64 = gains.iter().map(|gain| gains[seat] - gain).sum();
    lead / gains.len() as f64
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

/// The prior in the tree of an action whose preference is `gap` below the favourite's. Preferences
/// sum up many more games than one node has had, so they outweigh a small lead in the node's mean.
pub(super) fn prior(gap: i64) -> u8 {
    let prior = f64::from(EVEN_PRIOR) * weight((-gap as f64 * PRIOR_STRENGTH) as i64);
    (prior as u8).max(EVEN_PRIOR / 8)
}

impl<Action: Clone + Eq + Hash> LearnedRollouts<Action> {
    /// Adds to the workspace every action of the policy that it lacks.
    fn index_new_actions(&mut self, seats: usize) {
        let Self { policy, workspace } = self;
        for (index, entry) in policy.actions.iter().enumerate().skip(workspace.variants.len()) {
            workspace.indices.insert(entry.action.clone(), index);
            let variant = policy.variants.iter().position(|it| is_same_variant(it, &entry.action));
            workspace.variants.push(variant.unwrap_or(policy.variants.len()));
            policy.variants.extend(variant.is_none().then(|| Entry::new(entry.action.clone())));
        }
        workspace.gradients.resize(policy.actions.len() * seats, 0.0);
        workspace.variances.resize(policy.actions.len() * seats, 0.0);
    }

    /// The action's index, if the policy has it, and its preference.
    fn look_up(&self, action: &Action, seat: usize) -> (Option<usize>, i64) {
        let Policy { variants, actions, .. } = &self.policy;
        let Some(&index) = self.workspace.indices.get(action) else {
            let variant = variants.iter().find(|entry| is_same_variant(entry, action));
            return (None, variant.map_or(0, |entry| entry.preference.into()));
        };
        let own = actions[index].by_seat.get(seat).copied().unwrap_or(0);
        let parts =
            [variants[self.workspace.variants[index]].preference, actions[index].preference, own];
        (Some(index), parts.into_iter().map(i64::from).sum())
    }
}

fn is_same_variant<Action>(entry: &Entry<Action>, action: &Action) -> bool {
    discriminant(&entry.action) == discriminant(action)
}

impl<G: Contest<Action: Eq + Hash>> Bot<G> for LearnedRollouts<G::Action> {
    fn decide(&mut self, viewpoint: &Viewpoint<'_, G>, rng: &mut Generator) -> Option<G::Action> {
        let (seat, seats) = (viewpoint.seat(), viewpoint.seats());
        if self.workspace.variants.len() < self.policy.actions.len() {
            self.index_new_actions(seats);
        }
        let mode = self.workspace.mode;
        if mode != Mode::Training && mode != Mode::Trial(seat) {
            return Random.decide(viewpoint, rng);
        }
        self.workspace.options.clear();
        for action in viewpoint.actions() {
            let (mut index, preference) = self.look_up(&action, seat);
            if index.is_none() && self.policy.actions.len() < MAX_ACTIONS {
                index = Some(self.policy.actions.len());
                self.policy.actions.push(Entry::new(action.clone()));
                self.index_new_actions(seats);
            }
            self.workspace.options.push((action, index, weight(preference)));
        }
        let Workspace { options, gradients, .. } = &mut self.workspace;
        if options.len() <= 1 {
            return Some(options.pop()?.0);
        }
        let total: f64 = options.iter().map(|option| option.2).sum();
        let mut rest = total * f64::from(rng.up_to(u32::MAX)) / (f64::from(u32::MAX) + 1.0);
        let is_chosen = |option: &(_, _, f64)| {
            rest -= option.2;
            rest < 0.0
        };
        let chosen = options.iter().position(is_chosen).unwrap_or(options.len() - 1);
        if mode != Mode::Training {
            return Some(options.swap_remove(chosen).0);
        }
        for (place, &(_, index, weight)) in options.iter().enumerate() {
            if let Some(index) = index {
                gradients[index * seats + seat] += f64::from(place == chosen) - weight / total;
            }
        }
        // A mean of about the last thousand decisions.
        let focus = options[chosen].2 / total * options.len() as f64 * f64::from(DOUBLE);
        self.policy.focus = (f64::from(self.policy.focus) * 0.999 + focus * 0.001) as i32;
        Some(options.swap_remove(chosen).0)
    }

    fn as_learned_rollouts(&mut self) -> Option<&mut Self> {
        Some(self)
    }

    fn learned_preference(&self, action: &G::Action, seat: usize) -> i64 {
        self.look_up(action, seat).1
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

impl<Action> fmt::Debug for LearnedRollouts<Action> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LearnedRollouts")
            .field("actions", &self.policy.actions.len())
            .field("experience", &self.policy.experience)
            .field("is_helpful", &self.is_helpful())
            .finish_non_exhaustive()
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
