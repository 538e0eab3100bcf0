//! Writes a diagram in Mermaid's language.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Debug, Display};
use core::iter::successors;

use super::{Arrow, Cause, Diagram, Kind};
use crate::{History, State};

const HEADING: &str = "stateDiagram-v2\n";

/// Mermaid's default `maxTextSize`, in UTF-16 units. Mermaid does not draw a longer text.
const MERMAID_TEXT_SIZE: usize = 50_000;

impl<S: State> Diagram<S, S::Event> {
    /// The diagram, with states and events labelled as `Debug` shows them.
    pub fn to_mermaid(&self) -> String
    where
        S: Debug,
        S::Event: Debug,
    {
        self.to_mermaid_with(|state| format!("{state:?}"), |event| format!("{event:?}"))
    }

    /// The diagram, with your own labels. Whatever is in a label is shown as text, and states with
    /// the same label stay separate.
    ///
    /// By default Mermaid refuses a text of more than 50,000 characters. If the text is longer, its
    /// second line is a comment that says so.
    pub fn to_mermaid_with<A: Display, B: Display>(
        &self,
        state_label: impl FnMut(&S) -> A,
        event_label: impl FnMut(&S::Event) -> B,
    ) -> String {
        let states: Vec<String> = self.states().map(state_label).map(escape).collect();
        let events: Vec<String> = self.events.iter().map(event_label).map(escape).collect();
        let mut text = String::from(HEADING);
        self.write_children(&mut text, None, &states, 1);
        if let Some(start) = self.start {
            text += &format!("    [*] --> s{start}\n");
        }
        for arrow @ &Arrow { from, to, cause, kind } in &self.arrows {
            let cause = match cause {
                Cause::Event(index) => &events[index],
                Cause::Timeout(1) => "after 1 turn",
                Cause::Timeout(turns) => &format!("after {turns} turns"),
                Cause::Automatic => "automatic",
                Cause::Done => "done",
            };
            let kind = match kind {
                Kind::Go => "",
                Kind::Update => " (update)",
                Kind::Interrupt => " (interrupt)",
                Kind::Resume => " (resume)",
            };
            let link = if self.crosses_regions(arrow) { &format!("{from}_") } else { "" };
            text += &format!("    s{from} --> s{link}{to} : {cause}{kind}\n");
        }
        if !self.is_complete {
            text += "    state \"more states lie beyond the limit\" as more\n";
        }
        if text.encode_utf16().count() > MERMAID_TEXT_SIZE {
            let warning = format!(
                "    %% Too large for Mermaid's default of {MERMAID_TEXT_SIZE} characters. \
                 Raise its maxTextSize, or draw fewer states or events.\n"
            );
            text.insert_str(HEADING.len(), &warning);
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
        let parent = of.map(|parent| &self.nodes[parent]);
        let shape = parent.map(|parent| parent.shape).unwrap_or_default();
        let initial = parent.filter(|_| !shape.is_parallel).and_then(|it| it.state.initial());
        let mut entry = String::from("[*]");
        if let (Some(id), Some(history), false) = (of, shape.history, shape.is_parallel) {
            let label = mark(history);
            entry = format!("h{id}");
            *text += &format!("{indent}state \"{label}\" as {entry}\n{indent}[*] --> {entry}\n");
        }
        let children = self.nodes.iter().enumerate().filter(|(_, node)| node.parent == of);
        for (place, (id, node)) in children.enumerate() {
            if shape.is_parallel && place > 0 {
                *text += &format!("{indent}--\n");
            }
            // Regions fill a parallel state, so the mark of its history goes in its title.
            let history = node.shape.history.filter(|_| node.shape.is_parallel);
            let note = history.map(|history| format!(" ({})", mark(history))).unwrap_or_default();
            *text += &format!("{indent}state \"{}{note}\" as s{id}", labels[id]);
            if self.nodes.iter().any(|child| child.parent == Some(id)) {
                *text += " {\n";
                self.write_children(text, Some(id), labels, depth + 1);
                *text += &format!("{indent}}}");
            }
            text.push('\n');
            if initial.as_ref() == Some(&node.state) {
                *text += &format!("{indent}{entry} --> s{id}\n");
            }
            if node.shape.is_final {
                *text += &format!("{indent}s{id} --> [*]\n");
            }
            let links = self.arrows.iter().filter(|it| it.from == id && self.crosses_regions(it));
            for to in BTreeSet::from_iter(links.map(|arrow| arrow.to)) {
                *text += &format!("{indent}state \"go to {}\" as s{id}_{to}\n", labels[to]);
            }
        }
    }

    /// Mermaid allows no arrow between regions. So such an arrow ends in its own region, at a box
    /// that names its target.
    fn crosses_regions(&self, &Arrow { from, to, .. }: &Arrow) -> bool {
        let lineage = |node: usize| successors(Some(node), |&node| self.nodes[node].parent);
        let shared = lineage(from).find(|&node| lineage(to).any(|other| other == node));
        shared.is_some_and(|node| node != from && node != to && self.nodes[node].shape.is_parallel)
    }
}

/// UML's `H` and `H*`.
fn mark(history: History) -> &'static str {
    match history {
        History::Shallow => "H",
        History::Deep => "H#42;",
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
            // A bracket without its partner, as in `1) first`, would start a Markdown list.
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
