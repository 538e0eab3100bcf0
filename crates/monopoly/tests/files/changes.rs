//! What a file means: each is held against the same change made in code.

use game_patterns_monopoly::board::{
    BoardPlan, Card, CardDeck, DeckId, DeedKind, GroupId, Instruction, Square, SquareKind,
};
use game_patterns_monopoly::file::Edition;
use game_patterns_monopoly::{Board, CLASSIC_BOARD, Rules, SquareId};

use crate::{VILLAGE, classic_with, load};

#[track_caller]
fn assert_changes(changes: &str, change: impl FnOnce(&mut BoardPlan)) {
    let mut plan = CLASSIC_BOARD.plan().clone();
    change(&mut plan);
    let expected = Edition::new(&Board::new(plan).unwrap(), Rules::CLASSIC);
    assert_eq!(load(&classic_with(changes)), expected);
}

fn street(name: &str, price: u64, group: u8, house_cost: u64, rents: [u64; 6]) -> Square {
    Square::for_sale(name, price, DeedKind::Street { group: GroupId(group), house_cost, rents })
}

#[test]
fn extending_alone_gives_the_preset() {
    assert_eq!(load("extends = 'simple'"), Edition::simple());
    assert_eq!(load("extends = 'classic'"), Edition::classic());
}

#[test]
fn one_line_changes_one_rule() {
    let mut expected = Edition::simple();
    expected.rules.round_limit = None;
    assert_eq!(load("extends = 'simple'\nrules.round_limit = 'none'"), expected);
    expected.rules.round_limit = Some(1_000);
    assert_eq!(load("extends = 'simple'\nrules.round_limit = 1_000"), expected);
}

#[test]
fn every_key_sets_the_rule_of_its_name_and_no_other() {
    let serde_json::Value::Object(classic) = serde_json::to_value(Rules::CLASSIC).unwrap() else {
        panic!("rules save as an object")
    };
    for (key, old) in &classic {
        let new: serde_json::Value = old.as_bool().map_or(3.into(), |switch| (!switch).into());
        let mut expected = classic.clone();
        expected[key] = new.clone();
        let rules = load(&classic_with(&format!("rules.{key} = {new}"))).rules;
        assert_eq!(serde_json::to_value(rules).unwrap().as_object(), Some(&expected));
    }
}

#[test]
fn one_line_changes_one_field_of_a_square_by_name_or_position() {
    for line in ["squares.'Kiln Lane'.price = 75", "squares.3.price = 75"] {
        assert_changes(line, |plan| {
            plan.squares[3] = street("Kiln Lane", 75, 0, 50, [4, 20, 60, 180, 320, 450]);
        });
    }
}

#[test]
fn a_shared_name_changes_each_square_and_a_position_goes_on_top() {
    let changes = "[squares]\n22.amount = 9\nChance = { kind = 'tax', amount = 5 }";
    assert_changes(changes, |plan| {
        for (position, amount) in [(7, 5), (22, 9), (36, 5)] {
            plan.squares[position].kind = SquareKind::Tax(amount);
        }
    });
}

#[test]
fn restating_the_kind_keeps_the_other_fields() {
    assert_changes("squares.4 = { kind = 'tax', name = 'Tithe' }", |plan| {
        plan.squares[4].name = "Tithe".into();
    });
}

#[test]
fn groups_are_added_to_the_presets() {
    assert_changes("groups = ['pink', 'gold']\nsquares.3.group = 'gold'", |plan| {
        plan.groups.push("gold".into());
        plan.squares[3] = street("Kiln Lane", 60, 8, 50, [4, 20, 60, 180, 320, 450]);
    });
}

#[test]
fn a_deck_is_replaced_thinned_or_added_to() {
    let (text, card) =
        ("[{ text = 'Oh', kind = 'pay', amount = 1 }]", || Card::obey("Oh", Instruction::Pay(1)));
    assert_changes(&format!("decks.Chance.cards = {text}"), |plan| {
        plan.decks[0].cards = vec![card()];
    });
    assert_changes(&format!("decks.Chance.add = {text}"), |plan| plan.decks[0].cards.push(card()));
    // The deck has two of these.
    let express = &CLASSIC_BOARD.decks()[0].cards[5].text;
    assert_changes(&format!("decks.Chance.remove = ['{express}']"), |plan| {
        plan.decks[0].cards.remove(5);
    });
    assert_changes(&format!("decks.Odd.cards = {text}\nsquares.7.deck = 'Odd'"), |plan| {
        plan.decks.push(CardDeck::new("Odd", [card()]));
        plan.squares[7].kind = SquareKind::Draw(DeckId(2));
    });
}

#[test]
fn a_card_knows_a_square_by_its_new_name() {
    let changes = "squares.20.name = 'Park'
        decks.Chance.add = [{ text = 'Stroll', kind = 'advance_to', square = 'Park' }]";
    assert_changes(changes, |plan| {
        plan.squares[20].name = "Park".into();
        plan.decks[0].cards.push(Card::obey("Stroll", Instruction::AdvanceTo(SquareId(20))));
    });
}

#[test]
fn a_list_of_squares_is_a_board_of_its_own_under_the_presets_rules() {
    let mut plan = BoardPlan::new("Village");
    plan.groups = vec!["green".into()];
    plan.squares = vec![
        Square::new("Go", SquareKind::Go),
        street("Mill", 100, 0, 50, [1, 2, 3, 4, 5, 6]),
        Square::new("Post", SquareKind::Draw(DeckId(0))),
        Square::new("Cell", SquareKind::Jail),
        Square::for_sale("Inn", 150, DeedKind::Flat { rent: 40 }),
    ];
    let supper = Card::obey("Supper", Instruction::AdvanceTo(SquareId(4)));
    plan.decks =
        vec![CardDeck::new("News", [supper, Card::obey("Poaching", Instruction::GoToJail)])];
    let board = Board::new(plan).unwrap();

    for (extends, mut rules) in [("", Rules::CLASSIC), ("extends = 'simple'\n", Rules::SIMPLE)] {
        rules.salary = 20;
        assert_eq!(load(&format!("{extends}{VILLAGE}")), Edition::new(&board, rules));
    }
}
