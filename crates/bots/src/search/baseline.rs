//! The baseline is the action that the rollout bot itself would choose. The search leaves it only
//! for an action that is clearly better, so that noise does not make it weaker than that bot.
//!
//! Actions need not be `PartialEq`, so two actions count as the same if they lead to the same view.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::payoff::{Payoff, Scale};
use crate::chance::Generator;
use crate::{Bot, Contest, Verdict, Viewpoint};

/// How often the rollout bot is asked at the root, to tell a preference from a random choice.
const QUESTIONS: usize = 16;
/// How far an action must be ahead of the baseline to replace it.
const STANDARD_ERRORS: f64 = 1.5;

/// The index of the action that `bot` chooses much more often than chance would, if there is one.
pub(super) fn find_at_root<G: Contest>(
    bot: &mut impl Bot<G>,
    view: &G::View,
    seat: usize,
    actions: &[G::Action],
    rng: &mut Generator,
) -> Option<usize> {
    if actions.len() < 2 || bot.as_learned_rollouts().is_some() {
        return None;
    }
    // Two samples, because in one sample the dice may give different actions the same effect.
    let samples = [(); 2].map(|()| G::sample(view, seat, rng));
    let mut ask = |_| {
        let action = bot.decide(&Viewpoint::in_sample(&G::sample(view, seat, rng), seat), rng)?;
        effect(&samples, seat, &action)
    };
    let answers: Vec<u64> = (0..QUESTIONS).filter_map(&mut ask).collect();
    let votes = |answer: &u64| answers.iter().filter(|&other| other == answer).count();
    let favourite = answers.iter().copied().max_by_key(votes)?;
    let beats_chance = |matches: usize| {
        let chance = matches as f64 / actions.len() as f64;
        let (expected, votes) = (QUESTIONS as f64 * chance, votes(&favourite));
        let deviation = (expected * (1.0 - chance)).sqrt();
        chance < 1.0 && (votes == QUESTIONS || votes as f64 > expected + 4.0 * deviation + 1.0)
    };
    if !beats_chance(1) {
        return None;
    }
    let is_favourite = |&index: &usize| effect(&samples, seat, &actions[index]) == Some(favourite);
    let matches: Vec<usize> = (0..actions.len()).filter(is_favourite).collect();
    matches.first().copied().filter(|_| beats_chance(matches.len()))
}

/// The index of the action that `bot` chooses in `sample`.
pub(super) fn find_in_sample<'a, G: Contest<Action: 'a>>(
    bot: &mut impl Bot<G>,
    sample: &G,
    seat: usize,
    mut actions: impl Iterator<Item = &'a G::Action>,
    rng: &mut Generator,
) -> Option<usize> {
    let samples = std::slice::from_ref(sample);
    let chosen = effect(samples, seat, &bot.decide(&Viewpoint::in_sample(sample, seat), rng)?)?;
    actions.position(|action| effect(samples, seat, action) == Some(chosen))
}

/// A hash of what `seat` sees after `action`, or `None` if the action is illegal.
fn effect<G: Contest>(samples: &[G], seat: usize, action: &G::Action) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    for mut game in samples.iter().cloned() {
        game.apply(action, |_| {}).ok()?;
        game.view(seat).hash(&mut hasher);
    }
    Some(hasher.finish())
}

/// A paired t-test: whether the first payoff of each pair is better by more than noise explains.
pub(super) fn is_clearly_better(
    pairs: impl Iterator<Item = (Payoff, Payoff)>,
    scale: &Scale,
) -> bool {
    let gains: Vec<f64> = pairs.map(|(one, other)| scale.gain(one, other)).collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    // Adding one full-sized deviation stops a few equal results from looking certain.
    let squares = 1.0 + gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>();
    mean > STANDARD_ERRORS * squares.sqrt() / count
}

/// A sign test: whether the first verdict of each pair is worse more often than noise explains.
/// One standard error is enough, because an action with fewer points gets few simulations.
pub(super) fn loses_more(pairs: impl Iterator<Item = (Verdict, Verdict)>) -> bool {
    let signs = pairs.map(|(one, other)| other.cmp(&one) as i32);
    let (excess, unequal) =
        signs.fold((0, 0), |(sum, count), sign| (sum + sign, count + sign.abs()));
    f64::from(excess) > f64::from(unequal).sqrt()
}
