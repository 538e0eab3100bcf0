//! Finds the programs on a page of the guide. The build script and the tests share this file.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};

/// A program and its output, as ranges of bytes in the page.
pub struct Program {
    /// The earlier blocks of its `##` section that have no `main`, and then the block that has one.
    pub blocks: Vec<Range<usize>>,
    /// The inside of the `text` block after it.
    pub output: Range<usize>,
}

pub fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// The programs in the Markdown `text`, or the first mistake in how they are laid out.
pub fn programs(text: &str) -> Result<Vec<Program>, String> {
    let fault = |block: &Range<usize>, problem| {
        Err(format!("line {}: {problem}", line_number(text, block.start) - 1))
    };
    let mut programs = Vec::new();
    for section in sections(text) {
        let (mut blocks, mut parts) = (section.into_iter(), Vec::new());
        let mut unused_part = None;
        while let Some((language, block)) = blocks.next() {
            if !language.starts_with("rust") {
                continue;
            }
            if language != "rust" {
                return fault(&block, "every block is run, so write only `rust` after the fence");
            }
            if !text[block.clone()].lines().any(|line| line.starts_with("fn main(")) {
                parts.push(block.clone());
                unused_part = Some(block);
                continue;
            }
            let Some((_, output)) = blocks.next().filter(|(language, _)| language == "text") else {
                return fault(&block, "a `text` block must follow, for the output");
            };
            programs.push(Program { blocks: [&parts[..], &[block]].concat(), output });
            unused_part = None;
        }
        if let Some(part) = unused_part {
            return fault(&part, "no `main` follows this block in its section");
        }
    }
    Ok(programs)
}

/// For each `##` section, the language and the inside of each fenced block.
fn sections(text: &str) -> Vec<Vec<(String, Range<usize>)>> {
    let (mut sections, mut blocks) = (Vec::new(), Vec::new());
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) => {
                sections.push(std::mem::take(&mut blocks));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                let block = text[range.clone()].trim_end();
                let after = |newline: Option<usize>| range.start + newline.map_or(0, |at| at + 1);
                blocks.push((language.into(), after(block.find('\n'))..after(block.rfind('\n'))));
            }
            _ => {}
        }
    }
    sections.push(blocks);
    sections
}
