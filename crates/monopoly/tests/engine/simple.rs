use Instruction::*;

use crate::table::*;

#[test]
fn the_board_has_its_nine_kinds_of_square() {
    let places = |name: &str, kind: SquareKind| -> Vec<u8> {
        let wanted = |square: &Square| square.name.starts_with(name) && square.kind == kind;
        SIMPLE_BOARD.iter().filter(|(_, square)| wanted(square)).map(|(id, _)| id.0).collect()
    };
    let flat = |price| Square::for_sale("", price, DeedKind::Flat { rent: price }).kind;
    assert_eq!(places("Go", SquareKind::Go), [0]);
    assert_eq!(places("Street", flat(150)).len(), 22);
    assert_eq!(places("Station", flat(100)), [5, 15, 25, 35]);
    assert_eq!(places("Parking", flat(20)), [20]);
    assert_eq!(places("Tax", SquareKind::Tax(40)), [4, 12, 28, 38]);
    assert_eq!(places("Chance", SquareKind::Draw(CHANCE)), [7, 22, 36]);
    assert_eq!(places("Community", SquareKind::Draw(CHEST)), [2, 17, 33]);
    assert_eq!(places("Jail", SquareKind::Jail), [10]);
    assert_eq!(places("Go To Jail", SquareKind::GoToJail), [30]);
    assert_eq!([&SIMPLE_BOARD[sq(1)].name, &SIMPLE_BOARD[sq(39)].name], ["Street 1", "Street 22"]);
}

#[test]
fn the_decks_have_their_six_cards() {
    let chance = [Forward(7), Forward(1), Collect(30), GoToJail, AdvanceTo(sq(0)), Collect(100)];
    let community = [Forward(2), Collect(300), GoToJail, Collect(40), Pay(100), Collect(100)];
    for (deck, expected) in SIMPLE_BOARD.decks().iter().zip([chance, community]) {
        let kinds: Vec<_> = deck.cards.iter().map(|card| card.kind.clone()).collect();
        assert_eq!(kinds, expected.map(CardKind::Obey));
    }
}

#[test]
fn forward_seven_from_square_36_wraps_to_square_3_with_one_salary() {
    let table = simple(2).at(0, 31).on_top(CHANCE, Forward(7)).throw(2, 3);
    assert_eq!((table.asks(), table.cash()[0]), ((0, Decision::Buy(sq(3))), 1700));
}

#[test]
fn passing_go_onto_a_card_that_moves_pays_one_salary() {
    let table = simple(2).at(0, 39).on_top(CHEST, Forward(2)).throw(1, 2);
    assert_eq!((table.at(0), table.cash()[0]), (4, 1500 + 200 - 40));
}

#[test]
fn there_are_no_auctions_buildings_mortgages_or_trades() {
    let mut table = simple(2).owns(0, &[1]).start();
    assert_eq!(table.game.legal_actions(), [Action::Throw]);
    assert_eq!(table.refusal(Build(sq(1))), Refusal::NoBuilding);
    assert_eq!(table.refusal(Mortgage(sq(1))), Refusal::NoMortgages);
    assert_eq!(table.refusal(propose(1, cash(1), cash(0))), Refusal::NoTrades);
    table.throw(1, 2).act(&[Decline]);
    assert_eq!((table.asks(), table.owner(3)), ((1, Decision::Throw), None));
}

#[test]
fn rent_is_the_price_however_many_are_owned() {
    assert_eq!(simple(2).owns(1, &[5, 15, 25, 35]).throw(2, 3).cash(), [1400, 1600]);
    assert_eq!(simple(2).owns(1, &[1, 3]).jailed(1, 0).throw(1, 2).cash(), [1350, 1650]);
}

#[test]
fn a_prisoner_cannot_pay_but_leaves_free_on_the_third_try() {
    let mut table = simple(2).jailed(0, 2).start();
    assert_eq!(table.refusal(PayFine), Refusal::NoBail);
    table.throw(1, 2);
    assert_eq!((table.at(0), table.status(0), table.cash()[0]), (13, Status::FREE, 1500));
}

#[test]
fn a_purchase_may_not_take_the_last_dollar() {
    let refusal = simple(2).cash(0, 150).throw(1, 2).refusal(Buy);
    assert_eq!(refusal, Refusal::CannotAfford { seat: Seat(0), cost: 150, available: 149 });
    assert_eq!(simple(2).cash(0, 151).throw(1, 2).act(&[Buy]).cash()[0], 1);
}

#[test]
fn a_charge_that_takes_the_last_dollar_ruins_and_the_squares_return_to_the_bank() {
    let scene = simple(3).owns(0, &[1]).owns(1, &[3]);
    assert_eq!(scene.clone().cash(0, 151).throw(1, 2).living(), [0, 1, 2]);
    let table = scene.cash(0, 150).throw(1, 2);
    assert_eq!((table.living(), table.cash()), (vec![1, 2], vec![0, 1650, 1500]));
    assert_eq!((table.owner(1), table.asks()), (None, (1, Decision::Throw)));
}

#[test]
fn every_game_ends_after_ten_turns_each() {
    for seed in 0..60 {
        let players = 2 + (seed % 3) as u8;
        let game = Game::new(&SIMPLE_BOARD, Rules::SIMPLE, players, Generator::new(seed)).unwrap();
        let bots = vec![BuiltinBot::Default; players.into()];
        let mut contest = Match::new(game, bots, Generator::new(0)).unwrap();
        let mut turns = [0; 4];
        contest.play(|event| {
            if let Event::TurnBegan { seat, .. } = event {
                turns[seat.index()] += 1;
            }
        });
        let living = contest.game().view().living();
        assert!(living.len() == 1 || living.iter().all(|seat| turns[seat.index()] == 10));
    }
}
