//! Boards and rules as TOML files that designers write. Needs the `toml` feature.
//!
//! A file starts from a preset and changes what it likes, or lists a board of its own.
//! [`Edition::to_toml`] prints a complete one, which shows the keys.
//!
//! ```
//! use game_patterns_monopoly::chance::Generator;
//! use game_patterns_monopoly::file::Edition;
//! use game_patterns_monopoly::{Game, SquareId};
//!
//! let text = r#"
//!     extends = "classic"
//!     rules.free_parking_pot = true
//!     squares."Crown Terrace".price = 500
//! "#;
//! let edition = Edition::from_toml("house.toml", text)?;
//! assert_eq!(edition.board.deed(SquareId(39)).unwrap().price, 500);
//! let game = Game::new(&edition.board, edition.rules, 4, Generator::new(1))?;
//!
//! let error = Edition::from_toml("house.toml", text.replace("price", "prise")).unwrap_err();
//! assert_eq!(
//!     error.to_string(),
//!     r#"house.toml:4: squares."Crown Terrace".prise: unknown key; did you mean `price`?"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Loading takes three steps. `source` turns bytes into a tree whose values know their places.
// `load` fills a `draft` from that, with `squares`, `decks` and `settings`, noting each fault and
// continuing. `blame` then runs the engine's own checks, and finds a line for each error.
mod blame;
mod decks;
mod draft;
mod fault;
mod fields;
mod instructions;
mod keys;
mod limits;
mod load;
mod print;
mod quoting;
mod settings;
mod source;
mod squares;

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::fault::{Fault, FaultKind, LoadError, Noun};
pub use self::limits::{MAX_FAULTS, MAX_FILE_BYTES, MAX_NESTING, MAX_TABLES};
pub use self::print::PrintError;
use crate::{Board, CLASSIC_BOARD, Effect, NoEffect, Rules, SIMPLE_BOARD};

/// A board and the rules to play it by: what one file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edition<E = NoEffect> {
    /// The board.
    pub board: Board<E>,
    /// The rules.
    pub rules: Rules,
}

impl Edition {
    /// The simple game, which a file names with `extends = "simple"`.
    pub fn simple() -> Self {
        Self::new(&SIMPLE_BOARD, Rules::SIMPLE)
    }

    /// The classic game, which a file names with `extends = "classic"`.
    pub fn classic() -> Self {
        Self::new(&CLASSIC_BOARD, Rules::CLASSIC)
    }

    /// Loads a file.
    ///
    /// # Errors
    /// If it cannot be read, or as for [`from_toml`](Self::from_toml).
    pub fn read(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let (name, bytes) = source::read(path.as_ref())?;
        Self::from_toml(&name, bytes)
    }

    /// Loads text or bytes, which faults call `name`. Bytes may be UTF-8 or UTF-16, with or without
    /// a byte order mark, and with any line endings.
    ///
    /// # Errors
    /// The first fault of size, encoding or syntax; or else the faults of the board and the rules,
    /// together. Cards that could move a token for ever are looked for once the board is otherwise
    /// valid.
    pub fn from_toml(name: &str, text: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        let (board, rules) = load::edition(name, text.as_ref(), fields::no_effect)?;
        Ok(Self { board, rules })
    }
}

impl<E: Effect + DeserializeOwned> Edition<E> {
    /// Like [`read`](Edition::read), for a file with squares or cards of your own.
    ///
    /// # Errors
    /// If it cannot be read, or as for [`from_toml_with_effects`](Self::from_toml_with_effects).
    pub fn read_with_effects(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let (name, bytes) = source::read(path.as_ref())?;
        Self::from_toml_with_effects(&name, bytes)
    }

    /// Like [`from_toml`](Edition::from_toml), but a square or a card may have `kind = "custom"`
    /// and an `effect`, which serde reads as an `E`. Give `E` `#[serde(deny_unknown_fields)]`, so
    /// that a misspelt key is a fault there too.
    ///
    /// # Errors
    /// As for `from_toml`, with a [`FaultKind::Invalid`] for each effect that `E` refuses.
    pub fn from_toml_with_effects(name: &str, text: impl AsRef<[u8]>) -> Result<Self, LoadError> {
        let (board, rules) = load::edition(name, text.as_ref(), fields::effect)?;
        Ok(Self { board, rules })
    }
}

impl<E> Edition<E> {
    /// Pairs a board, which it shares, with rules.
    pub fn new(board: &Board<E>, rules: Rules) -> Self
    where
        E: Effect,
    {
        Self { board: board.clone(), rules }
    }

    /// A complete file that loads as an equal edition.
    ///
    /// # Errors
    /// If no such file exists: a rule is out of range, TOML cannot hold a custom effect, or the text
    /// would be over [`MAX_FILE_BYTES`].
    pub fn to_toml(&self) -> Result<String, PrintError>
    where
        E: Serialize,
    {
        print::edition(&self.board, self.rules)
    }
}
