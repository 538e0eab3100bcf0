//! The indexed tick against a model in which everyone looks at everyone.

use game_patterns_strategy::chance::{Generator, RandomSource, pick};
use game_patterns_strategy::{
    Cell, Field, Grid, Id, Layer, Move, Piece, Search, Sighting, Size, TagStrategy,
};
use proptest::prelude::*;

use crate::cast::{Kind, Step, Thing, seeded};

#[derive(Clone, Copy, Debug)]
enum Habit {
    Still,
    Random,
    Greedy(Kind),
    Alpha(Kind, u32),
    Nearest(Kind, u32, u32),
    Flee(Kind, u32),
    Chase(Id),
}

#[derive(Clone, Debug)]
struct Actor {
    id: Id,
    cell: Cell,
    piece: Piece<Thing, Habit>,
}

struct Model {
    size: Size,
    now: usize,
    actors: Vec<Actor>,
}

/// A tag takes one gold, from anyone who has some. Whoever loses their last leaves the field.
struct Pilfer;

impl TagStrategy<Grid<Thing>> for Pilfer {
    type Outcome = ();

    fn can_tag(&self, _: Seen<'_>, target: Seen<'_>, _: &Grid<Thing>) -> bool {
        target.character.gold > 0
    }

    fn tag(&mut self, _: Seen<'_>, _: Seen<'_>, _: &Grid<Thing>, _: &mut dyn RandomSource) {}
}

type Seen<'w> = Sighting<'w, Grid<Thing>>;

fn gap(a: Cell, b: Cell) -> u32 {
    u32::from(a.x.abs_diff(b.x)).max(a.y.abs_diff(b.y).into())
}

impl Model {
    fn find(&self, id: Id) -> Option<usize> {
        self.actors.iter().position(|actor| actor.id == id)
    }

    fn is_free(&self, cell: Cell, layer: Layer) -> bool {
        !self.actors.iter().any(|actor| actor.cell == cell && actor.piece.layer == layer)
    }

    fn plan(&self, me: &Actor, rng: &mut Generator) -> Option<Cell> {
        let all = |kind, least| {
            let fits = move |it: &&Actor| {
                it.piece.character.kind == kind && it.piece.character.gold >= least
            };
            self.actors.iter().filter(fits)
        };
        let nearest = |kind, least, range| {
            let others = all(kind, least).filter(|it| it.id != me.id).map(|it| it.cell);
            others
                .filter(|&cell| gap(me.cell, cell) <= range)
                .min_by_key(|&cell| gap(me.cell, cell))
        };
        let cells = (0..self.size.height())
            .flat_map(|y| (0..self.size.width()).map(move |x| Cell::new(x, y)));
        let around = cells.filter(|&cell| gap(cell, me.cell) == 1);
        match me.piece.strategy {
            Habit::Still => None,
            Habit::Random => pick(&Vec::from_iter(around), rng).copied(),
            Habit::Greedy(kind) => {
                Some(all(kind, 0).min_by_key(|it| !it.piece.character.gold)?.cell)
            }
            Habit::Alpha(kind, least) => {
                Some(all(kind, least).min_by_key(|it| it.piece.character.name.to_lowercase())?.cell)
            }
            Habit::Nearest(kind, least, range) => nearest(kind, least, range),
            Habit::Chase(id) => Some(self.actors[self.find(id)?].cell),
            Habit::Flee(kind, range) => {
                let threat = nearest(kind, 0, range)?;
                let mut steps: Vec<_> = around.collect();
                let best = steps.iter().chain([&me.cell]).map(|&cell| gap(cell, threat)).max()?;
                steps.retain(|&cell| gap(cell, threat) == best);
                pick(&steps, rng).copied()
            }
        }
    }

    fn victim(&self, me: &Actor, layer: Layer, rng: &mut Generator) -> Option<Id> {
        (0..=me.piece.reach?.into()).find_map(|distance| {
            let fits = |it: &&Actor| {
                it.id != me.id && it.piece.layer == layer && gap(it.cell, me.cell) == distance
            };
            let mut tied: Vec<_> = self.actors.iter().filter(fits).collect();
            tied.sort_by_key(|it| (it.cell.y, it.cell.x));
            loop {
                let drawn = *pick(&tied, rng)?;
                if drawn.piece.character.gold > 0 {
                    return Some(drawn.id);
                }
                tied.retain(|it| it.id != drawn.id);
            }
        })
    }

    fn tick(&mut self, rng: &mut Generator) -> Vec<[Id; 2]> {
        let plans: Vec<_> =
            self.actors.iter().map(|me| (me.id, me.piece.layer, self.plan(me, rng))).collect();
        let mut tags = Vec::new();
        for layer in Layer::ALL {
            let movers: Vec<_> = plans.iter().filter(|plan| plan.1 == layer).collect();
            for turn in 0..movers.len() {
                let &(id, _, target) = movers[(self.now + turn) % movers.len()];
                self.step(id, target);
                tags.extend(Layer::ALL.into_iter().filter_map(|layer| self.tag(id, layer, rng)));
            }
        }
        self.now += 1;
        tags
    }

