//! Finds the value that an error is about, when the error is only a message.
//!
//! The result is a guess. It chooses which file a fault names first, and never what is loaded.

use std::cmp::Reverse;

use super::keys::is_comment;
use super::tree::{Node, Place, Table, Value};

/// The place of a text or a key in `fields` that `message` mentions as a whole word.
///
/// The latest file wins, because mods are more often wrong than the files that they change.
/// Within a file, text wins over a key, and then the first mention wins.
pub(super) fn find(message: &str, fields: &Table) -> Option<Place> {
    let mut best = None;
    let mut consider = |word: &str, place: Place, is_text: bool| {
        let rank = position(message, word).map(|at| (place.file, is_text, Reverse(at), place));
        best = best.max(rank);
    };
    let root = Node::new(Place { file: 0, position: 0 }, Value::Table(fields.clone()));
    let mut unseen = vec![&root];
    while let Some(node) = unseen.pop() {
        match &node.value {
            Value::Text(text) => consider(text, node.place, true),
            Value::List(items) => unseen.extend(items.iter()),
            Value::Table(table) => {
                for field in table.fields.iter().filter(|field| !is_comment(&field.key)) {
                    // A list or a table has the place of its last change, and not of every item.
                    if !matches!(field.node.value, Value::List(_) | Value::Table(_)) {
                        consider(&field.key, field.node.place, false);
                    }
                    unseen.push(&field.node);
                }
            }
            _ => {}
        }
    }
    best.map(|(.., place)| place)
}

fn position(message: &str, word: &str) -> Option<usize> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_whole = |&at: &usize| {
        !message[..at].ends_with(is_in_word) && !message[at + word.len()..].starts_with(is_in_word)
    };
    message.match_indices(word).map(|(at, _)| at).find(is_whole).filter(|_| !word.is_empty())
}
