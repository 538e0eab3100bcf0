//! Regions, history and final states, on a chart that tests steer.

use std::collections::BTreeMap;

use game_patterns_stance::{
    Chart, Grant, History, MAX_HISTORIES, MachineError, MachineRefusal, Modifier, Reaction, State,
    Statechart, Stats, Timeout,
};
use serde::{Deserialize, Serialize};

/// A state is its path, so the alphabet is document order. Its last letter gives its features.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Node(pub(crate) String);

pub(crate) type Answer = Result<Reaction<Node>, ()>;

/// An event: what each state answers.
pub(crate) type Orders = BTreeMap<String, Answer>;

pub(crate) fn go(path: &str) -> Answer {
    Ok(Reaction::Go(Node(path.into())))
}

fn interrupt(path: &str) -> Answer {
    Ok(Reaction::Interrupt(Node(path.into())))
}

pub(crate) fn orders(answers: &[(&str, Answer)]) -> Orders {
    answers.iter().map(|(path, answer)| (path.to_string(), answer.clone())).collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Trace {
    pub(crate) log: Vec<String>,
    /// Each state grants the length that the log had when it entered, all from one source.
    pub(crate) stats: Stats<(), ()>,
}

impl State for Node {
    type Event = Orders;
    type Context<'a> = Trace;
    type Refusal = ();

    fn react(&self, orders: &Orders, _: &Trace) -> Answer {
        orders.get(&self.0).cloned().unwrap_or(Ok(Reaction::Pass))
    }

    fn parent(&self) -> Option<Self> {
        (self.0.len() > 1).then(|| Self(self.0[..self.0.len() - 1].into()))
    }

    fn initial(&self) -> Option<Self> {
        self.0.ends_with(['d', 'h']).then(|| Self(format!("{}a", self.0)))
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        self.0.ends_with('s').then_some(Timeout::resume(2))
    }

    fn enter(&self, trace: &mut Trace) {
        trace.log.push(format!("+{}", self.0));
    }

    fn exit(&self, trace: &mut Trace) {
        trace.log.push(format!("-{}", self.0));
    }

    fn act(&self, _: &Orders, trace: &mut Trace) {
        trace.log.push(format!("!{}", self.0));
    }

    fn modifiers(&self, grant: Grant, trace: &mut Trace) {
        grant.to(&mut trace.stats, (), &[Modifier::flat((), trace.log.len() as i32)]);
    }
}

impl Chart for Node {
    fn regions(&self) -> Vec<Self> {
        let letters = match self.0.chars().last() {
            Some('r') => "dh",
            Some('w') => "aa",
            Some('X' | 'x') if self.0.len() < 10 => "Xx",
            _ => "",
        };
        letters.chars().map(|letter| Self(format!("{}{letter}", self.0))).collect()
    }

    fn history(&self) -> Option<History> {
        match self.0.chars().last()? {
            'd' => Some(History::Deep),
            'h' => Some(History::Shallow),
            _ => None,
        }
    }

    fn is_final(&self) -> bool {
        self.0.ends_with('f')
    }

    fn done(&self, _: &Trace) -> Reaction<Self> {
        if self.0.ends_with(['r', 'c']) { Reaction::Go(Self("a".into())) } else { Reaction::Pass }
    }
}

struct Run(Statechart<Node>, Trace);

impl Run {
    fn new(path: &str) -> Self {
        Self(Statechart::new(Node(path.into()), &mut Trace::default()).unwrap(), Trace::default())
    }

    /// Returns the log.
    fn send(&mut self, answers: &[(&str, Answer)]) -> String {
        self.0.apply(&orders(answers), &mut self.1).unwrap();
        std::mem::take(&mut self.1.log).join(" ")
    }

    fn tick(&mut self) -> String {
        self.0.tick(&mut self.1).unwrap();
        self.innermost()
    }

    fn innermost(&self) -> String {
        self.0.innermost().map(|node| node.0.as_str()).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn all_regions_exit_then_act_then_enter() {
    let log = Run::new("r").send(&[("rda", go("rdb")), ("rha", go("rhb"))]);
    assert_eq!(log, "-rha -rda !rda !rha +rdb +rhb");
}

#[test]
fn a_region_preempts_its_parent_and_an_earlier_region_a_later() {
    assert_eq!(Run::new("r").send(&[("r", go("b")), ("rha", go("rhb"))]), "-rha !rha +rhb");
    let log = Run::new("r").send(&[("rda", go("b")), ("rha", go("rhb"))]);
    assert_eq!(log, "-rha -rh -rda -rd -r !rda +b");
}

#[test]
fn shallow_history_keeps_the_child_and_deep_history_all() {
    let mut run = Run::new("r");
    run.send(&[("rda", go("rdbb")), ("rha", go("rhbb"))]);
    run.send(&[("r", go("b"))]);
    assert_eq!(run.send(&[("b", go("r"))]), "-b !b +r +rd +rdb +rdbb +rh +rhb");
}

#[test]
fn history_returns_to_what_a_stun_broke_and_never_to_the_stun() {
    for (start, back) in [("hb", "hb"), ("b", "ha")] {
        let mut run = Run::new(start);
        run.send(&[(start, interrupt("hs"))]);
        run.send(&[("h", go("a"))]);
        run.send(&[("a", go("h"))]);
        assert_eq!(run.innermost(), back);
    }
}

#[test]
fn the_oldest_history_is_forgotten_past_the_limit() {
    let name = |number: usize| format!("{number:03}h");
    let mut run = Run::new("a");
    let mut visit = |path: String| {
        let top = run.0.active().next().unwrap().0.clone();
        run.send(&[(&top, go(&path))]);
        run.innermost()
    };
    (0..MAX_HISTORIES + 2).for_each(|number| drop(visit(name(number) + "b")));
    assert_eq!(visit(name(1)), name(1) + "b");
    assert_eq!(visit(name(0)), name(0) + "a");
}

#[test]
fn a_parent_is_told_when_its_child_is_final_or_all_its_regions_are_done() {
    assert_eq!(Run::new("ca").send(&[("ca", go("cf"))]), "-ca !ca +cf -cf -c +a");
    let mut run = Run::new("r");
    run.send(&[("rda", go("rdf"))]);
    assert_eq!(["rd", "r"].map(|path| run.0.is_done(&Node(path.into()))), [true, false]);
    run.send(&[("rha", go("rhf"))]);
    assert_eq!(run.innermost(), "a");
}

#[test]
fn each_region_resumes_its_own_and_a_stun_over_all_makes_them_wait() {
    let mut run = Run::new("r");
    run.send(&[("rda", interrupt("rds"))]);
    run.tick();
    run.send(&[("rha", interrupt("rhs"))]);
    run.send(&[("r", interrupt("s"))]);
    assert_eq!([(); 4].map(|()| run.tick()), ["s", "rds rhs", "rda rhs", "rda rha"]);
    assert_eq!(run.0.interrupted().len(), 0);
}

#[test]
fn a_parent_updates_the_region_that_it_names() {
    let mut run = Run::new("r");
    assert_eq!(run.send(&[("r", Ok(Reaction::Update(Node("rhb".into()))))]), "!r");
    assert_eq!(run.innermost(), "rda rhb");
}

#[test]
fn wrong_regions_are_named_and_change_nothing() {
    let node = |path: &str| Node(path.into());
    for (answer, error) in [
        (go("rb"), MachineError::NotARegion { state: node("rb") }),
        (go("w"), MachineError::RepeatedRegion { region: node("wa") }),
        (go("x"), MachineError::TooManyActive { state: node("xX") }),
        (Ok(Reaction::Update(node("r"))), MachineError::UpdatedRegion { state: node("a") }),
    ] {
        let Run(mut chart, mut trace) = Run::new("a");
        let refusal = chart.apply(&orders(&[("a", answer)]), &mut trace);
        assert_eq!(refusal, Err(MachineRefusal::Broken(error)));
        assert_eq!((chart, trace), (Run::new("a").0, Trace::default()));
    }
}