    fn step(&mut self, id: Id, target: Option<Cell>) {
        let (Some(index), Some(target)) = (self.find(id), target) else { return };
        let Actor { cell, ref piece, .. } = self.actors[index];
        let towards = |from: u16, to: u16| to.clamp(from.saturating_sub(1), from + 1);
        let next = Cell::new(towards(cell.x, target.x), towards(cell.y, target.y));
        if self.is_free(next, piece.layer) {
            self.actors[index].cell = next;
        }
    }

    fn tag(&mut self, id: Id, layer: Layer, rng: &mut Generator) -> Option<[Id; 2]> {
        let tagger = self.find(id)?;
        let victim = self.victim(&self.actors[tagger], layer, rng)?;
        let index = self.find(victim)?;
        self.actors[tagger].piece.character.gold += 1;
        self.actors[index].piece.character.gold -= 1;
        if self.actors[index].piece.character.gold == 0 {
            self.actors.remove(index);
        }
        Some([id, victim])
    }

    fn newcomer(&self, rng: &mut Generator) -> (Piece<Thing, Habit>, Cell) {
        let [kind, wanted] = [(); 2].map(|()| *pick(&[Kind::Pirate, Kind::Chest], rng).unwrap());
        let (least, range) = (rng.up_to(6), rng.up_to(20));
        let habits = [
            Habit::Still,
            Habit::Random,
            Habit::Greedy(wanted),
            Habit::Alpha(wanted, least),
            Habit::Nearest(wanted, least, range),
            Habit::Flee(wanted, range),
            pick(&self.actors, rng).map_or(Habit::Still, |quarry| Habit::Chase(quarry.id)),
        ];
        let name = pick(&["ash", "ASH", "Birch", "cedar"], rng).unwrap().to_string();
        let mut piece =
            Piece::new(Thing { kind, name, gold: rng.up_to(6) }, *pick(&habits, rng).unwrap());
        piece.layer = *pick(&Layer::ALL, rng).unwrap();
        piece.reach = *pick(&[None, Some(0), Some(1), Some(1), Some(3), Some(40)], rng).unwrap();
        let [x, y] =
            [self.size.width(), self.size.height()].map(|side| rng.up_to((side - 1).into()));
        (piece, Cell::new(x as u16, y as u16))
    }
}

fn built_in(piece: Piece<Thing, Habit>) -> Piece<Thing, Step> {
    let strategy = match piece.strategy {
        Habit::Still => Move::Stationary,
        Habit::Random => Move::Random,
        Habit::Greedy(kind) => Move::Greedy { kind },
        Habit::Alpha(kind, min_points) => Move::Alpha { kind, min_points },
        Habit::Nearest(kind, least, range) => {
            Move::Nearest(Search::new(kind).with_min_points(least).with_range(range))
        }
        Habit::Flee(kind, range) => Move::Flee(Search::new(kind).with_range(range)),
        Habit::Chase(id) => Move::Chase(id),
    };
    piece.with_strategy(strategy)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_indexed_tick_equals_the_model(width in 1..80u16, height in 1..12u16, crowd in 0..70, seed: u64) {
        let size = Size::new(width, height).unwrap();
        let (mut field, mut model) = (Field::new(size, Pilfer), Model { size, now: 0, actors: Vec::new() });
        let rng = &mut Generator::new(seed);
        for joining in [crowd, 0, 3, 0, 0, 9, 0, 0, 0, 20, 0, 0] {
            for _ in 0..joining {
                let (piece, cell) = model.newcomer(rng);
                let added = field.add(built_in(piece.clone()), cell);
                prop_assert_eq!(added.is_ok(), model.is_free(cell, piece.layer));
                model.actors.extend(added.map(|id| Actor { id, cell, piece }));
            }
            let (mut tags, mut same_rng) = (Vec::new(), rng.clone());
            field.tick(rng, |field, tag| {
                tags.push([tag.tagger, tag.target]);
                field.get_mut(tag.tagger).unwrap().gold += 1;
                let victim = field.get_mut(tag.target).unwrap();
                victim.gold -= 1;
                if victim.gold == 0 {
                    field.remove(tag.target).unwrap();
                }
            });
            prop_assert_eq!(tags, model.tick(&mut same_rng));
            prop_assert_eq!(&*rng, &same_rng);
            let ours: Vec<_> = field.iter().map(|it| (it.id, it.position, it.character)).collect();
            let theirs: Vec<_> = model.actors.iter().map(|it| (it.id, it.cell, &it.piece.character)).collect();
            prop_assert_eq!(ours, theirs);
        }
    }
}
