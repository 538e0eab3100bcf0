use std::borrow::Cow;

use game_patterns_bots::chance::{Deck, Generator};
use game_patterns_bots::{Contest, Playable, Reveal, Secrets};

/// Kuhn poker: each antes 1 and holds one of a jack (0), a queen (1) and a king (2).
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Kuhn {
    hands: [Vec<u8>; 2],
    deck: Deck<u8>,
    wagers: Vec<Wager>,
}

/// Facing a bet, to pass is to fold and to bet is to call.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) enum Wager {
    Pass,
    Bet,
}

impl Kuhn {
    pub(crate) fn new([first, second]: [u8; 2], wagers: &[Wager]) -> Self {
        let deck = Deck::new([3 - first - second]);
        Self { hands: [vec![first], vec![second]], deck, wagers: wagers.to_vec() }
    }

    fn has_folded(&self) -> bool {
        self.wagers.ends_with(&[Wager::Bet, Wager::Pass])
    }
}

impl Playable for Kuhn {
    type Action = Wager;
    type Event = ();
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<Wager> {
        if self.is_over() { vec![] } else { vec![Wager::Pass, Wager::Bet] }
    }

    fn apply(&mut self, &wager: &Wager, _: impl FnMut(())) -> Result<Reveal, &'static str> {
        if self.is_over() {
            return Err("the hand is over");
        }
        self.wagers.push(wager);
        Ok(if self.is_over() && !self.has_folded() { Reveal::Secret } else { Reveal::Nothing })
    }

    fn is_over(&self) -> bool {
        self.wagers.len() >= 2 && self.wagers != [Wager::Pass, Wager::Bet]
    }
}

impl Contest for Kuhn {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [self.wagers.len() % 2]
    }

    fn score(&self, seat: usize) -> f64 {
        let stake = if self.wagers.ends_with(&[Wager::Bet; 2]) { 2.0 } else { 1.0 };
        let wins = match self.has_folded() {
            true => seat == self.wagers.len() % 2,
            false => self.hands[seat] > self.hands[1 - seat],
        };
        if wins { stake } else { -stake }
    }
}

/// The view is the game itself, with the unseen cards dealt from a fixed seed.
impl Secrets for Kuhn {
    type View = Self;

    fn view(&self, seat: usize) -> Cow<'_, Self> {
        Cow::Owned(Self::sample(self, seat, &mut Generator::new(0)))
    }

    fn sample(view: &Self, seat: usize, rng: &mut Generator) -> Self {
        let mut game = view.clone();
        game.deck.redeal(&mut game.hands, seat, rng);
        game
    }
}
