//! Keeps the README's index, the links, the doctests and the guide's outputs true.
//!
//! `UPDATE_DOCS=1 cargo test --test docs` rewrites the outputs, and the line numbers in links.

mod guide;
mod programs;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let files = entries(folder).flat_map(|path| match path.extension() {
        _ if path.is_dir() => files_under(&path, extension),
        Some(found) if found == extension => vec![path],
        _ => Vec::new(),
    });
    files.collect()
}

fn all_pages() -> Vec<PathBuf> {
    let folders = ["docs", "crates", "examples"].map(|folder| files_under(Path::new(folder), "md"));
    [["README.md", "fuzz/README.md"].map(|page| root().join(page)).to_vec(), folders.concat()]
        .concat()
}

fn parse(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES)
}

/// A range of a page, and the text that it must hold.
struct Correction {
    range: Range<usize>,
    right: String,
}

/// Describes each range of `page` that holds the wrong text. With `UPDATE_DOCS`, it rewrites the
/// range instead. `find` gives the ranges in order.
fn correct(page: &Path, find: impl FnOnce(&str) -> Vec<Correction>) -> Vec<String> {
    // Two tests may rewrite the same page.
    static EDITING: Mutex<()> = Mutex::new(());
    let _editing = EDITING.lock().unwrap_or_else(PoisonError::into_inner);

    let mut text = read(page).replace("\r\n", "\n");
    let mut wrong = find(&text);
    wrong.retain(|Correction { range, right }| text[range.clone()] != *right);
    if env::var_os("UPDATE_DOCS").is_some() && !wrong.is_empty() {
        for Correction { range, right } in wrong.drain(..).rev() {
            text.replace_range(range, &right);
        }
        fs::write(page, &text).unwrap();
    }
    let describe = |Correction { range, right }| {
        let line = programs::line_number(&text, range.start);
        format!("{}:{line} has\n{}\nand should have\n{right}", page.display(), &text[range])
    };
    wrong.into_iter().map(describe).collect()
}

fn assert_up_to_date(faults: &[String]) {
    let advice = "If the change is right, run `UPDATE_DOCS=1 cargo test --test docs`.";
    assert!(faults.is_empty(), "{}\n\n{advice}", faults.join("\n\n"));
}

/// The links and pictures of a page that point into the project.
fn relative_links(page: &Path) -> Vec<String> {
    let text = read(page);
    let links = parse(&text).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    links.filter(|link| !link.contains("://")).map(String::from).collect()
}

/// The anchors that a forge gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let (mut anchors, mut title) = (Vec::new(), String::new());
    for event in parse(&read(page)) {
        match event {
            Event::Start(Tag::Heading { .. }) => title.clear(),
            Event::Text(text) | Event::Code(text) => title.push_str(&text),
            Event::End(TagEnd::Heading(_)) => {
                title.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                anchors.push(title.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

#[test]
fn every_example_is_in_a_table_of_the_readme() {
    let readme = read("README.md");
    let rows: String = readme.lines().filter(|line| line.starts_with('|')).collect();
    let examples: Vec<String> = entries("examples")
        .filter(|path| {
            path.extension().is_some_and(|it| it == "rs") || path.join("main.rs").exists()
        })
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .filter(|name| name != "scratch") // The guide has learners make this one.
        .collect();
    assert!(examples.iter().any(|name| name == "knight_vs_goblin"), "{examples:?}");
    let missing: Vec<_> =
        examples.iter().filter(|name| !rows.contains(&format!("[`{name}`](examples/"))).collect();
    assert!(missing.is_empty(), "the README's table lacks {missing:?}");
}

#[test]
fn every_relative_link_leads_somewhere() {
    let mut broken = Vec::new();
    for page in all_pages() {
        for link in relative_links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target =
                if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let is_heading = !anchor.is_empty() && !file.ends_with(".rs");
            if !target.exists() || is_heading && !anchors(&target).iter().any(|it| it == anchor) {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links: {broken:#?}");
}

/// The number of the first line of `source` that has these whole `words`, and is not a comment.
fn line_with(source: &str, words: &str) -> Option<usize> {
    let continues = |rest: &str| rest.starts_with(|it: char| it.is_alphanumeric() || it == '_');
    let index = source.lines().position(|line| {
        !line.trim_start().starts_with("//")
            && line.split_once(words).is_some_and(|(_, rest)| !continues(rest))
    });
    index.map(|index| index + 1)
}

/// A link such as `[text](lap.rs#L205 "fn neighbour")` names its line in its title.
#[test]
fn every_link_to_a_line_of_source_leads_to_the_line_that_it_names() {
    let mut faults = Vec::new();
    for page in all_pages() {
        faults.extend(correct(&page, |text| {
            let links = parse(text).into_offset_iter().filter_map(|(event, link)| {
                let Event::Start(Tag::Link { dest_url, title, .. }) = event else { return None };
                let (file, _) = dest_url.split_once("#L").filter(|_| !dest_url.contains("://"))?;
                assert!(!title.is_empty(), "{page:?}: the link to {dest_url} needs a title");
                let source = fs::read_to_string(page.with_file_name(file)).unwrap_or_default();
                let line = line_with(&source, &title);
                let line = line.unwrap_or_else(|| panic!("{page:?}: {file} has no `{title}`"));
                let start = link.start + text[link].find(&*dest_url).unwrap();
                let range = start..start + dest_url.len();
                Some(Correction { range, right: format!("{file}#L{line}") })
            });
            links.collect()
        }));
    }
    assert_up_to_date(&faults);
}

#[test]
fn the_readme_links_to_every_reference_page() {
    let links = relative_links(&root().join("README.md"));
    for page in entries("docs").filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let link = format!("docs/{}", page.file_name().unwrap().display());
        assert!(links.contains(&link), "the README does not link to {link}");
    }
}

/// `test = false` saves building an empty test program, but would silently skip a unit test.
#[test]
fn no_library_with_unit_tests_turns_them_off() {
    for library in entries("crates") {
        let has_unit_tests = files_under(&library.join("src"), "rs")
            .iter()
            .any(|file| read(file).lines().any(|line| line.trim() == "#[test]"));
        let is_off = read(library.join("Cargo.toml")).lines().any(|line| line == "test = false");
        assert!(!(has_unit_tests && is_off), "{library:?} must not have `test = false`");
    }
}

#[test]
fn every_rust_block_is_run() {
    // The build script finds the guide's blocks.
    let guide = root().join("docs/guide");
    for page in all_pages().into_iter().filter(|page| page.parent() != Some(&guide)) {
        let (text, name) = (read(&page), page.strip_prefix(root()).unwrap());
        let (runner, included_as) = match name.strip_prefix("docs") {
            Ok(inside) => (root().join("docs/doctests.rs"), inside.to_owned()),
            Err(_) if name.starts_with("crates") => {
                (page.with_file_name("src/lib.rs"), "../README.md".into())
            }
            Err(_) => (root().join("docs/doctests.rs"), Path::new("..").join(name)),
        };
        let include = format!("include_str!(\"{}\")", included_as.display()).replace('\\', "/");
        for event in parse(&text) {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) = event
                && language.starts_with("rust")
            {
                assert!(&*language == "rust", "{name:?} has a block that may not run");
                assert!(read(&runner).contains(&include), "{runner:?} lacks {include}");
            }
        }
    }
}
