//! The starting pot, the lap before buying and dealt deeds; and a board's currency and names.

use crate::table::*;

fn new_game(players: u8, seed: u64, change: impl FnOnce(&mut Rules)) -> Game {
    let mut rules = Rules::CLASSIC;
    change(&mut rules);
    Game::new(&CLASSIC_BOARD, rules, players, Generator::new(seed)).unwrap()
}

fn lap_first(players: u8) -> Scene {
    classic(players).rule(|rules| rules.lap_before_buying = true)
}

#[test]
fn the_starting_pot_is_won_once() {
    let mut rules = Rules::CLASSIC;
    (rules.free_parking_pot, rules.starting_pot) = (true, 500);
    let mut table = Scene::new(&CLASSIC_BOARD, rules, 2).at(0, 17).at(1, 17).throw(1, 2);
    assert_eq!(table.act(&[EndTurn]).throw(1, 2).cash(), [2000, 1500]);
    assert_eq!(new_game(2, 0, |rules| rules.starting_pot = 500).view().pot(), 500);
    rules.starting_pot = MAX_AMOUNT + 1;
    assert_eq!(rules.errors()[0].setting, Setting::StartingPot);
}

#[test]
fn before_their_lap_a_player_pays_rent_but_buys_nothing_and_auctions_wait() {
    assert_eq!(lap_first(2).throw(1, 2).asks(), (0, Decision::EndTurn));
    assert_eq!(lap_first(2).owns(1, &[3]).throw(1, 2).cash(), [1496, 1504]);
    assert!(!new_game(2, 0, |rules| rules.lap_before_buying = true).view().holds_auctions());

    let mut table = lap_first(3).at(0, 38).throw(1, 2);
    assert_eq!(table.asks(), (0, Decision::Buy(sq(1))));
    assert_eq!((table.act(&[Decline]).asks(), table.owner(1)), ((0, Decision::EndTurn), None));

    let mut table = lap_first(2).at(0, 38).at(1, 38).throw(1, 2);
    table.act(&[Decline, EndTurn]).throw(1, 2);
    assert_eq!(table.act(&[Decline, Pass, Bid(1)]).owner(1), Some(0));

    let later = lap_first(2).edit(|position| position.round = 2);
    assert_eq!(later.throw(1, 2).asks(), (0, Decision::Buy(sq(3))));
}

#[test]
fn going_back_past_go_is_no_lap_and_with_no_buyer_there_is_no_auction() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.squares[3].kind = SquareKind::Ask(vec![Reply::new("", [Instruction::Back(4)])]);
    let scene = Scene { board: Board::new(plan).unwrap(), ..lap_first(2) };
    assert_eq!(scene.throw(1, 2).asks(), (0, Decision::EndTurn));

    let mut table = lap_first(3).cash(0, 0).owns(0, &[1]).throw(1, 3);
    assert_eq!(
        (table.act(&[DeclareBankruptcy]).asks(), table.owner(1)),
        ((1, Decision::Throw), None)
    );
}

#[test]
fn each_player_is_dealt_as_many_deeds_for_nothing() {
    let hands = |game: &Game| -> Vec<_> {
        assert!(game.view().players().iter().all(|player| player.cash() == 1500));
        game.view().players().iter().map(Player::deeds).collect()
    };
    let dealt = |players, seed, count| hands(&new_game(players, seed, |r| r.dealt_deeds = count));
    assert!(dealt(4, 0, 2).iter().all(|hand| hand.len() == 2));
    assert!(dealt(5, 0, 255).iter().all(|hand| hand.len() == 28 / 5));
    assert_eq!(dealt(4, 0, 2), dealt(4, 0, 2));
    let ever = (0..40).fold(SquareSet::EMPTY, |ever, seed| ever | dealt(2, seed, 7)[1]);
    assert_eq!(ever, CLASSIC_BOARD.deeds());
}

#[test]
fn cards_and_refusals_follow_a_new_name_and_currency() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    let replies = [10, 100].map(|sum| Reply::new(format!("Pay ${sum}"), [Instruction::Pay(sum)]));
    plan.decks[0].cards[1] = Card::new("$10 now, or $100", CardKind::Ask(replies.into()));
    plan.decks[0].cards[2] = Card::obey("Go to Go. Good luck!", Instruction::AdvanceTo(sq(0)));
    plan.rename(sq(0), "Start").unwrap();
    plan.set_currency(Currency::new("", " kr"));

    let text = |card: usize| &plan.decks[0].cards[card].text;
    assert_eq!(text(0), "A lift home: advance to Start");
    assert_eq!(text(1), "10 kr now, or 100 kr");
    assert_eq!(text(2), "Go to Start. Good luck!");
    assert_eq!(text(15), "Storm damage: pay 25 kr a house and 100 kr a hotel");
    assert!(!serde_json::to_string(&plan).unwrap().contains('$'));

    let refusal = Refusal::BidTooLow { bid: 5, highest: 9 };
    let board = Board::new(plan.clone()).unwrap();
    assert_eq!(refusal.describe(&board, &["Ada"]), "a bid of 5 kr does not beat 9 kr");
    plan.currency.before = "é".repeat(14);
    assert_eq!(Board::new(plan).unwrap_err().problem, BoardProblem::CurrencyTooLong(17));
}
