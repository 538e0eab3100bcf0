//! The solved odds against the engine's own throws, on boards unlike the classic one.

use game_patterns_monopoly_lab::chance::{Generator, RandomSource, pick};
use game_patterns_monopoly_lab::monopoly::board::Instruction::{self, *};
use game_patterns_monopoly_lab::monopoly::board::{
    Card, CardDeck, CardKind, DeckId, DeedKind, GroupId, Reply, Square, SquareKind,
};
use game_patterns_monopoly_lab::monopoly::limits::MAX_AMOUNT;
use game_patterns_monopoly_lab::monopoly::position::{Holding, Position};
use game_patterns_monopoly_lab::monopoly::{
    Action, Board, Event, Game, Reason, Rules, Seat, SquareId,
};
use game_patterns_monopoly_lab::{JailPolicy, LandingOdds};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::boards::{Wheel, assert_close, board, ring, shares, wheel};

const LANDLORD: Seat = Seat(0);

struct Walk {
    /// By square, and then in jail.
    shares: Vec<f64>,
    throws_per_turn: f64,
    /// By square.
    rent_per_turn: Vec<f64>,
}

/// Two rich players go round, and one owns every deed.
fn walk(board: &Board<Wheel>, sides: u8, policy: JailPolicy, throws: u32) -> Walk {
    let mut rules = Rules::SIMPLE;
    (rules.dice_sides, rules.starting_cash) = (sides, MAX_AMOUNT);
    (rules.bail, rules.round_limit) = (true, None);
    let mut position = Position::new(&rules, 2);
    position.holdings = board.deeds().iter().map(|deed| Holding::new(deed, LANDLORD)).collect();
    let mut rng = Generator::new(1);
    let mut game = Game::from_position(board, rules, &position, rng.fork()).unwrap();

    let squares = board.squares().len();
    let (mut rests, mut rents) = (vec![0.0; squares + 1], vec![0.0; squares]);
    for _ in 0..throws {
        // Freshly shuffled decks stand for drawing with replacement.
        game = game.view().sample(&mut rng);
        let seat = game.decider().unwrap();
        if policy == JailPolicy::Pay && game.view().players()[seat.index()].is_prisoner() {
            game.apply(&Action::PayFine, |_| {}).unwrap();
        }
        let mut on_event = |event| {
            if let Event::Paid { amount, reason: Reason::Rent(square), .. } = event {
                rents[square.index()] += amount as f64;
            }
        };
        game.apply(&Action::Throw, &mut on_event).unwrap();
        while game.view().replies().next().is_some() {
            let choices = game.view().legal_actions();
            game.apply(pick(&choices, &mut rng).unwrap(), &mut on_event).unwrap();
        }
        let player = game.view().players()[seat.index()];
        rests[if player.is_prisoner() { squares } else { player.square().index() }] += 1.0;
    }
    let (throws, turns) = (f64::from(throws), f64::from(game.view().turns()));
    Walk {
        shares: rests.iter().map(|rests| rests / throws).collect(),
        throws_per_turn: throws / turns,
        rent_per_turn: rents.iter().map(|rent| rent / (turns / 2.0)).collect(),
    }
}

fn deed(kind: DeedKind) -> SquareKind<Wheel> {
    Square::for_sale("Lot", 100, kind).kind
}

/// Cards lead to another deck, to a custom square and to Go To Jail, and multiply rents.
fn funfair() -> Board<Wheel> {
    let street = |rent| DeedKind::Street { group: GroupId(0), house_cost: 50, rents: [rent; 6] };
    let railroad = || deed(DeedKind::Railroad { rents: vec![10, 30] });
    let mut plan = ring(
        17,
        [
            (1, deed(street(7))),
            (2, SquareKind::Draw(DeckId(1))),
            (3, railroad()),
            (4, SquareKind::Jail),
            (6, SquareKind::Draw(DeckId(0))),
            (7, deed(DeedKind::Utility { multipliers: vec![3] })),
            (9, wheel(&[Forward(2), Forward(2), Collect(0), Back(7), GoToJail])),
            (10, deed(street(11))),
            (12, railroad()),
            (13, SquareKind::GoToJail),
            (15, deed(DeedKind::Flat { rent: 40 })),
        ],
    );
    plan.groups.push("green".into());
    let deck = |name, moves: &[Instruction]| {
        CardDeck::new(name, moves.iter().map(|&step| Card::obey("Move", step)))
    };
    let by_card = [NextRailroad { multiplier: 3 }, NextUtility { multiplier: 9 }];
    plan.decks.push(deck("First", &[Back(4), Forward(3), Forward(7), Pay(1), by_card[0]]));
    plan.decks.push(deck("Second", &[AdvanceTo(SquareId(15)), Forward(39), Pay(1), by_card[1]]));
    plan.decks[1].cards.push(Card::new("Spin", CardKind::Custom(Wheel(vec![Back(1), by_card[0]]))));
    board(plan)
}

