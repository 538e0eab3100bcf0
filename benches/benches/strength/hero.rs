//! The bots that are measured. Each has the same settings in every game.

use std::hash::Hash;

use game_patterns::bots::{Bot, Contest, Search, Viewpoint};
use game_patterns::chance::Generator;

use crate::score_only::ScoreOnly;

#[derive(Clone, Copy)]
pub struct Hero {
    pub kind: Kind,
    pub simulations: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Learning,
    RandomRollouts,
    RuleRollouts,
    RuleAlone,
}

impl Kind {
    pub const ALL: [Self; 4] =
        [Self::Learning, Self::RandomRollouts, Self::RuleRollouts, Self::RuleAlone];

    pub fn name(self) -> &'static str {
        match self {
            Self::Learning => "learning",
            Self::RandomRollouts => "random_rollouts",
            Self::RuleRollouts => "rule_rollouts",
            Self::RuleAlone => "rule_alone",
        }
    }
}

impl Hero {
    /// A new bot for a game whose rule of thumb is `rule`.
    pub fn bot<G>(self, rule: impl Bot<G> + Clone + 'static) -> Box<dyn Bot<G>>
    where
        G: Contest<Action: Eq + Hash> + 'static,
    {
        match self.kind {
            Kind::Learning => Box::new(Search::learning(self.simulations)),
            Kind::RandomRollouts => Box::new(Search::new(self.simulations)),
            Kind::RuleRollouts => Box::new(Search::new(self.simulations).with_rollouts(rule)),
            Kind::RuleAlone => Box::new(rule),
        }
    }

    /// The same bot, but it cannot see the game's graded reward.
    pub fn bot_without_reward<G>(self, mut rule: impl Bot<G> + Clone + 'static) -> Box<dyn Bot<G>>
    where
        G: Contest<Action: Eq + Hash> + 'static,
    {
        let mut bot = self.bot(move |viewpoint: &Viewpoint<ScoreOnly<G>>, rng: &mut Generator| {
            let ScoreOnly(game) =
                viewpoint.as_sample().cloned().unwrap_or_else(|| viewpoint.sample(rng));
            rule.decide(&Viewpoint::new(&game, viewpoint.seat()), rng)
        });
        Box::new(move |viewpoint: &Viewpoint<G>, rng: &mut Generator| {
            bot.decide(&Viewpoint::new(&ScoreOnly(viewpoint.sample(rng)), viewpoint.seat()), rng)
        })
    }
}
