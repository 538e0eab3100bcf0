use crate::table::*;

/// The first seat, with $10, is about to land on the second's hotel by any throw of 4.
fn doomed(players: u8) -> Scene {
    classic(players).cash(0, 10).at(0, 35).built(1, &[(37, 5), (39, 5)])
}

#[test]
fn a_creditor_gets_the_cash_cards_and_deeds_once_the_buildings_are_sold() {
    let scene = doomed(3).built(0, &[(1, 5), (3, 4)]).mortgaged(0, &[5]).holds_card(0, CHANCE);
    let mut table = scene.throw(1, 3);
    table.act(&[DeclareBankruptcy]);
    assert_eq!(table.cash(), [0, 1500 + 10 + 9 * 25 - 10, 1500]);
    assert_eq!(
        (table.view().deeds(Seat(1)), table.levels(&[1, 3])),
        (squares(&[1, 3, 5, 37, 39]), vec![0, 0])
    );
    assert_eq!(
        (table.view().jail_cards(Seat(1)).count(), table.view().houses_left()),
        (1, Some(32))
    );
    assert_eq!(table.asks(), (1, Decision::Redeem(squares(&[5]))));
    assert_eq!(table.act(&[KeepMortgages]).asks(), (1, Decision::Throw));
}

#[test]
fn bankruptcy_after_a_double_is_recorded_once_and_ends_the_turn() {
    let table = doomed(3).throw(2, 2);
    assert_eq!(table.count(|event| matches!(event, Event::Bankrupt(_))), 1);
    assert_eq!(
        (table.status(0), table.asks()),
        (Status::Bankrupt { round: 1 }, (1, Decision::Throw))
    );
}

#[test]
fn the_bank_auctions_the_deeds_unmortgaged_and_takes_back_the_cards() {
    let scene = classic(3).cash(0, 0).owns(0, &[1]).mortgaged(0, &[5]).holds_card(0, CHEST);
    let mut table = scene.throw(2, 2);
    assert_eq!(table.act(&[DeclareBankruptcy]).bidding(), (1, 1));
    assert_eq!(table.act(&[Pass, Pass]).bidding(), (1, 5));
    table.act(&[Pass, Bid(7)]);
    assert_eq!(
        (table.owner(1), table.owner(5), table.view().title(sq(5)).rent()),
        (None, Some(2), 25)
    );
    assert_eq!((table.game.cards_in_decks().count(), table.cash()), (32, vec![0, 1500, 1493]));
    assert_eq!(table.asks(), (1, Decision::Throw));
}

/// The first seat, with nothing, collects from a second seat that has only mortgaged deeds.
fn poisoned_gift(players: u8) -> Table {
    let scene = classic(players).cash(0, 0).at(0, 13).cash(1, 0).mortgaged(1, &[5, 15]);
    let mut table = scene.on_top(CHEST, Instruction::CollectFromEachPlayer(10)).throw(2, 2);
    table.act(&[DeclareBankruptcy]);
    table
}

#[test]
fn the_interest_can_ruin_the_creditor_in_turn() {
    let mut table = poisoned_gift(4);
    assert_eq!(table.owed(), (0, 20, Party::Bank));
    assert_eq!(table.act(&[DeclareBankruptcy]).bidding(), (2, 5));
    table.act(&[Pass; 4]);
    assert_eq!(table.cash(), [0, 0, 1500, 1500], "the other debts lapse with their creditor");
    assert_eq!(table.asks(), (2, Decision::Throw));
}

#[test]
fn a_chain_of_ruin_stops_at_the_last_player() {
    assert_eq!(poisoned_gift(3).act(&[DeclareBankruptcy]).winners(), [2]);
}

#[test]
fn a_winner_is_not_ruined_by_the_interest() {
    let table = poisoned_gift(2);
    assert_eq!((table.winners(), table.owner(5)), (vec![0], Some(0)));
    assert_eq!(table.game.outcome().unwrap().ending, Ending::LastPlayerLeft);
}

#[test]
fn a_player_ruined_off_turn_leaves_the_turn_to_go_on() {
    let scene =
        classic(3).at(0, 13).cash(1, 9).on_top(CHEST, Instruction::CollectFromEachPlayer(10));
    let table = scene.throw(2, 2);
    assert_eq!((table.cash(), table.asks()), (vec![1519, 0, 1490], (0, Decision::Throw)));
}
