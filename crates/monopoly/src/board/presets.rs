//! The two preset boards. Each is made once and shared by every game: the Singleton pattern.

use std::sync::LazyLock;

use super::Instruction::{
    AdvanceTo, Back, Collect, CollectFromEachPlayer, Forward, GoToJail, NextRailroad, NextUtility,
    Pay, PayEachPlayer, Repairs,
};
use super::{Board, BoardMaker, Card, CardDeck, CardKind, DeedKind, Square, SquareKind};
use crate::{DeckId, GroupId, Money, NoEffect, SquareId};

/// The board of the simple game, made on first use and shared from then on.
#[doc(alias = "Singleton", alias = "BoardGame")]
pub static SIMPLE_BOARD: LazyLock<Board> =
    LazyLock::new(|| SimpleBoardMaker.make_board().expect("the simple board is valid"));

/// The board of the classic game, made on first use and shared from then on.
#[doc(alias = "Singleton", alias = "BoardGame")]
pub static CLASSIC_BOARD: LazyLock<Board> =
    LazyLock::new(|| ClassicBoardMaker.make_board().expect("the classic board is valid"));

const CHANCE: DeckId = DeckId(0);
const COMMUNITY: DeckId = DeckId(1);

/// Makes the board of the simple game, whose deeds charge their price as rent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SimpleBoardMaker;

impl BoardMaker for SimpleBoardMaker {
    type Effect = NoEffect;

    fn name(&self) -> String {
        "Simple".into()
    }

    fn size(&self) -> usize {
        40
    }

    fn make_square(&self, id: SquareId) -> Square {
        const STREETS: [u8; 22] =
            [1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19, 21, 23, 24, 26, 27, 29, 31, 32, 34, 37, 39];
        let lot = |name, price| Square::for_sale(name, price, DeedKind::Flat { rent: price });
        match id.0 {
            0 => Square::new("Go", SquareKind::Go),
            5 | 15 | 25 | 35 => lot(format!("Station {}", id.0 / 10 + 1), 100),
            20 => lot("Parking".into(), 20),
            4 | 12 | 28 | 38 => Square::new("Tax", SquareKind::Tax(40)),
            7 | 22 | 36 => Square::new("Chance", SquareKind::Draw(CHANCE)),
            2 | 17 | 33 => Square::new("Community", SquareKind::Draw(COMMUNITY)),
            10 => Square::new("Jail", SquareKind::Jail),
            30 => Square::new("Go To Jail", SquareKind::GoToJail),
            place => lot(format!("Street {}", STREETS.partition_point(|&at| at <= place)), 150),
        }
    }

    fn make_decks(&self) -> Vec<CardDeck> {
        let chance = [
            Card::obey("A tailwind: go forward 7", Forward(7)),
            Card::obey("A nudge: go forward 1", Forward(1)),
            Card::obey("Coins in an old coat: collect $30", Collect(30)),
            Card::obey("Caught speeding: go to jail", GoToJail),
            Card::obey("A lift home: advance to Go", AdvanceTo(SquareId::GO)),
            Card::obey("Your raffle ticket wins: collect $100", Collect(100)),
        ];
        let community = [
            Card::obey("A short cut: go forward 2", Forward(2)),
            Card::obey("The town awards you a grant: collect $300", Collect(300)),
            Card::obey("The neighbours complain: go to jail", GoToJail),
            Card::obey("Your cake stall sells out: collect $40", Collect(40)),
            Card::obey("The roof leaks: pay $100", Pay(100)),
            Card::obey("A friend repays a loan: collect $100", Collect(100)),
        ];
        vec![CardDeck::new("Chance", chance), CardDeck::new("Community", community)]
    }
}

/// Makes the board of the classic game: the prices, rents and cards of the 2008 US edition, under
/// names and wording of our own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ClassicBoardMaker;

