//! Serde's errors about a value, kept typed and given a place.

use std::fmt::Display;

use game_patterns_files::nearest;
use serde::de::{self, Expected, Unexpected};

use super::fault::FaultKind;
use super::keys::Keys;
use super::tree::{Field, Node, Place, Step, Value};

pub(super) type Outcome<T> = Result<T, Mismatch>;

/// The first way in which a blueprint does not fit the user's type.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.kind)]
pub(super) struct Mismatch(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: FaultKind,
    /// The innermost value that the error passed on its way out, if any.
    place: Option<Place>,
    is_about_a_table: bool,
    is_given_twice: bool,
    /// A table is the right type of value, but was refused. An enum does that when it gets two keys.
    has_wrong_keys: bool,
    path: Vec<Step>,
}

impl Mismatch {
    /// Notes that the error arose inside `node`, which `step` leads to.
    pub(super) fn within(mut self, step: Step, node: &Node) -> Self {
        if self.0.place.is_none() {
            self.0.place = Some(node.place);
            self.0.is_about_a_table = matches!(node.value, Value::Table(_));
        }
        self.0.path.insert(0, step);
        self
    }

    /// Notes that the error arose from `field`'s key.
    pub(super) fn at_key(mut self, field: &Field) -> Self {
        // An error about an unknown field has named the key already.
        self.0.path.clear();
        let mut located = self.within(field.step(), &field.node);
        located.0.is_about_a_table = false;
        located
    }

    fn about(mut self, key: &str) -> Self {
        self.0.path.push(Step::Key(key.into()));
        self
    }

    pub(super) fn place(&self) -> Option<Place> {
        self.0.place
    }

    pub(super) fn path(&self) -> &[Step] {
        &self.0.path
    }

    /// Whether a child could fix the error by adding fields.
    pub(super) fn may_be_incompleteness(&self) -> bool {
        match self.0.kind {
            _ if self.0.place.is_none() => true,
            FaultKind::MissingField => true,
            FaultKind::Invalid { .. } => self.0.is_about_a_table,
            _ => false,
        }
    }

    /// Whether the blueprint itself lacks a field, as opposed to a table within it.
    pub(super) fn is_missing_at_top(&self) -> bool {
        self.0.kind == FaultKind::MissingField && self.0.place.is_none()
    }

    pub(super) fn is_missing(&self, key: &str) -> bool {
        self.is_missing_at_top() && matches!(self.path(), [Step::Key(missing)] if &**missing == key)
    }

    /// Whether the table being read gives one field under two names.
    pub(super) fn is_given_twice(&self) -> bool {
        self.0.is_given_twice && self.0.place.is_none()
    }

    /// Adds advice if an inherited variant may be the cause. `reversed` is the error with the
    /// fields in the opposite order. It differs when serde takes one variant and refuses the other.
    pub(super) fn with_inheritance_hint(mut self, reversed: Option<Self>) -> Self {
        let order_matters = reversed.is_some_and(|other| other.0.kind != self.0.kind);
        if let FaultKind::Invalid { message } = &mut self.0.kind
            && (order_matters || self.0.has_wrong_keys)
        {
            *message += "; if this choice replaces an inherited one, `unset` the old one";
        }
        self
    }

    pub(super) fn kind(&self) -> &FaultKind {
        &self.0.kind
    }

    /// At the top of a blueprint, the word meant may be one of the format's `own_keys`.
    pub(super) fn into_kind(self, own_keys: &Keys) -> FaultKind {
        let Details { mut kind, path, .. } = *self.0;
        if let (FaultKind::UnknownField { nearest: meant, known }, [Step::Key(key)]) =
            (&mut kind, &path[..])
        {
            *meant = nearest(key, known.iter().copied().chain(own_keys.all()));
        }
        kind
    }
}

