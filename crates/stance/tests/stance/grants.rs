//! Modifiers that a state owns.

use std::convert::Infallible;

use game_patterns_stance::{Effect, Grant, Machine, Modifier, Reaction, State, Stats};

use crate::fights::{Body, Cue, Mode};

fn raging() -> (Machine<Mode>, Body) {
    let mut body = Body { stats: Stats::new().with_base('a', 99), entries: 0 };
    (Machine::new(Mode::Raging(1), &mut body).unwrap(), body)
}

#[test]
fn a_stun_lifts_a_states_modifiers_and_leaves_its_parents() {
    let (mut machine, mut body) = raging();
    assert_eq!(body.stats.value(&'a'), 110);
    machine.apply(&Cue::Stun, &mut body).unwrap();
    assert_eq!(body.stats.value(&'a'), 100);
    machine.tick(&mut body).unwrap();
    machine.tick(&mut body).unwrap();
    assert_eq!(body.stats.value(&'a'), 110);
}

#[test]
fn modifiers_follow_an_update_and_the_timer_runs_on() {
    let (mut machine, mut body) = raging();
    machine.tick(&mut body).unwrap();
    machine.apply(&Cue::Goad, &mut body).unwrap();
    assert_eq!(body.stats.value(&'a'), 120);
    assert_eq!(machine.turns_left(&Mode::Raging(2)), Some(2));
}

#[test]
fn a_cure_does_not_touch_what_a_state_owns() {
    let (_, mut body) = raging();
    body.stats.add(Effect::new((), Modifier::flat('a', 1)));
    assert_eq!(body.stats.remove(&()), 1);
    assert_eq!(body.stats.value(&'a'), 110);
}

#[derive(Clone, Debug, PartialEq)]
struct Banner(i32);

struct Party<'a> {
    members: &'a mut [Stats<char, &'static str>],
}

impl State for Banner {
    type Event = ();
    type Context<'a> = Party<'a>;
    type Refusal = Infallible;

    fn react(&self, (): &(), _: &Party<'_>) -> Result<Reaction<Self>, Infallible> {
        Ok(Reaction::Pass)
    }

    fn modifiers(&self, grant: Grant, party: &mut Party<'_>) {
        for stats in party.members.iter_mut() {
            grant.to(stats, "banner", &[Modifier::flat('a', self.0)]);
        }
    }
}

#[test]
fn two_machines_share_a_borrowed_party_and_each_takes_back_its_own() {
    let mut members = [Stats::new(), Stats::new()];
    let small = Machine::new(Banner(1), &mut Party { members: &mut members }).unwrap();
    let large = Machine::new(Banner(10), &mut Party { members: &mut members }).unwrap();
    small.stop(&mut Party { members: &mut members });
    assert_eq!(members.each_ref().map(|stats| stats.value(&'a')), [10, 10]);
    large.stop(&mut Party { members: &mut members });
    assert_eq!(members, [Stats::new(), Stats::new()]);
}
