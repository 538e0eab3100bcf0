//! A wrong definition is an error, never a hang or a panic.

use std::convert::Infallible;

use game_patterns_stance::{
    Diagram, MAX_AUTOMATIC, MAX_DEPTH, MAX_INTERRUPTIONS, Machine, MachineError, MachineRefusal,
    Reaction, State,
};

use crate::chart::{At, Order, Run, World, at, go, interrupt};

#[derive(Clone, Debug, PartialEq)]
enum Knot {
    Sound,
    Hen,
    Egg,
    Stranger,
    Bottomless(u32),
}

impl State for Knot {
    type Event = Self;
    type Context<'a> = ();
    type Refusal = Infallible;

    fn react(&self, next: &Self, (): &()) -> Result<Reaction<Self>, Infallible> {
        Ok(Reaction::Go(next.clone()))
    }

    fn parent(&self) -> Option<Self> {
        match self {
            Self::Hen => Some(Self::Egg),
            Self::Egg => Some(Self::Hen),
            Self::Bottomless(level) => level.checked_sub(1).map(Self::Bottomless),
            Self::Sound | Self::Stranger => None,
        }
    }

    fn initial(&self) -> Option<Self> {
        match self {
            Self::Stranger => Some(Self::Stranger),
            Self::Bottomless(level) => Some(Self::Bottomless(level + 1)),
            _ => None,
        }
    }
}

#[test]
fn a_wrong_tree_is_named_wherever_it_is_met() {
    use Knot::{Bottomless, Hen, Sound, Stranger};
    for (state, error) in [
        (Hen, MachineError::ParentCycle { state: Hen }),
        (Stranger, MachineError::NotAChild { state: Stranger, initial: Stranger }),
        (Bottomless(0), MachineError::TooDeep { state: Bottomless(16) }),
        (Bottomless(1 << 30), MachineError::TooDeep { state: Bottomless(1 << 30) }),
    ] {
        assert_eq!(Machine::new(state.clone(), &mut ()), Err(error.clone()));
        assert_eq!(Diagram::explore(Sound, [state.clone()], &[()], 9), Err(error.clone()));
        let mut machine = Machine::new(Sound, &mut ()).unwrap();
        assert_eq!(machine.check(&state, &()), Err(error.clone().into()));
        assert_eq!(machine.apply(&state, &mut ()), Err(error.into()));
        assert_eq!(machine.state(), &Sound);
    }
}

#[track_caller]
fn assert_refused(run: &mut Run, reaction: Reaction<At>, error: MachineError<At>) {
    let before = run.clone();
    assert_eq!(run.order(&Order { depth: 1, answer: Ok(reaction) }), Err(error.into()));
    assert_eq!(*run, before);
}

#[test]
fn the_deepest_state_works_and_one_more_is_refused() {
    let mut run = Run::new(&"a".repeat(MAX_DEPTH));
    run.tick();
    let state = at(&"a".repeat(MAX_DEPTH + 1));
    assert_refused(&mut run, Reaction::Go(state.clone()), MachineError::TooDeep { state });
}

#[test]
fn interruptions_have_a_limit() {
    let mut run = Run::new("a");
    for _ in 0..MAX_INTERRUPTIONS {
        run.answer(interrupt("b"));
    }
    assert_refused(&mut run, interrupt("c"), MachineError::TooManyInterruptions { state: at("c") });
}

#[test]
fn resuming_nothing_changes_nothing_not_even_the_timers() {
    let mut run = Run::new("ts");
    let error = MachineError::NothingToResume { state: at("ts") };
    assert_refused(&mut run, Reaction::Resume, error.clone());
    run.tick();
    let before = run.clone();
    assert_eq!(run.machine.tick(&mut run.world), Err(error));
    assert_eq!(run, before);
}

#[test]
fn an_update_cannot_move_the_machine() {
    for update in [at("b"), at("bb"), at("ap")] {
        let error = MachineError::BadUpdate { state: at("ab"), update: update.clone() };
        assert_refused(&mut Run::new("ab"), Reaction::Update(update), error);
    }
}

#[test]
fn an_endless_chain_stops_in_a_usable_state() {
    let mut run = Run::new("c");
    run.world.automatic = vec![(at("a"), go("b")), (at("b"), go("a"))];
    let refusal = run.order(&Order { depth: 1, answer: Ok(go("a")) });
    assert_eq!(refusal, Err(MachineRefusal::Broken(MachineError::EndlessChain { state: at("a") })));
    assert_eq!(run.log(), format!("-c !c +a{}", " -a +b -b +a".repeat(MAX_AUTOMATIC / 2)));
    assert_eq!(run.answer(go("c")), "-a !a +c");
}

#[test]
fn a_start_that_fails_exits_what_it_entered() {
    let mut world = World { automatic: vec![(at("a"), Reaction::Resume)], ..World::default() };
    assert!(Machine::new(at("ab"), &mut world).is_err());
    assert_eq!(world.log, ["+a", "+ab", "-ab", "-a"]);
}
