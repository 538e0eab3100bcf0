//! A computer player. It is handed a [`View`] and never the game, so it cannot cheat.

use game_patterns::chance::{Generator, RandomSource, pick};

use crate::rules::{Message, Move, Seat, Secret, Step, View, is_same_word};
use crate::words::{TOPICS, Topic, clues_for};

// How much a speech counts against its speaker. One that fits and is new counts for nothing.
const REPEATED: u32 = 1;
const UNFAMILIAR: u32 = 1;
const MISFIT: u32 = 2;

const OPENINGS: [&str; 4] = ["My clue is", "I would say", "For me it is", "Here is mine:"];

pub struct Bot {
    rng: Generator,
    /// Whom it proposes as first speaker, if it is a ghost. Otherwise it picks at random.
    favourite: Option<Seat>,
}

impl Bot {
    /// Each seat has its own stream, so no bot's draws disturb the deal or another bot.
    pub fn new(seed: u64, seat: Seat, favourite: Option<Seat>) -> Self {
        Self { rng: Generator::stream(seed, seat.0.into()), favourite }
    }

    /// Its move, if the view gives it one.
    pub fn choose(&mut self, view: &View) -> Option<Move> {
        match (view.step, view.secret.as_ref()?) {
            (Step::Conference, _) => self.confer(view),
            (Step::Speaking | Step::Defence, secret) if view.may_speak => {
                let clue = match secret {
                    Secret::Word(word) => self.clue(view, &clues_for(word)),
                    Secret::Ghost { letters, .. } => self.bluff(view, *letters),
                };
                let opening = pick(&OPENINGS, &mut self.rng)?;
                Some(Move::Say(format!("{opening} {}.", clue.unwrap_or("nothing"))))
            }
            (Step::Voting, Secret::Word(word)) => self.accuse(view, word).map(Move::Vote),
            (Step::Voting, Secret::Ghost { ghosts, .. }) => scapegoat(view, ghosts).map(Move::Vote),
            (Step::Guessing, Secret::Ghost { letters, .. }) if view.guesses > 0 => {
                Some(self.guess(view, *letters))
            }
            _ => None,
        }
    }

    /// Speaks once, and then votes for the latest proposal.
    fn confer(&mut self, view: &View) -> Option<Move> {
        let own = self.favourite.or_else(|| pick(&view.living, &mut self.rng).copied());
        let proposal = latest_proposal(view);
        let first = proposal.or(own)?;
        if view.may_speak && !view.speeches(true).any(|(speaker, _)| speaker == view.seat) {
            let opening = if proposal.is_some() { "Yes," } else { "I want" };
            return Some(Move::Say(format!("{opening} {} to speak first.", view.name(first))));
        }
        view.candidates.contains(&first).then_some(Move::Vote(first))
    }