#[test]
fn a_custom_board_agrees_with_the_engine() {
    let board = funfair();
    for (sides, policy) in [(4, JailPolicy::Pay), (3, JailPolicy::Stay)] {
        let odds = LandingOdds::new(&board, sides, policy).unwrap();
        let walk = walk(&board, sides, policy, 500_000);
        assert_close(&walk.shares, &shares(&odds), 0.002);
        assert_close(&[walk.throws_per_turn], &[odds.throws_per_turn()], 0.004);

        let unbuilt = odds.investments().into_iter().filter(|investment| investment.level == 0);
        let expected: Vec<_> = unbuilt.map(|investment| investment.rent_per_turn).collect();
        let paid =
            |deeds: &[usize]| deeds.iter().map(|&deed| walk.rent_per_turn[deed]).sum::<f64>();
        let paid = [paid(&[1, 10]), paid(&[3, 12]), paid(&[7]), paid(&[15])];
        let ratios: Vec<_> = paid.iter().zip(expected).map(|(paid, due)| paid / due).collect();
        assert_close(&ratios, &[1.0; 4], 0.03);
    }
}

#[test]
fn questions_and_the_moves_that_they_give_agree_with_the_engine() {
    let back = Reply::new("Back", [Pay(1), BackTo(SquareId(2))]);
    let (draw, stay) = (Reply::new("Draw", [DrawCard(DeckId(0))]), Reply::new("Stay", []));
    let mut plan = ring(
        11,
        [
            (2, SquareKind::Ask(vec![Reply::new("On", [Forward(5)]), stay.clone()])),
            (4, SquareKind::Jail),
            (7, SquareKind::Ask(vec![back, draw, stay.clone()])),
        ],
    );
    let gamble = Card::new("Gamble", CardKind::Ask(vec![Reply::new("Lose", [GoToJail]), stay]));
    plan.decks.push(CardDeck::new("First", [gamble, Card::obey("More", DrawCard(DeckId(1)))]));
    let moves = [BackTo(SquareId(9)), Forward(1), PayPercent(0)];
    plan.decks.push(CardDeck::new("Second", moves.map(|step| Card::obey("Move", step))));

    let board = board(plan);
    let solved = shares(&LandingOdds::new(&board, 4, JailPolicy::Stay).unwrap());
    assert_close(&walk(&board, 4, JailPolicy::Stay, 100_000).shares, &solved, 0.004);
}

/// A small board with wheels anywhere, and perhaps a jail. Plans whose moves circle are redrawn.
fn random_board(rng: &mut Generator) -> Board<Wheel> {
    loop {
        let (size, has_jail) = (4 + rng.up_to(12), rng.up_to(2) > 0);
        let mut plan = ring(size as usize, []);
        for _ in 0..rng.up_to(5) {
            // A wheel can always leave the token be, so no board has two traps to choose between.
            let mut moves = vec![Collect(0)];
            moves.extend((0..=rng.up_to(2)).map(|_| match rng.up_to(3) {
                0 => Back(1 + rng.up_to(30) as u8),
                1 => Forward(1 + rng.up_to(30) as u8),
                2 if has_jail => GoToJail,
                _ => AdvanceTo(SquareId(rng.up_to(size - 1) as u8)),
            }));
            plan.squares[1 + rng.up_to(size - 2) as usize].kind = wheel(&moves);
        }
        if has_jail {
            plan.squares[1 + rng.up_to(size - 2) as usize].kind = SquareKind::Jail;
        }
        if let Ok(board) = Board::new(plan) {
            return board;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_boards_agree_with_the_engine(seed: u64, sides in 2..=20_u8, pays: bool) {
        let board = random_board(&mut Generator::new(seed));
        let policy = if pays { JailPolicy::Pay } else { JailPolicy::Stay };
        let solved = shares(&LandingOdds::new(&board, sides, policy).unwrap());
        assert_close(&[solved.iter().sum()], &[1.0], 1e-12);
        assert_close(&walk(&board, sides, policy, 30_000).shares, &solved, 0.015);
    }
}
