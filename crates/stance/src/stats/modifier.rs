//! One change to one stat.

use core::fmt;

/// A change to the stat `K`.
///
/// It takes effect as part of a [`Condition`](crate::Condition), an [`Item`](crate::Item), a
/// [`Stance`](crate::Stance) or a state's [`Grant`](crate::Grant), which give it a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Modifier<K> {
    /// What it changes.
    pub stat: K,
    /// How, and by how much.
    pub change: Change,
}

impl<K> Modifier<K> {
    /// Makes `change` to `stat`.
    pub const fn new(stat: K, change: Change) -> Self {
        Self { stat, change }
    }

    /// A [`Change::Flat`].
    pub const fn flat(stat: K, amount: i32) -> Self {
        Self::new(stat, Change::Flat(amount))
    }

    /// A [`Change::Percent`].
    pub const fn percent(stat: K, percent: i32) -> Self {
        Self::new(stat, Change::Percent(percent))
    }

    /// A [`Change::Compound`].
    pub const fn compound(stat: K, percent: i32) -> Self {
        Self::new(stat, Change::Compound(percent))
    }
}

/// How a [`Modifier`] changes a value. It displays as `+4`, `+50%` or `×1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Change {
    /// Added to the base.
    Flat(i32),
    /// A percentage that adds to the others: two of +50% make 100 into 200.
    Percent(i32),
    /// A percentage that multiplies with the others: two of +50% make 100 into 225.
    Compound(i32),
}

impl Change {
    pub(crate) fn amount(self) -> i32 {
        let (Self::Flat(amount) | Self::Percent(amount) | Self::Compound(amount)) = self;
        amount
    }

    /// The kind of change, as its place in the formula.
    pub(super) fn stage(self) -> u8 {
        match self {
            Self::Flat(_) => 0,
            Self::Percent(_) => 1,
            Self::Compound(_) => 2,
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Flat(amount) => alloc::format!("{amount:+}"),
            Self::Percent(percent) => alloc::format!("{percent:+}%"),
            Self::Compound(percent) => {
                let hundredths = super::formula::factor(percent.into());
                let text = alloc::format!("×{}.{:02}", hundredths / 100, hundredths % 100);
                text.trim_end_matches('0').trim_end_matches('.').into()
            }
        })
    }
}