const BROWN: GroupId = GroupId(0);
const LIGHT_BLUE: GroupId = GroupId(1);
const PINK: GroupId = GroupId(2);
const ORANGE: GroupId = GroupId(3);
const RED: GroupId = GroupId(4);
const YELLOW: GroupId = GroupId(5);
const GREEN: GroupId = GroupId(6);
const DARK_BLUE: GroupId = GroupId(7);

impl BoardMaker for ClassicBoardMaker {
    type Effect = NoEffect;

    fn name(&self) -> String {
        "Classic".into()
    }

    fn size(&self) -> usize {
        40
    }

    fn make_square(&self, id: SquareId) -> Square {
        match id.0 {
            0 => Square::new("Go", SquareKind::Go),
            1 => street("Tannery Row", BROWN, 60, 50, [2, 10, 30, 90, 160, 250]),
            3 => street("Kiln Lane", BROWN, 60, 50, [4, 20, 60, 180, 320, 450]),
            5 => railroad("South Station"),
            6 => street("Ferry Road", LIGHT_BLUE, 100, 50, [6, 30, 90, 270, 400, 550]),
            8 => street("Harbour Walk", LIGHT_BLUE, 100, 50, [6, 30, 90, 270, 400, 550]),
            9 => street("Beacon Street", LIGHT_BLUE, 120, 50, [8, 40, 100, 300, 450, 600]),
            11 => street("Rose Court", PINK, 140, 100, [10, 50, 150, 450, 625, 750]),
            12 => utility("Power Plant"),
            13 => street("Orchard Way", PINK, 140, 100, [10, 50, 150, 450, 625, 750]),
            14 => street("Blossom Hill", PINK, 160, 100, [12, 60, 180, 500, 700, 900]),
            15 => railroad("West Station"),
            16 => street("Copper Street", ORANGE, 180, 100, [14, 70, 200, 550, 750, 950]),
            18 => street("Foundry Road", ORANGE, 180, 100, [14, 70, 200, 550, 750, 950]),
            19 => street("Amber Square", ORANGE, 200, 100, [16, 80, 220, 600, 800, 1000]),
            21 => street("Market Street", RED, 220, 150, [18, 90, 250, 700, 875, 1050]),
            23 => street("Theatre Row", RED, 220, 150, [18, 90, 250, 700, 875, 1050]),
            24 => street("Festival Way", RED, 240, 150, [20, 100, 300, 750, 925, 1100]),
            25 => railroad("North Station"),
            26 => street("Barley Road", YELLOW, 260, 150, [22, 110, 330, 800, 975, 1150]),
            27 => street("Meadow Lane", YELLOW, 260, 150, [22, 110, 330, 800, 975, 1150]),
            28 => utility("Reservoir"),
            29 => street("Sunrise Drive", YELLOW, 280, 150, [24, 120, 360, 850, 1025, 1200]),
            31 => street("Cedar Avenue", GREEN, 300, 200, [26, 130, 390, 900, 1100, 1275]),
            32 => street("Laurel Grove", GREEN, 300, 200, [26, 130, 390, 900, 1100, 1275]),
            34 => street("Linden Park", GREEN, 320, 200, [28, 150, 450, 1000, 1200, 1400]),
            35 => railroad("East Station"),
            37 => street("Regatta Quay", DARK_BLUE, 350, 200, [35, 175, 500, 1100, 1300, 1500]),
            39 => street("Crown Terrace", DARK_BLUE, 400, 200, [50, 200, 600, 1400, 1700, 2000]),
            4 => Square::new("Income Tax", SquareKind::Tax(200)),
            38 => Square::new("Luxury Tax", SquareKind::Tax(100)),
            7 | 22 | 36 => Square::new("Chance", SquareKind::Draw(CHANCE)),
            2 | 17 | 33 => Square::new("Community Chest", SquareKind::Draw(COMMUNITY)),
            10 => Square::new("Jail", SquareKind::Jail),
            30 => Square::new("Go To Jail", SquareKind::GoToJail),
            _ => Square::new("Free Parking", SquareKind::FreeParking),
        }
    }

