//! The room's pairs of words. None is dealt twice until all have been.

use game_patterns::chance::{RandomSource, shuffle};
use game_patterns::ghost::{is_same_word, word_pairs};
use serde::{Deserialize, Serialize};

const MAX_PAIRS: usize = 50;
const MAX_WORD: usize = 40;

/// The commas of several scripts, and the tab that a spreadsheet pastes.
const SEPARATORS: [char; 7] = [',', '，', '、', '،', ';', '；', '\t'];

/// What may surround a word in a list, and is not part of it.
const QUOTES: &str = "\"'`“”„‘’«»「」『』[] ";
const SENTENCE_ENDS: &str = ".。．!！?？…।";

type Pair = [String; 2];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairs {
    /// With none, the room uses the built-in pairs.
    own: Vec<Pair>,
    unplayed: Vec<Pair>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PairsError {
    #[error("line {0} needs two words with a comma between them")]
    NotAPair(usize),
    #[error("line {0} has the same word twice")]
    SameWord(usize),
    #[error("line {0} has a word of more than {MAX_WORD} characters")]
    TooLong(usize),
    #[error("a room holds at most {MAX_PAIRS} pairs of words")]
    TooMany,
}

impl Pairs {
    pub fn parse(text: &str) -> Result<Self, PairsError> {
        let mut own = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let cells = without_list_marker(line).split(SEPARATORS);
            let words = cells.map(|cell| bare_word(&tidy(cell))).filter(|word| !word.is_empty());
            match &words.collect::<Vec<_>>()[..] {
                [] => {}
                [a, b] if is_same_word(a, b) => return Err(PairsError::SameWord(number)),
                [a, b] if a.chars().count().max(b.chars().count()) > MAX_WORD => {
                    return Err(PairsError::TooLong(number));
                }
                [_, _] if own.len() == MAX_PAIRS => return Err(PairsError::TooMany),
                [a, b] => own.push([a.clone(), b.clone()]),
                _ => return Err(PairsError::NotAPair(number)),
            }
        }
        Ok(Self { own, unplayed: Vec::new() })
    }

    pub fn own_count(&self) -> usize {
        self.own.len()
    }

    pub fn draw(&mut self, rng: &mut impl RandomSource) -> Pair {
        if self.unplayed.is_empty() {
            self.unplayed = match &self.own[..] {
                [] => word_pairs().map(|pair| pair.map(String::from)).collect(),
                own => own.to_vec(),
            };
            shuffle(&mut self.unplayed, rng);
        }
        self.unplayed.pop().expect("there is always a pair")
    }
}

/// The line without the "1.", "(2)" or "-" that begins an item of a list. "3.14" is not a marker.
fn without_list_marker(line: &str) -> &str {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
    let number = line.trim_start_matches(['(', '（']);
    let rest = number.trim_start_matches(char::is_numeric);
    let after_number = rest.strip_prefix(['.', ')', ':', '．', '）', '：', '、']);
    let after_number =
        after_number.filter(|it| rest.len() < number.len() && !it.starts_with(char::is_numeric));
    let after_bullet = ["- ", "* ", "– ", "•"].iter().find_map(|it| line.strip_prefix(it));
    // In "1、one" the first word only looks like a marker.
    after_number.or(after_bullet).filter(|item| item.contains(SEPARATORS)).unwrap_or(line)
}

fn bare_word(cell: &str) -> String {
    let word = cell.trim_start_matches(|it| QUOTES.contains(it));
    word.trim_end_matches(|it| QUOTES.contains(it) || SENTENCE_ENDS.contains(it)).to_owned()
}

/// Typed text without the odd spacing and invisible characters that pasting brings.
fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| {
        letter.is_control() && !letter.is_whitespace()
            || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    text.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}
