//! What a bot learns from the talk.

use std::collections::{BTreeMap, BTreeSet};

use game_patterns_chance::RandomSource;

use super::{OPENINGS, VAGUE};
use crate::text::letter_count;
use crate::words::{associations, clues_for, is_known_clue};
use crate::{Message, Seat, View};

// How much a speech counts against its speaker. A speech that fits and is new counts for nothing.
const REPEATED: u32 = 1;
const UNFAMILIAR: u32 = 1;
const MISFIT: u32 = 2;

/// The chance that a bot doubts a speech that it does not understand. People know far more clues
/// than the list has, so such a speech is usually honest.
const DOUBT_PERCENT: u32 = 25;

/// How badly each speaker's clues have fitted `word`.
pub(super) fn suspicion(
    view: &View,
    word: &str,
    rng: &mut (impl RandomSource + ?Sized),
) -> BTreeMap<Seat, u32> {
    let fitting: Vec<_> = clues_for(word).into_iter().chain(associations(word)).map(stem).collect();
    let mut heard = BTreeSet::new();
    let mut suspicion = BTreeMap::new();
    for (speaker, text) in view.clues() {
        let fits: Vec<_> = words_of(text).map(stem).filter(|it| fitting.contains(it)).collect();
        *suspicion.entry(speaker).or_default() += match text {
            _ if fits.iter().any(|clue| !heard.contains(clue)) => 0,
            _ if !fits.is_empty() => REPEATED,
            _ if words_of(text).any(is_known_clue) => MISFIT,
            _ if rng.up_to(99) < DOUBT_PERCENT => UNFAMILIAR,
            _ => 0,
        };
        heard.extend(fits);
    }
    suspicion
}

/// The last player named in the ghosts' talk, or chosen by a ghost who disagreed with this one.
pub(super) fn latest_proposal(view: &View) -> Option<Seat> {
    view.ghost_talk.iter().rev().find_map(|line| match &line.message {
        Message::Speech(text) => {
            let named = view.living.iter().filter(|&&seat| has_phrase(text, view.name(seat)));
            // "Mary Ann" is not a proposal of Mary, or of Ann.
            named.rev().max_by_key(|&&seat| words_of(view.name(seat)).count()).copied()
        }
        Message::Votes(votes) => {
            let own = votes.iter().find(|vote| Some(vote.voter) == view.seat)?;
            votes.iter().find(|vote| vote.choice != own.choice)?.choice.candidate()
        }
        _ => None,
    })
}

/// The non-ghost whose clues the others have repeated least. Every ghost gets the same answer, so
/// they vote together without talking.
pub(super) fn scapegoat(view: &View, ghosts: &[Seat]) -> Option<Seat> {
    let support = |seat: Seat| {
        let own = view.clues().filter(|&(speaker, _)| speaker == seat);
        let mut clues: Vec<_> = own.flat_map(|(_, text)| words_of(text)).collect();
        clues.retain(|clue| is_known_clue(clue));
        let others = view.clues().filter(|&(speaker, _)| speaker != seat);
        others.filter(|(_, text)| mentions(text, &clues)).count()
    };
    // The length of the talk breaks a tie, because all the ghosts know it and it favours no seat.
    let talk_length: usize = view.clues().map(|(_, text)| text.len()).sum();
    let tie_break = |seat: Seat| (usize::from(seat.0) + talk_length).checked_rem(view.names.len());
    let candidates = view.candidates.iter().copied();
    candidates.min_by_key(|&seat| (ghosts.contains(&seat), support(seat), tie_break(seat)))
}

/// Whether at least half of what the outsiders have said holds a clue from the list.
pub(super) fn is_talk_familiar(view: &View, ghosts: &[Seat]) -> bool {
    let familiar =
        outsiders_talk(view, ghosts).filter(|text| words_of(text).any(is_known_clue)).count();
    2 * familiar >= outsiders_talk(view, ghosts).count()
}

/// Whatever the outsiders have said that is as long as the secret word: single words, and whole
/// speeches, since the secret may be two words or in a script that has no spaces.
pub(super) fn said_aloud<'a>(view: &'a View, ghosts: &'a [Seat], letters: usize) -> Vec<&'a str> {
    let is_stock = |word: &str| OPENINGS.iter().chain(&VAGUE).any(|it| has_phrase(it, word));
    let whole = outsiders_talk(view, ghosts).map(|text| text.trim_matches(is_punctuation));
    let words = outsiders_talk(view, ghosts).flat_map(words_of);
    words.chain(whole).filter(|word| letter_count(word) == letters && !is_stock(word)).collect()
}

/// Those of `clues` that nobody has given yet.
pub(super) fn unheard(view: &View, clues: &[&'static str]) -> Vec<&'static str> {
    let talk: String = view.clues().flat_map(|(_, text)| [text, " "]).collect();
    let talk = spaced(&talk);
    clues.iter().copied().filter(|clue| !talk.contains(&spaced(clue))).collect()
}

/// Whether `text` holds one of `clues`, which are single English words.
pub(super) fn mentions(text: &str, clues: &[&str]) -> bool {
    words_of(text).any(|word| clues.iter().any(|clue| clue.eq_ignore_ascii_case(word)))
}

/// An English word in lower case and without a final "s", so that "Wing" matches "wings".
fn stem(word: &str) -> String {
    word.strip_suffix(['s', 'S']).unwrap_or(word).to_ascii_lowercase()
}

fn outsiders_talk<'a>(view: &'a View, ghosts: &'a [Seat]) -> impl Iterator<Item = &'a str> {
    view.clues().filter(|(speaker, _)| !ghosts.contains(speaker)).map(|(_, text)| text)
}

/// Whether the words of `phrase` come together in `text`, in any script.
fn has_phrase(text: &str, phrase: &str) -> bool {
    spaced(text).contains(&spaced(phrase))
}

/// The words of `text` in lower case, each between spaces.
fn spaced(text: &str) -> String {
    format!(" {} ", words_of(text).collect::<Vec<_>>().join(" ")).to_lowercase()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || is_punctuation(letter))
        .filter(|word| !word.is_empty())
}

/// Not "anything but a letter", which would cut a word at its combining marks.
fn is_punctuation(letter: char) -> bool {
    letter.is_ascii_punctuation()
        || !letter.is_ascii() && "‘’“”«»…–—¡¿、。，！？「」،؟।".contains(letter)
}
