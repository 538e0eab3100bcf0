//! Starting, doubles, the salary, rounds and the end.

use crate::table::*;

fn fresh(rules: Rules, players: u8) -> Result<Table, GameError> {
    let game = Game::new(&CLASSIC_BOARD, rules, players, Generator::new(0))?;
    Ok(Table { game, events: Vec::new() })
}

#[test]
fn two_to_eight_play_with_the_starting_cash() {
    assert_eq!(fresh(Rules::CLASSIC, 8).unwrap().cash(), [1500; 8]);
    for (rules, players, most) in
        [(Rules::CLASSIC, 1, 8), (Rules::CLASSIC, 9, 8), (Rules::SIMPLE, 5, 4)]
    {
        let error = GameError::PlayerCount { players: players.into(), most };
        assert_eq!(fresh(rules, players).err(), Some(error));
    }
    let mut rules = Rules::CLASSIC;
    rules.starting_cash = 99;
    assert_eq!(fresh(rules, 2).unwrap().cash(), [99, 99]);
}

#[test]
fn the_highest_opening_throw_starts_and_only_the_tied_throw_again() {
    let mut table = fresh(Rules::CLASSIC, 4).unwrap();
    table.throw(1, 2).throw(5, 5).throw(4, 5).throw(6, 4);
    assert_eq!((table.asks(), table.view().starter()), ((1, Decision::Opening), None));
    assert_eq!(table.throw(1, 1).asks(), (3, Decision::Opening));
    assert_eq!(table.throw(1, 2).asks(), (3, Decision::Throw));
    assert_eq!((table.view().starter(), table.at(3)), (Some(Seat(3)), 0));
    assert_eq!(table.throw(4, 6).act(&[EndTurn]).asks(), (0, Decision::Throw));
    assert_eq!(table.view().round(), 1);
}

#[test]
fn a_double_throws_again_and_the_third_jails_without_moving() {
    let mut table = classic(2).throw(5, 5);
    assert!(matches!(table.refusal(EndTurn), Refusal::NotNow(Decision::Throw)));
    table.throw(5, 5).throw(1, 1);
    assert_eq!((table.at(0), table.status(0)), (10, Status::JAILED));
    assert_eq!(table.count(|event| matches!(event, Event::Moved { .. })), 2);
    assert_eq!((table.asks(), table.view().turns()), ((0, Decision::EndTurn), 1));
}

#[test]
fn doubles_do_not_carry_over_to_the_next_turn() {
    let mut table = classic(2).owns(0, &[23, 25]).throw(5, 5);
    table.throw(5, 5).throw(1, 2).act(&[EndTurn]).throw(4, 6).act(&[EndTurn]).throw(1, 1);
    assert_eq!((table.at(0), table.asks()), (25, (0, Decision::Throw)));
}

#[test]
fn passing_go_or_landing_on_it_pays_the_salary() {
    assert_eq!(classic(2).at(0, 35).throw(2, 3).cash()[0], 1700);
    assert_eq!(classic(2).at(0, 39).throw(5, 6).cash()[0], 1700);
    assert_eq!(classic(2).at(0, 39).rule(|rules| rules.salary = 7).throw(5, 6).cash()[0], 1507);
}

#[test]
fn a_house_rule_doubles_the_salary_only_for_landing_on_go() {
    let scene = classic(2).at(0, 35).rule(|rules| rules.double_salary_on_go = true);
    assert_eq!((scene.throw(2, 3).cash()[0], scene.throw(2, 4).cash()[0]), (1900, 1700));
}

#[test]
fn a_house_rule_pays_taxes_fines_and_fees_out_on_free_parking() {
    let scene = classic(3).jailed(1, 0).at(2, 13).on_top(CHEST, Instruction::Pay(100));
    let play = |scene: Scene| {
        let mut table = scene.throw(1, 3);
        table.act(&[EndTurn, PayFine]).throw(3, 4).act(&[EndTurn]).throw(3, 4);
        (table.cash(), table.view().pot())
    };
    assert_eq!(play(scene.clone()), (vec![1300, 1350, 1500], 0));
    assert_eq!(
        play(scene.rule(|rules| rules.free_parking_pot = true)),
        (vec![1300, 1350, 1850], 0)
    );
}

