use game_patterns_monopoly_lab::monopoly::board::{DeedKind, GroupId, Square};
use game_patterns_monopoly_lab::monopoly::{CLASSIC_BOARD, SquareId};
use game_patterns_monopoly_lab::{Estate, JailPolicy, LandingOdds};

use crate::boards::{assert_close, board, ring};

#[test]
fn a_group_earns_its_rents_times_its_odds() {
    let odds = LandingOdds::new(&CLASSIC_BOARD, 6, JailPolicy::Pay).unwrap();
    let investments = odds.investments();
    assert_eq!(investments.len(), 8 * 6 + 2);
    let brown = &investments[..6];
    assert!(brown.iter().all(|investment| investment.estate == Estate::Streets(GroupId(0))));
    assert_eq!(brown.iter().map(|it| it.cost).collect::<Vec<_>>(), [120, 220, 320, 420, 520, 620]);

    // The odds of squares 1 and 3 in landing.csv. A whole group doubles an unbuilt street's rent.
    let per_turn = |a: f64, b: f64| (a * 0.02131377 + b * 0.02162402) * odds.throws_per_turn();
    assert_close(&[brown[0].rent_per_turn], &[per_turn(4.0, 8.0)], 1e-6);
    assert_close(&[brown[5].rent_per_turn], &[per_turn(250.0, 450.0)], 1e-5);
    assert_close(&[brown[5].payback_turns().unwrap()], &[620.0 / per_turn(250.0, 450.0)], 1e-4);
}

#[test]
fn a_deed_that_nobody_reaches_never_pays_back() {
    let mut plan = ring(8, []);
    plan.squares[3] = Square::for_sale("Odd", 100, DeedKind::Flat { rent: 50 });
    let investments = LandingOdds::new(&board(plan), 1, JailPolicy::Pay).unwrap().investments();
    assert_eq!(investments[0].estate, Estate::Single(SquareId(3)));
    assert_eq!((investments[0].rent_per_turn, investments[0].payback_turns()), (0.0, None));
}
