use game_patterns::chance::{Generator, between, pick};
use game_patterns::stance::{
    Change, DamageRule, Effect, Equipment, Grant, Item, MAX_INTERRUPTIONS, Machine, Modifier,
    Reaction, Stacking, Stance, State, Stats, Timeout,
};
use serde::{Deserialize, Serialize};

use crate::harness::check;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stat {
    Damage,
    Protection,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Mode {
    Awake,
    Idle,
    Charging(i32),
    Stunned,
}

impl State for Mode {
    type Event = Self;
    type Context<'a> = Stats<Stat>;
    type Refusal = ();

    fn react(&self, next: &Self, _: &Stats<Stat>) -> Result<Reaction<Self>, ()> {
        match (self, next) {
            (_, Self::Stunned) => Ok(Reaction::Interrupt(*next)),
            (Self::Stunned, _) => Err(()),
            (Self::Charging(_), Self::Charging(_)) => Ok(Reaction::Update(*next)),
            _ => Ok(Reaction::Go(*next)),
        }
    }

    fn parent(&self) -> Option<Self> {
        (*self != Self::Awake).then_some(Self::Awake)
    }

    fn initial(&self) -> Option<Self> {
        (*self == Self::Awake).then_some(Self::Idle)
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        match self {
            Self::Charging(_) => Some(Timeout::go(4, Self::Idle)),
            Self::Stunned => Some(Timeout::resume(2)),
            Self::Awake | Self::Idle => None,
        }
    }

    fn modifiers(&self, grant: Grant, stats: &mut Stats<Stat>) {
        let power = if let Self::Charging(power) = self { *power } else { 10 };
        grant.to(stats, format!("{self:?}"), &[Modifier::percent(Stat::Damage, power)]);
    }
}

fn stats() -> Stats<Stat> {
    Stats::new().with_base(Stat::Damage, 15).with_bounds(Stat::Protection, -5..=20).unwrap()
}

fn modifier(rng: &mut Generator) -> Modifier<Stat> {
    let stat = *pick(&[Stat::Damage, Stat::Protection], rng).unwrap();
    let kind = pick(&[Change::Flat, Change::Percent, Change::Compound], rng).copied().unwrap();
    Modifier::new(stat, kind(between(-20, 40, rng)))
}

fn values(stats: &Stats<Stat>) -> [i32; 2] {
    [Stat::Damage, Stat::Protection].map(|stat| {
        assert!(stats.bounds(&stat).contains(&stats.value(&stat)));
        stats.breakdown(&stat).value
    })
}

/// Starts a machine in `first`, and at each step either ticks it or gives it an event.
fn check_machine<S>(kind: &str, first: S, event: impl Fn(&mut Generator) -> S)
where
    S: for<'a> State<Event = S, Context<'a> = Stats<Stat>> + crate::harness::Saved,
{
    let start = |_: &mut Generator| {
        let mut stats = stats();
        (Machine::new(first.clone(), &mut stats).unwrap(), stats)
    };
    check(kind, start, |(machine, stats), rng| {
        let step = match between(0, 1, rng) {
            0 => machine.tick(stats).ok(),
            _ => machine.apply(&event(rng), stats).ok(),
        };
        assert!(machine.interrupted().len() <= MAX_INTERRUPTIONS);
        (step, machine.turns_left(machine.state()), values(stats))
    });
}

#[test]
fn machine() {
    check_machine("stance_machine", Mode::Awake, |rng| {
        let charging = Mode::Charging(between(1, 50, rng));
        *pick(&[Mode::Awake, charging, charging, Mode::Stunned, Mode::Stunned], rng).unwrap()
    });
}

#[test]
fn stances() {
    check_machine("stance_stances", Stance::normal(), |rng| match between(0, 3, rng) {
        0 => Stance::attack(Stat::Damage, Stat::Protection),
        _ => Stance::new("feint".into()).with_modifier(modifier(rng)).with_turns(2),
    });
}

#[test]
fn effects() {
    use Stacking::{Refresh, Strongest, Unlimited, UpTo};
    let step = |stats: &mut Stats<Stat>, rng: &mut Generator| {
        let rule = *pick(&[Unlimited, UpTo(2), Refresh, Strongest], rng).unwrap();
        let mut effect = Effect::new(format!("{rule:?}"), modifier(rng)).with_stacking(rule);
        effect.turns = *pick(&[None, Some(2), Some(9), Some(20)], rng).unwrap();
        let mut expired = Vec::new();
        stats.tick(|effect| expired.push(effect));
        (stats.add(effect), expired, values(stats))
    };
    check("stance_effects", |_| stats(), step);
}

#[test]
fn equipment() {
    let rule = DamageRule::new(Stat::Damage, Stat::Protection, 0);
    let start = |_: &mut Generator| (Equipment::new(0..4).unwrap(), stats(), rule);
    check("stance_equipment", start, |(worn, stats, rule), rng| {
        let item = Item::new("charm".into(), 0..3).with_modifier(modifier(rng));
        let refusal = worn.equip(&between(0, 4, rng), &item, stats).err();
        let removed = worn.unequip(&between(0, 9, rng), stats);
        assert!(worn.slots().all(|slot| worn.item(slot).is_none_or(|it| it.fits.contains(slot))));
        (refusal, removed, rule.hit(worn, stats, stats))
    });
}
