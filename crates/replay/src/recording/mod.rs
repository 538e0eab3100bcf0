//! Undo, redo and seek. Actions are Commands and snapshots are Mementos: going back means taking
//! a snapshot and playing forward from it, so no action needs to know how to reverse itself.

#[cfg(feature = "serde")]
mod saved;
mod snapshots;

#[cfg(feature = "serde")]
pub use saved::UncheckedRecording;
use snapshots::Snapshots;

use crate::{Playable, Reveal};

/// A game with its history. The generator is part of the game, so it goes back too.
///
/// A *position* is a number of actions from the start. At most 256 snapshots are kept, so a seek
/// replays fewer than 32 actions in a short game and fewer than 512 in one of 100,000.
///
/// A save holds the start, the actions and the present game. Loading replays the actions without
/// events, and refuses a save in which they do not lead to that game. After a change to your rules,
/// open older saves as `UncheckedRecording`.
///
/// A recording knows every secret, so send a player their view and never the recording.
///
/// ```
/// # use game_patterns_replay::{Playable, Reveal};
/// # #[derive(Clone)]
/// # struct Nim { sticks: u8 }
/// # impl Playable for Nim {
/// #     type Action = u8;
/// #     type Event = ();
/// #     type Refusal = &'static str;
/// #     fn legal_actions(&self) -> Vec<u8> { (1..=self.sticks.min(3)).collect() }
/// #     fn apply(&mut self, take: &u8, _: impl FnMut(())) -> Result<Reveal, &'static str> {
/// #         if !self.legal_actions().contains(take) { return Err("take 1 to 3 sticks") }
/// #         self.sticks -= take;
/// #         Ok(Reveal::Nothing)
/// #     }
/// #     fn is_over(&self) -> bool { self.sticks == 0 }
/// # }
/// use game_patterns_replay::Recording;
///
/// // In Nim, an action takes 1 to 3 sticks.
/// let mut recording = Recording::new(Nim { sticks: 10 });
/// recording.apply(3, |_| {})?;
/// recording.apply(2, |_| {})?;
///
/// recording.undo()?;
/// assert_eq!(recording.game().sticks, 7);
/// recording.seek(0)?;
/// assert_eq!(recording.game().sticks, 10);
/// recording.seek(2)?; // What was undone is kept until another action replaces it.
/// assert_eq!(recording.game().sticks, 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("Memento", "undo"))]
pub struct Recording<G: Playable> {
    game: G,
    position: usize,
    actions: Vec<G::Action>,
    /// The position just after each action that revealed a secret, in order.
    reveals: Vec<usize>,
    snapshots: Snapshots<G>,
    undo_limit: UndoLimit,
}

/// How far back a [`Recording`] may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum UndoLimit {
    /// To the start.
    #[default]
    Start,
    /// Not past a throw, a drawn card or any other [`Reveal::Secret`], so that nobody can preview
    /// the dice and then choose another action.
    LastReveal,
}

/// Why a [`Recording`] stayed where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeekRefusal {
    /// The recording is at its start.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// The recording is at its end.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The position has not been played.
    #[error("position {position} is past the end of a recording of {len} actions")]
    PastTheEnd {
        /// The position asked for.
        position: usize,
        /// The last position.
        len: usize,
    },
    /// [`UndoLimit::LastReveal`] forbids it.
    #[error("action {step} revealed something, and cannot be taken back")]
    Revealed {
        /// The action, counted from 1. It is also the earliest position allowed.
        step: usize,
    },
    /// The game refused an action that it accepted before, so it is not deterministic.
    #[error("action {step} was refused when it was played again")]
    Diverged {
        /// The action, counted from 1.
        step: usize,
    },
}

impl<G: Playable> Recording<G> {
    /// Starts recording `game` from its current state.
    pub fn new(game: G) -> Self {
        Self {
            snapshots: Snapshots::new(game.clone()),
            game,
            position: 0,
            actions: Vec::new(),
            reveals: Vec::new(),
            undo_limit: UndoLimit::default(),
        }
    }

