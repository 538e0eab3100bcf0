//! Hoard, a push-your-luck game for two. Throw six dice, and keep all that show one face which you
//! have not kept yet. Then bank what you have kept, or throw the other dice. A throw with no new
//! face loses what you have kept. After five turns each, the higher bank wins.

use std::borrow::Cow;

use game_patterns::bots::{Bot, Contest, Playable, Reveal, Secrets, Viewpoint};
use game_patterns::chance::{Generator, RandomSource};

const DICE: u8 = 6;
const TURNS: u8 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Hoard {
    pub standing: Standing,
    dice: Generator,
}

/// Everything except the future throws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Standing {
    pub banked: [u32; 2],
    turns_played: u8,
    /// How many dice of each face are kept, and how many wait for the player's choice.
    kept: [u8; 6],
    thrown: [u8; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Throw,
    Keep { face: u8 },
    Bank,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not allowed now")]
pub struct Refusal(Action);

impl Hoard {
    pub fn new(seed: u64) -> Self {
        Self { standing: Standing::default(), dice: Generator::new(seed) }
    }
}

impl Standing {
    fn at_stake(&self) -> u32 {
        (1..).zip(self.kept).map(|(face, dice)| face * u32::from(dice)).sum()
    }

    fn dice_left(&self) -> u8 {
        DICE - self.kept.iter().sum::<u8>()
    }

    fn can_keep(&self, face: u8) -> bool {
        let index = usize::from(face).wrapping_sub(1);
        index < 6 && self.thrown[index] > 0 && self.kept[index] == 0
    }

    fn allows(&self, action: Action) -> bool {
        let must_keep = self.thrown != [0; 6];
        self.turns_played < TURNS
            && match action {
                Action::Throw => !must_keep && self.dice_left() > 0,
                Action::Keep { face } => self.can_keep(face),
                Action::Bank => !must_keep && self.dice_left() < DICE,
            }
    }

    fn end_turn(&mut self) {
        *self =
            Self { banked: self.banked, turns_played: self.turns_played + 1, ..Self::default() };
    }
}

impl Playable for Hoard {
    type Action = Action;
    type Event = ();
    type Refusal = Refusal;

    fn legal_actions(&self) -> Vec<Action> {
        self.actions(0).into_iter().collect()
    }

    fn apply(&mut self, action: &Action, _: impl FnMut(())) -> Result<Reveal, Refusal> {
        let standing = &mut self.standing;
        match *action {
            _ if !standing.allows(*action) => return Err(Refusal(*action)),
            Action::Throw => {
                for _ in 0..standing.dice_left() {
                    standing.thrown[self.dice.up_to(5) as usize] += 1;
                }
                if !(1..=6).any(|face| standing.can_keep(face)) {
                    standing.end_turn();
                }
                return Ok(Reveal::Secret);
            }
            Action::Keep { face } => {
                let index = usize::from(face - 1);
                standing.kept[index] = std::mem::take(&mut standing.thrown)[index];
            }
            Action::Bank => {
                standing.banked[usize::from(standing.turns_played % 2)] += standing.at_stake();
                standing.end_turn();
            }
        }
        Ok(Reveal::Nothing)
    }

    fn is_over(&self) -> bool {
        self.standing.turns_played == TURNS
    }
}

impl Contest for Hoard {
    fn deciders(&self) -> impl IntoIterator<Item = usize> {
        [usize::from(self.standing.turns_played % 2)]
    }

    fn score(&self, seat: usize) -> f64 {
        self.standing.banked[seat].into()
    }

    fn actions(&self, _: usize) -> impl IntoIterator<Item = Action> {
        let all = (1..=6).map(|face| Action::Keep { face }).chain([Action::Throw, Action::Bank]);
        all.filter(|&action| self.standing.allows(action))
    }
}

impl Secrets for Hoard {
    type View = Standing;

    fn view(&self, _: usize) -> Cow<'_, Standing> {
        Cow::Borrowed(&self.standing)
    }

    fn sample(view: &Standing, _: usize, rng: &mut Generator) -> Self {
        Self { standing: *view, dice: rng.fork() }
    }
}

/// Keeps the dice that are furthest above an ordinary die. Throws while one more die is worth the
/// risk, and in the game's last turn throws exactly while it is behind.
#[derive(Clone, Copy, Debug)]
pub struct RuleOfThumb;

impl Bot<Hoard> for RuleOfThumb {
    fn decide(&mut self, viewpoint: &Viewpoint<Hoard>, _: &mut Generator) -> Option<Action> {
        let (view, seat) = (viewpoint.view(), viewpoint.seat());
        let gain =
            |&face: &u8| i32::from(view.thrown[usize::from(face - 1)]) * (i32::from(face) - 3);
        if let Some(face) = (1..=6).filter(|&face| view.can_keep(face)).max_by_key(gain) {
            return Some(Action::Keep { face });
        }
        let faces_kept = view.kept.iter().filter(|&&dice| dice > 0).count() as u32;
        let [losing, all] = [faces_kept, 6].map(|faces| faces.pow(view.dice_left().into()));
        let should_throw = if view.turns_played == TURNS - 1 && view.dice_left() < DICE {
            view.banked[seat] + view.at_stake() <= view.banked[1 - seat]
        } else {
            losing * view.at_stake() < (all - losing) * 4
        };
        Some(if should_throw && view.dice_left() > 0 { Action::Throw } else { Action::Bank })
    }
}
