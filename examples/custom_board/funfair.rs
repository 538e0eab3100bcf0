//! A board that the library knows nothing about: two new effects, and a maker that places them.

use std::sync::LazyLock;

use game_patterns::chance::{RandomSource, pick};
use game_patterns::monopoly::board::{
    BoardMaker, Card, CardDeck, CardKind, DeckId, DeedKind, GroupId, Instruction, Square,
    SquareKind,
};
use game_patterns::monopoly::effect::{Effect, Movement};
use game_patterns::monopoly::{Board, Money, Seat, SquareId, View};
use serde::{Deserialize, Serialize};

/// Singleton: made on first use, never changed, and shared by every game.
pub static FUNFAIR: LazyLock<Board<Attraction>> =
    LazyLock::new(|| FunfairMaker.make_board().expect("the funfair is a valid board"));

/// Our own kinds of box and card. Deriving serde's traits is all it takes for a game to save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Attraction {
    /// A box that spins the token forward by one of these distances.
    BigWheel { steps: Vec<u8> },
    /// A card that takes a share of the cash of the richest other player.
    Pickpocket { percent: u8 },
}

impl Effect for Attraction {
    /// An effect only reads the game and gives instructions, so it cannot break a rule.
    fn resolve(
        &self,
        seat: Seat,
        view: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        let instruction = match self {
            Self::BigWheel { steps } => pick(steps, rng).copied().map(Instruction::Forward),
            Self::Pickpocket { percent } => {
                let others = view.living().iter().filter(|&other| other != seat);
                others.max_by_key(|&other| view.cash(other)).map(|victim| {
                    let amount = view.cash(victim) * Money::from(*percent) / 100;
                    Instruction::CollectFromPlayer { seat: victim, amount }
                })
            }
        };
        instruction.into_iter().collect()
    }

    /// Optional. It lets the board be checked for endless moves, and its odds be worked out.
    fn movement(&self) -> Movement {
        match self {
            Self::BigWheel { steps } => {
                Movement::OneOf(steps.iter().copied().map(Instruction::Forward).collect())
            }
            Self::Pickpocket { .. } => Movement::Stays,
        }
    }
}

/// Factory Method: the trait's `make_board` assembles and checks whatever `make_square` decides on.
struct FunfairMaker;

const STALLS: GroupId = GroupId(0);
const RIDES: GroupId = GroupId(1);
const FORTUNES: DeckId = DeckId(0);

impl BoardMaker for FunfairMaker {
    type Effect = Attraction;

    fn name(&self) -> String {
        "Funfair".into()
    }

    fn size(&self) -> usize {
        10
    }

    fn make_square(&self, id: SquareId) -> Square<Attraction> {
        match id.0 {
            0 => Square::new("Turnstile", SquareKind::Go),
            1 => street("Coconut Shy", STALLS, 80),
            2 => street("Hoopla", STALLS, 100),
            4 | 7 => {
                let wheel = Attraction::BigWheel { steps: vec![1, 2, 4] };
                Square::new("Big Wheel", SquareKind::Custom(wheel))
            }
            6 => street("Dodgems", RIDES, 200),
            8 => street("Ghost Train", RIDES, 240),
            _ => Square::new("Fortune Teller", SquareKind::Draw(FORTUNES)),
        }
    }

    fn make_groups(&self) -> Vec<String> {
        vec!["stalls".into(), "rides".into()]
    }

    fn make_decks(&self) -> Vec<CardDeck<Attraction>> {
        let pickpocket = CardKind::Custom(Attraction::Pickpocket { percent: 10 });
        let cards = [
            Card::new("Light fingers: take a tenth of the fullest purse", pickpocket),
            Card::obey("Candyfloss all round: pay $30", Instruction::Pay(30)),
        ];
        vec![CardDeck::new("Fortunes", cards)]
    }
}

fn street(name: &str, group: GroupId, price: Money) -> Square<Attraction> {
    let rents = [1, 4, 10, 20, 28, 35].map(|tenths| price * tenths / 10);
    Square::for_sale(name, price, DeedKind::Street { group, house_cost: price / 2, rents })
}