#[test]
fn a_house_rule_sets_the_sides_of_the_dice() {
    let game = classic(2).rule(|rules| rules.dice_sides = 8).game().unwrap();
    let mut faces = std::collections::BTreeSet::new();
    for seed in 0..100 {
        let mut game = game.view().sample(&mut Generator::new(seed));
        game.apply(&Action::Throw, |_| {}).unwrap();
        faces.extend(game.view().last_throw().into_iter().flat_map(|throw| [throw.0, throw.1]));
    }
    assert!(faces.into_iter().eq(1..=8));
}

#[test]
fn at_the_round_limit_the_richest_wins() {
    let scene = classic(2).rule(|rules| rules.round_limit = Some(1));
    let scene = scene.cash(0, 100).built(0, &[(1, 5), (3, 4)]).mortgaged(0, &[5]);
    let worth = 100 + 60 + 60 + 9 * 50 + 100;
    for (rival, winners) in [(worth - 1, vec![0]), (worth, vec![0, 1]), (worth + 1, vec![1])] {
        let mut table = scene.clone().cash(1, rival).throw(4, 6);
        table.act(&[EndTurn]).throw(4, 6).act(&[EndTurn]);
        assert_eq!(table.winners(), winners);
        let outcome = table.game.outcome().unwrap();
        assert_eq!((outcome.ending, outcome.rounds, outcome.turns), (Ending::RoundLimit, 1, 2));
        assert_eq!(table.events.last(), Some(&Event::Ended(outcome)));
        assert_eq!(table.refusal(Action::Throw), Refusal::NotNow(Decision::Over));
        assert_eq!((table.game.decider(), table.game.legal_actions()), (None, vec![]));
    }
}

#[test]
fn rounds_are_counted_after_the_starter_is_out() {
    let mut table = classic(3).cash(0, 0).throw(1, 3);
    table.throw(4, 6).act(&[EndTurn]).throw(4, 6);
    assert_eq!(table.view().round(), 1);
    assert_eq!((table.act(&[EndTurn]).asks().0, table.view().round()), (1, 2));
}

#[test]
fn standings_rank_the_living_by_worth_and_then_the_bankrupt() {
    let table = classic(4).out(0).cash(2, 2000).edit(|p| p.turn = Seat(1)).start();
    let lines: Vec<_> =
        table.view().standings().iter().map(|l| (l.rank, l.seat.0, l.worth)).collect();
    assert_eq!(lines, [(1, 2, 2000), (2, 1, 1500), (2, 3, 1500), (4, 0, 0)]);
}

#[test]
fn an_illegal_or_mistyped_move_is_refused_and_asked_again() {
    let mut table = classic(2).throw(1, 2);
    let wrong = [
        Action::Throw,
        Bid(5),
        Accept,
        Build(sq(255)),
        Lift(sq(40)),
        propose(200, cash(1), cash(0)),
    ];
    for action in wrong {
        table.refusal(action);
    }
    assert_eq!(
        table.refusal(Pass).to_string(),
        "not now: a deed is waiting to be bought or declined"
    );
    assert_eq!((table.act(&[Buy]).cash()[0], table.owner(3)), (1440, Some(0)));
}

#[test]
fn a_refusal_is_described_by_name_and_by_number_where_there_is_none() {
    let told = |refusal: Refusal| refusal.describe(&CLASSIC_BOARD, &["seat 1", "Ben"]);
    let not_owner = |seat, square| Refusal::NotOwner { seat: Seat(seat), square: sq(square) };
    assert_eq!(told(not_owner(1, 39)), "Crown Terrace does not belong to Ben");
    assert_eq!(told(not_owner(2, 40)), "square 40 does not belong to seat 2");
    assert_eq!(told(Refusal::NotInJail(Seat(0))), "seat 1 is not in jail");
    let refusal = classic(2).start().refusal(propose(1, cash(0), cash(1501)));
    assert_eq!(told(refusal), "that takes $1501, and Ben can spend only $1500");
}

#[test]
fn a_bank_that_runs_dry_pays_what_it_has() {
    let table = classic(2).cash(0, MAX_MONEY - 1550).at(0, 35).throw(2, 3);
    assert_eq!((table.cash()[0], table.view().bank()), (MAX_MONEY - 1500, 0));
}

#[test]
fn a_faulty_source_throws_no_more_than_the_dice_have() {
    struct TooHigh;
    impl RandomSource for TooHigh {
        fn up_to(&mut self, _: u32) -> u32 {
            u32::MAX
        }
    }
    let mut game = classic(2).game().unwrap();
    game.apply_with(&Action::Throw, &mut TooHigh, |_| {}).unwrap();
    assert_eq!(game.view().players()[0].square(), sq(12));
}
