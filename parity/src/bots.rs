//! Seeded searches, whose values must agree to the last bit. Their choices may change from one
//! release to the next.

use std::borrow::Cow;

use game_patterns::bots::{BuiltinBot, Contest, Match, Playable, Reveal};
use game_patterns::bots::{Search, Secrets, Status, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Fallible;
use crate::nim::Nim;

/// Nim in which up to two stones roll away after each move, though never the last.
#[derive(Clone, Serialize, Deserialize)]
struct Slippery {
    nim: Nim,
    dice: Generator,
}

pub fn run(out: &mut Vec<String>) -> Fallible {
    let nim = Nim { stones: 25, turn: 0 };
    play(nim.clone(), out)?;
    play(Slippery { nim, dice: Generator::new(1) }, out)
}

fn play<G>(game: G, out: &mut Vec<String>) -> Fallible
where
    G: Contest<Action = u32> + Serialize + DeserializeOwned + 'static,
{
    let search = Search::new(1_000).with_trees(2);
    let bots = [BuiltinBot::Search(search), BuiltinBot::Greedy, BuiltinBot::Random];
    let (mut contest, rng) = (Match::new(game, bots, Generator::new(2))?, &mut Generator::new(3));
    while let Status::Bot(seat) = contest.status()? {
        note!(out, search.rate(&Viewpoint::new(contest.game(), seat), rng)?);
        note!(out, contest.step(|_| {})?);
        resume!(out, contest);
    }
    Ok(())
}

impl Playable for Slippery {
    type Action = u32;
    type Event = u32;
    type Refusal = &'static str;

    fn legal_actions(&self) -> Vec<u32> {
        self.nim.legal_actions()
    }

    fn apply(&mut self, take: &u32, on_event: impl FnMut(u32)) -> Result<Reveal, &'static str> {
        self.nim.apply(take, on_event)?;
        self.nim.stones -= self.dice.up_to(self.nim.stones.saturating_sub(1).min(2));
        Ok(Reveal::Secret)
    }

    fn is_over(&self) -> bool {
        self.nim.is_over()
    }
}

impl Secrets for Slippery {
    type View = Nim;

    fn view(&self, _: usize) -> Cow<'_, Nim> {
        Cow::Borrowed(&self.nim)
    }

    fn sample(view: &Nim, _: usize, rng: &mut Generator) -> Self {
        Self { nim: view.clone(), dice: rng.fork() }
    }
}

impl Contest for Slippery {
    fn seats(&self) -> usize {
        self.nim.seats()
    }

    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        self.nim.deciders()
    }

    fn score(&self, seat: usize) -> f64 {
        self.nim.score(seat)
    }
}
