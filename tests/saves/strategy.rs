use game_patterns::chance::{Generator, Odds, RandomSource, Weighted, pick};
use game_patterns::strategy::{
    Blocked, Cell, Else, Field, Grid, Id, Layer, Move, MoveStrategy, Piece, Profile, Schedule,
    Search, SetPoints, Sighting, Size, Survey, TagEffect, TagRule, Tagging,
};
use serde::{Deserialize, Serialize};

use crate::harness::check;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Imp {
    is_red: bool,
    name: String,
    coins: u32,
}

impl Profile for Imp {
    type Kind = bool;

    fn kind(&self) -> bool {
        self.is_red
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn points(&self) -> u32 {
        self.coins
    }
}

impl SetPoints for Imp {
    fn set_points(&mut self, coins: u32) {
        self.coins = coins;
    }
}

/// Every combinator, and a strategy from outside the library that has state of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Brain {
    Either(Else<Move<bool>>),
    Fickle(Weighted<Move<bool>>),
    Timed(Schedule<Move<bool>>),
    Spiral { turns: u8 },
}

impl MoveStrategy<Grid<Imp>> for Brain {
    fn plan(
        &mut self,
        me: Sighting<'_, Grid<Imp>>,
        survey: &mut Survey<'_, Grid<Imp>>,
        rng: &mut dyn RandomSource,
    ) -> Option<Cell> {
        match self {
            Self::Either(strategy) => strategy.plan(me, survey, rng),
            Self::Fickle(strategy) => strategy.plan(me, survey, rng),
            Self::Timed(strategy) => strategy.plan(me, survey, rng),
            Self::Spiral { turns } => {
                *turns = turns.wrapping_add(1);
                Some(Cell::new((*turns % 7).into(), (*turns % 5).into()))
            }
        }
    }
}

type Den = Field<Imp, Brain, Schedule<Tagging<bool, Brain>>>;

/// Between them, the first five have every built-in move.
fn imp(number: u32, quarry: Option<Id>) -> Piece<Imp, Brain> {
    let search = Search::new(true).with_min_points(2).with_range(4);
    let patrol = Move::patrol([Cell::new(0, 0), Cell::new(3, 2), Cell::new(8, 1)]);
    let chase = quarry.map_or(Move::Stationary, Move::Chase);
    let brain = match number % 5 {
        0 => Brain::Either(Else(Move::Flee(search), Move::Alpha { kind: false, min_points: 1 })),
        1 => Brain::Either(Else(chase, Move::Nearest(search))),
        2 => Brain::Fickle(Weighted::new([(patrol, 3), (Move::Random, 1)]).unwrap()),
        3 => Brain::Timed(
            Schedule::new(Move::Stationary).with_switch(9, Move::Greedy { kind: true }),
        ),
        _ => Brain::Spiral { turns: 0 },
    };
    let name = ["Ash", "émber"][number as usize / 2 % 2].into();
    let piece = Piece::new(Imp { is_red: number.is_multiple_of(2), name, coins: 9 }, brain);
    piece.with_layer(Layer::ALL[number as usize % 3]).with_reach(number as u8 % 2)
}

fn den(rng: &mut Generator) -> Den {
    let (rarely, spiral) = (Odds::percent(2).unwrap(), Brain::Spiral { turns: 3 });
    let table = Tagging::Advanced(vec![
        TagRule::named(true, "ash")
            .with_effect(TagEffect::Steal { share: Odds::new(1, 3).unwrap() })
            .with_chance(rarely, TagEffect::Become(spiral.clone()))
            .with_chance(rarely, TagEffect::Convert(spiral)),
        TagRule::any(false)
            .with_chance(rarely, TagEffect::Spoil { leave: 4 })
            .with_effect(TagEffect::Take { leave: 3 }),
    ]);
    let tagging = Schedule::new(Tagging::Standard { kind: true, leave: 5 }).with_switch(30, table);
    let mut den = Den::new(Size::new(9, 6).unwrap(), tagging).with_blocked(Blocked::Sidestep);
    let mut previous = None;
    for number in 0..10 {
        previous = den.scatter(imp(number, previous), rng).ok();
    }
    den
}

#[test]
fn field() {
    check("strategy-field", den, |den, rng| {
        let ids: Vec<_> = den.iter().map(|seen| seen.id).collect();
        let someone = pick(&ids, rng).copied();
        match (rng.up_to(11), someone) {
            (0, Some(id)) => assert!(den.remove(id).is_ok()),
            (1, _) => drop(den.scatter(imp(rng.up_to(29), someone), rng)),
            _ => den.tick(rng, Field::apply_tag),
        }
        let seen = den.iter().map(|Sighting { id, position, character }| {
            assert_eq!(den.grid().at(position, den.grid().layer(id).unwrap()), Some(id));
            (id, position, character.coins)
        });
        seen.collect::<Vec<_>>()
    });
}
