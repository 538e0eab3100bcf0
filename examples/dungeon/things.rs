//! Creatures and items: blueprints from `factory`, with a sheet from `stance` and a move strategy
//! from `strategy`.

use game_patterns::chance::Dice;
use game_patterns::factory::{Catalog, Named, Source, SpawnTable};
use game_patterns::stance::{BaseStats, Condition, PoolRule, Sheet};
use game_patterns::strategy::{
    ByPath, Consideration, Grid, Layer, Move, Piece, Profile, Search, Sighting, Survey, Utility,
};
use samples::Fallible;
use serde::{Deserialize, Serialize};

/// How far everyone sees. Sight is symmetric, so no monster watches the hero unseen.
pub const SIGHT: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Hero,
    Monster,
    Item,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    Power,
    Armour,
    Speed,
}

/// One table of `things.toml`.
#[derive(Clone, Deserialize)]
pub struct Blueprint {
    kind: Kind,
    symbol: char,
    #[serde(default)]
    weight: u32,
    #[serde(default)]
    stats: BaseStats<Stat>,
    damage: Option<Dice>,
    condition: Option<Condition<Stat>>,
    /// A monster flees instead of fighting when it has less health than this.
    #[serde(default)]
    caution: i32,
}

pub struct Blueprints {
    pub hero: Named<Blueprint>,
    pub monsters: SpawnTable<Blueprint>,
    pub items: SpawnTable<Blueprint>,
}

impl Blueprints {
    pub fn load() -> Fallible<Self> {
        let source = Source::toml("things.toml", include_str!("things.toml"));
        let all = Catalog::<Blueprint>::load(&[source])?;
        let table = |kind| {
            let of_kind = all.iter().filter(|(_, blueprint)| blueprint.kind == kind);
            SpawnTable::new(&all, of_kind.map(|(name, blueprint)| (name, blueprint.weight)))
        };
        let hero = Named { name: "hero".into(), blueprint: all.spawn("hero")? };
        Ok(Self { hero, monsters: table(Kind::Monster)?, items: table(Kind::Item)? })
    }
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Thing {
    pub name: String,
    pub kind: Kind,
    pub symbol: char,
    pub sheet: Sheet<Stat>,
    pub damage: Option<Dice>,
    /// The condition that a monster's hit or an item gives.
    pub condition: Option<Condition<Stat>>,
}

impl Thing {
    pub fn health(&self) -> i32 {
        self.sheet.pool(&Stat::Health)
    }
}

impl Profile for Thing {
    type Kind = Kind;

    fn kind(&self) -> Kind {
        self.kind
    }
}

pub type Mind = Utility<ByPath<Kind>, Urge>;

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub enum Urge {
    Vigour,
    Caution(i32),
}

impl Consideration<Grid<Thing>> for Urge {
    fn score(&self, me: Sighting<'_, Grid<Thing>>, _: &mut Survey<'_, Grid<Thing>>) -> Option<i32> {
        Some(match *self {
            Self::Vigour => me.character.health(),
            Self::Caution(caution) => caution,
        })
    }
}

pub fn spawn(Named { name, blueprint }: &Named<Blueprint>) -> Piece<Thing, Mind> {
    let Blueprint { kind, symbol, stats, damage, condition, caution, .. } = blueprint.clone();
    let sheet = Sheet::new(stats).with_pool(Stat::Health, PoolRule::KeepPoints);
    let piece = Piece::new(
        Thing { name: name.clone(), kind, symbol, sheet, damage, condition },
        Mind::new(),
    );
    let wary = |strategy| ByPath::new(strategy).with_sight(SIGHT).with_memory(8).with_limit(12);
    match kind {
        Kind::Hero => piece,
        Kind::Item => piece.with_layer(Layer::Ground),
        Kind::Monster => piece.with_strategy(
            Mind::new()
                .with_choice(wary(Move::Nearest(Search::new(Kind::Hero))), [Urge::Vigour])
                .with_choice(wary(Move::Flee(Search::new(Kind::Hero))), [Urge::Caution(caution)])
                .with_reluctance(1),
        ),
    }
}
