//! Random fights on a sheet, saved and loaded at every step, against a plain model.

use game_patterns_stance::Stacking::{
    Longest, Refresh, Strongest, StrongestCounts, Unlimited, UpTo,
};
use game_patterns_stance::{
    Condition, Modifier, PoolRule, Sheet, SheetEvent, Stacking, Stance, Stats,
};
use num_bigint::BigInt;
use proptest::prelude::*;

/// A condition. Its `power` is added to the maximum, and to the pool each turn.
#[derive(Clone, Copy, Debug)]
struct Spell {
    name: u8,
    tag: u8,
    power: i32,
    turns: u32,
    rule: Stacking,
    holds: bool,
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Cast(Spell),
    Dispel(u8),
    Take(i32, Option<u32>),
    Adjust(i32),
    Base(i32),
    Tick,
}

#[derive(Default)]
struct Model {
    base: i32,
    points: i32,
    /// If the pool keeps its proportion, what that is exactly.
    fraction: Option<(BigInt, BigInt)>,
    spells: Vec<Spell>,
    lasting: i32,
    timed: Option<(i32, u32)>,
}

impl Model {
    fn is_held(&self) -> bool {
        self.spells.iter().any(|spell| spell.holds)
    }

    fn powers(&self) -> Vec<i32> {
        let strongest = |sign| {
            let rivals = self.spells.iter().enumerate();
            let rivals = rivals.filter(|(_, it)| it.rule == StrongestCounts);
            let rivals = rivals.filter(|(_, it)| it.power.signum() == sign);
            rivals.max_by_key(|(_, it)| it.power.abs()).map(|(index, _)| index)
        };
        let counting = self.spells.iter().enumerate().filter(|&(index, spell)| {
            spell.rule != StrongestCounts || strongest(spell.power.signum()) == Some(index)
        });
        counting.map(|(_, spell)| spell.power).collect()
    }

    fn max(&self) -> i32 {
        let stance = self.timed.map_or(self.lasting, |(bonus, _)| bonus);
        self.base + self.powers().iter().sum::<i32>() + if self.is_held() { 0 } else { stance }
    }

    fn adjust(&mut self, amount: i32) -> i32 {
        let change = (self.points + amount).clamp(0, self.max().max(0)) - self.points;
        self.points += change;
        let (points, max) = (self.points, self.max());
        self.fraction = self.fraction.take().map(|(over, under)| match change {
            0 => (over, under),
            _ if points == 0 || points == max => (points.into(), max.into()),
            _ => (over * max + &under * change, under * max),
        });
        change
    }

    fn cast(&mut self, new: Spell) {
        let strength = |spell: &Spell| (spell.power.abs(), spell.power, spell.turns);
        let mut rivals: Vec<_> =
            (0..self.spells.len()).filter(|&it| self.spells[it].name == new.name).collect();
        match new.rule {
            Strongest if rivals.iter().any(|&it| strength(&self.spells[it]) > strength(&new)) => {
                return;
            }
            Longest if rivals.iter().any(|&it| self.spells[it].turns > new.turns) => return,
            Strongest | Refresh | Longest => {}
            UpTo(cap) => {
                rivals.sort_by_key(|&it| self.spells[it].turns);
                rivals.truncate((rivals.len() + 1).saturating_sub(cap as usize));
            }
            _ => rivals.clear(),
        }
        let kept = self.spells.iter().enumerate().filter(|(index, _)| !rivals.contains(index));
        self.spells = kept.map(|(_, spell)| *spell).chain([new]).collect();
    }

