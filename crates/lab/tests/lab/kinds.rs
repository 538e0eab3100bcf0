//! The default kinds of action, for each way of writing an action type.

use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use game_patterns_lab::bots::{Contest, NoSecrets, Playable, Random, Reveal};
use game_patterns_lab::{Experiment, Measure, Report};

#[derive(Clone, Debug, PartialEq, Hash)]
enum Step {
    Open,
    Play(u8),
}

/// One `Open` and then nine `Play`, each wrapped by a function.
#[derive(Clone, Hash)]
struct Script<A> {
    played: u8,
    wrap: fn(Step) -> A,
}

impl<A: Clone> Playable for Script<A> {
    type Action = A;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<A> {
        vec![(self.wrap)(if self.played == 0 { Step::Open } else { Step::Play(self.played) }); 2]
    }

    fn apply(&mut self, _: &A, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        self.played += 1;
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.played == 10
    }
}

impl<A: Clone + Hash> NoSecrets for Script<A> {}

impl<A: Clone + PartialEq + Hash> Contest for Script<A> {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [0]
    }

    fn score(&self, _: usize) -> f64 {
        0.0
    }
}

fn report<A: Clone + Debug + PartialEq + Hash + 'static>(wrap: fn(Step) -> A) -> Report {
    let experiment = Experiment::new(move |_| Script { played: 0, wrap });
    experiment.between([("random", Random); 2]).run(254..258).unwrap()
}

#[test]
fn an_enum_behind_a_pointer_is_counted_by_its_variants() {
    for report in [report(|step| step), report(Box::new), report(Rc::new)] {
        let taken = |kind: &str| report.estimate(&Measure::Action(kind.into())).unwrap().value;
        assert_eq!(["Open", "Play"].map(taken), [1.0, 9.0]);
    }
}

#[test]
fn a_struct_is_one_kind_and_the_report_says_what_to_call() {
    #[derive(Clone, Debug, PartialEq, Hash)]
    struct Action {
        seat: usize,
        does: Step,
    }
    let report = report(|does| Action { seat: 0, does });
    assert!(report.to_string().contains("use `with_action_kinds`"), "{report}");
}
