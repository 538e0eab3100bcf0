//! Random orders against a plain model that keeps every active state in a list.

use game_patterns_stance::{Reaction, State, Statechart};
use proptest::prelude::*;

use crate::chart::{At, Order, Run, World, at};

/// Each active path, outermost first, with the turns spent in it.
type Active = Vec<(String, u32)>;

#[derive(Default)]
struct Model {
    active: Active,
    /// The state that interrupted, and what it broke.
    waiting: Vec<(String, Active)>,
    log: Vec<String>,
}

impl Model {
    fn walk(&mut self, target: &str, action: Option<String>) {
        let stays = |path: &String| target.starts_with(path) && target != path;
        while let Some((path, _)) = self.active.pop_if(|(path, _)| !stays(path)) {
            self.log.push(format!("-{path}"));
        }
        self.log.extend(action);
        let full = if target.ends_with('p') { format!("{target}a") } else { target.into() };
        for length in self.active.len() + 1..=full.len() {
            self.log.push(format!("+{}", &full[..length]));
            self.active.push((full[..length].into(), 0));
        }
    }

    fn is_in(&self, path: &str) -> bool {
        self.active.iter().any(|(active, _)| active == path)
    }

    fn react(&mut self, reaction: &Reaction<At>, action: Option<String>) -> Option<()> {
        match reaction {
            Reaction::Go(At(target)) => {
                self.walk(target, action);
                while self.waiting.last().is_some_and(|(by, _)| !self.is_in(by)) {
                    self.waiting.pop();
                }
            }
            Reaction::Interrupt(At(target)) => {
                self.waiting.push((target.clone(), self.active.clone()));
                self.walk(target, action);
            }
            Reaction::Resume => {
                let (by, broken) = self.waiting.pop()?;
                let innermost = broken.last()?.0.clone();
                self.walk(&innermost, action);
                for (now, then) in self.active.iter_mut().zip(broken) {
                    let never_left = by.starts_with(&now.0) && by != now.0 && now.0 != innermost;
                    if !never_left {
                        *now = then;
                    }
                }
            }
            _ => self.log.extend(action),
        }
        Some(())
    }

    fn apply(&mut self, order: &Order) -> Option<()> {
        let action = format!("!{}", self.active.get(order.depth - 1)?.0);
        self.react(order.answer.as_ref().ok()?, Some(action))
    }

    fn tick(&mut self) -> Option<()> {
        let due = self.active.iter().enumerate().find_map(|(level, (path, turns))| {
            match path.chars().last()? {
                's' if *turns >= 1 => Some((level, Reaction::Resume)),
                't' if *turns >= 2 => Some((level, Reaction::Go(at("b")))),
                _ => None,
            }
        });
        if matches!(due, Some((_, Reaction::Resume))) && self.waiting.is_empty() {
            return None;
        }
        self.active.iter_mut().for_each(|(_, turns)| *turns += 1);
        let Some((level, reaction)) = due else { return Some(()) };
        self.active[level].1 = 0;
        self.react(&reaction, None)
    }
}

/// An order, or `None` for a tick.
fn moves() -> impl Strategy<Value = Vec<Option<Order>>> {
    let state = || {
        let letter = prop::sample::select(&['a', 'a', 'p', 's', 't']);
        prop::collection::vec(letter, 1..4).prop_map(|path| At(path.into_iter().collect()))
    };
    let answer = prop_oneof![
        3 => state().prop_map(|state| Ok(Reaction::Go(state))),
        3 => state().prop_map(|state| Ok(Reaction::Interrupt(state))),
        3 => Just(Ok(Reaction::Resume)),
        1 => Just(Ok(Reaction::Stay)),
        1 => Just(Err(1)),
    ];
    let order = (1..3_usize, answer).prop_map(|(depth, answer)| Order { depth, answer });
    prop::collection::vec(prop::option::weighted(0.65, order), 0..60)
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn the_machine_does_what_the_model_does(moves in moves()) {
        let mut run = Run::new("a");
        let mut model = Model { active: vec![("a".into(), 0)], ..Model::default() };
        for order in moves {
            let before = run.clone();
            let (accepted, expected) = match &order {
                Some(order) => {
                    let foreseen = run.machine.check(order, &run.world);
                    let result = run.order(order).map(drop);
                    prop_assert_eq!(&foreseen, &result);
                    (result.is_ok(), model.apply(order))
                }
                None => (run.machine.tick(&mut run.world).is_ok(), model.tick()),
            };
            prop_assert_eq!(accepted, expected.is_some());
            prop_assert!(accepted || run == before);
            prop_assert_eq!(run.log(), std::mem::take(&mut model.log).join(" "));
            prop_assert_eq!(run.interrupted().len(), model.waiting.len());
            for (path, turns) in &model.active {
                let lasts = if path.ends_with('s') { 2_u32 } else { 3 };
                let left = at(path).timeout().map(|_| lasts.saturating_sub(*turns).max(1));
                prop_assert_eq!(run.machine.turns_left(&at(path)), left);
            }
        }
    }

    #[test]
    fn entries_and_exits_balance(moves in moves()) {
        let mut run = Run::new("a");
        for order in moves {
            match order {
                Some(order) => drop(run.order(&order)),
                None => drop(run.machine.tick(&mut run.world)),
            }
        }
        run.machine.stop(&mut run.world);
        let mut open = vec!["a"];
        for line in &run.world.log {
            match line.split_at(1) {
                ("+", path) => {
                    prop_assert_eq!(open.last().copied().unwrap_or(""), &path[..path.len() - 1]);
                    open.push(path);
                }
                ("-", path) => prop_assert_eq!(open.pop(), Some(path)),
                _ => {}
            }
        }
        prop_assert!(open.is_empty());
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_statechart_without_regions_is_a_machine(moves in moves()) {
        let (mut run, mut world) = (Run::new("a"), World::default());
        let mut chart = Statechart::new(at("a"), &mut World::default())?;
        for mut order in moves {
            if let Some(Order { answer: Ok(reaction @ Reaction::Stay), .. }) = &mut order {
                let parent = run.machine.state().parent().unwrap_or(at(""));
                *reaction = Reaction::Update(At(parent.0 + "s"));
            }
            chart = crate::reloaded(&chart);
            match order {
                Some(order) => prop_assert_eq!(chart.apply(&order, &mut world), run.order(&order)),
                None => prop_assert_eq!(chart.tick(&mut world), run.machine.tick(&mut run.world)),
            }
            prop_assert_eq!(&world, &run.world);
            prop_assert!(chart.interrupted().eq(run.machine.interrupted()));
            prop_assert!(chart.active().all(|it| chart.turns_left(it) == run.machine.turns_left(it)));
        }
    }
}
