//! The classic board against the published tables.

use crate::table::*;

fn rows(csv: &str) -> impl Iterator<Item = Vec<&str>> {
    csv.lines().skip(1).map(|line| line.split(',').collect())
}

#[test]
fn the_classic_squares_match_the_table() {
    let board = &*CLASSIC_BOARD;
    assert_eq!(board.squares().len(), 40);
    for (row, square) in rows(include_str!("data/classic_board.csv")).zip(board.squares()) {
        let number = |column: usize| row[column].parse::<Money>().unwrap();
        let deed = |kind| Square::<NoEffect>::for_sale("", number(3), kind).kind;
        let expected = match row[1] {
            "go" => SquareKind::Go,
            "street" => deed(DeedKind::Street {
                group: GroupId(board.groups().iter().position(|name| name == row[2]).unwrap() as u8),
                house_cost: number(4),
                rents: std::array::from_fn(|level| number(5 + level)),
            }),
            "railroad" => deed(DeedKind::Railroad { rents: vec![25, 50, 100, 200] }),
            "utility" => deed(DeedKind::Utility { multipliers: vec![4, 10] }),
            "tax" => SquareKind::Tax(number(12)),
            "chance" => SquareKind::Draw(CHANCE),
            "community_chest" => SquareKind::Draw(CHEST),
            "jail" => SquareKind::Jail,
            "go_to_jail" => SquareKind::GoToJail,
            "free_parking" => SquareKind::FreeParking,
            other => panic!("{other}"),
        };
        assert_eq!(square.kind, expected, "square {}", row[0]);
        assert_eq!(square.deed().map(Deed::mortgage), row[11].parse().ok());
    }
    let prices = board.squares().iter().filter_map(Square::deed).map(|deed| deed.price);
    assert_eq!(prices.sum::<Money>(), 5690);
}

#[test]
fn the_classic_cards_match_the_table() {
    let mut expected = [Vec::new(), Vec::new()];
    for row in rows(include_str!("data/classic_cards.csv")) {
        let (a, b) = (row[3].parse().unwrap_or(0), row[4].parse().unwrap_or(0));
        let instruction = match row[2] {
            "advance_to" => Some(Instruction::AdvanceTo(sq(a as u8))),
            "next_railroad" => Some(Instruction::NextRailroad { multiplier: a as u8 }),
            "next_utility" => Some(Instruction::NextUtility { multiplier: a as u8 }),
            "move_back" => Some(Instruction::Back(a as u8)),
            "go_to_jail" => Some(Instruction::GoToJail),
            "collect" => Some(Instruction::Collect(a)),
            "pay" => Some(Instruction::Pay(a)),
            "pay_each_player" => Some(Instruction::PayEachPlayer(a)),
            "collect_from_each_player" => Some(Instruction::CollectFromEachPlayer(a)),
            "repairs" => Some(Instruction::Repairs { house: a, hotel: b }),
            "jail_free" => None,
            other => panic!("{other}"),
        };
        let kind = instruction.map_or(CardKind::JailFree, CardKind::Obey);
        expected[usize::from(row[0] == "chest")].extend(vec![kind; row[1].parse().unwrap()]);
    }
    let kinds = |deck: &CardDeck| deck.cards.iter().map(|card| card.kind.clone()).collect();
    assert_eq!(CLASSIC_BOARD.decks().iter().map(kinds).collect::<Vec<Vec<_>>>(), expected);
}

#[test]
fn games_share_a_preset_board_but_not_its_owners() {
    let (mut first, second) = (classic(2).throw(1, 2), classic(2).start());
    first.act(&[Buy]);
    assert_eq!((first.owner(3), second.owner(3)), (Some(0), None));
    assert!(std::ptr::eq(first.view().board().plan(), second.view().board().plan()));
}
