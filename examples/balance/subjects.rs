//! All that the lab is told of each game: how to make one, who can play it, and what else to count.

use std::ops::RangeInclusive;

use game_patterns::bots::{ByScore, Contest, Greedy, Random, Search, Secrets};
use game_patterns::lab::{BoxedBot, Experiment};
use samples::Fallible;
use samples::connect_four::{Column, ConnectFour};
use samples::oh_hell::{MAX_PLAYERS, MIN_PLAYERS, OhHell, RuleOfThumb, Searcher};
use samples::pig::{Event, HoldAt, Pig};

pub const SEARCH: &str = "search";
const OH_HELL_CARDS: u8 = 7;

pub struct Subject<G: Contest> {
    /// It has no bots yet.
    pub experiment: Experiment<G>,
    /// The game's search, with this many simulations.
    pub search: fn(u32) -> BoxedBot<G>,
    other_bots: Vec<(&'static str, BoxedBot<G>)>,
    usual_bot: &'static str,
    seats: RangeInclusive<usize>,
}

pub fn pig() -> Subject<Pig> {
    let experiment = Experiment::new(Pig::new)
        .with_name("Pig")
        .with_event_measure("ones thrown", |event| matches!(event, Event::Lost { .. }))
        .with_measure("winning margin", |game| {
            let [first, second] = game.standing.banked;
            first.abs_diff(second)
        });
    Subject {
        experiment,
        search: |simulations| BoxedBot::new(Search::new(simulations).with_rollouts(HoldAt(20))),
        other_bots: vec![("random", BoxedBot::new(Random)), ("hold20", BoxedBot::new(HoldAt(20)))],
        usual_bot: "hold20",
        seats: 2..=2,
    }
}

pub fn connect_four() -> Subject<ConnectFour> {
    let experiment = Experiment::new(|_| ConnectFour::new())
        .with_name("Connect Four")
        .with_action_kinds(|Column(column)| format!("column {column}"));
    Subject {
        experiment,
        search: |simulations| BoxedBot::new(Search::new(simulations)),
        other_bots: vec![
            ("random", BoxedBot::new(Random)),
            ("greedy", BoxedBot::new(Greedy(ByScore))),
        ],
        usual_bot: SEARCH,
        seats: 2..=2,
    }
}

/// With one seat for each bot, as far as the rules allow.
pub fn oh_hell(bots: usize) -> Subject<OhHell> {
    let players = bots.clamp(MIN_PLAYERS, MAX_PLAYERS);
    let deal = move |seed| OhHell::new(players, OH_HELL_CARDS, seed).expect("both are in range");
    let trumps = |start: &OhHell, _: &OhHell, seat| {
        let view = start.view(seat);
        view.hand.iter().filter(|card| card.suit == view.public.trumps()).count()
    };
    Subject {
        experiment: Experiment::new(deal).with_name("Oh Hell").with_wins_by("first trumps", trumps),
        search: |simulations| BoxedBot::new(Searcher(simulations)),
        other_bots: vec![
            ("random", BoxedBot::new(Random)),
            ("rule_of_thumb", BoxedBot::new(RuleOfThumb)),
        ],
        usual_bot: "rule_of_thumb",
        seats: MIN_PLAYERS..=MAX_PLAYERS,
    }
}

impl<G: Contest> Subject<G> {
    /// The bots that `--bots` names, or the usual ones if it names none.
    pub fn table(
        &self,
        names: &[String],
        simulations: u32,
    ) -> Fallible<Vec<(&'static str, BoxedBot<G>)>> {
        let known = [&self.other_bots[..], &[(SEARCH, (self.search)(simulations))]].concat();
        let find = |name: &str| {
            known.iter().find(|(known, _)| *known == name.trim()).cloned().ok_or_else(|| {
                let all: Vec<_> = known.iter().map(|(known, _)| *known).collect();
                format!("unknown bot {name:?}: this game has {}", all.join(", "))
            })
        };
        let (&fewest, &most) = (self.seats.start(), self.seats.end());
        if names.is_empty() {
            return Ok(vec![find(self.usual_bot)?; fewest]);
        }
        let bots: Vec<_> = names.iter().map(|name| find(name)).collect::<Result<_, _>>()?;
        if !self.seats.contains(&bots.len()) {
            let seats =
                if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            return Err(
                format!("this game needs {seats} bots, and --bots names {}", bots.len()).into()
            );
        }
        Ok(bots)
    }
}
