//! Entries, exits, bubbling, guards and automatic transitions.

use game_patterns_stance::{Machine, MachineRefusal, Reaction, Step};

use crate::chart::{Order, Run, World, at, go};

#[test]
fn the_first_state_and_its_parents_are_entered_once() {
    let mut world = World::default();
    let machine = Machine::new(at("bp"), &mut world).unwrap();
    assert_eq!(world.log, ["+b", "+bp", "+bpa"]);
    assert_eq!(machine.active().collect::<Vec<_>>(), [at("bpa"), at("bp"), at("b")]);
    assert!(machine.is_in(&at("b")) && machine.is_in(&at("bpa")) && !machine.is_in(&at("a")));
    machine.stop(&mut world);
    assert_eq!(world.log[3..], ["-bpa", "-bp", "-b"]);
}

#[test]
fn exits_come_first_then_the_action_then_entries() {
    for (from, to, log) in [
        ("abc", "abd", "-abc !a +abd"),
        ("abc", "acp", "-abc -ab !a +ac +acp +acpa"),
        ("ab", "ba", "-ab -a !a +b +ba"),
        ("ab", "abc", "!a +abc"),
        ("ab", "ab", "-ab !a +ab"),
        ("apb", "ap", "-apb -ap !a +ap +apa"),
    ] {
        assert_eq!(Run::new(from).answer(go(to)), log, "{from} to {to}");
    }
}

#[test]
fn staying_runs_only_the_action_of_the_state_that_answered() {
    let mut run = Run::new("abc");
    assert_eq!(run.order(&Order { depth: 2, answer: Ok(Reaction::Stay) }), Ok(Step::Stayed));
    assert_eq!(run.log(), "!ab");
}

#[test]
fn an_update_changes_the_state_with_no_exit_or_entry() {
    let mut run = Run::new("ab");
    assert_eq!(run.answer(Reaction::Update(at("ac"))), "!a");
    assert_eq!(run.machine.state(), &at("ac"));
}

#[test]
fn a_refusal_reaches_the_caller_can_be_asked_for_and_changes_nothing() {
    let mut run = Run::new("ab");
    for (order, refusal) in [
        (Order { depth: 1, answer: Err(7) }, MachineRefusal::Guard(7)),
        (Order { depth: 3, answer: Ok(go("b")) }, MachineRefusal::Unhandled { state: at("ab") }),
    ] {
        assert_eq!(run.machine.check(&order, &run.world), Err(refusal.clone()));
        assert_eq!(run.order(&order), Err(refusal));
        assert_eq!(run, Run::new("ab"));
    }
}

#[test]
fn automatic_transitions_chain_innermost_first() {
    let mut run = Run::new("c");
    run.world.automatic = vec![(at("a"), go("d")), (at("ab"), go("ac"))];
    assert_eq!(run.answer(go("ab")), "-c !c +a +ab -ab +ac -ac -a +d");
}

#[test]
fn a_child_that_stays_holds_off_its_parents_automatic_transition() {
    let mut run = Run::new("ab");
    run.world.automatic = vec![(at("a"), go("ac")), (at("ac"), Reaction::Stay)];
    assert_eq!(run.machine.settle(&mut run.world), Ok(Step::Moved));
    assert_eq!(run.machine.settle(&mut run.world), Ok(Step::Stayed));
    assert_eq!(run.log(), "-ab +ac");
}

#[test]
fn a_timed_parent_counts_on_while_its_children_change() {
    let mut run = Run::new("ta");
    assert_eq!(run.tick(), "");
    run.answer(go("tb"));
    assert_eq!(run.machine.turns_left(&at("t")), Some(2));
    assert_eq!(run.machine.turns_left(&at("tb")), None);
    assert_eq!([run.tick(), run.tick()], ["", "-tb -t +b"]);
}

#[test]
fn entering_again_starts_a_timer_again() {
    let mut run = Run::new("t");
    run.tick();
    run.answer(go("t"));
    assert_eq!(run.machine.turns_left(&at("t")), Some(3));
}

#[test]
fn the_outermost_of_two_timeouts_wins() {
    let mut run = Run::new("tu");
    assert_eq!([run.tick(), run.tick(), run.tick()], ["", "", "-tu -t +b"]);
}

#[test]
fn a_timeout_of_no_turns_comes_at_the_first_tick() {
    assert_eq!(Run::new("z").tick(), "-z +b");
}

#[test]
fn every_transition_is_seen_between_its_exits_and_its_entries() {
    let mut run = Run::new("za");
    run.world.automatic = vec![(at("b"), go("p"))];
    run.machine.tick(&mut run.world).unwrap();
    for reaction in [Reaction::Stay, Reaction::Update(at("pb")), go("c")] {
        run.order(&Order { depth: 1, answer: Ok(reaction) }).unwrap();
    }
    let timed = ["2 Timeout in z: za to b", "4 Automatic in b: b to pa"];
    assert_eq!(
        run.world.seen,
        [timed, ["8 Event in p: pa to pb", "11 Event in p: pb to c"]].concat()
    );
    assert_eq!(run.log(), "-za -z +b -b +p +pa !p !p -pb -p !p +c");
}
