//! Skirmish, a small tactics battle for two. Each side has a knight, a spearman and an archer, and
//! the six fighters act in turn. A fighter moves, and may then attack an enemy in range. A side wins
//! by defeating the other, or by having more health after twelve rounds.

use std::borrow::Cow;
use std::cmp::Reverse;

use game_patterns::bots::{Bot, Contest, Playable, Reveal, Secrets, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};
use game_patterns::strategy::Cell;

const WIDTH: u16 = 7;
const HEIGHT: u16 = 5;
const ROUNDS: u8 = 12;
/// Fighters with an even number belong to seat 0.
const FIGHTERS: usize = 6;

struct Class {
    health: u8,
    /// Distances count straight steps, and a fighter may pass through others.
    speed: u16,
    range: u16,
    /// An attack deals this, plus 0 to 2.
    damage: u8,
}

/// Knight, spearman and archer.
const CLASSES: [Class; 3] = [
    Class { health: 12, speed: 2, range: 1, damage: 3 },
    Class { health: 9, speed: 1, range: 2, damage: 2 },
    Class { health: 6, speed: 1, range: 3, damage: 1 },
];

#[derive(Clone, Debug, PartialEq)]
pub struct Skirmish {
    standing: Standing,
    dice: Generator,
}

/// Everything except the future throws.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Standing {
    cells: [Cell; FIGHTERS],
    health: [u8; FIGHTERS],
    active: usize,
    round: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub fighter: usize,
    pub to: Cell,
    pub target: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not allowed now")]
pub struct Refusal(Action);

fn distance(from: Cell, to: Cell) -> u16 {
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}

impl Skirmish {
    pub fn new(seed: u64) -> Self {
        let mut dice = Generator::new(seed);
        let first_rows = [(); 2].map(|()| dice.up_to((HEIGHT - 3).into()) as u16);
        let start =
            |it: usize| Cell::new([0, WIDTH - 1][it % 2], first_rows[it % 2] + it as u16 / 2);
        let health = std::array::from_fn(|fighter| CLASSES[fighter / 2].health);
        let standing = Standing { cells: std::array::from_fn(start), health, active: 0, round: 0 };
        Self { standing, dice }
    }
}

impl Standing {
    fn side(&self, seat: usize) -> impl Iterator<Item = usize> {
        (seat..FIGHTERS).step_by(2).filter(|&fighter| self.health[fighter] > 0)
    }

    fn enemies(&self) -> impl Iterator<Item = usize> {
        self.side(1 - self.active % 2)
    }

    fn total_health(&self, seat: usize) -> u8 {
        self.side(seat).map(|fighter| self.health[fighter]).sum()
    }

    fn can_go(&self, to: Cell) -> bool {
        let is_in_the_way =
            |it: usize| it != self.active && self.health[it] > 0 && self.cells[it] == to;
        (to.x < WIDTH && to.y < HEIGHT)
            && distance(self.cells[self.active], to) <= CLASSES[self.active / 2].speed
            && !(0..FIGHTERS).any(is_in_the_way)
    }

    fn targets(&self, from: Cell) -> impl Iterator<Item = usize> {
        let range = CLASSES[self.active / 2].range;
        self.enemies().filter(move |&enemy| distance(from, self.cells[enemy]) <= range)
    }
}

impl Playable for Skirmish {
    type Action = Action;
    type Event = ();
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        if self.is_over() { Vec::new() } else { self.actions(0).into_iter().collect() }
    }

    fn apply(&mut self, action: &Action, _: impl FnMut(())) -> Result<Reveal, Refusal> {
        let Action { fighter, to, target } = *action;
        let is_allowed = !self.is_over()
            && fighter == self.standing.active
            && self.standing.can_go(to)
            && target.is_none_or(|target| self.standing.targets(to).any(|it| it == target));
        if !is_allowed {
            return Err(Refusal(*action));
        }
        let Standing { cells, health, active, round } = &mut self.standing;
        cells[fighter] = to;
        if let Some(target) = target {
            let damage = CLASSES[fighter / 2].damage + self.dice.up_to(2) as u8;
            health[target] = health[target].saturating_sub(damage);
        }
        let mut next = (1..FIGHTERS).map(|ahead| (fighter + ahead) % FIGHTERS);
        *active = next.find(|&it| health[it] > 0).unwrap_or(fighter);
        *round += u8::from(*active <= fighter);
        Ok(if target.is_some() { Reveal::Secret } else { Reveal::Nothing })
    }

    fn is_over(&self) -> bool {
        self.standing.round == ROUNDS || (0..2).any(|seat| self.standing.total_health(seat) == 0)
    }
}

impl Contest for Skirmish {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.standing.active % 2]
    }

    fn score(&self, seat: usize) -> f64 {
        self.standing.total_health(seat).into()
    }

    fn actions(&self, _: usize) -> impl IntoIterator<Item = Action> {
        let (standing, fighter) = (&self.standing, self.standing.active);
        let (Cell { x, y }, speed) = (standing.cells[fighter], CLASSES[fighter / 2].speed);
        let near = move |middle: u16| middle.saturating_sub(speed)..=middle + speed;
        let cells = near(y).flat_map(move |y| near(x).map(move |x| Cell::new(x, y)));
        cells.filter(|&to| standing.can_go(to)).flat_map(move |to| {
            let targets = standing.targets(to).map(Some).chain([None]);
            targets.map(move |target| Action { fighter, to, target })
        })
    }
}

impl Secrets for Skirmish {
    type View = Standing;

    fn view(&self, _: usize) -> Cow<'_, Standing> {
        Cow::Borrowed(&self.standing)
    }

    fn sample(view: &Standing, _: usize, rng: &mut Generator) -> Self {
        Self { standing: *view, dice: rng.fork() }
    }
}

/// Attacks the weakest enemy that it can, from as far from all enemies as it can. If it can attack
/// nobody, it moves towards the nearest enemy.
#[derive(Clone, Copy, Debug)]
pub struct RuleOfThumb;

impl Bot<Skirmish> for RuleOfThumb {
    fn decide(&mut self, viewpoint: &Viewpoint<Skirmish>, _: &mut Generator) -> Option<Action> {
        let view = viewpoint.view();
        let gap = |to| view.enemies().map(|enemy| distance(to, view.cells[enemy])).min();
        let attacks = viewpoint.actions().filter_map(|action| Some((action, action.target?)));
        let attack = attacks.min_by_key(|&(it, target)| (view.health[target], Reverse(gap(it.to))));
        attack.map(|(action, _)| action).or_else(|| viewpoint.actions().min_by_key(|it| gap(it.to)))
    }
}