    /// One of `clues`, and a new one if any is left.
    fn clue(&mut self, view: &View, clues: &[&'static str]) -> Option<&'static str> {
        let fresh = unheard(view, clues);
        pick(if fresh.is_empty() { clues } else { &fresh }, &mut self.rng).copied()
    }

    /// A safe clue while those last; then one that it has heard, or a gamble.
    fn bluff(&mut self, view: &View, letters: usize) -> Option<&'static str> {
        let topic = self.likeliest_topic(view, letters)?;
        let safe = unheard(view, &topic.broad_clues());
        let mut clues = topic.clues();
        if !safe.is_empty() {
            clues = safe;
        } else if self.rng.up_to(1) == 0 {
            let fresh = unheard(view, &clues);
            clues.retain(|clue| !fresh.contains(clue));
        }
        pick(&clues, &mut self.rng).copied()
    }

    /// The candidate whose clues have fitted its own word worst.
    fn accuse(&mut self, view: &View, word: &str) -> Option<Seat> {
        let fitting = clues_for(word);
        let known: Vec<_> = TOPICS.iter().flat_map(Topic::clues).collect();
        let mut fresh = fitting.clone();
        let mut suspicion = vec![0; view.names.len()];
        for (speaker, text) in view.speeches(false) {
            suspicion[speaker.index()] += match text {
                _ if mentions(text, &fresh) => 0,
                _ if mentions(text, &fitting) => REPEATED,
                _ if mentions(text, &known) => MISFIT,
                _ => UNFAMILIAR,
            };
            fresh.retain(|clue| !mentions(text, &[clue]));
        }
        self.best(&view.candidates, |seat| suspicion[seat.index()] as usize)
    }

    /// Passes as often as not, since the next ghost out will have heard more.
    fn guess(&mut self, view: &View, letters: usize) -> Move {
        if view.may_pass && self.rng.up_to(1) == 0 {
            return Move::Pass;
        }
        let was_tried = |candidate: &str| {
            view.heard.iter().any(|line| {
                matches!(&line.message, Message::Guessed { word, .. } if is_same_word(word, candidate))
            })
        };
        let topic = self.likeliest_topic(view, letters);
        let untried: Vec<_> =
            topic.into_iter().flat_map(Topic::words).filter(|word| !was_tried(word)).collect();
        Move::Guess(pick(&untried, &mut self.rng).unwrap_or(&"nothing").to_string())
    }

    /// A ghost works out the topic and no more. Looking the clues up in so short a list would
    /// hand it the word, which no person at the table could do.
    fn likeliest_topic(&mut self, view: &View, letters: usize) -> Option<&'static Topic> {
        let fits = |topic: &&Topic| topic.words().any(|word| word.len() == letters);
        let topics: Vec<_> = TOPICS.iter().filter(fits).collect();
        self.best(&topics, |topic| {
            let clues = topic.clues();
            view.speeches(false).filter(|(_, text)| mentions(text, &clues)).count()
        })
    }

    /// The highest scorer; chance settles a tie, so that no seat is favoured.
    fn best<T: Copy>(&mut self, items: &[T], score: impl Fn(T) -> usize) -> Option<T> {
        let top = items.iter().map(|&item| score(item)).max()?;
        let tied: Vec<_> = items.iter().copied().filter(|&item| score(item) == top).collect();
        pick(&tied, &mut self.rng).copied()
    }
}

/// The last player named in the ghosts' talk, or chosen by a ghost who disagreed with this one.
fn latest_proposal(view: &View) -> Option<Seat> {
    let mut private = view.heard.iter().rev().filter(|line| line.private);
    private.find_map(|line| match &line.message {
        Message::Speech(text) => {
            view.living.iter().copied().find(|&seat| mentions(text, &[view.name(seat)]))
        }
        Message::Votes(votes) => {
            let own = votes.iter().find(|vote| vote.voter == view.seat)?;
            votes.iter().find(|vote| vote.choice != own.choice)?.choice.candidate()
        }
        _ => None,
    })
}

/// The outsider whose clues the table has taken up least. Every ghost reckons this alike, so they
/// vote together without a word.
fn scapegoat(view: &View, ghosts: &[Seat]) -> Option<Seat> {
    let known: Vec<_> = TOPICS.iter().flat_map(Topic::clues).collect();
    let support = |seat: Seat| {
        let own = view.speeches(false).filter(|&(speaker, _)| speaker == seat);
        let mut clues: Vec<_> = own.flat_map(|(_, text)| words_of(text)).collect();
        clues.retain(|clue| mentions(clue, &known));
        let others = view.speeches(false).filter(|&(speaker, _)| speaker != seat);
        others.filter(|(_, text)| mentions(text, &clues)).count()
    };
    view.candidates.iter().copied().min_by_key(|&seat| (ghosts.contains(&seat), support(seat)))
}

fn unheard(view: &View, clues: &[&'static str]) -> Vec<&'static str> {
    let mut fresh = clues.to_vec();
    for word in view.speeches(false).flat_map(|(_, text)| words_of(text)) {
        fresh.retain(|clue| !clue.eq_ignore_ascii_case(word));
    }
    fresh
}

fn mentions(text: &str, clues: &[&str]) -> bool {
    words_of(text).any(|word| clues.iter().any(|clue| clue.eq_ignore_ascii_case(word)))
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}
