//! The ways in which samples are held against the real game.

use std::fmt::Debug;

use super::Leak;
use crate::chance::Generator;
use crate::{Contest, Viewpoint};

/// How many samples an action is tried in, to see whether its outcome varies.
const SAMPLES: usize = 8;

pub(super) fn check_looks<G>(real: &G, sample: &G, seat: usize) -> Result<(), Leak>
where
    G: Contest<View: PartialEq, Action: PartialEq>,
{
    let [real, sample] = [real, sample].map(|game| Viewpoint::new(game, seat));
    if real.view() != sample.view() {
        return Err(Leak::LooksDifferent { seat });
    }
    let choices = |viewpoint: &Viewpoint<'_, G>| {
        viewpoint.must_decide().then(|| viewpoint.actions().collect::<Vec<_>>())
    };
    if choices(&real) == choices(&sample) { Ok(()) } else { Err(Leak::OtherActions { seat }) }
}

/// Play alone cannot show that the next deal is known while this one's cards are not. So this looks
/// for the generator itself, in the only account of its fields that any game gives: `Debug`.
pub(super) fn check_dice<G: Debug>(real: &G, sample: &G, seat: usize) -> Result<(), Leak> {
    let (real, sample) = (format!("{real:?}"), format!("{sample:?}"));
    let rests = real.split("Generator(Xoshiro").skip(1);
    let mut states = rests.filter_map(|rest| Some(rest.split_once(')')?.0));
    if states.any(|state| sample.contains(state)) { Err(Leak::SameDice { seat }) } else { Ok(()) }
}

/// Whether the samples of `seat` disagree on what `action` does, or even on whether it is legal.
pub(super) fn is_in_doubt<G>(game: &G, seat: usize, action: &G::Action, rng: &mut Generator) -> bool
where
    G: Contest<View: PartialEq, Event: PartialEq>,
{
    let mut outcome = || {
        let (mut sample, mut events) = (Viewpoint::new(game, seat).sample(rng), Vec::new());
        sample.apply(action, |event| events.push(event)).ok()?;
        let score = sample.is_over().then(|| sample.score(seat).to_bits());
        Some((events, sample.view(seat).into_owned(), score))
    };
    let first = outcome();
    first.is_none() || (1..SAMPLES).any(|_| outcome() != first)
}
