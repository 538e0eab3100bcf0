//! Interrupt and resume.

use game_patterns_stance::Reaction::{Resume, Update};

use crate::chart::{Run, at, go, interrupt};

#[test]
fn nested_interruptions_resume_in_reverse() {
    let mut run = Run::new("apb");
    assert_eq!(run.answer(interrupt("ac")), "-apb -ap !a +ac");
    assert_eq!(run.answer(interrupt("d")), "-ac -a !a +d");
    assert_eq!(run.interrupted(), ["ac", "apb"]);
    assert_eq!(run.answer(Resume), "-d !d +a +ac");
    assert_eq!(run.answer(Resume), "-ac !a +ap +apb");
    assert_eq!(run, Run::new("apb"));
}

#[test]
fn a_broken_timer_waits_and_a_shared_parents_runs_on() {
    let mut run = Run::new("t");
    run.answer(go("tt"));
    run.tick();
    run.answer(interrupt("ta"));
    run.tick();
    run.answer(Resume);
    assert_eq!(run.machine.turns_left(&at("tt")), Some(2));
    assert_eq!(run.machine.turns_left(&at("t")), Some(1));
}

#[test]
fn leaving_the_interrupting_state_forgets_what_it_broke() {
    let mut run = Run::new("a");
    run.answer(interrupt("b"));
    run.answer(interrupt("c"));
    run.answer(go("b"));
    assert_eq!(run.interrupted(), ["a"]);
    run.answer(go("d"));
    assert_eq!(run, Run::new("d"));
}

#[test]
fn an_interruption_lasts_through_children_renewal_and_updates() {
    let mut run = Run::new("a");
    run.answer(interrupt("p"));
    run.answer(go("pb"));
    run.answer(go("p"));
    run.answer(interrupt("c"));
    run.answer(Update(at("d")));
    run.answer(go("d"));
    assert_eq!(run.interrupted(), ["pa", "a"]);
}

#[test]
fn a_timeout_can_interrupt_again_and_again() {
    let mut run = Run::new("u");
    let logs: Vec<_> = (0..10).map(|_| run.tick()).collect();
    assert_eq!(logs, ["", "", "-u +s", "", "-s +u"].repeat(2));
}
