//! Runs of the pattern crates.

use game_patterns::chance::{Deck, Dice, Generator, Odds, RandomSource, Weighted, between, pick};
use game_patterns::factory::{Catalog, Source, SpawnTable};
use game_patterns::garden::{self, Creature, Species};
use game_patterns::stance::{Effect, Machine, Modifier, Stacking, Stance, Stats};
use game_patterns::strategy::{Field, Move, Search, Size, Tagging};
use game_patterns::turns::{Ballot, Order, Place, Rule, Span, Table, Timeline};

use crate::Fallible;

pub fn chance(out: &mut Vec<String>) -> Fallible {
    let mut rng = Generator::stream(u64::MAX, 1 << 40).fork();
    let mut deck = Deck::new(0..52_u8);
    let (dice, odds) = ("4d6kh3-d8".parse::<Dice>()?, Odds::new(3, 7)?);
    let table = Weighted::new([('a', 1 << 31), ('b', 1 << 30)])?;
    for _ in 0..50 {
        deck.shuffle(&mut rng);
        let rolls = (dice.roll(&mut rng), odds.roll(&mut rng), table.pick(&mut rng));
        note!(out, (deck.draw(), rolls, between(i32::MIN, i32::MAX, &mut rng)));
        resume!(out, rng);
    }
    Ok(())
}

pub fn stance(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(1);
    let mut stats: Stats<u8> = Stats::new().with_base(0, 1_000_003).with_base(1, -77);
    let stances = [Stance::attack(0, 1), Stance::defence(0, 1).with_turns(2)];
    let mut machine = Machine::new(Stance::normal(), &mut stats)?;
    for _ in 0..50 {
        let modifier = Modifier::compound(rng.up_to(1) as u8, between(-60, 300, rng));
        let effect = Effect::new("spell".to_owned(), modifier).with_turns(rng.up_to(9));
        note!(out, stats.add(effect.with_stacking(Stacking::UpTo(4))));
        note!(out, machine.apply(&stances[rng.up_to(1) as usize], &mut stats));
        machine.tick(&mut stats)?;
        stats.tick(|expired| note!(out, expired.modifier.change));
        note!(out, (stats.breakdown(&0).unbounded, stats.value(&0), stats.value(&1)));
        resume!(out, machine);
        resume!(out, stats);
    }
    Ok(())
}

pub fn strategy(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(2);
    let tagging = Tagging::Standard { kind: Species::Flower, leave: 0 };
    let mut field: Field<Creature> = Field::new(Size::new(70, 40)?, tagging);
    for _ in 0..60 {
        let flower = garden::create_flower("aster", rng.up_to(9));
        field.scatter(flower.with_strategy(Move::Flee(Search::new(Species::Bee))), rng)?;
        let seek = Move::Nearest(Search::new(Species::Flower).with_min_points(1));
        field.scatter(garden::create_bee(garden::Movement::Random).with_strategy(seek), rng)?;
    }
    for _ in 0..3 {
        for _ in 0..20 {
            field.tick(rng, Field::apply_tag);
        }
        resume!(out, field);
    }
    Ok(())
}

pub fn factory(out: &mut Vec<String>) -> Fallible {
    type Monster = std::collections::BTreeMap<String, Dice>;
    let base =
        Source::toml("base", "rat.health = 'd4'\n\"狼\" = { extends = 'rat', bite = '2d6' }");
    let patch = Source::json("patch", r#"{"rat": {"bite": 1}}"#);
    let slip = Source::toml("slip", "ogre.extends = 'rot'");
    note!(out, Catalog::<Monster>::load(&[base.clone(), slip]).is_ok());

    let monsters: Catalog<Monster> = Catalog::load(&[base, patch])?;
    let mut cave = SpawnTable::new(&monsters, [("rat", 3), ("狼", 1)])?;
    let rng = &mut Generator::new(3);
    for _ in 0..20 {
        resume!(out, cave);
        note!(out, cave.spawn(rng).values().map(|dice| dice.roll(rng)).collect::<Vec<_>>());
    }
    Ok(())
}

pub fn turns(out: &mut Vec<String>) -> Fallible {
    let rng = &mut Generator::new(4);
    let mut table = Table::new(0..5)?.with_order(Order::Snake);
    let mut timeline = Timeline::new();
    let mut ballot = Ballot::new(Rule::Plurality, 0..8, 0..3)?;
    for _ in 0..100 {
        let player = rng.up_to(7);
        match rng.up_to(5) {
            0 => note!(out, (table.leave(&player, |_| {}), timeline.remove(&player))),
            1 => note!(out, (table.skip(&player), timeline.delay(&player, Span::new(1 << 30, 7)?))),
            _ => note!(out, table.join(player, Place::Last)),
        }
        note!(out, timeline.join(player, rng.up_to(65_535) as u16));
        note!(out, (timeline.advance(), timeline.now()));
        note!(out, table.current().copied().map(|current| table.end_turn(&current, |_| {})));
        note!(out, pick(&ballot.legal_choices(&player), rng).map(|&it| ballot.cast(&player, it)));
        resume!(out, table);
        resume!(out, timeline);
    }
    note!(out, ballot.close());
    Ok(())
}
