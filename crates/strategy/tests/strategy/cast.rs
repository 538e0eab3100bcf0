//! The characters and helpers that the tests share.

use game_patterns_strategy::chance::{RandomSource, Scripted};
use game_patterns_strategy::{
    Cell, Field, Grid, Id, Layer, Move, MoveStrategy, Piece, Profile, SetPoints, Size, Survey,
    Tagging,
};
use proptest::test_runner::{Config, RngSeed};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Pirate,
    Chest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thing {
    pub(crate) kind: Kind,
    pub(crate) name: String,
    pub(crate) gold: u32,
}

impl Profile for Thing {
    type Kind = Kind;

    fn kind(&self) -> Kind {
        self.kind
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn points(&self) -> u32 {
        self.gold
    }
}

impl SetPoints for Thing {
    fn set_points(&mut self, gold: u32) {
        self.gold = gold;
    }
}

pub(crate) type Island = Field<Thing>;
pub(crate) type Step = Move<Kind>;

pub(crate) const LOOTING: Tagging<Kind> = Tagging::Standard { kind: Kind::Chest, leave: 0 };

pub(crate) fn island() -> Island {
    Field::new(Size::new(10, 10).unwrap(), LOOTING)
}

pub(crate) fn pirate<M>(gold: u32, strategy: M) -> Piece<Thing, M> {
    Piece::new(Thing { kind: Kind::Pirate, name: "Anne".into(), gold }, strategy)
}

pub(crate) fn chest(name: &str, gold: u32) -> Piece<Thing, Step> {
    let chest = Thing { kind: Kind::Chest, name: name.into(), gold };
    Piece::new(chest, Move::Stationary).with_layer(Layer::Ground)
}

#[track_caller]
pub(crate) fn put<M, T>(
    field: &mut Field<Thing, M, T>,
    piece: Piece<Thing, M>,
    x: u16,
    y: u16,
) -> Id {
    field.add(piece, Cell::new(x, y)).unwrap()
}

#[track_caller]
pub(crate) fn cell_of<M, T>(field: &Field<Thing, M, T>, id: Id) -> (u16, u16) {
    let Cell { x, y } = field.get(id).unwrap().position;
    (x, y)
}

#[track_caller]
pub(crate) fn gold_of<M, T>(field: &Field<Thing, M, T>, id: Id) -> u32 {
    field.get(id).unwrap().character.gold
}

/// What `strategy` would plan for `id`, with exactly these draws.
#[track_caller]
pub(crate) fn plan(
    field: &Island,
    id: Id,
    strategy: &mut impl MoveStrategy<Grid<Thing>>,
    draws: &[u32],
) -> Option<(u16, u16)> {
    let (me, survey) = (field.get(id).unwrap(), &mut Survey::new(field.grid()));
    with_draws(draws, |rng| strategy.plan(me, survey, rng)).map(|cell| (cell.x, cell.y))
}

#[track_caller]
pub(crate) fn with_draws<T>(draws: &[u32], act: impl FnOnce(&mut dyn RandomSource) -> T) -> T {
    let mut script = Scripted::new(draws.iter().copied());
    let result = act(&mut script);
    assert!(script.is_exactly_spent(), "the draws were not {draws:?}");
    result
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}
