use game_patterns::chance::{Generator, between, pick};
use game_patterns::stance::{
    BaseStats, Change, Chart, Condition, Cost, DamageRule, Derivation, Effect, Equipment, Grant,
    History, Item, MAX_INTERRUPTIONS, Machine, Modifier, PoolRule, Reaction, Sheet, Stacking,
    Stance, State, Statechart, Stats, Timeout,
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

#[test]
fn wide_slots() {
    let start = |_: &mut Generator| {
        (Equipment::new(0..3).unwrap().with_wide_slot(3, [0, 1]).unwrap(), stats())
    };
    check("stance_wide_slots", start, |(worn, stats), rng| {
        let item = Item::new("staff".into(), 0..4).with_modifier(modifier(rng));
        let removed = worn.unequip(&between(0, 4, rng), stats);
        (removed, worn.equip(&between(0, 3, rng), &item, stats), values(stats))
    });
}

#[test]
fn bases_and_breakdowns() {
    let start = |_: &mut Generator| {
        (BaseStats::from_iter([(Stat::Damage, 1 << 30)]), stats().breakdown(&Stat::Damage))
    };
    check("stance_breakdown", start, |(bases, breakdown), rng| {
        let mut stats = Stats::from(bases.clone());
        stats.add(Effect::new("doom".into(), Modifier::percent(Stat::Damage, i32::MAX)));
        stats.add(Effect::new("luck".into(), modifier(rng)).with_turns(2));
        std::mem::replace(breakdown, stats.breakdown(&Stat::Damage)).to_string()
    });
}

#[test]
fn sheet() {
    use Stat::{Damage, Protection};
    let start = |_: &mut Generator| {
        let mut stats = stats();
        stats.derive(Derivation::new("bulk".into(), Protection, Damage).with_percent(50)).unwrap();
        let sheet = Sheet::new(stats).with_pool(Damage, PoolRule::KeepPoints);
        sheet.with_pool(Protection, PoolRule::KeepProportion)
    };
    check("stance_sheet", start, |sheet, rng| {
        let pool = *pick(&[Damage, Protection], rng).unwrap();
        let spell = Condition::new("spell".into()).with_tag("magic".into());
        let mut spell =
            spell.with_modifier(modifier(rng)).with_each_turn(pool, between(-4, 4, rng));
        spell.holds = between(0, 9, rng) == 0;
        sheet.add(spell.with_turns(3).with_stacking(Stacking::StrongestCounts));
        let mut stance = Stance::attack(Damage, Protection);
        stance.turns = *pick(&[None, Some(2), Some(5)], rng).unwrap();
        let (taken, mut events) = (sheet.apply(&stance), Vec::new());
        sheet.tick(|event| events.push(event));
        assert!((0..=sheet.value(&pool).max(0)).contains(&sheet.pool(&pool)));
        (taken, events, sheet.pool(&pool), values(sheet.stats()))
    });
}

#[test]
fn periods_causes_and_costs() {
    use Stat::Damage;
    let start = |_: &mut Generator| {
        let sheet = Sheet::new(stats().with_base(Damage, 90));
        let cost = Cost::new().with_points(Damage, 2).with_cooldown("cooldown".into(), 7);
        (sheet.with_pool(Damage, PoolRule::KeepProportion), cost)
    };
    check("stance_real_time", start, |(sheet, cost), rng| {
        let name = pick(&["burn", "mend", "chill"], rng).unwrap().to_string();
        let spell = Condition::new(name).with_modifier(modifier(rng)).with_cause(u64::MAX);
        let spell = spell.with_each_turn(Damage, between(-3, 4, rng)).with_required_pool(Damage);
        let spell = spell.with_period(between(1, 5, rng) as u32).with_stacking(Stacking::Longest);
        sheet.add(spell.with_turns(between(1, 20, rng) as u32));
        let (spent, mut events) = (sheet.spend(cost), Vec::new());
        sheet.advance(between(0, 4, rng) as u32, |event| events.push(event));
        (spent, events, sheet.pool(&Damage), values(sheet.stats()))
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Body {
    Asleep,
    Awake,
    Limb(u8),
    Pose { limb: u8, pose: u8 },
}

impl State for Body {
    type Event = Reaction<Self>;
    type Context<'a> = Stats<Stat>;
    type Refusal = ();

    fn react(&self, order: &Reaction<Self>, _: &Stats<Stat>) -> Result<Reaction<Self>, ()> {
        Ok(if self.parent().is_none() { *order } else { Reaction::Pass })
    }

    fn parent(&self) -> Option<Self> {
        match *self {
            Self::Asleep | Self::Awake => None,
            Self::Limb(_) => Some(Self::Awake),
            Self::Pose { limb, .. } => Some(Self::Limb(limb)),
        }
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        (*self == Self::Asleep).then_some(Timeout::go(2, Self::Awake))
    }

    fn modifiers(&self, grant: Grant, stats: &mut Stats<Stat>) {
        grant.to(stats, "body".into(), &[Modifier::flat(Stat::Damage, 1)]);
    }
}

impl Chart for Body {
    fn regions(&self) -> Vec<Self> {
        if *self == Self::Awake { vec![Self::Limb(0), Self::Limb(1)] } else { vec![] }
    }

    fn history(&self) -> Option<History> {
        (*self == Self::Awake).then_some(History::Deep)
    }
}

#[test]
fn statechart() {
    use Reaction::{Go, Interrupt, Resume};
    let start = |_: &mut Generator| {
        let mut stats = stats();
        (Statechart::new(Body::Awake, &mut stats).unwrap(), stats)
    };
    check("stance_statechart", start, |(chart, stats), rng| {
        let pose = Body::Pose { limb: between(0, 1, rng) as u8, pose: between(0, 3, rng) as u8 };
        let orders = [Go(pose), Go(Body::Asleep), Interrupt(pose), Interrupt(pose), Resume];
        let steps = (chart.tick(stats), chart.apply(pick(&orders, rng).unwrap(), stats));
        assert!(chart.active().all(|state| state.parent().is_none_or(|up| chart.is_in(&up))));
        (steps, chart.innermost().copied().collect::<Vec<_>>(), values(stats))
    });
}
