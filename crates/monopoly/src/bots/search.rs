//! The search bot: the default bot, but for the choices that decide a game, which it plays out.

use std::borrow::Cow;

use game_patterns_bots::{ByScore, Contest, Playable, Reveal, Search, Secrets, Viewpoint};

use super::default::{self, building, survey};
use crate::chance::{Generator, RandomSource};
use crate::{Action, Bot, BuiltinBot, Bundle, Decision, Effect, Event, Game, Refusal};
use crate::{Seat, SquareSet, Trade, View};

/// The actions in a rollout: about 35 rounds for four. By then the shares of worth foretell the
/// winner, and with less noise than the end itself.
const DEPTH: u32 = 400;

/// A bot that looks ahead, by the `bots` crate's search with the default bot for rollouts.
///
/// It searches where one choice can turn a game: which trade to propose, whether to accept one, and
/// what to reply to a square or a card. All else it plays as [`BuiltinBot::Default`] does, since a
/// bid or a house moves the odds by less than a search can measure. Ask it for a person's seat, and
/// you have a hint.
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
        let rollouts = |viewpoint: &Viewpoint<'_, Trial<E>>, rng: &mut Generator| {
            Some(default::decide(Seat(viewpoint.seat() as u8), &viewpoint.view(), rng))
        };
        // Dice spread a tree too thin to learn from, so it has no nodes beyond the first choice.
        let search = Search::new(self.simulations).with_max_nodes(0);
        let search = search.with_rollouts(rollouts).with_max_depth(DEPTH, ByScore);
        let trial = Trial { game: view.sample(rng), choices };
        let mut generator = Generator::new(rng.up_to(u32::MAX).into());
        match search.rate(&Viewpoint::new(&trial, seat.index()), &mut generator) {
            Ok(ratings) => ratings[0].action,
            Err(_) => default::decide(seat, view, rng),
        }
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

/// A game whose first choice is narrowed to those worth a search.
#[derive(Clone)]
struct Trial<E> {
    game: Game<E>,
    choices: Vec<Action>,
}

impl<E: Effect> Playable for Trial<E> {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        self.choices.clone()
    }

    fn apply(&mut self, action: &Action, on_event: impl FnMut(Event)) -> Result<Reveal, Refusal> {
        self.game.apply(action, on_event).map(|()| Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}

impl<E: Effect> Secrets for Trial<E> {
    type View = View<E>;

    fn view(&self, _: usize) -> Cow<'_, View<E>> {
        Cow::Borrowed(self.game.view())
    }

    fn sample(view: &View<E>, _: usize, rng: &mut Generator) -> Self {
        Self { game: view.sample(rng), choices: Vec::new() }
    }
}

impl<E: Effect> Contest for Trial<E> {
    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        self.game.deciders()
    }

    fn score(&self, seat: usize) -> f64 {
        self.game.score(seat)
    }

    fn fallback(&self, seat: usize) -> Option<Action> {
        self.game.fallback(seat)
    }
}
