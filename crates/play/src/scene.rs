//! What a person sees, as plain data that a terminal or a page can draw.

use std::fmt::Display;

/// What one person sees of a game, from top to bottom.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[must_use]
#[non_exhaustive]
pub struct Scene {
    /// The parts, in order.
    pub parts: Vec<Part>,
    /// Such as "Your bid?". It is shown only while this person must decide.
    pub question: Option<String>,
}

/// One part of a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Part {
    /// A paragraph.
    Text(String),
    /// A hand, a market or a legend. A long row wraps.
    #[non_exhaustive]
    Row {
        /// Such as "Your hand".
        title: String,
        /// The cards or other things.
        tiles: Vec<Tile>,
    },
    /// A board or a map with cells of equal size, top row first.
    Grid(Vec<Vec<Tile>>),
    /// Scores or other facts. The first row is the header.
    Table(Vec<Vec<String>>),
}

impl Scene {
    /// An empty scene.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a [`Part::Text`].
    pub fn text(self, text: impl Into<String>) -> Self {
        self.with(Part::Text(text.into()))
    }

    /// Adds a [`Part::Row`].
    pub fn row(self, title: impl Into<String>, tiles: impl IntoIterator<Item: Into<Tile>>) -> Self {
        self.with(Part::Row { title: title.into(), tiles: collect(tiles) })
    }

    /// Adds a [`Part::Grid`].
    pub fn grid(self, rows: impl IntoIterator<Item: IntoIterator<Item: Into<Tile>>>) -> Self {
        self.with(Part::Grid(rows.into_iter().map(collect).collect()))
    }

    /// Adds a [`Part::Table`].
    pub fn table(self, rows: impl IntoIterator<Item: IntoIterator<Item: Into<String>>>) -> Self {
        self.with(Part::Table(rows.into_iter().map(collect).collect()))
    }

    /// Sets the [`question`](Self::question).
    pub fn ask(self, question: impl Into<String>) -> Self {
        Self { question: Some(question.into()), ..self }
    }

    fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }
}

fn collect<T>(items: impl IntoIterator<Item: Into<T>>) -> Vec<T> {
    items.into_iter().map(Into::into).collect()
}

/// A card, a piece or a cell. Anything that implements `Display` converts into a plain tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[must_use]
#[non_exhaustive]
pub struct Tile {
    /// What is written on the tile. It must be clear without the color.
    pub text: String,
    /// `None` is the color of ordinary text.
    pub color: Option<Color>,
    /// On a page, a tap on the tile plays the legal action whose label has this text.
    pub plays: Option<String>,
}

impl Tile {
    /// A tile with no color.
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), color: None, plays: None }
    }

    /// Sets the color.
    pub fn with_color(self, color: impl Into<Option<Color>>) -> Self {
        Self { color: color.into(), ..self }
    }

    /// Sets what a tap [`plays`](Self::plays).
    pub fn playing(self, label: impl Display) -> Self {
        Self { plays: Some(label.to_string()), ..self }
    }
}

impl<T: Display> From<T> for Tile {
    fn from(text: T) -> Self {
        Self::new(text)
    }
}

/// The colors that every terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Color {
    Red,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
    Gray,
}

/// How an action appears in a menu or on a button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[must_use]
#[non_exhaustive]
pub struct Label {
    /// Such as "Buy Mill". It must differ from the text of every other choice.
    pub text: String,
    /// A heading that gathers actions in a long menu. Groups are in order of first appearance.
    pub group: Option<String>,
    /// What the action costs or does.
    pub note: Option<String>,
}

impl Label {
    /// A label with no group and no note.
    pub fn new(text: impl Display) -> Self {
        Self { text: text.to_string(), group: None, note: None }
    }

    /// Sets the group.
    pub fn in_group(self, group: impl Into<String>) -> Self {
        Self { group: Some(group.into()), ..self }
    }

    /// Sets the note.
    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}
