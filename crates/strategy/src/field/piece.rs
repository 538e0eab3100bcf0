//! A character as it joins or leaves a field.

use core::fmt;

/// A character with all that a [`Field`](crate::Field) needs to know about it, except its cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Piece<C, M> {
    /// Your own value.
    pub character: C,
    /// How it moves.
    pub strategy: M,
    /// Its layer, which decides who blocks its way.
    pub layer: Layer,
    /// How far away it can tag, or `None` if it tags nobody. At 0 it tags only in its own cell.
    pub reach: Option<u8>,
}

impl<C, M> Piece<C, M> {
    /// A piece that is [`Layer::Standing`] and tags nobody.
    pub fn new(character: C, strategy: M) -> Self {
        Self { character, strategy, layer: Layer::Standing, reach: None }
    }

    /// Gives it another move strategy, which may be of another type.
    #[must_use]
    pub fn with_strategy<N>(self, strategy: N) -> Piece<C, N> {
        Piece { character: self.character, strategy, layer: self.layer, reach: self.reach }
    }

    /// Puts it on another layer.
    #[must_use]
    pub fn with_layer(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    /// Lets it tag characters up to `reach` cells away. Each tick it looks at every such cell.
    #[must_use]
    pub fn with_reach(self, reach: u8) -> Self {
        Self { reach: Some(reach), ..self }
    }
}

/// A cell holds at most one character on each layer: a character is blocked only by characters of
/// its own layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Layer {
    /// What is walked over: loot, plants, traps.
    Ground,
    /// What walks.
    Standing,
    /// What flies above.
    Flying,
}

impl Layer {
    /// The layers from the ground up, which is the order in which they move and are tagged.
    pub const ALL: [Self; 3] = [Self::Ground, Self::Standing, Self::Flying];
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Ground => "ground",
            Self::Standing => "standing",
            Self::Flying => "flying",
        })
    }
}
