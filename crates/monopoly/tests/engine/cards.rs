use Instruction::*;

use crate::table::*;

/// The first seat is about to draw this Chance card on `square`, by a throw of 2 and 3.
fn before_chance(scene: Scene, square: u8, card: Instruction) -> Scene {
    scene.at(0, square - 5).on_top(CHANCE, card)
}

#[test]
fn a_card_moves_a_player_to_a_deed_that_is_offered_or_rented() {
    let scene = before_chance(classic(2), 7, AdvanceTo(sq(24)));
    assert_eq!(scene.throw(2, 3).asks(), (0, Decision::Buy(sq(24))));
    assert_eq!(scene.owns(1, &[24]).throw(2, 3).cash(), [1480, 1520]);
}

#[test]
fn advancing_past_go_or_to_it_pays_one_salary() {
    for target in [0, 5, 11] {
        let table = before_chance(classic(2), 22, AdvanceTo(sq(target))).throw(2, 3);
        assert_eq!((table.at(0), table.cash()[0]), (target, 1700));
    }
}

#[test]
fn the_next_railroad_card_doubles_the_rent() {
    let scene = before_chance(classic(2), 36, NextRailroad { multiplier: 2 });
    assert_eq!(scene.throw(2, 3).asks(), (0, Decision::Buy(sq(5))));
    assert_eq!(scene.owns(1, &[5, 15]).throw(2, 3).cash(), [1500 + 200 - 100, 1600]);
}

#[test]
fn the_next_utility_card_charges_ten_times_a_fresh_throw() {
    let scene = before_chance(classic(2), 22, NextUtility { multiplier: 10 });
    assert_eq!(scene.throw(2, 3).asks(), (0, Decision::Buy(sq(28))));
    assert_eq!(scene.clone().mortgaged(1, &[28]).throw(2, 3).cash(), [1500, 1500]);
    let mut table = scene.owns(1, &[28]).start();
    assert_eq!(table.throw_faces(&[2, 3, 6, 6]).cash(), [1380, 1620]);
    assert_eq!(table.asks(), (0, Decision::EndTurn), "that double earns no throw");
}

#[test]
fn back_three_onto_community_chest_draws_there_too() {
    let table = before_chance(classic(2), 36, Back(3)).on_top(CHEST, Collect(25)).throw(2, 3);
    assert_eq!((table.at(0), table.cash()[0]), (33, 1525));
}

#[test]
fn moving_backwards_over_go_or_onto_it_pays_no_salary() {
    for (steps, rest) in [(7, 0), (8, 39)] {
        let mut plan = CLASSIC_BOARD.plan().clone();
        plan.decks[0].cards = vec![Card::obey("", Back(steps))];
        let table = Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2).throw(3, 4);
        assert_eq!((table.at(0), table.cash()[0]), (rest, 1500));
    }
}

#[test]
fn a_drawn_card_goes_to_the_bottom() {
    let scene = before_chance(classic(2), 7, Pay(15));
    let chance = |table: &Table| table.game.cards_in_decks().take(16).collect::<Vec<_>>();
    let mut expected = chance(&scene.start());
    expected.rotate_left(1);
    assert_eq!((chance(&scene.throw(2, 3)), scene.throw(2, 3).cash()[0]), (expected, 1485));
}

#[test]
fn a_jail_free_card_stays_out_of_its_deck_until_it_is_used() {
    let card = classic(2).card(CHANCE, &CardKind::JailFree);
    let mut table = classic(2).at(0, 18).edit(|p| p.top_cards.push(card)).throw(2, 2);
    assert!(table.view().jail_cards(Seat(0)).eq([card]));
    assert!(table.game.cards_in_decks().all(|other| other != card));
    table.throw(3, 5).act(&[EndTurn]).throw(4, 6).act(&[EndTurn, UseJailCard]);
    assert_eq!(table.view().jail_cards(Seat(0)).count(), 0);
    assert_eq!(table.game.cards_in_decks().nth(15), Some(card));
}

#[test]
fn repairs_charge_by_house_and_by_hotel() {
    let scene = classic(2).built(0, &[(1, 5), (3, 4)]).built(1, &[(37, 1), (39, 1)]);
    let table = before_chance(scene, 7, Repairs { house: 25, hotel: 100 }).throw(2, 3);
    assert_eq!(table.cash(), [1300, 1500]);
}

#[test]
fn paying_or_collecting_from_each_player_skips_one_who_is_out() {
    let scene = classic(4).out(2);
    let collected = scene.clone().at(0, 12).on_top(CHEST, CollectFromEachPlayer(10)).throw(2, 3);
    assert_eq!(collected.cash(), [1520, 1490, 0, 1490]);
    assert_eq!(
        before_chance(scene, 7, PayEachPlayer(50)).throw(2, 3).cash(),
        [1400, 1550, 0, 1550]
    );
}

#[test]
fn a_deck_whose_cards_are_all_held_does_nothing() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.decks[0].cards = vec![Card::new("", CardKind::JailFree)];
    let scene = Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 2).holds_card(1, CHANCE);
    assert_eq!(scene.throw(3, 4).asks(), (0, Decision::EndTurn));
}
