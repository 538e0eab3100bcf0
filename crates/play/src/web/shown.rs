//! How a game that implements [`Show`] is hosted, for the default page.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Fallible, Hosted, Waiting};
use crate::bots::chance::Generator;
use crate::bots::{Bot, Random, Viewpoint};
use crate::{Audience, Label, Scene, Show};

/// How many of the latest lines each seat's log keeps.
const MAX_LOG: usize = 60;

type Deal<G, S> = dyn Fn(usize, u64, &S) -> Fallible<G> + Send + Sync;

pub(super) struct Shown<G, S, B> {
    pub(super) deal: Box<Deal<G, S>>,
    pub(super) bot: B,
}

/// A game, and what everyone has been told about it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Table<G, B> {
    game: G,
    names: Vec<String>,
    /// By seat, and then the onlookers' log.
    logs: Vec<Log>,
    progress: usize,
    last_mover: Option<usize>,
    /// By seat: each bot that has played, with what it has learned. Clones of the table share them,
    /// because a bot thinks about a clone.
    #[serde(skip, default = "Arc::default")]
    bots: Arc<Mutex<BTreeMap<usize, B>>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Log {
    /// How many older lines were dropped.
    dropped: usize,
    lines: VecDeque<Line>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Line {
    text: String,
    by_stand_in: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change<S> {
    Settings(S),
}

/// A browser sends the text of a label, so it can play only an action that it was offered.
pub(super) enum Move<Action> {
    Label(String),
    Bot(Action),
}

impl<'de, Action> Deserialize<'de> for Move<Action> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Label)
    }
}

#[derive(Serialize)]
struct Fields<'s, 'a, S> {
    rules: &'static str,
    settings: &'s S,
    view: Option<View<'a>>,
}

#[derive(Serialize)]
struct View<'a> {
    scene: Scene,
    log: &'a Log,
    awaited: Vec<usize>,
    actions: Vec<Label>,
    ending: Option<String>,
}

fn awaited(game: &impl Show) -> Vec<usize> {
    if game.is_over() { Vec::new() } else { game.deciders().into_iter().collect() }
}

impl<G, S, B> Hosted for Shown<G, S, B>
where
    G: Show<Action: Send> + Serialize + DeserializeOwned + Send + Sync + 'static,
    S: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    B: Bot<G> + Clone + Send + Sync + 'static,
{
    type Game = Table<G, B>;
    type Settings = S;
    type Change = Change<S>;
    type Move = Move<G::Action>;

    fn configure(&self, settings: &mut S, Change::Settings(new): Change<S>) -> Fallible<()> {
        *settings = new;
        Ok(())
    }

    fn deal(&self, settings: &mut S, names: &[String], _: &mut Generator) -> Fallible<Table<G, B>> {
        let game = (self.deal)(names.len(), super::system_random(), settings)?;
        if game.seats() != names.len() {
            return Err(format!(
                "the game has {} seats, but the table has {}",
                game.seats(),
                names.len()
            )
            .into());
        }
        let logs = vec![Log::default(); names.len() + 1];
        let (names, bots) = (names.to_vec(), Arc::default());
        Ok(Table { game, names, logs, progress: 0, last_mover: None, bots })
    }

    fn play(
        &self,
        table: &mut Table<G, B>,
        seat: usize,
        chosen: Self::Move,
        by_stand_in: bool,
    ) -> Fallible<()> {
        let Table { game, names, logs, .. } = table;
        let before = awaited(game);
        let action = match chosen {
            _ if !before.contains(&seat) => return Err("it is not your move".into()),
            Move::Bot(action) => action,
            Move::Label(text) => {
                let found =
                    game.actions(seat).into_iter().find(|action| game.label(action).text == text);
                found.ok_or("you cannot make that move now")?
            }
        };
        let mut events = Vec::new();
        game.apply(&action, |event| events.push(event)).map_err(|refusal| refusal.to_string())?;
        for (reader, log) in logs.iter_mut().enumerate() {
            let audience = Audience::new((reader < names.len()).then_some(reader), names);
            let news = audience.news(game, seat, &action, &events);
            log.lines.extend(news.into_iter().map(|text| Line { text, by_stand_in }));
            log.dropped += log.lines.drain(..log.lines.len().saturating_sub(MAX_LOG)).len();
        }
        // A stand-in finishes a turn of several moves, unless the person moves again first.
        let after = awaited(game);
        let is_same_wait =
            after.iter().all(|next| before.contains(next) && (*next != seat || by_stand_in));
        table.progress += usize::from(!is_same_wait);
        table.last_mover = Some(seat);
        Ok(())
    }

    fn waiting(&self, table: &Table<G, B>) -> Waiting {
        if table.game.is_over() { Waiting::Over } else { Waiting::For(awaited(&table.game)) }
    }

    fn progress(&self, table: &Table<G, B>) -> usize {
        table.progress
    }

    fn screen(
        &self,
        settings: &S,
        _: usize,
        table: Option<&Table<G, B>>,
        seat: Option<usize>,
    ) -> impl Serialize {
        let view = table.map(|Table { game, names, logs, .. }| {
            let (audience, awaited) = (Audience::new(seat, names), awaited(game));
            let decider = seat.filter(|seat| awaited.contains(seat));
            let actions = decider.into_iter().flat_map(|seat| game.actions(seat));
            let mut scene = game.scene(audience);
            scene.question = decider.and(scene.question);
            View {
                scene,
                log: &logs[seat.unwrap_or(names.len())],
                awaited,
                actions: actions.map(|action| game.label(&action)).collect(),
                ending: game.is_over().then(|| game.ending(audience)),
            }
        });
        Fields { rules: G::RULES, settings, view }
    }

    /// As in a `Match`, a bot that chooses nothing or an illegal action is overruled.
    fn choose(
        &self,
        Table { game, bots, .. }: &Table<G, B>,
        seat: usize,
        rng: &mut Generator,
    ) -> Option<Self::Move> {
        let viewpoint = Viewpoint::new(game, seat);
        let is_legal = |action: &G::Action| {
            game.actor(action).is_none_or(|actor| actor == seat)
                && game.clone().apply(action, |_| {}).is_ok()
        };
        let bots = || bots.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bot = bots().remove(&seat).unwrap_or_else(|| self.bot.clone());
        let chosen = bot.decide(&viewpoint, rng).filter(is_legal);
        bots().insert(seat, bot);
        chosen
            .or_else(|| game.fallback(seat))
            .or_else(|| Random.decide(&viewpoint, rng))
            .map(Move::Bot)
    }

    /// Bots are faster in the later moves of a turn, and when several seats decide at once.
    fn bot_pause(&self, table: &Table<G, B>, pace: Duration, _: &mut Generator) -> Duration {
        match awaited(&table.game)[..] {
            [seat] if table.last_mover != Some(seat) => pace,
            [_] => pace / 2,
            _ => pace / 4,
        }
    }
}
