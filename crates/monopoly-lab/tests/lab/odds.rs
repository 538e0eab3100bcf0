use game_patterns_monopoly_lab::monopoly::board::Instruction::{AdvanceTo, Back, Collect, Forward};
use game_patterns_monopoly_lab::monopoly::board::{
    Asker, Card, CardDeck, CardId, CardKind, DeckId, Instruction, Reply, SquareKind,
};
use game_patterns_monopoly_lab::monopoly::limits::MAX_EFFECTS_PER_THROW;
use game_patterns_monopoly_lab::monopoly::{CLASSIC_BOARD, SquareId};
use game_patterns_monopoly_lab::{JailPolicy, LandingOdds, OddsError};

use crate::boards::{Wheel, assert_close, board, ring, shares, wheel};

fn column(column: usize) -> Vec<f64> {
    let rows = include_str!("landing.csv").lines().skip(1);
    rows.map(|row| row.split(',').nth(column).unwrap().parse::<f64>().unwrap() / 100.0).collect()
}

#[test]
fn the_classic_odds_match_the_table_to_its_last_digit() {
    let solve = |policy| shares(&LandingOdds::new(&CLASSIC_BOARD, 6, policy).unwrap());
    assert_close(&solve(JailPolicy::Pay), &column(1), 0.000_000_51 / 100.0);
    assert_close(&solve(JailPolicy::Stay), &column(2), 0.000_000_51 / 100.0);
    // Truman Collins's published figures.
    assert_close(&solve(JailPolicy::Pay), &column(3), 0.000_1 / 100.0);
}

#[test]
fn a_bare_ring_is_uniform_whatever_the_dice() {
    for (size, sides) in [(4, 2), (5, 100), (37, 6), (256, 100)] {
        let odds = LandingOdds::new(&board(ring(size, [])), sides, JailPolicy::Stay).unwrap();
        assert_close(&shares(&odds)[..size], &vec![1.0 / size as f64; size], 1e-13);
        assert_eq!(odds.in_jail(), 0.0);
        // A second throw follows one double, and a third follows two.
        let double = 1.0 / f64::from(sides);
        assert_close(&[odds.throws_per_turn()], &[1.0 + double + double * double], 1e-12);
    }
}

#[test]
fn one_sided_dice_go_round_a_fixed_cycle() {
    // From jail at 1: to 3, to 5, and back to jail on the third double. Go is left for good.
    let board = board(ring(8, [(1, SquareKind::Jail)]));
    let third = 1.0 / 3.0;
    let pay = LandingOdds::new(&board, 1, JailPolicy::Pay).unwrap();
    assert_close(&shares(&pay), &[0.0, 0.0, 0.0, third, 0.0, third, 0.0, 0.0, third], 1e-15);
    // The double that frees is not counted, so the token gets one square further.
    let stay = LandingOdds::new(&board, 1, JailPolicy::Stay).unwrap();
    assert_close(&shares(&stay), &[0.0, 0.0, 0.0, 0.25, 0.0, 0.25, 0.0, 0.25, 0.25], 1e-15);
}

#[test]
fn traps_count_by_the_chance_of_falling_into_them() {
    // Every throw from Go meets a fork, and every throw from 10 or 20 is sent back there.
    let [near, far] = [10, 20].map(|square| AdvanceTo(SquareId(square)));
    let special = (2..=4).flat_map(|steps| {
        [
            (steps, wheel(&[near, far, far, far])),
            (10 + steps, wheel(&[near])),
            (20 + steps, wheel(&[far])),
        ]
    });
    let odds = LandingOdds::new(&board(ring(30, special)), 2, JailPolicy::Pay).unwrap();
    let mut expected = [0.0; 31];
    (expected[10], expected[20]) = (0.25, 0.75);
    assert_close(&shares(&odds), &expected, 1e-15);
}

#[test]
fn a_board_that_is_all_but_impossible_to_get_round_does_not_overflow() {
    // Each stretch of road is left with a chance of 1 in 65,536, and otherwise leads back to Go.
    let mut moves = vec![AdvanceTo(SquareId::GO); 255];
    moves.push(Collect(0));
    let mut plan = ring(256, (1..256).map(|square| (square, SquareKind::Draw(DeckId(0)))));
    let mut cards = vec![Card::obey("Home", AdvanceTo(SquareId::GO)); 255];
    cards.push(Card::new("Spin", CardKind::Custom(Wheel(moves))));
    plan.decks.push(CardDeck::new("Gale", cards));
    let shares = shares(&LandingOdds::new(&board(plan), 2, JailPolicy::Pay).unwrap());
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
    assert_close(&[shares[0], shares.iter().sum()], &[1.0 - 1.0 / 65_536.0, 1.0], 1e-5);
}