    fn make_groups(&self) -> Vec<String> {
        ["brown", "light_blue", "pink", "orange", "red", "yellow", "green", "dark_blue"]
            .map(String::from)
            .into()
    }

    fn make_decks(&self) -> Vec<CardDeck> {
        vec![classic_chance(), classic_community_chest()]
    }
}

fn street(
    name: &str,
    group: GroupId,
    price: Money,
    house_cost: Money,
    rents: [Money; 6],
) -> Square {
    Square::for_sale(name, price, DeedKind::Street { group, house_cost, rents })
}

fn railroad(name: &str) -> Square {
    Square::for_sale(name, 200, DeedKind::Railroad { rents: vec![25, 50, 100, 200] })
}

fn utility(name: &str) -> Square {
    Square::for_sale(name, 150, DeedKind::Utility { multipliers: vec![4, 10] })
}

fn classic_chance() -> CardDeck {
    let express = Card::obey(
        "Catch the express: on to the next railroad, at twice the rent",
        NextRailroad { multiplier: 2 },
    );
    let cards = [
        Card::obey("A lift home: advance to Go", AdvanceTo(SquareId::GO)),
        Card::obey("Meet a friend off the train at South Station", AdvanceTo(SquareId(5))),
        Card::obey("You are asked to tea in Rose Court", AdvanceTo(SquareId(11))),
        Card::obey("Follow the parade to Festival Way", AdvanceTo(SquareId(24))),
        Card::obey("See the view from Crown Terrace", AdvanceTo(SquareId(39))),
        express.clone(),
        express,
        Card::obey(
            "Read the meter: on to the next utility, at ten times a fresh throw",
            NextUtility { multiplier: 10 },
        ),
        Card::obey("You dropped your keys: go back 3", Back(3)),
        Card::obey("Caught speeding: go to jail", GoToJail),
        Card::new("A good lawyer: keep this card to leave jail", CardKind::JailFree),
        Card::obey("Your raffle ticket wins: collect $50", Collect(50)),
        Card::obey("An old painting sells well: collect $150", Collect(150)),
        Card::obey("A parking ticket: pay $15", Pay(15)),
        Card::obey("Dinner is on you: pay each player $50", PayEachPlayer(50)),
        Card::obey(
            "Storm damage: pay $25 a house and $100 a hotel",
            Repairs { house: 25, hotel: 100 },
        ),
    ];
    CardDeck::new("Chance", cards)
}

fn classic_community_chest() -> CardDeck {
    let cards = [
        Card::obey("The night bus takes you home: advance to Go", AdvanceTo(SquareId::GO)),
        Card::obey("The neighbours complain: go to jail", GoToJail),
        Card::new("A friend at court: keep this card to leave jail", CardKind::JailFree),
        Card::obey("The town awards you a grant: collect $200", Collect(200)),
        Card::obey("A friend repays a loan: collect $100", Collect(100)),
        Card::obey("You let a room for the summer: collect $100", Collect(100)),
        Card::obey("A film is shot in your garden: collect $100", Collect(100)),
        Card::obey("Your cake stall sells out: collect $50", Collect(50)),
        Card::obey("You find a lost dog: collect $25", Collect(25)),
        Card::obey("Coins in an old coat: collect $20", Collect(20)),
        Card::obey("Your marrow wins a rosette: collect $10", Collect(10)),
        Card::obey("You run a marathon: each player gives you $10", CollectFromEachPlayer(10)),
        Card::obey("A trip to the vet: pay $50", Pay(50)),
        Card::obey("You break a window: pay $50", Pay(50)),
        Card::obey("The roof leaks: pay $100", Pay(100)),
        Card::obey(
            "New drains: pay $40 a house and $115 a hotel",
            Repairs { house: 40, hotel: 115 },
        ),
    ];
    CardDeck::new("Community Chest", cards)
}
