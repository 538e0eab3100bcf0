use game_patterns_strategy::chance::{Generator, Odds, Scripted};
use game_patterns_strategy::{
    Field, Layer, Move, Piece, Tag, TagEffect, TagRule, Tagging, Transfer,
};

use crate::cast::{Kind, Step, Thing, chest, gold_of, island, pirate, put, with_draws};

/// The gold and the strategy of a tagger that has `purse`, and of its target, after one tag.
#[track_caller]
fn after(
    tagging: &Tagging<Kind>,
    purse: u32,
    target: Piece<Thing, Step>,
    draws: &[u32],
) -> [(u32, Step); 2] {
    let mut field = island();
    field.set_tagging(tagging.clone());
    let tagger = put(&mut field, pirate(purse, STILL).with_reach(1), 0, 0);
    let target = put(&mut field, target, 1, 0);
    with_draws(draws, |rng| field.tick(rng, Field::apply_tag));
    [tagger, target].map(|id| (gold_of(&field, id), field.strategy(id).unwrap().clone()))
}

const STILL: Step = Move::Stationary;

fn gold([tagger, target]: [(u32, Step); 2]) -> [u32; 2] {
    [tagger.0, target.0]
}

fn on_chests(effects: impl IntoIterator<Item = TagEffect<Step>>) -> Tagging<Kind> {
    Tagging::Advanced(vec![
        effects.into_iter().fold(TagRule::any(Kind::Chest), TagRule::with_effect),
    ])
}

#[test]
fn standard_takes_from_one_kind_only() {
    let standard = Tagging::Standard { kind: Kind::Chest, leave: 2 };
    assert_eq!(gold(after(&standard, 1, chest("oak", 9), &[])), [8, 2]);
    assert_eq!(gold(after(&standard, 1, chest("oak", 1), &[])), [1, 1]);
    assert_eq!(gold(after(&standard, 1, pirate(9, STILL), &[])), [1, 9]);
}

#[test]
fn the_first_rule_that_fits_applies_alone() {
    let table = Tagging::Advanced(vec![
        TagRule::named(Kind::Chest, "Écrin").with_effect(TagEffect::Spoil { leave: 3 }),
        TagRule::named(Kind::Chest, "Anne").with_effect(TagEffect::Spoil { leave: 0 }),
        TagRule::any(Kind::Chest).with_effect(TagEffect::Take { leave: 0 }),
    ]);
    assert_eq!(gold(after(&table, 0, chest("éCRIN", 9), &[])), [0, 3]);
    assert_eq!(gold(after(&table, 0, chest("écrins", 9), &[])), [9, 0]);
    assert_eq!(gold(after(&table, 0, pirate(9, STILL), &[])), [0, 9], "Anne is no chest");
}

#[test]
fn effects_apply_in_order_to_what_is_left() {
    let third = TagEffect::Steal { share: Odds::new(1, 3).unwrap() };
    let table = on_chests([third.clone(), TagEffect::Spoil { leave: 7 }, third]);
    assert_eq!(gold(after(&table, 0, chest("oak", 20), &[])), [6 + 2, 5]);
}

#[test]
fn each_chance_is_rolled_apart_and_can_swap_either_strategy() {
    let half = Odds::new(1, 2).unwrap();
    let table = Tagging::Advanced(vec![
        TagRule::any(Kind::Chest)
            .with_chance(half, TagEffect::Become(Move::Random))
            .with_chance(half, TagEffect::Convert(Move::Random)),
    ]);
    let strategies = |draws: &[u32]| after(&table, 0, chest("oak", 1), draws).map(|each| each.1);
    assert_eq!(strategies(&[Scripted::HIT, Scripted::MISS]), [Move::Random, STILL]);
    assert_eq!(strategies(&[Scripted::MISS, Scripted::HIT]), [STILL, Move::Random]);
}

#[test]
fn points_that_do_not_fit_stay_with_the_target() {
    let table = on_chests([TagEffect::Steal { share: Odds::ALWAYS }, TagEffect::Take { leave: 0 }]);
    let after = after(&table, u32::MAX - 4, chest("oak", u32::MAX), &[]);
    assert_eq!(gold(after), [u32::MAX, u32::MAX - 4]);
}

#[test]
fn a_table_loads_from_a_file_and_a_misspelt_key_is_refused() {
    let file =
        r#"{"advanced": [{"kind": "Chest", "effects": [{"effect": {"take": {"leave": 4}}}]}]}"#;
    let table: Tagging<Kind> = serde_json::from_str(file).unwrap();
    assert_eq!(table, on_chests([TagEffect::Take { leave: 4 }]));

    let misspelt = file.replace(r#"{"effect""#, r#"{"ods": null, "effect""#);
    let error = serde_json::from_str::<Tagging<Kind>>(&misspelt).unwrap_err();
    assert!(error.to_string().contains("unknown field `ods`"), "{error}");
}

#[test]
fn no_tag_is_wasted_on_a_neighbour_without_a_rule() {
    let table = on_chests([TagEffect::Take { leave: 0 }]);
    for tagging in [Tagging::Standard { kind: Kind::Chest, leave: 0 }, table] {
        for seed in 0..20 {
            let mut field = island();
            field.set_tagging(tagging.clone());
            put(&mut field, pirate(9, STILL), 0, 0);
            let tagger = put(&mut field, pirate(0, STILL).with_reach(1), 1, 0);
            put(&mut field, chest("oak", 4).with_layer(Layer::Standing), 2, 0);
            field.tick(&mut Generator::new(seed), Field::apply_tag);
            assert_eq!(gold_of(&field, tagger), 4);
        }
    }
}

#[test]
fn a_tag_made_outside_the_crate_is_applied() {
    let mut field = island();
    let [tagger, target] = [0, 9].map(|x| put(&mut field, pirate(5, STILL), x, 0));
    let mut transfer = Transfer::<Step>::new(5);
    (transfer.lost, transfer.gained) = (3, 1);
    field.apply_tag(Tag::new(tagger, target, transfer));
    assert_eq!([tagger, target].map(|id| gold_of(&field, id)), [6, 2]);
}