#[test]
fn moves_that_fork_and_meet_again_all_the_way_round_are_solved() {
    // There are about 10⁵³ ways down this ladder, and all of them end on 0 or 1.
    let mut plan = ring(256, (2..256).map(|square| (square, SquareKind::Draw(DeckId(0)))));
    plan.decks.push(CardDeck::new("Slide", [Card::obey("1", Back(1)), Card::obey("2", Back(2))]));
    let shares = shares(&LandingOdds::new(&board(plan), 100, JailPolicy::Pay).unwrap());
    assert_close(&[shares[0] + shares[1]], &[1.0], 1e-12);
    // A long walk in steps of 1 or 2 meets a given square two times in three.
    assert_close(&[shares[1]], &[2.0 / 3.0], 0.001);
}

#[test]
fn custom_effects_stop_where_the_engine_stops_them() {
    // One-sided dice: onto the belt at 2, off it after the last effect allowed, and home from there.
    let stop = 2 + usize::from(MAX_EFFECTS_PER_THROW);
    let belt = (2..=stop).map(|square| (square, wheel(&[Forward(1)])));
    let home = (stop + 2, wheel(&[AdvanceTo(SquareId::GO)]));
    let odds = LandingOdds::new(&board(ring(100, belt.chain([home]))), 1, JailPolicy::Pay).unwrap();
    assert_close(&[odds.landing(SquareId(stop as u8))], &[1.0 / 3.0], 1e-15);
}

#[test]
fn a_square_or_card_of_unknown_movement_is_named() {
    let solve = |plan| LandingOdds::new(&board(plan), 6, JailPolicy::Pay).map(drop);
    let error = solve(ring(9, [(3, wheel(&[]))])).unwrap_err();
    assert_eq!(error, OddsError::UnknownSquare { square: SquareId(3), name: "Special".into() });

    let mut plan = ring(9, []);
    let cards = [Card::obey("Gift", Collect(5)), Card::new("Fog", CardKind::Custom(Wheel(vec![])))];
    plan.decks.push(CardDeck::new("Weather", cards));
    assert_eq!(solve(plan.clone()), Ok(()), "no square draws from the deck");
    plan.squares[4].kind = SquareKind::Draw(DeckId(0));
    let card = CardId { deck: DeckId(0), index: 1 };
    assert_eq!(solve(plan), Err(OddsError::UnknownCard { card, text: "Fog".into() }));
}

#[test]
fn dice_out_of_range_are_refused() {
    for sides in [0, 101] {
        let odds = LandingOdds::new(&CLASSIC_BOARD, sides, JailPolicy::Pay);
        assert_eq!(odds, Err(OddsError::DiceSides(sides)));
    }
}

#[test]
fn replies_are_equally_likely_and_a_card_that_is_drawn_is_followed() {
    let solve = |kind| {
        let mut plan = ring(12, [(5, kind)]);
        let cards = [Forward(1), Back(2)].map(|step| Card::obey("", step));
        plan.decks.push(CardDeck::new("Steps", cards));
        LandingOdds::new(&board(plan), 6, JailPolicy::Pay).map(|odds| shares(&odds))
    };
    let draw = Reply::new("", [Collect(5), Instruction::DrawCard(DeckId(0))]);
    let asked = solve(SquareKind::Ask(vec![draw, Reply::new("", [])])).unwrap();
    let spun = solve(wheel(&[Forward(1), Back(2), Collect(0), Collect(0)])).unwrap();
    assert_close(&asked, &spun, 1e-13);

    let twice = solve(SquareKind::Ask(vec![Reply::new("Hop", [Forward(1), Forward(1)])]));
    let asker = Asker::Square(SquareId(5));
    assert_eq!(twice, Err(OddsError::SeveralMoves { asker, reply: "Hop".into() }));
}

#[test]
fn a_reply_that_leads_round_the_longest_board_ends_at_the_limit_of_effects() {
    let again = Reply::new("Again", [Instruction::BackTo(SquareId(1))]);
    let onward = (1..255).map(|place| (place, SquareKind::Draw(DeckId(0))));
    let mut plan = ring(256, onward.chain([(255, SquareKind::Ask(vec![again]))]));
    plan.decks.push(CardDeck::new("Onward", [Card::obey("", Forward(1))]));
    let odds = LandingOdds::new(&board(plan), 6, JailPolicy::Pay).unwrap();
    assert_close(&[odds.landing(SquareId(255))], &[1.0], 1e-12);
}
