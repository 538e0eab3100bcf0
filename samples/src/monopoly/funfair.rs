//! A board that the library knows nothing about: three new effects, and a maker that places them.

use std::sync::LazyLock;

use game_patterns::chance::{RandomSource, pick};
use game_patterns::monopoly::board::{
    BoardMaker, Card, CardDeck, CardKind, Counter, CounterId, Currency, DeckId, DeedKind, GroupId,
    Instruction, Reply, ReplyId, Square, SquareKind,
};
use game_patterns::monopoly::effect::{Effect, Movement};
use game_patterns::monopoly::{Board, Money, Seat, SquareId, View};
use serde::{Deserialize, Serialize};

/// Singleton: made on first use, never changed, and shared by every game.
pub static FUNFAIR: LazyLock<Board<Attraction>> =
    LazyLock::new(|| FunfairMaker.make_board().expect("the funfair is a valid board"));

/// Our own kinds of square and card. Deriving serde's traits is all it takes for a game to save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Attraction {
    /// A square that spins the token forward by one of these distances.
    BigWheel { steps: Vec<u8> },
    /// A card that takes a share of the cash of the richest other player.
    Pickpocket { percent: u8 },
    /// A square that asks what the player wants to do, and remembers the ribbons that they have
    /// won.
    HookADuck,
}

/// The board's one counter. Its values belong to each game, and save with it.
const RIBBONS: CounterId = CounterId(0);

// Places in the list of replies.
const HOOK: ReplyId = ReplyId(0);
const SWAP: ReplyId = ReplyId(1);

fn ribbons(amount: i64) -> Instruction {
    Instruction::AddToCounter { counter: RIBBONS, amount }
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
            // It always has a reply to offer, so it never comes here.
            Self::HookADuck => None,
        };
        instruction.into_iter().collect()
    }

    /// Optional. It lets the board be checked for endless moves, and its odds be calculated.
    fn movement(&self) -> Movement {
        match self {
            Self::BigWheel { steps } => {
                Movement::OneOf(steps.iter().copied().map(Instruction::Forward).collect())
            }
            Self::Pickpocket { .. } | Self::HookADuck => Movement::Stays,
        }
    }

    /// An effect that has replies asks. Bots and people see each one's text and instructions.
    fn replies(&self) -> Vec<Reply> {
        match self {
            Self::HookADuck => vec![
                Reply::new("Hook a duck, for a ribbon or two", [ribbons(1)]),
                Reply::new(
                    "Swap two ribbons for 90 tokens",
                    [ribbons(-2), Instruction::Collect(90)],
                ),
                Reply::new("Walk on", []),
            ],
            _ => Vec::new(),
        }
    }

    fn offers(&self, reply: ReplyId, seat: Seat, view: &View<impl Effect>) -> bool {
        reply != SWAP || view.counter(RIBBONS, seat) >= 2
    }

    /// Luck is drawn only after the player has chosen, so nobody can know the result before
    /// choosing.
    fn resolve_reply(
        &self,
        reply: ReplyId,
        _: Seat,
        _: &View<impl Effect>,
        rng: &mut dyn RandomSource,
    ) -> Vec<Instruction> {
        let is_lucky = reply == HOOK && rng.up_to(1) == 1;
        if is_lucky { vec![ribbons(1)] } else { Vec::new() }
    }
}

/// Factory Method: the trait's `make_board` assembles and checks whatever `make_square` decides on.
#[derive(Clone, Copy, Debug)]
pub struct FunfairMaker;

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
            5 => Square::new("Hook a Duck", SquareKind::Custom(Attraction::HookADuck)),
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
            Card::obey("Candyfloss all round: pay 30 tokens", Instruction::Pay(30)),
        ];
        vec![CardDeck::new("Fortunes", cards)]
    }

    fn make_counters(&self) -> Vec<Counter> {
        vec![Counter::per_player("Ribbons")]
    }

    fn make_currency(&self) -> Currency {
        Currency::new("", " tokens")
    }
}

fn street(name: &str, group: GroupId, price: Money) -> Square<Attraction> {
    let rents = [1, 4, 10, 20, 28, 35].map(|tenths| price * tenths / 10);
    Square::for_sale(name, price, DeedKind::Street { group, house_cost: price / 2, rents })
}
