//! Random fights that use machines, effects and equipment together.

use std::cell::Cell;

use game_patterns_stance::{
    Effect, Equipment, Grant, Item, Machine, Modifier, Reaction, Stacking, State, Stats, Timeout,
};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Resting,
    Fighting,
    Guarding,
    Raging(i32),
    Stunned,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    Take(Mode),
    Goad,
    Stun,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    /// Every modifier has the source `()`, the hardest case for taking back the right ones.
    pub(crate) stats: Stats<char, ()>,
    pub(crate) entries: i32,
}

thread_local!(static ACTIONS: Cell<u32> = const { Cell::new(0) });

fn count_action() {
    ACTIONS.set(ACTIONS.get() + 1);
}

impl State for Mode {
    type Event = Cue;
    type Context<'a> = Body;
    type Refusal = ();

    fn react(&self, cue: &Cue, _: &Body) -> Result<Reaction<Self>, ()> {
        Ok(match (*self, *cue) {
            (Self::Stunned, Cue::Take(Self::Guarding)) => return Err(()),
            (_, Cue::Take(mode)) => Reaction::Go(mode),
            (Self::Raging(fury), Cue::Goad) => Reaction::Update(Self::Raging(fury + 1)),
            (Self::Fighting, Cue::Stun) => Reaction::Interrupt(Self::Stunned),
            _ => Reaction::Pass,
        })
    }

    fn parent(&self) -> Option<Self> {
        (!matches!(self, Self::Resting | Self::Fighting)).then_some(Self::Fighting)
    }

    fn initial(&self) -> Option<Self> {
        (*self == Self::Fighting).then_some(Self::Guarding)
    }

    fn timeout(&self) -> Option<Timeout<Self>> {
        match self {
            Self::Raging(_) => Some(Timeout::go(3, Self::Guarding)),
            Self::Stunned => Some(Timeout::resume(2)),
            _ => None,
        }
    }

    fn enter(&self, body: &mut Body) {
        body.entries += 1;
        count_action();
    }

    fn exit(&self, _: &mut Body) {
        count_action();
    }

    fn modifiers(&self, grant: Grant, body: &mut Body) {
        count_action();
        let modifiers: &[_] = match *self {
            Self::Resting => return,
            Self::Fighting => &[Modifier::flat('a', 1)],
            // What this gives at exit differs from what it gave at entry.
            Self::Guarding => &[Modifier::flat('a', body.entries % 3)],
            Self::Raging(fury) => {
                &[Modifier::percent('a', 10 * fury), Modifier::compound('b', -50)]
            }
            Self::Stunned => &[],
        };
        grant.to(&mut body.stats, (), modifiers);
    }
}

#[derive(Clone, Debug)]
enum Move {
    Cue(Cue),
    Tick,
    Dose(i32, u32, Stacking),
    Cure,
    Equip(u8, i32),
    Unequip(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Fight {
    machine: Machine<Mode>,
    body: Body,
    rings: Equipment<u8, char, ()>,
}

impl Fight {
    fn new() -> Self {
        let mut body = Body { stats: Stats::new().with_base('a', 15), entries: 0 };
        let machine = Machine::new(Mode::Resting, &mut body).unwrap();
        Self { machine, body, rings: Equipment::new([0, 1]).unwrap() }
    }

    fn play(&mut self, next: &Move) -> String {
        let Self { machine, body, rings } = self;
        let result = match *next {
            Move::Cue(cue) => format!("{:?}", machine.apply(&cue, body)),
            Move::Tick => {
                let mut expired = Vec::new();
                body.stats.tick(|effect| expired.push(effect));
                format!("{expired:?} {:?}", machine.tick(body))
            }
            Move::Dose(amount, turns, stacking) => {
                let dose = Effect::new((), Modifier::flat('a', amount));
                format!("{:?}", body.stats.add(dose.with_turns(turns).with_stacking(stacking)))
            }
            Move::Cure => body.stats.remove(&()).to_string(),
            Move::Equip(slot, amount) => {
                let ring = Item::new((), [0, 1]).with_modifier(Modifier::flat('a', amount));
                format!("{:?}", rings.equip(&slot, &ring, &mut body.stats))
            }
            Move::Unequip(slot) => format!("{:?}", rings.unequip(&slot, &mut body.stats)),
        };
        format!("{result} {}", body.stats.value(&'a'))
    }
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    use Mode::{Fighting, Guarding, Raging, Resting};
    use Stacking::{Refresh, Strongest, Unlimited, UpTo};
    let modes = prop::sample::select(&[Resting, Fighting, Guarding, Raging(1)]);
    let rules = prop::sample::select(&[Unlimited, UpTo(2), Refresh, Strongest]);
    let one = prop_oneof![
        4 => modes.prop_map(|mode| Move::Cue(Cue::Take(mode))),
        3 => prop::sample::select(&[Cue::Goad, Cue::Stun]).prop_map(Move::Cue),
        4 => Just(Move::Tick),
        2 => (0..3, 0..5_u32, rules).prop_map(|(by, turns, rule)| Move::Dose(by, turns, rule)),
        1 => Just(Move::Cure),
        1 => (0..3_u8, 0..3).prop_map(|(slot, amount)| Move::Equip(slot, amount)),
        1 => (0..3_u8).prop_map(Move::Unequip),
    ];
    prop::collection::vec(one, 0..50)
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn after_leaving_a_state_the_stats_are_as_if_it_was_never_entered(moves in moves()) {
        let (mut fighter, mut bystander) = (Fight::new(), Fight::new());
        for next in &moves {
            fighter.play(next);
            if !matches!(next, Move::Cue(_)) {
                bystander.play(next);
            }
            let mut rested = fighter.clone();
            rested.play(&Move::Cue(Cue::Take(Mode::Resting)));
            prop_assert_eq!(&rested.body.stats, &bystander.body.stats);
        }
    }

    #[test]
    fn saving_at_every_step_changes_nothing_and_runs_no_action(moves in moves()) {
        let (mut unbroken, mut resumed) = (Fight::new(), Fight::new());
        for next in &moves {
            let actions = ACTIONS.get();
            resumed = serde_json::from_str(&serde_json::to_string(&resumed)?)?;
            resumed = postcard::from_bytes(&postcard::to_allocvec(&resumed)?)?;
            prop_assert_eq!(ACTIONS.get(), actions);
            prop_assert_eq!(&resumed, &unbroken);
            prop_assert_eq!(resumed.play(next), unbroken.play(next));
        }
    }
}
