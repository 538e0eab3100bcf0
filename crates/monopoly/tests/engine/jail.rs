use crate::table::*;

#[test]
fn being_jailed_pays_no_salary_and_ends_the_throws() {
    let by_square = classic(2).at(0, 26);
    let by_card = classic(2).at(0, 32).on_top(CHANCE, Instruction::GoToJail);
    for table in [by_square.throw(2, 2), by_card.throw(2, 2)] {
        assert_eq!((table.at(0), table.status(0), table.cash()[0]), (10, Status::JAILED, 1500));
        assert_eq!(table.asks(), (0, Decision::EndTurn));
    }
}

#[test]
fn after_the_fine_or_a_card_the_player_takes_an_ordinary_turn() {
    for (way_out, left) in [(PayFine, 1450), (UseJailCard, 1500)] {
        let mut table = classic(2).jailed(0, 1).holds_card(0, CHEST).start();
        table.act(&[way_out]).throw(5, 5);
        assert_eq!((table.at(0), table.cash()[0], table.asks()), (20, left, (0, Decision::Throw)));
    }
}

#[test]
fn leaving_early_takes_a_prisoner_with_the_means_who_has_not_thrown() {
    assert_eq!(classic(2).at(0, 10).start().refusal(PayFine), Refusal::NotInJail(Seat(0)));
    let mut table = classic(2).jailed(0, 0).cash(0, 49).start();
    assert!(matches!(table.refusal(PayFine), Refusal::CannotAfford { cost: 50, .. }));
    assert!(matches!(table.refusal(UseJailCard), Refusal::TooFewJailCards { held: 0, .. }));
    assert!(matches!(classic(2).jailed(0, 0).throw(1, 2).refusal(PayFine), Refusal::NotNow(_)));
}

#[test]
fn a_double_frees_and_moves_with_no_further_throw() {
    let table = classic(2).jailed(0, 2).throw(5, 5);
    assert_eq!((table.at(0), table.status(0), table.cash()[0]), (20, Status::FREE, 1500));
    assert_eq!(table.asks(), (0, Decision::EndTurn));
}

#[test]
fn after_a_third_miss_the_prisoner_pays_and_moves_by_that_throw() {
    let mut table = classic(2).jailed(0, 0).jailed(1, 0).rule(|rules| rules.jail_fine = 75).start();
    for _ in 0..4 {
        assert_eq!(table.throw(4, 6).act(&[EndTurn]).at(0), 10);
    }
    table.throw(4, 6);
    assert_eq!((table.at(0), table.status(0), table.cash()[0]), (20, Status::FREE, 1425));
}

#[test]
fn the_move_waits_for_a_fine_that_must_be_raised() {
    let mut table = classic(2).jailed(0, 2).cash(0, 0).owns(0, &[5]).throw(1, 2);
    assert_eq!((table.owed(), table.at(0)), ((0, 50, Party::Bank), 10));
    assert_eq!(table.act(&[Mortgage(sq(5))]).asks(), (0, Decision::Buy(sq(13))));
}

#[test]
fn a_prisoner_ruined_by_the_fine_does_not_move() {
    let table = classic(3).jailed(0, 2).cash(0, 49).throw(1, 2);
    assert_eq!((table.living(), table.at(0), table.asks()), (vec![1, 2], 10, (1, Decision::Throw)));
}
