//! Users' words in a picture.

use std::fmt::{self, Display, Formatter};

/// Displays so that XML takes it as an element's text, and nothing else.
#[derive(Clone, Copy, Debug)]
pub struct XmlText<'a>(pub &'a str);

impl Display for XmlText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            // XML cannot hold most of these, even escaped.
            _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => {
                f.write_str(" ")
            }
            _ => letter.fmt(f),
        })
    }
}
