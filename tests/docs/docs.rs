//! Keeps the README's index, the links and the doctests of the docs true.

use std::fs;
use std::path::{Path, PathBuf};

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
            if !target.exists()
                || !anchor.is_empty() && !anchors(&target).iter().any(|it| it == anchor)
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "broken links: {broken:#?}");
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
    for page in all_pages() {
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
                assert_eq!(&*language, "rust", "{name:?} has a block that may not run");
                assert!(read(&runner).contains(&include), "{runner:?} lacks {include}");
            }
        }
    }
}