    /// Sets how far back undo and seek may go.
    #[must_use]
    pub fn with_undo_limit(self, undo_limit: UndoLimit) -> Self {
        Self { undo_limit, ..self }
    }

    /// Plays and records `action`. Whatever could have been redone is dropped.
    ///
    /// # Errors
    /// The game's own refusal. Nothing is dropped then.
    pub fn apply(
        &mut self,
        action: G::Action,
        on_event: impl FnMut(G::Event),
    ) -> Result<Reveal, G::Refusal> {
        let reveal = self.game.apply(&action, on_event)?;
        self.actions.truncate(self.position);
        self.reveals.truncate(self.reveals_so_far());
        self.snapshots.forget_after(self.position);

        self.position += 1;
        self.actions.push(action);
        if reveal == Reveal::Secret {
            self.reveals.push(self.position);
        }
        self.snapshots.offer(self.position, &self.game);
        Ok(reveal)
    }

    /// Takes back one action.
    ///
    /// # Errors
    /// At the start, or if the [`UndoLimit`] forbids it.
    pub fn undo(&mut self) -> Result<(), SeekRefusal> {
        self.seek(self.position.checked_sub(1).ok_or(SeekRefusal::NothingToUndo)?)
    }

    /// Plays again the action that was last taken back.
    ///
    /// # Errors
    /// If there is none.
    pub fn redo(&mut self, on_event: impl FnMut(G::Event)) -> Result<(), SeekRefusal> {
        let action = self.actions.get(self.position).ok_or(SeekRefusal::NothingToRedo)?;
        let step = self.position + 1;
        self.game.apply(action, on_event).map_err(|_| SeekRefusal::Diverged { step })?;
        self.position = step;
        Ok(())
    }

    /// Goes to the game as it was after `position` actions, reporting no events.
    ///
    /// # Errors
    /// If `position` is past [`len`](Self::len) or before [`earliest`](Self::earliest).
    pub fn seek(&mut self, position: usize) -> Result<(), SeekRefusal> {
        if position > self.len() {
            return Err(SeekRefusal::PastTheEnd { position, len: self.len() });
        }
        if position < self.earliest() {
            return Err(SeekRefusal::Revealed { step: self.earliest() });
        }
        let (mut nearest, mut from) = self.snapshots.at_or_before(position);
        if (from..=position).contains(&self.position) {
            (nearest, from) = (&self.game, self.position);
        }
        let mut game = nearest.clone();
        for (action, step) in self.actions[from..position].iter().zip(from + 1..) {
            game.apply(action, |_| {}).map_err(|_| SeekRefusal::Diverged { step })?;
        }
        (self.game, self.position) = (game, position);
        Ok(())
    }

    /// The game at the present position.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game at the present position, without its history.
    pub fn into_game(self) -> G {
        self.game
    }

    /// The game before any action.
    pub fn start(&self) -> &G {
        self.snapshots.start()
    }

    /// Every action, those that could be redone included.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// How many actions led to the present game.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The earliest position that the [`UndoLimit`] allows.
    pub fn earliest(&self) -> usize {
        match self.undo_limit {
            UndoLimit::Start => 0,
            UndoLimit::LastReveal => *self.reveals[..self.reveals_so_far()].last().unwrap_or(&0),
        }
    }

    /// The number of actions, which is the last position.
    pub fn len(&self) -> usize {
        self.actions.len()
    }

    /// Whether no action is recorded.
    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    fn reveals_so_far(&self) -> usize {
        self.reveals.partition_point(|&reveal| reveal <= self.position)
    }
}

// Snapshots are a cache, whose spacing depends on how long the recording has ever been.
impl<G: Playable<Action: PartialEq> + PartialEq> PartialEq for Recording<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.position, self.undo_limit) == (other.position, other.undo_limit)
            && (&self.game, self.start()) == (&other.game, other.start())
            && self.actions == other.actions
    }
}

impl<G: Playable<Action: Eq> + Eq> Eq for Recording<G> {}
