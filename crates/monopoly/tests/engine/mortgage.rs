use crate::table::*;

#[test]
fn a_mortgage_raises_half_the_price_and_costs_a_tenth_more_rounded_up() {
    for (square, raised, cost) in [(5, 100, 110), (12, 75, 83)] {
        let mut table = classic(2).owns(0, &[square]).start();
        assert_eq!(table.refusal(Lift(sq(square))), Refusal::NotMortgaged(sq(square)));
        assert_eq!(table.act(&[Mortgage(sq(square))]).cash()[0], 1500 + raised);
        assert_eq!(table.refusal(Mortgage(sq(square))), Refusal::Mortgaged(sq(square)));
        assert_eq!(table.act(&[Lift(sq(square))]).cash()[0], 1500 + raised - cost);
    }
}

#[test]
fn a_group_must_have_no_buildings_to_be_mortgaged() {
    let mut table = classic(2).built(0, &[(1, 0), (3, 1)]).start();
    assert_eq!(table.refusal(Mortgage(sq(1))), Refusal::GroupBuilt(sq(1)));
    assert_eq!(table.act(&[Sell(sq(3)), Mortgage(sq(1))]).cash()[0], 1555);
}

fn given_mortgaged_railroads() -> Table {
    let mut table = classic(2).mortgaged(0, &[5, 15]).mortgaged(1, &[25]).start();
    table.act(&[propose(1, deeds(&[5, 15]), cash(0)), Accept]);
    table
}

#[test]
fn whoever_receives_a_mortgaged_deed_pays_the_interest_and_may_lift_for_the_mortgage_alone() {
    let mut table = given_mortgaged_railroads();
    assert_eq!((table.cash()[1], table.asks()), (1480, (1, Decision::Redeem(squares(&[5, 15])))));
    assert_eq!(table.refusal(Lift(sq(25))), Refusal::NotJustReceived(sq(25)));
    table.act(&[Lift(sq(15)), Lift(sq(5))]);
    assert_eq!((table.cash()[1], table.asks()), (1280, (0, Decision::Throw)));
}

#[test]
fn lifting_later_costs_the_interest_again() {
    let mut table = given_mortgaged_railroads();
    table.act(&[KeepMortgages]).throw(4, 6).act(&[EndTurn, Lift(sq(5))]);
    assert_eq!(table.cash()[1], 1480 - 110);
}

#[test]
fn in_a_swap_both_sides_pay_the_interest_and_the_proposer_may_lift_first() {
    let mut table = classic(2).mortgaged(0, &[5]).mortgaged(1, &[39]).start();
    table.act(&[propose(1, deeds(&[5]), deeds(&[39])), Accept]);
    assert_eq!(table.cash(), [1500 - 20, 1500 - 10]);
    assert_eq!(table.asks(), (0, Decision::Redeem(squares(&[39]))));
    assert_eq!(table.act(&[KeepMortgages]).asks(), (1, Decision::Redeem(squares(&[5]))));
    assert_eq!(table.act(&[KeepMortgages]).asks(), (0, Decision::Throw));
}