impl From<FaultKind> for Mismatch {
    fn from(kind: FaultKind) -> Self {
        Self(Box::new(Details {
            kind,
            place: None,
            is_about_a_table: false,
            is_given_twice: false,
            has_wrong_keys: false,
            path: Vec::new(),
        }))
    }
}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        FaultKind::Invalid { message: message.to_string() }.into()
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        wrong_type(found, expected).into()
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let mut mismatch = Self::custom(wrong_type(found, expected));
        mismatch.0.has_wrong_keys = found == Unexpected::Map;
        mismatch
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        let expected = expected.to_string();
        // Serde's texts end in the length: "an array of length 3", "struct Hit with 2 elements".
        let wanted = expected.trim_end_matches(" elements").trim_end_matches(" element");
        let expected = match wanted.rsplit_once(' ') {
            Some((what, _)) if what.starts_with("struct ") => "a table".to_owned(),
            Some((what, count)) if what.contains("tuple") || what.starts_with("an array") => {
                format!("a list of {count}")
            }
            _ => expected,
        };
        Self::custom(FaultKind::WrongType { expected, found: format!("a list of {length}") })
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> Self {
        let nearest = nearest(name, known);
        FaultKind::UnknownVariant { name: name.to_owned(), nearest, known }.into()
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> Self {
        let nearest = nearest(name, known);
        Self::from(FaultKind::UnknownField { nearest, known }).about(name)
    }

    fn duplicate_field(name: &'static str) -> Self {
        let mut mismatch = Self::custom(format_args!(
            "`{name}` is given under two of its names; use only one name, in parents and patches too"
        ));
        mismatch.0.is_given_twice = true;
        mismatch
    }

    fn missing_field(name: &'static str) -> Self {
        Self::from(FaultKind::MissingField).about(name)
    }
}

impl Value {
    /// The fault of finding this value where `expected` should be.
    pub(super) fn is_not(&self, expected: &str) -> FaultKind {
        let found = match self {
            Self::Null => Unexpected::Unit,
            Self::Bool(flag) => Unexpected::Bool(*flag),
            Self::Signed(number) => Unexpected::Signed(*number),
            Self::Unsigned(number) => Unexpected::Unsigned(*number),
            Self::Float(number) | Self::Scaled(number) => Unexpected::Float(*number),
            Self::Text(text) => Unexpected::Str(text),
            Self::List(_) => Unexpected::Seq,
            Self::Table(_) => Unexpected::Map,
        };
        wrong_type(found, &expected)
    }
}

/// Translates serde's terms for someone who writes data files. Any other text stays as it is.
fn wrong_type(found: Unexpected<'_>, expected: &dyn Expected) -> FaultKind {
    let found = match found {
        Unexpected::Unit => "null".to_owned(),
        Unexpected::Bool(flag) => flag.to_string(),
        Unexpected::Signed(number) => number.to_string(),
        Unexpected::Unsigned(number) => number.to_string(),
        Unexpected::Float(number) => format!("{number:?}"),
        Unexpected::Str(text) => format!("the text \"{text:.80}\""),
        Unexpected::Seq => "a list".to_owned(),
        Unexpected::Map => "a table".to_owned(),
        other => other.to_string(),
    };
    let expected = match expected.to_string().as_str() {
        "a sequence" => "a list".to_owned(),
        "a map" => "a table".to_owned(),
        "a string" => "text".to_owned(),
        "a boolean" => "true or false".to_owned(),
        "f32" | "f64" => "a number".to_owned(),
        "u8" => whole_number(u8::MIN, u8::MAX),
        "u16" => whole_number(u16::MIN, u16::MAX),
        "u32" => whole_number(u32::MIN, u32::MAX),
        "i8" => whole_number(i8::MIN, i8::MAX),
        "i16" => whole_number(i16::MIN, i16::MAX),
        "i32" => whole_number(i32::MIN, i32::MAX),
        "u64" | "u128" | "usize" => "a whole number from 0".to_owned(),
        "i64" | "i128" | "isize" => "a whole number".to_owned(),
        other => other.to_owned(),
    };
    FaultKind::WrongType { expected, found }
}

fn whole_number<N: Display>(least: N, most: N) -> String {
    format!("a whole number from {least} to {most}")
}
