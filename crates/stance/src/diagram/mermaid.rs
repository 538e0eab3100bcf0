//! Writes a diagram in Mermaid's language.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Debug, Display};

use super::{Arrow, Cause, Diagram, Kind};
use crate::State;

impl<S: State> Diagram<S, S::Event> {
    /// The diagram, with states and events labelled as `Debug` shows them.
    pub fn to_mermaid(&self) -> String
    where
        S: Debug,
        S::Event: Debug,
    {
        self.to_mermaid_with(|state| format!("{state:?}"), |event| format!("{event:?}"))
    }

    /// The diagram, with your own labels. Whatever is in a label is shown as text, and states
    /// with the same label stay apart.
    pub fn to_mermaid_with<A: Display, B: Display>(
        &self,
        state_label: impl FnMut(&S) -> A,
        event_label: impl FnMut(&S::Event) -> B,
    ) -> String {
        let states: Vec<String> = self.states().map(state_label).map(escape).collect();
        let events: Vec<String> = self.events.iter().map(event_label).map(escape).collect();
        let mut text = String::from("stateDiagram-v2\n");
        self.write_children(&mut text, None, &states, 1);
        if let Some(start) = self.start {
            text += &format!("    [*] --> s{start}\n");
        }
        for &Arrow { from, to, cause, kind } in &self.arrows {
            let cause = match cause {
                Cause::Event(index) => &events[index],
                Cause::Timeout(1) => "after 1 turn",
                Cause::Timeout(turns) => &format!("after {turns} turns"),
                Cause::Automatic => "automatic",
            };
            let kind = match kind {
                Kind::Go => "",
                Kind::Update => " (update)",
                Kind::Interrupt => " (interrupt)",
                Kind::Resume => " (resume)",
            };
            text += &format!("    s{from} --> s{to} : {cause}{kind}\n");
        }
        if !self.is_complete {
            text += "    state \"more states lie beyond the limit\" as more\n";
        }
        text
    }

    /// Recurses no deeper than `MAX_DEPTH`.
    fn write_children(
        &self,
        text: &mut String,
        of: Option<usize>,
        labels: &[String],
        depth: usize,
    ) {
        let indent = "    ".repeat(depth);
        let initial = of.and_then(|parent| self.nodes[parent].state.initial());
        for (id, node) in self.nodes.iter().enumerate().filter(|(_, node)| node.parent == of) {
            *text += &format!("{indent}state \"{}\" as s{id}", labels[id]);
            if self.nodes.iter().any(|child| child.parent == Some(id)) {
                *text += " {\n";
                self.write_children(text, Some(id), labels, depth + 1);
                *text += &format!("{indent}}}");
            }
            text.push('\n');
            if initial.as_ref() == Some(&node.state) {
                *text += &format!("{indent}[*] --> s{id}\n");
            }
        }
    }
}

/// Keeps letters, digits and a little punctuation. The rest becomes Mermaid's `#35;` codes, so
/// that nothing is read as syntax, Markdown or HTML.
fn escape(label: impl Display) -> String {
    let label = label.to_string();
    let mut text = String::new();
    let mut after_bracket = false;
    for letter in label.trim().chars() {
        after_bracket |= letter == '(';
        match letter {
            // Mermaid obeys `direction LR` anywhere on a line, even in quotes.
            ' ' if ends_with_direction(&text) => text += "#32;",
            ' ' | ',' | '(' => text.push(letter),
            // Alone, as in `1) first`, it would start a Markdown list.
            ')' if after_bracket => text.push(letter),
            _ if letter.is_alphanumeric() => text.push(letter),
            _ if letter.is_control() => text += "#32;",
            _ => text += &format!("#{};", u32::from(letter)),
        }
    }
    if text.is_empty() { "#32;".into() } else { text }
}

fn ends_with_direction(text: &str) -> bool {
    let end = text.as_bytes().last_chunk::<9>();
    end.is_some_and(|end| end.eq_ignore_ascii_case(b"direction"))
}
