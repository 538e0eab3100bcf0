//! What does not allocate, by a counting allocator.

use std::hint::black_box;

use allocation_counter::measure;
use game_patterns_stance::{
    Condition, Derivation, Effect, Machine, Modifier, PoolRule, Reaction, Sheet, Stacking, Stance,
    State, Stats, Step,
};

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

#[test]
fn a_tick_in_which_nothing_expires_allocates_only_the_names_in_its_events() {
    let mut stats = Stats::from_iter([('a', 50)]);
    for (stat, from) in [('h', 'c'), ('c', 'b'), ('b', 'a')] {
        stats.derive(Derivation::new(String::from("size"), stat, from)).unwrap();
    }
    let mut sheet = Sheet::new(stats).with_pool('h', PoolRule::KeepPoints);
    sheet.apply(&Stance::attack('a', 'b').with_turns(99)).unwrap();
    for stacking in [Stacking::Unlimited, Stacking::StrongestCounts] {
        let poison = Condition::new("poison".into()).with_modifier(Modifier::compound('b', -5));
        sheet.add(poison.with_each_turn('h', -1).with_stacking(stacking).with_turns(99));
    }
    sheet.stats_mut().add(Effect::new("luck".into(), Modifier::flat('c', 1)).with_turns(99));
    let mut events = 0;
    let allocations = measure(|| {
        for _ in 0..10 {
            sheet.tick(|event| events += black_box((event, 1)).1);
            black_box(['a', 'b', 'c', 'h', 'x'].map(|stat| sheet.value(&stat) + sheet.pool(&stat)));
        }
    });
    assert_eq!((events, allocations.count_total), (20, 20));
}
