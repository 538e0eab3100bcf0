use crate::table::*;

#[test]
fn cash_cards_and_deeds_change_hands_only_if_both_agree() {
    let scene = classic(3).owns(0, &[1, 5]).owns(2, &[3]).holds_card(0, CHEST);
    let offer = propose(2, deeds(&[5]).with_jail_cards(1).with_cash(10), deeds(&[3]).with_cash(70));
    let mut table = scene.start();
    assert_eq!(table.act(&[offer]).asks().0, 2);
    table.act(&[Reject]);
    assert_eq!((table.cash(), table.owner(3)), (vec![1500; 3], Some(2)));
    table.act(&[offer, Accept]);
    assert_eq!(
        (table.cash(), table.owner(3), table.owner(5)),
        (vec![1560, 1500, 1440], Some(0), Some(2))
    );
    assert_eq!(table.view().jail_cards(Seat(2)).count(), 1);
    assert_eq!((table.view().title(sq(1)).rent(), table.asks()), (4, (0, Decision::Throw)));
}

#[test]
fn each_side_must_have_what_it_offers() {
    let mut table = classic(3).out(2).owns(0, &[5]).built(1, &[(1, 0), (3, 1)]).start();
    let card = Bundle::EMPTY.with_jail_cards(1);
    let mut refusal = |partner, give, take| table.refusal(propose(partner, give, take));
    assert_eq!(refusal(1, cash(0), cash(0)), Refusal::EmptyTrade);
    assert_eq!(refusal(1, cash(0), deeds(&[1])), Refusal::GroupBuilt(sq(1)));
    assert_eq!(
        refusal(1, cash(0), deeds(&[5])),
        Refusal::NotOwner { seat: Seat(1), square: sq(5) }
    );
    assert!(matches!(refusal(1, deeds(&[200]), cash(0)), Refusal::NotOwner { seat: Seat(0), .. }));
    assert!(matches!(refusal(1, cash(1501), cash(9)), Refusal::CannotAfford { seat: Seat(0), .. }));
    assert!(matches!(
        refusal(1, cash(0), cash(Money::MAX)),
        Refusal::CannotAfford { seat: Seat(1), .. }
    ));
    assert!(matches!(refusal(1, cash(0), card), Refusal::TooFewJailCards { seat: Seat(1), .. }));
    for partner in [0, 2, 3, 255] {
        assert_eq!(refusal(partner, cash(1), cash(0)), Refusal::NoSuchPartner(Seat(partner)));
    }
}

#[test]
fn a_trade_must_leave_the_cash_for_the_interest() {
    let mut table = classic(2).mortgaged(0, &[5]).cash(1, 50).start();
    let refusal = table.refusal(propose(1, deeds(&[5]), cash(41)));
    assert_eq!(refusal, Refusal::CannotAfford { seat: Seat(1), cost: 10, available: 9 });
    assert_eq!(table.act(&[propose(1, deeds(&[5]), cash(40)), Accept]).cash(), [1540, 0]);
}

#[test]
fn a_player_proposes_at_most_eight_times_a_turn() {
    let mut table = classic(2).start();
    let gift = |partner| propose(partner, cash(1), cash(0));
    table.act(&[gift(1), Reject].repeat(4)).throw(4, 6).act(&[gift(1), Reject].repeat(4));
    assert_eq!(table.refusal(gift(1)), Refusal::TooManyProposals);
    table.act(&[EndTurn, gift(0), Reject]).throw(4, 6).act(&[EndTurn, gift(1)]);
}

#[test]
fn a_debtors_trade_must_leave_them_able_to_pay() {
    let mut table = classic(2).cash(0, 0).owns(0, &[1, 3]).throw(1, 3);
    let refusal = table.refusal(propose(1, deeds(&[1]), cash(169)));
    assert_eq!(refusal, Refusal::LeavesDebtUnpaid { debt: 200, raisable: 199 });
    assert_eq!(
        table.act(&[propose(1, deeds(&[1]), cash(170)), Accept]).owed(),
        (0, 200, Party::Bank)
    );
    assert_eq!((table.act(&[Mortgage(sq(3))]).cash(), table.living()), (vec![0, 1330], vec![0, 1]));
}

#[test]
fn the_deed_on_offer_is_still_on_offer_after_a_trade() {
    let mut table = classic(2).throw(1, 2);
    assert_eq!(
        table.act(&[propose(1, cash(0), cash(5)), Accept]).asks(),
        (0, Decision::Buy(sq(3)))
    );
}

#[test]
fn the_list_suggests_a_trade_that_would_complete_a_group() {
    let table = classic(2).owns(0, &[1]).owns(1, &[3]).start();
    assert!(table.game.legal_actions().contains(&propose(1, cash(120), deeds(&[3]))));
}

#[test]
fn a_house_rule_turns_trades_off() {
    let mut table = classic(2).rule(|rules| rules.trades = false).start();
    assert_eq!(table.refusal(propose(1, cash(1), cash(0))), Refusal::NoTrades);
}
