//! Take or Pay, a bidding game for three in which nobody wants the card. Pay a coin on to the card
//! to pass it on, or take it with its coins. A card costs its number, but a run of numbers costs
//! only its lowest. A coin is worth one point. Six of the 24 cards are never turned up.

use std::borrow::Cow;

use game_patterns::bots::{Bot, Contest, Playable, Reveal, Secrets, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};

const SEATS: usize = 3;
const COINS: u8 = 8;
const UNUSED_CARDS: u32 = 6;
/// A set of cards has one bit for each number. The numbers are 3 to 26.
const ALL_CARDS: u32 = (1 << 27) - (1 << 3);

#[derive(Clone, Debug, PartialEq)]
pub struct TakeOrPay {
    standing: Standing,
    shuffle: Generator,
}

/// Everything except the order of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct Standing {
    taken: [u32; SEATS],
    coins: [u8; SEATS],
    unseen: u32,
    /// `None` when the game is over.
    card: Option<u32>,
    pot: u8,
    turn: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Take,
    Pay,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not allowed now")]
pub struct Refusal(Action);

fn numbers(cards: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).filter(move |number| cards >> number & 1 == 1)
}

fn cost(cards: u32) -> i32 {
    let lowest_of_each_run = cards & !(cards << 1);
    numbers(lowest_of_each_run).sum::<u32>() as i32
}

impl TakeOrPay {
    pub fn new(seed: u64) -> Self {
        let (taken, coins) = ([0; SEATS], [COINS; SEATS]);
        let standing = Standing { taken, coins, unseen: ALL_CARDS, card: None, pot: 0, turn: 0 };
        let mut game = Self { standing, shuffle: Generator::new(seed) };
        game.turn_up();
        game
    }

    fn turn_up(&mut self) {
        let Standing { unseen, card, .. } = &mut self.standing;
        *card = match unseen.count_ones() {
            UNUSED_CARDS => None,
            left => numbers(*unseen).nth(self.shuffle.up_to(left - 1) as usize),
        };
        *unseen &= !card.map_or(0, |number| 1 << number);
    }

    fn choices(&self) -> &'static [Action] {
        match self.standing.coins[self.standing.turn] {
            _ if self.is_over() => &[],
            0 => &[Action::Take],
            _ => &[Action::Take, Action::Pay],
        }
    }
}

impl Playable for TakeOrPay {
    type Action = Action;
    type Event = ();
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        self.choices().to_vec()
    }

    fn apply(&mut self, action: &Action, _: impl FnMut(())) -> Result<Reveal, Refusal> {
        let number = self.standing.card.filter(|_| self.choices().contains(action));
        let number = number.ok_or(Refusal(*action))?;
        let Standing { taken, coins, pot, turn, .. } = &mut self.standing;
        if *action == Action::Pay {
            coins[*turn] -= 1;
            *pot += 1;
            *turn = (*turn + 1) % SEATS;
            return Ok(Reveal::Nothing);
        }
        taken[*turn] |= 1 << number;
        coins[*turn] += std::mem::take(pot);
        self.turn_up();
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.standing.card.is_none()
    }
}

impl Contest for TakeOrPay {
    fn seats(&self) -> usize {
        SEATS
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.standing.turn]
    }

    fn score(&self, seat: usize) -> f64 {
        (i32::from(self.standing.coins[seat]) - cost(self.standing.taken[seat])).into()
    }

    fn actions(&self, _: usize) -> impl IntoIterator<Item = Action> {
        self.choices().iter().copied()
    }
}

impl Secrets for TakeOrPay {
    type View = Standing;

    fn view(&self, _: usize) -> Cow<'_, Standing> {
        Cow::Borrowed(&self.standing)
    }

    fn sample(view: &Standing, _: usize, rng: &mut Generator) -> Self {
        Self { standing: *view, shuffle: rng.fork() }
    }
}

/// Takes a card when its coins pay for enough of it. It values a coin at two points, and at three
/// when it has few.
#[derive(Clone, Copy, Debug)]
pub struct RuleOfThumb;

impl Bot<TakeOrPay> for RuleOfThumb {
    fn decide(&mut self, viewpoint: &Viewpoint<TakeOrPay>, _: &mut Generator) -> Option<Action> {
        let view = viewpoint.view();
        let (taken, coins) = (view.taken[view.turn], view.coins[view.turn]);
        let added_cost = cost(taken | 1 << view.card?) - cost(taken);
        let coin_value = if coins <= 3 { 3 } else { 2 };
        let should_take = coins == 0 || added_cost <= coin_value * i32::from(view.pot);
        Some(if should_take { Action::Take } else { Action::Pay })
    }
}
