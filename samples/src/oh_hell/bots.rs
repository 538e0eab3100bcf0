//! A player with rules of thumb, and a search that improves on it.

use game_patterns::bots::{Bot, ByScore, Search, Viewpoint};
use game_patterns::chance::Generator;

use super::cards::ACE;
use super::{Action, Card, OhHell, View};

/// Bids what its cards are likely to take. It tries to win tricks until it has its bid, and then to
/// lose them while getting rid of its most dangerous cards.
#[derive(Clone, Copy, Debug)]
pub struct RuleOfThumb;

impl Bot<OhHell> for RuleOfThumb {
    fn decide(&mut self, viewpoint: &Viewpoint<OhHell>, _: &mut Generator) -> Option<Action> {
        let view = viewpoint.view();
        if view.public.is_bidding() { bid(&view) } else { play(&view, viewpoint.seat()) }
    }
}

fn bid(view: &View) -> Option<Action> {
    let expected: u32 = view.hand.iter().map(|&card| percent_to_win(card, view)).sum();
    let bids = (0..=view.public.cards).filter(|&bid| Some(bid) != view.public.forbidden_bid());
    bids.min_by_key(|&bid| expected.abs_diff(100 * u32::from(bid))).map(Action::Bid)
}

/// A rough chance that `card` takes a trick. It falls with each higher card that may be out.
fn percent_to_win(card: Card, view: &View) -> u32 {
    let rivals = view.public.seats() as u32 - 1;
    let higher = u32::from(ACE - card.rank);
    if card.suit == view.public.trumps() {
        100_u32.saturating_sub(higher * (2 + rivals))
    } else {
        (80 - 10 * rivals).saturating_sub(higher * 11)
    }
}

fn play(view: &View, seat: usize) -> Option<Action> {
    let View { public, hand } = view;
    let (me, trumps) = (public.players[seat], public.trumps());
    // When it has taken more tricks than it bid, every further trick is a point.
    let wants_trick = me.bid != Some(me.tricks);
    let strength = |card: &Card| (card.suit == trumps, card.rank);
    let playable = super::playable(hand, public.trick);
    let (weakest, strongest) =
        (playable.clone().min_by_key(strength), playable.clone().max_by_key(strength));

    let Some(trick) = public.trick else {
        return if wants_trick { strongest } else { weakest }.map(Action::Play);
    };
    let is_last = trick.cards + 1 == public.seats();
    let winners = playable.clone().filter(|card| card.beats(trick.best, trumps));
    let losers = playable.filter(|card| !card.beats(trick.best, trumps));
    let card = match (wants_trick, is_last) {
        (true, true) => winners.min_by_key(strength).or(weakest),
        (true, false) => winners.max_by_key(strength).or(weakest),
        (false, true) => losers.max_by_key(strength).or(strongest),
        (false, false) => losers.max_by_key(strength).or(weakest),
    };
    card.map(Action::Play)
}

/// Searches with this many simulations, and with [`RuleOfThumb`] for rollouts.
#[derive(Clone, Copy, Debug)]
pub struct Searcher(pub u32);

impl Searcher {
    /// It looks only to the end of this deal, since later ones would add nothing but noise.
    pub fn search(self, view: &View) -> Search<RuleOfThumb> {
        Search::new(self.0)
            .with_rollouts(RuleOfThumb)
            .with_max_depth(view.public.actions_left(), ByScore)
    }
}

impl Bot<OhHell> for Searcher {
    fn decide(&mut self, viewpoint: &Viewpoint<OhHell>, rng: &mut Generator) -> Option<Action> {
        self.search(&viewpoint.view()).decide(viewpoint, rng)
    }
}
