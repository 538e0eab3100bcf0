//! The search bot. It plays as the default bot does, but searches the choices that decide a game.

use game_patterns_bots::{ByScore, Search, Viewpoint};

use super::default::{self, building, survey};
use crate::chance::{Generator, RandomSource};
use crate::{Action, Bot, BuiltinBot, Bundle, Decision, Effect, Seat, SquareSet, Trade, View};

/// The actions in a rollout: about 35 rounds for four. By then the shares of worth predict the
/// winner, with less noise than playing to the end.
const DEPTH: u32 = 400;

/// A bot that looks ahead, by the `bots` crate's search with the default bot for rollouts.
///
/// It searches where one choice can decide a game: which trade to propose, whether to accept one,
/// and what to reply to a square or a card. It plays everything else as [`BuiltinBot::Default`]
/// does, since a bid or a house moves the odds by less than a search can measure. Ask it for a
/// person's seat, and you have a hint.
///
/// ```
/// use game_patterns_monopoly::bots::SearchBot;
/// use game_patterns_monopoly::chance::Generator;
/// use game_patterns_monopoly::{Action, CLASSIC_BOARD, Game, Rules};
///
/// let game = Game::new(&CLASSIC_BOARD, Rules::CLASSIC, 4, Generator::new(7))?;
/// let hint = game.ask(&mut SearchBot::default(), &mut Generator::new(0)).unwrap();
/// assert_eq!(hint.action, Action::Throw);
/// # Ok::<(), game_patterns_monopoly::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SearchBot {
    simulations: u32,
}

impl SearchBot {
    /// A bot that plays out this many games for each choice that it searches. The default is 1,000.
    pub const fn new(simulations: u32) -> Self {
        Self { simulations }
    }
}

impl Default for SearchBot {
    fn default() -> Self {
        Self::new(1_000)
    }
}

impl<E: Effect> Bot<E> for SearchBot {
    fn decide(&mut self, seat: Seat, view: &View<E>, rng: &mut dyn RandomSource) -> Action {
        let choices = match view.decision() {
            Decision::Offer(_) | Decision::Question(_) => view.legal_actions(),
            Decision::EndTurn => match building::invest(seat, view) {
                Some(investment) => return investment,
                None => proposals(seat, view).into_iter().chain([Action::EndTurn]).collect(),
            },
            _ => return default::decide(seat, view, rng),
        };
        if let [only] = choices[..] {
            return only;
        }
        // With dice, later positions almost never repeat, so the tree stops at the first choice.
        let search = Search::new(self.simulations).with_max_nodes(0);
        let search = search.with_rollouts(BuiltinBot::Default).with_max_depth(DEPTH, ByScore);
        let game = view.sample(rng);
        let mut generator = Generator::new(rng.up_to(u32::MAX).into());
        let started =
            search.start_among(&Viewpoint::new(&game, seat.index()), choices, &mut generator);
        let best =
            started.and_then(|mut thinking| thinking.think(u32::MAX).map(|()| thinking.best()));
        best.unwrap_or_else(|_| default::decide(seat, view, rng))
    }
}

/// Each way to buy a rival's share of a split group, for cash or for a share of another, at the
/// least price that the default bot would take. It proposes once in a turn.
fn proposals<E>(seat: Seat, view: &View<E>) -> Vec<Action> {
    let mut proposals = Vec::new();
    if view.proposals(seat) > 0 {
        return proposals;
    }
    let mine = view.deeds(seat);
    for partner in view.living().iter().filter(|&partner| partner != seat) {
        let theirs = view.deeds(partner);
        let shared: Vec<_> = survey::groups(view, view.split_groups() & mine)
            .filter(|group| !group.is_disjoint(theirs))
            .collect();
        for &wanted in &shared {
            for &offered in shared.iter().filter(|&&it| it != wanted).chain([&SquareSet::EMPTY]) {
                let give = Bundle::EMPTY.with_deeds(offered & mine);
                let take = Bundle::EMPTY.with_deeds(wanted & theirs);
                let trade = Trade { partner, give, take: take.with_cash(view.spendable(partner)) };
                let priced = BuiltinBot::Default.counter_offer(view, seat, &trade);
                proposals.extend(priced.map(Action::Propose).filter(|it| view.check(it).is_ok()));
            }
        }
    }
    proposals
}
