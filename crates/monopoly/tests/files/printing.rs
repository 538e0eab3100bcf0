//! Any board and rules print as a file that loads back equal.

use game_patterns_monopoly::board::{
    BoardPlan, Card, CardDeck, CardKind, DeckId, DeedKind, GroupId, Instruction, Square, SquareKind,
};
use game_patterns_monopoly::board::{Counter, CounterId, Currency, Reply};
use game_patterns_monopoly::file::{Edition, MAX_FILE_BYTES, PrintError};
use game_patterns_monopoly::limits::MAX_AMOUNT;
use game_patterns_monopoly::{Board, CLASSIC_BOARD, Rules, Seat, SquareId};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;

use crate::{load, seeded};

/// Often alike or numeric, and otherwise full of what TOML must escape.
fn name() -> impl Strategy<Value = String> {
    prop_oneof!["[a1]?", "[\"'\\\\\r\n\t\0.#\u{7f}\u{85}\u{feff}\u{202e}]{1,4}", "\\PC{0,6}"]
}

fn square() -> impl Strategy<Value = Square> {
    let sums = prop::array::uniform6(0..=MAX_AMOUNT);
    (name(), 0..8, 0..2u8, sums).prop_map(|(name, kind, id, rents @ [a, b, ..])| match kind {
        0 => {
            Square::for_sale(name, a, DeedKind::Street { group: GroupId(id), house_cost: b, rents })
        }
        1 => Square::for_sale(name, a, DeedKind::Railroad { rents: rents[1..].into() }),
        2 => Square::for_sale(name, a, DeedKind::Utility { multipliers: vec![b] }),
        3 => Square::for_sale(name, a, DeedKind::Flat { rent: b }),
        4 => Square::new(name, SquareKind::Tax(a)),
        5 => Square::new(name, SquareKind::Draw(DeckId(id))),
        6 => Square::new(name, SquareKind::GoToJail),
        _ => Square::new(name, SquareKind::FreeParking),
    })
}

/// One card of every kind. No square draws from these, so their moves cannot be endless.
fn every_card(text: &str, target: SquareId, n: u8, amount: u64) -> Vec<Card> {
    use Instruction::*;
    let counter = CounterId(n % 3);
    #[rustfmt::skip]
    let instructions = [
        AdvanceTo(target), Forward(n.max(1)), Back(n.max(1)), NextRailroad { multiplier: n },
        NextUtility { multiplier: n }, GoToJail, Collect(amount), Pay(amount), PayEachPlayer(amount),
        CollectFromEachPlayer(amount), Repairs { house: amount, hotel: n.into() },
        PayPlayer { seat: Seat(n), amount }, CollectFromPlayer { seat: Seat(n), amount },
        PayIntoPot(amount), CollectPot, BackTo(target), DrawCard(DeckId(1)), PayPercent(n % 101),
        AddToCounter { counter, amount: amount.cast_signed() }, CollectCounter(counter),
        AddToCounter { counter, amount: -i64::from(n) }, SetCounter { counter, value: amount },
    ];
    let replies = [0, 1, 16].map(|count| Reply::new(text, &instructions[..count]));
    let ask = Card::new(text, CardKind::Ask(replies.into()));
    instructions.into_iter().map(|instruction| Card::obey(text, instruction)).chain([ask]).collect()
}

prop_compose! {
    fn plan()(
        title in name(),
        names in btree_set(name(), 3).prop_map(Vec::from_iter).prop_shuffle(),
        squares in vec(square(), 0..20),
        target in any::<prop::sample::Index>(),
        n in any::<u8>(),
        amount in 0..=MAX_AMOUNT,
    ) -> BoardPlan {
        let mut plan = BoardPlan::new(&title);
        plan.squares = [0, 5, 10, 12].map(|id| CLASSIC_BOARD[SquareId(id)].clone()).into();
        plan.squares.extend(squares);
        let target = SquareId(target.index(plan.squares.len()) as u8);
        plan.decks = vec![
            CardDeck::new(&names[0], [Card::new(&title, CardKind::JailFree)]),
            CardDeck::new(&names[1], [Card::obey("", Instruction::Pay(amount))]),
            CardDeck::new(&names[2], every_card(&title, target, n, amount)),
        ];
        plan.currency = Currency::new(&names[0], &names[1]);
        plan.counters = names.iter().map(Counter::per_player).collect();
        plan.counters[1].shared = true;
        plan.groups = names;
        plan
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_board_loads_back_equal(plan in plan(), rounds in prop::option::of(1..=1_000_000u32)) {
        let mut edition = Edition::new(&Board::new(plan).unwrap(), Rules::SIMPLE);
        edition.rules.round_limit = rounds;
        edition.rules.lap_before_buying = rounds.is_some();
        let text = edition.to_toml().unwrap();
        prop_assert!(text.chars().all(|letter| letter == '\n' || !letter.is_control()));
        prop_assert_eq!(load(&text), edition);
    }
}

#[test]
fn the_presets_load_back_equal() {
    for preset in [Edition::simple(), Edition::classic()] {
        assert_eq!(load(&preset.to_toml().unwrap()), preset);
    }
}

#[test]
fn the_largest_board_loads_back_equal() {
    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.squares.resize(256, plan.squares[39].clone());
    plan.groups.extend((8..256).map(|n| n.to_string()));
    let cards = vec![Card::obey("To the far end", Instruction::AdvanceTo(SquareId(255))); 256];
    plan.decks = (0..16).map(|n| CardDeck::new(n.to_string(), cards.clone())).collect();
    let edition = Edition::new(&Board::new(plan).unwrap(), Rules::CLASSIC);
    assert_eq!(load(&edition.to_toml().unwrap()), edition);
}

#[test]
fn what_could_not_load_is_not_printed() {
    let mut edition = Edition::classic();
    edition.rules.dice_sides = 1;
    assert!(matches!(edition.to_toml(), Err(PrintError::Rules(_))));

    let mut plan = CLASSIC_BOARD.plan().clone();
    plan.name = "x".repeat(MAX_FILE_BYTES);
    let edition = Edition::new(&Board::new(plan).unwrap(), Rules::CLASSIC);
    assert_eq!(edition.to_toml(), Err(PrintError::FileTooLarge));
}
