//! Random events against SCXML's algorithm on sets of paths, with a save and a load at every step.

use std::collections::{BTreeMap, BTreeSet};

use game_patterns_stance::{Reaction, Statechart};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::regions::{Answer, Node, Orders, Trace, go};

type Paths = BTreeSet<String>;

#[derive(Default)]
struct Model {
    /// Each active path, with what it granted.
    active: BTreeMap<String, i32>,
    history: BTreeMap<String, Paths>,
    log: Vec<String>,
}

fn is_inside(path: &str, outer: &str) -> bool {
    path.starts_with(outer) && path != outer
}

fn prefixes(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    (1..=path.len()).map(|length| &path[..length])
}

impl Model {
    fn inside(&self, outer: &str) -> Paths {
        self.active.keys().filter(|path| is_inside(path, outer)).cloned().collect()
    }

    /// The outermost state that a transition enters.
    fn root<'a>(&self, source: &str, target: &'a str) -> &'a str {
        let fork = prefixes(target).rfind(|path| source.starts_with(path));
        let crossed = fork.filter(|fork| fork.ends_with('r') && *fork != source);
        let first_new = prefixes(target).find(|path| !self.active.contains_key(*path));
        crossed.or(first_new).unwrap_or(target)
    }

    fn exits(&self, source: &str, target: &str) -> Paths {
        let root = self.root(source, target);
        let parent = &root[..root.len() - 1];
        let mut exits = self.inside(parent);
        exits.retain(|path| !parent.ends_with('r') || path.starts_with(root));
        exits
    }

    fn complete(&self, path: &str, entries: &mut Paths) {
        if path.ends_with('r') {
            entries.extend([format!("{path}d"), format!("{path}h")]);
        } else if path.ends_with(['d', 'h']) && !entries.iter().any(|it| is_inside(it, path)) {
            let initial = Paths::from([format!("{path}a")]);
            let remembered = self.history.get(path).unwrap_or(&initial).iter().cloned();
            entries
                .extend(remembered.filter(|it| path.ends_with('d') || it.len() == path.len() + 1));
        }
        let children = entries.iter().filter(|it| it[..it.len() - 1] == *path).cloned();
        for child in children.collect::<Vec<_>>() {
            self.complete(&child, entries);
        }
    }

    /// Takes these transitions, each a source and a target, and then those of done states.
    fn microstep(&mut self, moves: &[(&str, &str)], actions: Vec<String>) {
        let exits: Paths = moves.iter().flat_map(|(by, to)| self.exits(by, to)).collect();
        for path in &exits {
            self.history.insert(path.clone(), self.inside(path));
        }
        let mut entries = Paths::new();
        for (source, target) in moves {
            let root = self.root(source, target);
            entries.extend(prefixes(target).skip(root.len() - 1).map(String::from));
            self.complete(root, &mut entries);
        }
        for path in exits.iter().rev() {
            self.active.remove(path);
            self.log.push(format!("-{path}"));
        }
        self.log.extend(actions);
        for path in entries {
            self.active.insert(path.clone(), self.log.len() as i32);
            self.log.push(format!("+{path}"));
        }
        let is_done = |path: &&String| {
            ["df", "hf"].iter().all(|end| self.active.contains_key(&format!("{path}{end}")))
        };
        if let Some(done) = self.active.keys().filter(|it| it.ends_with('r')).find(is_done).cloned()
        {
            self.microstep(&[(&done, "a")], Vec::new());
        }
    }

    fn apply(&mut self, orders: &Orders) -> Option<()> {
        let mut enabled: Vec<(&String, &Answer)> = Vec::new();
        for leaf in self.active.keys().filter(|path| self.inside(path).is_empty()) {
            let answer = prefixes(leaf).rev().find_map(|path| orders.get_key_value(path));
            enabled.extend(answer.filter(|answer| !enabled.contains(answer)));
        }
        let mut taken: Vec<(&str, Option<&str>, Paths)> = Vec::new();
        for (source, answer) in enabled {
            let Reaction::Go(Node(target)) = answer.as_ref().ok()? else {
                taken.push((source, None, Paths::new()));
                continue;
            };
            // A state that only gains a child is claimed as if it exited.
            let mut claim = self.exits(source, target);
            if claim.is_empty() {
                claim.insert(target[..self.root(source, target).len() - 1].into());
            }
            if taken.iter().all(|it| it.2.is_disjoint(&claim) || is_inside(source, it.0)) {
                taken.retain(|it| it.2.is_disjoint(&claim));
                taken.push((source, Some(target), claim));
            }
        }
        taken.first()?;
        let moves: Vec<_> = taken.iter().filter_map(|it| Some((it.0, it.1?))).collect();
        self.microstep(&moves, taken.iter().map(|it| format!("!{}", it.0)).collect());
        Some(())
    }
}

/// Each event gives a few active states an answer.
fn events() -> impl Strategy<Value = Vec<Vec<(Index, Answer)>>> {
    let targets = &[
        "a", "d", "dr", "drhb", "drdbb", "r", "rd", "rdb", "rdbb", "rdf", "rdr", "rdrdf", "rdrhf",
        "rdh", "rdhb", "rh", "rhb", "rhbb", "rhf", "rhd", "rhdbb", "rhr", "rhrdb",
    ];
    let answer = prop_oneof![
        12 => prop::sample::select(targets).prop_map(go),
        2 => Just(Ok(Reaction::Stay)),
        1 => Just(Err(())),
    ];
    prop::collection::vec(prop::collection::vec((any::<Index>(), answer), 0..5), 0..30)
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn the_statechart_does_what_the_model_does(events in events()) {
        let (mut trace, mut model) = (Trace::default(), Model::default());
        let mut chart = Statechart::new(Node("r".into()), &mut trace)?;
        model.microstep(&[("", "r")], Vec::new());
        for answers in events {
            let active: Vec<_> = model.active.keys().cloned().collect();
            let orders = answers.into_iter().map(|(by, answer)| (by.get(&active).clone(), answer));
            let orders = orders.collect();
            (chart, trace.stats) = crate::reloaded(&(chart, trace.stats));
            let (before, foreseen) = (chart.clone(), chart.check(&orders, &trace));
            prop_assert_eq!(chart.apply(&orders, &mut trace).map(drop), foreseen.clone());
            prop_assert_eq!(foreseen.is_ok(), model.apply(&orders).is_some());
            prop_assert!(foreseen.is_ok() || chart == before);
            prop_assert_eq!(&trace.log, &model.log);
            prop_assert!(chart.active().map(|node| &node.0).eq(model.active.keys()));
            prop_assert_eq!(trace.stats.value(&()), model.active.values().sum::<i32>());
        }
        chart.stop(&mut trace);
        prop_assert_eq!(trace.stats, Trace::default().stats);
    }
}
