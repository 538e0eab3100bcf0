//! The engine's own throws against the exact landing odds.

use crate::table::*;

/// At this many, 0.02 points is over three standard errors even for the jail.
const THROWS: u64 = 40_000_000;
/// Each stretch is played with freshly shuffled decks.
const ACTIONS_PER_STRETCH: u32 = 400;

/// The classic moves with nothing to buy, and a blank in place of each jail-free card, so that every
/// card returns to its deck. The railroads and utilities are owned, and charge nothing.
fn bare_scene() -> Scene {
    let mut plan = CLASSIC_BOARD.plan().clone();
    for street in CLASSIC_BOARD.streets() {
        plan.squares[street.index()].kind = SquareKind::Tax(0);
    }
    for card in plan.decks.iter_mut().flat_map(|deck| &mut deck.cards) {
        if card.kind == CardKind::JailFree {
            card.kind = CardKind::Obey(Instruction::Collect(0));
        }
    }
    let scene =
        Scene::new(&Board::new(plan).unwrap(), Rules::CLASSIC, 8).owns(0, &[5, 12, 15, 25, 28, 35]);
    let scene = (0..8).fold(scene, |scene, seat| scene.cash(seat, MAX_MONEY / 16));
    scene.rule(|rules| (rules.building, rules.mortgages, rules.trades) = (false, false, false))
}

fn walk(pays_at_once: bool) -> [u64; 41] {
    let (mut rests, mut rng, mut throws) = ([0; 41], Generator::new(1), 0);
    let fresh = bare_scene().game().unwrap();
    let mut game = fresh.clone();
    while throws < THROWS {
        game = if game.is_over() { &fresh } else { &game }.view().sample(&mut rng);
        for _ in 0..ACTIONS_PER_STRETCH {
            let Some(seat) = game.decider() else { break };
            let pays = pays_at_once && game.view().players()[seat.index()].is_prisoner();
            game.apply(if pays { &PayFine } else { &Action::Throw }, |_| {}).unwrap();
            if !pays {
                let player = &game.view().players()[seat.index()];
                rests[if player.is_prisoner() { 40 } else { player.square().index() }] += 1;
                throws += 1;
            }
        }
    }
    rests
}

fn assert_matches_column(rests: [u64; 41], column: usize) {
    let total: u64 = rests.iter().sum();
    let rows: Vec<_> = include_str!("data/landing.csv").lines().skip(1).collect();
    for (square, count) in rests.into_iter().enumerate() {
        let exact: f64 = rows[square].split(',').nth(column).unwrap().parse().unwrap();
        let seen = 100.0 * count as f64 / total as f64;
        assert!((seen - exact).abs() < 0.02, "square {square}: {seen:.4}% against {exact}%");
    }
}

#[test]
fn a_long_walk_matches_the_odds_when_prisoners_pay_at_once() {
    assert_matches_column(walk(true), 1);
}

#[test]
fn a_long_walk_matches_the_odds_when_prisoners_stay() {
    assert_matches_column(walk(false), 2);
}
