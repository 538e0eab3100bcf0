//! What does not allocate, by a counting allocator.

use std::hint::black_box;

use allocation_counter::measure;
use game_patterns_stance::{Machine, Reaction, State, Step};

use crate::fights::{Body, Cue, Mode};

/// Ten states in a ring, each nested in one of two parents.
#[derive(Clone, Debug, PartialEq)]
enum Dial {
    Half(bool),
    Digit(u8),
}

impl State for Dial {
    type Event = ();
    type Context<'a> = ();
    type Refusal = ();

    fn react(&self, (): &(), (): &()) -> Result<Reaction<Self>, ()> {
        let Self::Digit(digit) = self else { return Err(()) };
        Ok(Reaction::Go(Self::Digit((digit + 1) % 10)))
    }

    fn parent(&self) -> Option<Self> {
        let Self::Digit(digit) = self else { return None };
        Some(Self::Half(*digit < 5))
    }
}

#[test]
fn the_counter_counts() {
    assert_eq!(measure(|| drop(black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn starting_and_ordinary_transitions_allocate_nothing() {
    let allocations = measure(|| {
        let mut dial = Machine::new(Dial::Digit(0), &mut ()).unwrap();
        for _ in 0..25 {
            assert_eq!(dial.apply(&(), &mut ()), Ok(Step::Moved));
        }
        assert_eq!(dial.state(), &Dial::Digit(5));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn nor_do_grants_stuns_timeouts_refusals_and_reads_after_the_first_time() {
    let mut body = Body::default();
    let mut machine = Machine::new(Mode::Resting, &mut body).unwrap();
    let mut round = || {
        for cue in [Cue::Take(Mode::Raging(1)), Cue::Goad, Cue::Stun] {
            machine.apply(&cue, &mut body).unwrap();
            black_box(body.stats.value(&'a'));
        }
        machine.apply(&Cue::Take(Mode::Guarding), &mut body).unwrap_err();
        for _ in 0..5 {
            machine.tick(&mut body).unwrap();
        }
        assert_eq!(machine.state(), &Mode::Guarding);
    };
    round();
    assert_eq!(measure(round).count_total, 0);
}