    /// Returns the changes made to the pool.
    fn play(&mut self, next: Move) -> Vec<i32> {
        let mut changes = Vec::new();
        match next {
            Move::Cast(spell) => self.cast(spell),
            Move::Dispel(tag) => self.spells.retain(|it| it.name != tag && it.tag != tag),
            Move::Take(..) if self.is_held() => {}
            Move::Take(bonus, Some(turns)) => self.timed = Some((bonus, turns.max(1))),
            Move::Take(bonus, None) => (self.lasting, self.timed) = (bonus, None),
            Move::Adjust(amount) => changes.push(self.adjust(amount)),
            Move::Base(base) => self.base = base,
            Move::Tick => {
                changes = self.powers().into_iter().map(|power| self.adjust(power)).collect();
                if !self.is_held() {
                    self.timed = self.timed.filter(|it| it.1 > 1).map(|it| (it.0, it.1 - 1));
                }
                self.spells.iter_mut().for_each(|spell| spell.turns -= 1);
                self.spells.retain(|spell| spell.turns > 0);
            }
        }
        let max = self.max().max(0);
        self.points = match &self.fraction {
            Some((over, under)) => i32::try_from((over * max + under - 1) / under).unwrap(),
            None => self.points.min(max),
        };
        changes
    }
}

fn play(sheet: &mut Sheet<char, u8>, next: Move) -> Vec<i32> {
    let mut changes = Vec::new();
    match next {
        Move::Cast(Spell { name, tag, power, turns, rule, holds }) => {
            let spell = Condition::new(name).with_tag(tag).with_turns(turns).with_stacking(rule);
            let spell = spell.with_modifier(Modifier::flat('h', power)).with_each_turn('h', power);
            sheet.add(if holds { spell.with_hold() } else { spell });
        }
        Move::Dispel(tag) => drop(sheet.dispel(&tag)),
        Move::Take(bonus, turns) => {
            let mut stance = Stance::new(0).with_modifier(Modifier::flat('h', bonus));
            stance.turns = turns;
            assert_eq!(sheet.check(&stance), sheet.apply(&stance));
        }
        Move::Adjust(amount) => changes.push(sheet.adjust(&'h', amount)),
        Move::Base(base) => sheet.stats_mut().set_base('h', base),
        Move::Tick => sheet.tick(|event| {
            if let SheetEvent::Paid { change, .. } = event {
                changes.push(change);
            }
        }),
    }
    changes
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let rules =
        &[Unlimited, UpTo(2), Refresh, Strongest, Longest, StrongestCounts, StrongestCounts];
    let spell = (0..2_u8, 2..4_u8, -6..6, 1..6_u32, prop::sample::select(rules), 0..6).prop_map(
        |(name, tag, power, turns, rule, die)| Spell {
            name,
            tag,
            power,
            turns,
            rule,
            holds: die == 0,
        },
    );
    let one = prop_oneof![
        5 => spell.prop_map(Move::Cast),
        1 => (0..4_u8).prop_map(Move::Dispel),
        2 => (-9..9, prop::option::of(0..4_u32)).prop_map(|(by, turns)| Move::Take(by, turns)),
        2 => (-15..15).prop_map(Move::Adjust),
        1 => (0..40).prop_map(Move::Base),
        4 => Just(Move::Tick),
    ];
    prop::collection::vec(one, 0..40)
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn the_sheet_does_what_the_model_does(moves in moves(), keeps_proportion: bool) {
        let rule = if keeps_proportion { PoolRule::KeepProportion } else { PoolRule::KeepPoints };
        let mut sheet = Sheet::new(Stats::new().with_base('h', 20)).with_pool('h', rule);
        let fraction = keeps_proportion.then_some((1.into(), 1.into()));
        let mut model = Model { base: 20, points: 20, fraction, ..Model::default() };
        for next in moves {
            sheet = crate::reloaded(&sheet);
            prop_assert_eq!(play(&mut sheet, next), model.play(next));
            prop_assert_eq!((sheet.pool(&'h'), sheet.value(&'h')), (model.points, model.max()));
            prop_assert_eq!(sheet.conditions().len(), model.spells.len());
            prop_assert_eq!(sheet.held_by().is_some(), model.is_held());
        }
    }
}
