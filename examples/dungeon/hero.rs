//! The computer as the hero. `Secrets` and `Contest` are what `bots` and `lab` need of a game.

use std::borrow::Cow;

use game_patterns::bots::{Bot, Contest, Search, Secrets, Viewpoint};
use game_patterns::chance::Generator;
use game_patterns::strategy::Map;

use crate::rules::{Action, Dungeon, Outcome};
use crate::things::Kind;

/// The hero knows the map, but not the dice or what is out of sight.
impl Secrets for Dungeon {
    type View = Self;

    fn view(&self, _: usize) -> Cow<'_, Self> {
        let mut view = Self { dice: Generator::new(0), ..self.clone() };
        for unseen in self.field.iter().filter(|thing| !self.is_in_sight(thing.position)) {
            view.field.remove(unseen.id).ok();
            view.timeline.remove(&unseen.id).ok();
        }
        Cow::Owned(view)
    }

    fn sample(view: &Self, _: usize, rng: &mut Generator) -> Self {
        Self { dice: rng.fork(), ..view.clone() }
    }
}

impl Contest for Dungeon {
    fn seats(&self) -> usize {
        1
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [0]
    }

    fn score(&self, _: usize) -> f64 {
        (self.outcome() == Some(Outcome::Escaped)).into()
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Hero {
    /// Goes to the stairs, and fights and takes whatever is close
    Brash,
    /// Does the same, but simulates each fight first
    Search,
}

impl Bot<Dungeon> for Hero {
    fn decide(
        &mut self,
        viewpoint: &Viewpoint<'_, Dungeon>,
        rng: &mut Generator,
    ) -> Option<Action> {
        let view = viewpoint.view();
        let (here, terrain) = (view.hero()?.position, view.field.terrain());
        let nearest = |kind, limit| {
            let things = view.field.iter().filter(|thing| thing.character.kind == kind);
            let paths =
                things.filter_map(|thing| terrain.path_within(here, thing.position, limit).ok());
            paths.min_by_key(|path| path.cost)
        };
        if matches!(self, Self::Search) && nearest(Kind::Monster, 2).is_some() {
            let search = Search::new(40).with_rollouts(Self::Brash);
            return search.with_max_depth(5, prospects).decide(viewpoint, rng);
        }
        let path = nearest(Kind::Monster, 1).or_else(|| nearest(Kind::Item, 2));
        let path = path.or_else(|| terrain.path(here, view.stairs).ok())?;
        Some(path.steps.first().copied().map_or(Action::Wait, Action::Step))
    }
}

/// A guess at the chance of escape: the hero's health compared with the dangers that remain.
fn prospects(game: &Dungeon, _: usize) -> f64 {
    let Some(hero) = game.hero() else { return 0.0 };
    let monsters = game.field.iter().filter(|thing| thing.character.kind == Kind::Monster);
    let foes: f64 = monsters.map(|monster| f64::from(monster.character.health())).sum();
    let way = game.field.terrain().path(hero.position, game.stairs).map_or(0, |path| path.cost);
    let health = f64::from(hero.character.health());
    health / (health + (foes + f64::from(way)) / 2.0)
}
