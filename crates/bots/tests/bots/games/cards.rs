use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use game_patterns_bots::chance::{Deck, Generator, between};
use game_patterns_bots::{Contest, Playable, Reveal, Secrets};

const SEATS: usize = 3;

/// Each of three seats in turn scores a card from its hand, the top of the deck or a die.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cards {
    pub(crate) hands: [Vec<i32>; SEATS],
    deck: Deck<i32>,
    dice: Generator,
    points: [i32; SEATS],
    turns: usize,
    plant: Option<Plant>,
}

/// A mistake in the views or the samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Plant {
    ViewShowsDice,
    ViewShowsHands,
    KeepsDice,
    FixedDice,
    FixedDeal,
    KeepsHands,
    KeepsDeck,
    KeepsNeighbour,
    ForgetsPoints,
    ListsByDeck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Take {
    Play(i32),
    Draw,
    Throw,
}

impl Cards {
    pub(crate) fn new(seed: u64, plant: Option<Plant>) -> Self {
        let (mut deck, mut dice) = (Deck::new(1..=20), Generator::new(seed));
        let mut hands = <[Vec<i32>; SEATS]>::default();
        deck.shuffle(&mut dice);
        deck.deal(&mut hands, 2).unwrap();
        Self { hands, deck, dice, points: [0; SEATS], turns: 0, plant }
    }

    fn has(&self, plant: Plant) -> bool {
        self.plant == Some(plant)
    }

    fn redealt(&self, seat: usize, rng: &mut Generator) -> Self {
        let mut game = self.clone();
        match self.plant {
            Some(Plant::FixedDeal) => {
                game.deck.redeal(&mut game.hands, seat, &mut Generator::new(7));
                game.deck.redeal(&mut [], seat, rng);
            }
            Some(Plant::KeepsHands) => game.deck.redeal(&mut [], seat, rng),
            Some(Plant::KeepsDeck) => Deck::default().redeal(&mut game.hands, seat, rng),
            Some(Plant::KeepsNeighbour) => {
                game.hands.rotate_left(seat);
                game.deck.redeal(&mut game.hands[1..], 0, rng);
                game.hands.rotate_right(seat);
            }
            _ => game.deck.redeal(&mut game.hands, seat, rng),
        }
        if !self.has(Plant::KeepsDice) {
            game.dice = if self.has(Plant::FixedDice) { Generator::new(7) } else { rng.fork() };
        }
        game
    }
}

impl Hash for Cards {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.hands, self.points, self.turns).hash(state);
    }
}

impl Playable for Cards {
    type Action = Take;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<Take> {
        let may_draw = !self.has(Plant::ListsByDeck) || self.deck.iter().next() > Some(&10);
        let plays = self.hands[self.turns % SEATS].iter().map(|&card| Take::Play(card));
        let all = plays.chain([Take::Throw]).chain(may_draw.then_some(Take::Draw));
        all.filter(|_| !self.is_over()).collect()
    }

    fn apply(&mut self, take: &Take, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if !self.legal_actions().contains(take) {
            return Err("not now");
        }
        let seat = self.turns % SEATS;
        self.points[seat] += match *take {
            Take::Play(card) => {
                self.hands[seat].retain(|&held| held != card);
                card
            }
            Take::Draw => self.deck.draw().unwrap(),
            Take::Throw => between(1, 6, &mut self.dice),
        };
        self.turns += 1;
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.turns == 2 * SEATS
    }
}

impl Contest for Cards {
    fn seats(&self) -> usize {
        SEATS
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.turns % SEATS]
    }

    fn score(&self, seat: usize) -> f64 {
        self.points[seat].into()
    }
}

impl Secrets for Cards {
    type View = Self;

    fn view(&self, seat: usize) -> Cow<'_, Self> {
        let mut view = self.redealt(seat, &mut Generator::new(u64::MAX));
        match self.plant {
            Some(Plant::ViewShowsDice) => view.dice = self.dice.clone(),
            Some(Plant::ViewShowsHands) => view.hands = self.hands.clone(),
            _ => {}
        }
        Cow::Owned(view)
    }

    fn sample(view: &Self, seat: usize, rng: &mut Generator) -> Self {
        let points = if view.has(Plant::ForgetsPoints) { [0; SEATS] } else { view.points };
        Self { points, ..view.redealt(seat, rng) }
    }
}
