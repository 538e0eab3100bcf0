//! The ways in which samples are compared with the real game.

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
    if real.view(seat) != sample.view(seat) {
        return Err(Leak::LooksDifferent { seat });
    }
    if choices(real, seat) == choices(sample, seat) {
        Ok(())
    } else {
        Err(Leak::OtherActions { seat })
    }
}

/// The actions of `seat`, if it must decide.
pub(super) fn choices<G: Contest>(game: &G, seat: usize) -> Option<Vec<G::Action>> {
    let viewpoint = Viewpoint::new(game, seat);
    viewpoint.must_decide().then(|| viewpoint.actions().collect())
}

/// Whether the samples of `seat` disagree on what `rival` may do.
pub(super) fn offers_vary<G>(game: &G, seat: usize, rival: usize, rng: &mut Generator) -> bool
where
    G: Contest<Action: PartialEq>,
{
    varies(|| choices(&Viewpoint::new(game, seat).sample(rng), rival))
}

/// Playing cannot show that a sample knows the next deal. So this looks for the real generator in
/// the sample's `Debug` text, which is the only way to see any game's fields.
pub(super) fn check_dice<G: Debug>(real: &G, sample: &G, seat: usize) -> Result<(), Leak> {
    let (real, sample) = (format!("{real:?}"), format!("{sample:?}"));
    let rests = real.split("Generator(Xoshiro").skip(1);
    let mut states = rests.filter_map(|rest| Some(rest.split_once(')')?.0));
    if states.any(|state| sample.contains(state)) { Err(Leak::SameDice { seat }) } else { Ok(()) }
}

/// Whether the samples of `seat` disagree on what the action of `actor` does, or on why it is illegal.
pub(super) fn is_in_doubt<G>(
    game: &G,
    seat: usize,
    actor: usize,
    action: &G::Action,
    rng: &mut Generator,
) -> bool
where
    G: Contest<View: PartialEq, Event: PartialEq>,
{
    varies(|| {
        let (mut sample, mut events) = (Viewpoint::new(game, seat).sample(rng), Vec::new());
        // A refusal alone is not doubt: samples that are all the same also all refuse.
        if sample.apply(action, |event| events.push(event)).is_err() {
            return Err(sample.view(actor).into_owned());
        }
        let score = sample.is_over().then(|| sample.score(seat).to_bits());
        Ok((events, sample.view(seat).into_owned(), score))
    })
}

fn varies<T: PartialEq>(mut outcome: impl FnMut() -> T) -> bool {
    let first = outcome();
    (1..SAMPLES).any(|_| outcome() != first)
}
