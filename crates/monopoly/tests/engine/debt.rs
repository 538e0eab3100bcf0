use crate::table::*;

#[test]
fn owing_50_with_exactly_50_is_paid() {
    let table = classic(2).cash(0, 50).at(0, 34).owns(1, &[39]).throw(2, 3);
    assert_eq!((table.cash(), table.asks()), (vec![0, 1550], (0, Decision::EndTurn)));
}

#[test]
fn a_player_is_not_bankrupt_until_selling_and_mortgaging_cannot_cover_it() {
    let scene = classic(2).built(0, &[(1, 1), (3, 1)]);
    let mut table = scene.clone().cash(0, 90).throw(1, 3);
    assert_eq!(table.refusal(DeclareBankruptcy), Refusal::CanStillPay { debt: 200, raisable: 200 });
    table.act(&[Sell(sq(1)), Sell(sq(3)), Mortgage(sq(1))]);
    assert_eq!((table.owed(), table.cash()[0]), ((0, 200, Party::Bank), 170));
    assert_eq!(
        (table.act(&[Mortgage(sq(3))]).cash()[0], table.asks()),
        (0, (0, Decision::EndTurn))
    );
    assert_eq!(table.count(|event| matches!(event, Event::Owes(_))), 1);
    assert_eq!(scene.cash(0, 89).throw(1, 3).act(&[DeclareBankruptcy]).living(), [1]);
}

#[test]
fn a_debtor_may_not_spend_or_play_on() {
    let mut table = classic(2).cash(0, 150).owns(0, &[1, 3]).mortgaged(0, &[5]).throw(1, 3);
    for action in [Build(sq(1)), Lift(sq(5)), EndTurn, Action::Throw] {
        assert!(matches!(table.refusal(action), Refusal::NotNow(Decision::Debt(_))));
    }
}

#[test]
fn debts_off_turn_are_raised_in_seat_order_and_then_the_turn_goes_on() {
    let scene = classic(4).edit(|position| position.turn = Seat(2)).at(2, 13);
    let scene = scene.cash(3, 0).owns(3, &[5]).cash(1, 0).owns(1, &[15]);
    let mut table = scene.on_top(CHEST, Instruction::CollectFromEachPlayer(10)).throw(2, 2);
    assert_eq!((table.owed(), table.cash()[0]), ((3, 10, Party::Player(Seat(2))), 1500));
    assert_eq!((table.act(&[Mortgage(sq(5))]).owed().0, table.cash()[0]), (1, 1490));
    table.act(&[propose(0, deeds(&[15]), cash(300)), Accept]);
    assert_eq!((table.cash(), table.asks()), (vec![1190, 290, 1530, 90], (2, Decision::Throw)));
}

#[test]
fn paying_each_player_stops_at_the_one_who_ruins_the_payer() {
    let table = classic(4).cash(0, 70).on_top(CHANCE, Instruction::PayEachPlayer(50)).throw(3, 4);
    assert_eq!((table.cash(), table.living()), (vec![0, 1550, 1520, 1500], vec![1, 2, 3]));
}

#[test]
fn the_fallback_raises_any_debt_that_can_be_raised() {
    let scene = classic(2).cash(0, 0).built(0, &[(1, 5), (3, 5)]).rule(|rules| rules.houses = 0);
    let mut table = scene.throw(1, 3);
    while let Decision::Debt(_) = table.game.decision() {
        table.act(&[table.view().fallback_action().unwrap()]);
    }
    assert_eq!((table.cash()[0], table.levels(&[1, 3])), (50, vec![0, 0]));
}
