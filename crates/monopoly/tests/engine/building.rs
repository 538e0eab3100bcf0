use crate::table::*;

const LIGHT_BLUE: [u8; 3] = [6, 8, 9];

fn light_blue(levels: [u8; 3]) -> Scene {
    classic(2).built(0, &[(6, levels[0]), (8, levels[1]), (9, levels[2])])
}

fn supply(table: &Table) -> (Option<u16>, Option<u16>) {
    (table.view().houses_left(), table.view().hotels_left())
}

#[test]
fn building_needs_ones_own_whole_unmortgaged_colour_group() {
    let refusal = |scene: Scene, square| scene.start().refusal(Build(sq(square)));
    assert_eq!(refusal(classic(2).owns(0, &[5, 15, 25, 35]), 5), Refusal::NotAStreet(sq(5)));
    assert_eq!(refusal(classic(2).owns(0, &[6, 8]), 6), Refusal::GroupIncomplete(sq(6)));
    assert_eq!(refusal(classic(2).owns(0, &[1]).mortgaged(0, &[3]), 1), Refusal::Mortgaged(sq(3)));
    assert!(matches!(refusal(classic(2).owns(1, &[1, 3]), 1), Refusal::NotOwner { .. }));
    assert!(matches!(refusal(light_blue([0; 3]).cash(0, 49), 6), Refusal::CannotAfford { .. }));
    assert_eq!(refusal(light_blue([5; 3]), 6), Refusal::FullyBuilt(sq(6)));
}

#[test]
fn buildings_go_up_evenly_and_sell_back_evenly_at_half_price() {
    let mut table = light_blue([0; 3]).start();
    assert_eq!(table.act(&[Build(sq(8))]).refusal(Build(sq(8))), Refusal::Uneven(sq(8)));
    table.act(&[Build(sq(6)), Build(sq(9)), Build(sq(8))]);
    assert_eq!((table.levels(&LIGHT_BLUE), table.cash()[0]), (vec![1, 2, 1], 1300));
    assert_eq!(table.refusal(Sell(sq(6))), Refusal::Uneven(sq(6)));
    assert_eq!(table.act(&[Sell(sq(8)), Sell(sq(6))]).cash()[0], 1350);
    assert_eq!(table.refusal(Sell(sq(6))), Refusal::NothingBuilt(sq(6)));
}

#[test]
fn a_hotel_returns_four_houses_and_the_other_streets_can_follow() {
    let mut table = light_blue([4; 3]).start();
    assert_eq!(supply(&table), (Some(20), Some(12)));
    assert_eq!(supply(table.act(&[Build(sq(6))])), (Some(24), Some(11)));
    assert_eq!(supply(table.act(&[Build(sq(8)), Build(sq(9))])), (Some(32), Some(9)));
    assert_eq!(supply(table.act(&[Sell(sq(8))])), (Some(28), Some(10)));
}

#[test]
fn there_is_no_33rd_house_unless_buildings_are_unlimited() {
    let full = [11, 13, 14, 16, 18, 19, 37, 39].map(|street| (street, 4));
    let scene = light_blue([0; 3]).built(0, &full);
    assert_eq!(scene.start().refusal(Build(sq(6))), Refusal::NoHousesLeft);
    assert_eq!(supply(scene.start().act(&[Build(sq(39)), Build(sq(6))])), (Some(3), Some(11)));
    let mut unlimited = scene.rule(|rules| rules.unlimited_buildings = true).start();
    assert_eq!(supply(unlimited.act(&[Build(sq(6))])), (None, None));
}

#[test]
fn there_is_no_13th_hotel() {
    let hotels = [11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 27, 29].map(|street| (street, 5));
    let mut table = light_blue([4; 3]).built(1, &hotels).start();
    assert_eq!(table.refusal(Build(sq(6))), Refusal::NoHotelsLeft);
}

#[test]
fn in_a_shortage_a_group_comes_down_evenly_to_what_the_bank_can_supply() {
    let cases = [
        ([5, 5, 5], 0, [0, 0, 0]),
        ([5, 5, 5], 2, [1, 0, 1]),
        ([5, 5, 5], 3, [1, 1, 1]),
        ([5, 5, 5], 4, [5, 4, 5]),
        ([4, 5, 4], 0, [3, 2, 3]),
        ([4, 5, 4], 3, [4, 3, 4]),
        ([5, 5, 4], 3, [2, 2, 3]),
    ];
    for (before, in_bank, after) in cases {
        let standing: u8 = before.iter().filter(|&&level| level < 5).sum();
        let mut table =
            light_blue(before).rule(|r| r.houses = u16::from(standing) + in_bank).start();
        table.act(&[Sell(sq(8))]);
        let sold = before.iter().sum::<u8>() - after.iter().sum::<u8>();
        assert_eq!(table.levels(&LIGHT_BLUE), after, "{before:?} with {in_bank} in the bank");
        assert_eq!((table.cash()[0], supply(&table).0), (1500 + 25 * Money::from(sold), Some(0)));
    }
}

#[test]
fn a_house_rule_allows_uneven_building_and_selling() {
    let scene =
        light_blue([5, 1, 0]).rule(|rules| (rules.even_building, rules.houses) = (false, 3));
    assert_eq!(scene.start().act(&[Build(sq(8))]).levels(&LIGHT_BLUE), [5, 2, 0]);
    assert_eq!(scene.start().act(&[Sell(sq(8))]).levels(&LIGHT_BLUE), [5, 0, 0]);
    assert_eq!(scene.start().act(&[Sell(sq(6))]).levels(&LIGHT_BLUE), [2, 1, 0]);
}

#[test]
fn players_build_on_their_own_turn_only() {
    let mut table = classic(2).owns(0, &[1, 3]).owns(1, &[37, 39]).throw(4, 6);
    table.act(&[Build(sq(1)), propose(1, cash(1), cash(0))]);
    assert!(matches!(table.refusal(Build(sq(37))), Refusal::NotNow(_)));
}
