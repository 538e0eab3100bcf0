//! The game's own types and strategies. The library knows none of them.

use game_patterns::chance::RandomSource;
use game_patterns::strategy::{
    Cell, Else, Grid, Id, Move, MoveStrategy, Profile, Search, Sighting, Survey, TagStrategy,
};
use serde::{Deserialize, Serialize};

/// A runner notices a chaser this near.
const WARINESS: u32 = 3;

type Yard = Grid<Child>;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Chaser,
    Runner,
    Frozen,
}

#[derive(Serialize, Deserialize)]
pub struct Child {
    pub name: String,
    pub role: Role,
}

impl Profile for Child {
    type Kind = Role;

    fn kind(&self) -> Role {
        self.role
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn points(&self) -> u32 {
        0
    }
}

/// Every way to move in this game. An enum saves with a derive, and needs no registry.
#[derive(Serialize, Deserialize)]
pub enum Brain {
    Plain(Move<Role>),
    Wary(Else<Move<Role>, Else<Move<Role>>>),
    Cunning(Intercept),
}

impl Brain {
    pub fn of(role: Role) -> Self {
        match role {
            Role::Chaser => Self::Cunning(Intercept { last_seen: None }),
            Role::Runner => {
                let flee = Move::Flee(Search::new(Role::Chaser).with_range(WARINESS));
                let rescue = Move::Nearest(Search::new(Role::Frozen));
                Self::Wary(Else(flee, Else(rescue, Move::Random)))
            }
            Role::Frozen => Self::Plain(Move::Stationary),
        }
    }
}

impl MoveStrategy<Yard> for Brain {
    fn plan(
        &mut self,
        me: Sighting<'_, Yard>,
        survey: &mut Survey<'_, Yard>,
        rng: &mut dyn RandomSource,
    ) -> Option<Cell> {
        match self {
            Self::Plain(strategy) => strategy.plan(me, survey, rng),
            Self::Wary(strategy) => strategy.plan(me, survey, rng),
            Self::Cunning(strategy) => strategy.plan(me, survey, rng),
        }
    }
}

/// Heads for where the nearest runner is going, judged by where it was a tick ago.
#[derive(Serialize, Deserialize)]
pub struct Intercept {
    last_seen: Option<(Id, Cell)>,
}

impl MoveStrategy<Yard> for Intercept {
    fn plan(
        &mut self,
        me: Sighting<'_, Yard>,
        survey: &mut Survey<'_, Yard>,
        _: &mut dyn RandomSource,
    ) -> Option<Cell> {
        let last_seen = self.last_seen.take();
        let runner = survey.nearest(me, &Search::new(Role::Runner))?;
        let now = runner.position;
        self.last_seen = Some((runner.id, now));

        let before = last_seen.filter(|&(id, _)| id == runner.id).map_or(now, |(_, cell)| cell);
        let ahead = |now: u16, before: u16| (2 * now).saturating_sub(before);
        Some(Cell::new(ahead(now.x, before.x), ahead(now.y, before.y)))
    }
}

/// Chasers freeze runners, and runners thaw the frozen.
#[derive(Serialize, Deserialize)]
pub struct FreezeTag;

pub enum Touch {
    Freeze,
    Thaw,
}

impl TagStrategy<Yard> for FreezeTag {
    type Outcome = Touch;

    fn can_tag(&self, tagger: Sighting<'_, Yard>, target: Sighting<'_, Yard>, _: &Yard) -> bool {
        let roles = (tagger.character.role, target.character.role);
        matches!(roles, (Role::Chaser, Role::Runner) | (Role::Runner, Role::Frozen))
    }

    fn tag(
        &mut self,
        tagger: Sighting<'_, Yard>,
        _: Sighting<'_, Yard>,
        _: &Yard,
        _: &mut dyn RandomSource,
    ) -> Touch {
        if tagger.character.role == Role::Chaser { Touch::Freeze } else { Touch::Thaw }
    }
}
