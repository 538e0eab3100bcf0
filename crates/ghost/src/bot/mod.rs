//! A computer player. It is handed a [`View`] and never the game, so it cannot cheat.

mod listening;

use game_patterns_chance::{RandomSource, pick};
use listening::{
    is_talk_familiar, latest_proposal, mentions, said_aloud, scapegoat, suspicion, unheard,
};

use crate::words::{TOPICS, Topic, clues_for};
use crate::{Message, Move, Seat, Secret, Step, View, is_same_word, word_pairs};

const OPENINGS: [&str; 4] = ["My clue is", "I would say", "For me it is", "Here is mine:"];

/// What is said of a word that is not in the list, by ghosts and others alike.
const VAGUE: [&str; 6] =
    ["familiar", "well known", "nothing rare", "easy to picture", "hard to describe", "ordinary"];

/// A computer player. It remembers nothing, so one can play any seat, or take over from a person
/// at any moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bot {
    favourite: Option<Seat>,
}

impl Bot {
    /// A bot that, as a ghost, proposes a first speaker at random.
    pub fn new() -> Self {
        Self::default()
    }

    /// As a ghost, it proposes this seat as first speaker.
    #[must_use]
    pub fn with_favourite(self, seat: Seat) -> Self {
        Self { favourite: Some(seat) }
    }

    /// Its move, if the view gives it one. It always has one while its seat is awaited.
    pub fn choose(&self, view: &View, rng: &mut (impl RandomSource + ?Sized)) -> Option<Move> {
        match (view.step, view.secret.as_ref()?) {
            (Step::Conference, _) => self.confer(view, rng),
            (Step::Speaking | Step::Defence, secret) if view.may_speak => {
                let clue = match secret {
                    Secret::Word(word) => fresh_clue(view, &clues_for(word), rng),
                    Secret::Ghost { ghosts, letters } if is_talk_familiar(view, ghosts) => {
                        bluff(view, *letters, rng)
                    }
                    Secret::Ghost { .. } => None,
                };
                let clue = clue.or_else(|| fresh_clue(view, &VAGUE, rng))?;
                Some(Move::Say(format!("{} {clue}.", pick(&OPENINGS, rng)?)))
            }
            (Step::Voting, Secret::Word(word)) => {
                let suspicion = suspicion(view, word, rng);
                best(&view.candidates, |seat| suspicion.get(&seat), rng).map(Move::Vote)
            }
            (Step::Voting, Secret::Ghost { ghosts, .. }) => scapegoat(view, ghosts).map(Move::Vote),
            (Step::Guessing, Secret::Ghost { ghosts, letters }) if view.guesses > 0 => {
                Some(guess(view, ghosts, *letters, rng))
            }
            _ => None,
        }
    }

    /// Speaks once, and then votes for the latest proposal.
    fn confer(&self, view: &View, rng: &mut (impl RandomSource + ?Sized)) -> Option<Move> {
        let favourite = self.favourite.filter(|seat| view.living.contains(seat));
        let own = favourite.or_else(|| pick(&view.living, rng).copied());
        let proposal = latest_proposal(view);
        let first = proposal.or(own)?;
        if view.may_speak && !view.ghost_talk.iter().any(|line| line.speaker == view.seat) {
            let opening = if proposal.is_some() { "Yes," } else { "I want" };
            return Some(Move::Say(format!("{opening} {} to speak first.", view.name(first))));
        }
        view.candidates.contains(&first).then_some(Move::Vote(first))
    }
}

/// One of `clues`, and a new one if any is left.
fn fresh_clue(
    view: &View,
    clues: &[&'static str],
    rng: &mut (impl RandomSource + ?Sized),
) -> Option<&'static str> {
    let fresh = unheard(view, clues);
    pick(if fresh.is_empty() { clues } else { &fresh }, rng).copied()
}

/// A clue that fits the whole topic. When all are used, a clue that it has heard or a random one.
fn bluff(
    view: &View,
    letters: usize,
    rng: &mut (impl RandomSource + ?Sized),
) -> Option<&'static str> {
    let topic = likeliest_topic(view, letters, rng)?;
    let safe = unheard(view, &topic.broad_clues());
    let mut clues = topic.clues();
    if !safe.is_empty() {
        clues = safe;
    } else if rng.up_to(1) == 0 {
        let fresh = unheard(view, &clues);
        clues.retain(|clue| !fresh.contains(clue));
    }
    pick(&clues, rng).copied()
}

/// Guesses a word that someone said aloud. If there is none, it passes half of the time, because
/// the next ghost out will have heard more.
fn guess(
    view: &View,
    ghosts: &[Seat],
    letters: usize,
    rng: &mut (impl RandomSource + ?Sized),
) -> Move {
    let is_untried = |candidate: &&str| {
        !view.heard.iter().any(|line| {
            matches!(&line.message, Message::Guessed { word, .. } if is_same_word(word, candidate))
        })
    };
    let is_listed = |word: &str| word_pairs().flatten().any(|listed| is_same_word(listed, word));
    let mut slips = said_aloud(view, ghosts, letters);
    slips.retain(is_untried);
    // While the clues are those of the list, so is the word, and any other is just talk.
    if is_talk_familiar(view, ghosts) || slips.iter().any(|word| is_listed(word)) {
        slips.retain(|word| is_listed(word));
    }
    let times_said = |word| slips.iter().filter(|other| is_same_word(other, word)).count();
    if let Some(word) = best(&slips, times_said, rng) {
        return Move::Guess(word.to_owned());
    }

    if view.may_pass && rng.up_to(1) == 0 {
        return Move::Pass;
    }
    let topic = likeliest_topic(view, letters, rng);
    let untried: Vec<_> = topic.into_iter().flat_map(Topic::words).filter(is_untried).collect();
    Move::Guess(pick(&untried, rng).unwrap_or(&"nothing").to_string())
}

/// A ghost works out the topic and no more. Looking the clues up in so short a list would hand it
/// the word, which no person at the table could do.
fn likeliest_topic(
    view: &View,
    letters: usize,
    rng: &mut (impl RandomSource + ?Sized),
) -> Option<&'static Topic> {
    let fits = |topic: &&Topic| topic.words().any(|word| word.len() == letters);
    let topics: Vec<_> = TOPICS.iter().filter(fits).collect();
    let times_mentioned = |topic: &Topic| {
        let clues = topic.clues();
        view.clues().filter(|(_, text)| mentions(text, &clues)).count()
    };
    best(&topics, times_mentioned, rng)
}

/// The highest scorer; chance settles a tie, so that no seat is favoured.
fn best<T: Copy, Score: Ord>(
    items: &[T],
    score: impl Fn(T) -> Score,
    rng: &mut (impl RandomSource + ?Sized),
) -> Option<T> {
    let top = items.iter().map(|&item| score(item)).max()?;
    let tied: Vec<_> = items.iter().copied().filter(|&item| score(item) == top).collect();
    pick(&tied, rng).copied()
}
