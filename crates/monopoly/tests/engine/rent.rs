use crate::table::*;

/// What the first seat pays the second for landing on `square` by a throw of 5.
fn rent(scene: Scene, square: u8) -> Money {
    let cash = scene.cash(0, 5000).at(0, square - 5).throw(2, 3).cash();
    assert_eq!(cash[0] + cash[1], 6500);
    cash[1] - 1500
}

#[test]
fn a_whole_group_doubles_the_rent_of_its_unbuilt_streets() {
    assert_eq!(rent(classic(3).owns(1, &[6, 9]).owns(2, &[8]), 9), 8);
    assert_eq!(rent(classic(2).owns(1, &[6, 8, 9]), 9), 16);
    assert_eq!(rent(classic(2).built(1, &[(6, 1), (8, 0), (9, 0)]), 9), 16);
    assert_eq!(rent(classic(2).owns(1, &[6, 9]).mortgaged(1, &[8]), 9), 16);
}

#[test]
fn buildings_set_the_rent() {
    for (level, expected) in (1..).zip([200, 600, 1400, 1700, 2000]) {
        assert_eq!(rent(classic(2).built(1, &[(37, level), (39, level)]), 39), expected);
    }
}

#[test]
fn railroads_charge_by_the_number_owned_mortgaged_ones_counted() {
    for (others, expected) in [25, 50, 100, 200].into_iter().enumerate() {
        assert_eq!(
            rent(classic(2).owns(1, &[5]).mortgaged(1, &[15, 25, 35][..others]), 5),
            expected
        );
    }
}

#[test]
fn utilities_charge_four_or_ten_times_the_throw() {
    assert_eq!(rent(classic(2).owns(1, &[12]), 12), 20);
    assert_eq!(rent(classic(2).owns(1, &[12]).mortgaged(1, &[28]), 12), 50);
}

#[test]
fn a_mortgaged_deed_and_ones_own_charge_nothing() {
    assert_eq!(rent(classic(2).mortgaged(1, &[9]), 9), 0);
    let table = classic(2).cash(0, 0).owns(0, &[5]).throw(2, 3);
    assert_eq!((table.asks(), table.events.len()), ((0, Decision::EndTurn), 2));
}

#[test]
fn prisoners_collect_unless_a_house_rule_says_not() {
    let scene = classic(2).owns(1, &[9]).jailed(1, 0);
    assert_eq!(rent(scene.clone(), 9), 8);
    assert_eq!(rent(scene.rule(|rules| rules.rent_in_jail = false), 9), 0);
    assert_eq!(rent(classic(2).owns(1, &[9]).at(1, 10).rule(|r| r.rent_in_jail = false), 9), 8);
}
