use crate::table::*;

fn declined_by_seat_1() -> Table {
    let mut table = classic(4).out(2).cash(3, 30).edit(|p| p.turn = Seat(1)).throw(1, 2);
    table.act(&[Decline]);
    table
}

#[test]
fn bids_go_by_seat_from_the_decliner_and_a_pass_is_final() {
    let mut table = declined_by_seat_1();
    let mut bidders = Vec::new();
    for action in [Bid(5), Pass, Bid(6), Bid(20), Bid(21), Pass] {
        bidders.push(table.bidding().0);
        table.act(&[action]);
    }
    assert_eq!(bidders, [1, 3, 0, 1, 0, 1]);
    assert_eq!((table.owner(3), table.cash()), (Some(0), vec![1479, 1500, 0, 30]));
    assert_eq!(table.asks(), (1, Decision::EndTurn));
}

#[test]
fn a_bid_beats_the_last_and_is_within_the_bidders_cash() {
    let mut table = declined_by_seat_1();
    assert_eq!(table.refusal(Bid(0)), Refusal::BidTooLow { bid: 0, highest: 0 });
    assert_eq!(table.act(&[Bid(10)]).refusal(Bid(10)), Refusal::BidTooLow { bid: 10, highest: 10 });
    assert!(matches!(table.refusal(Bid(31)), Refusal::CannotAfford { available: 30, .. }));
    assert_eq!(table.game.legal_actions(), [Pass, Bid(11), Bid(20), Bid(30)]);
    assert_eq!(table.act(&[Bid(30), Pass, Pass]).cash()[3], 0);
}

#[test]
fn the_decliner_or_the_last_bidder_left_may_win_it() {
    assert_eq!(declined_by_seat_1().act(&[Bid(1), Pass, Pass]).owner(3), Some(1));
    assert_eq!(declined_by_seat_1().act(&[Pass, Pass, Bid(1)]).owner(3), Some(0));
}

#[test]
fn with_no_bid_the_bank_keeps_it() {
    let mut table = declined_by_seat_1();
    table.act(&[Pass, Pass, Pass]);
    assert_eq!((table.owner(3), table.events.last()), (None, Some(&Event::Unsold(sq(3)))));
}

#[test]
fn a_double_is_thrown_again_after_the_auction() {
    assert_eq!(classic(2).throw(3, 3).act(&[Decline, Pass, Bid(1)]).asks(), (0, Decision::Throw));
}

#[test]
fn a_buyer_may_raise_the_price_first_but_a_bidder_may_not() {
    let scene = classic(2).cash(0, 0).owns(0, &[5]);
    assert_eq!(scene.throw(1, 2).act(&[Mortgage(sq(5)), Buy]).cash()[0], 40);
    assert!(matches!(
        scene.throw(1, 2).act(&[Decline]).refusal(Mortgage(sq(5))),
        Refusal::NotNow(_)
    ));
}

#[test]
fn a_house_rule_turns_auctions_off() {
    let mut table = classic(2).rule(|rules| rules.auctions = false).throw(1, 2);
    assert_eq!((table.act(&[Decline]).asks(), table.owner(3)), ((0, Decision::EndTurn), None));
}
