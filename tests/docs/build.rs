//! Makes each program of the guide a module of the test binary, so that they compile together.

#[expect(dead_code, reason = "only the tests read the outputs")]
mod programs;

use std::error::Error;
use std::fmt::Write;
use std::ops::Range;
use std::path::PathBuf;
use std::{env, fs};

use programs::{line_number, programs};

const GUIDE: &str = "../../docs/guide";

/// What a test uses in place of the keyboard, the screen and a fixed port.
const STAND_INS: [(&str, &str); 3] = [
    ("std::io::stdin().lock()", "std::io::empty()"),
    ("std::io::stdout()", "super::screen()"),
    ("([127, 0, 0, 1], 8080)", "([127, 0, 0, 1], 0)"),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let has_web = env::var_os("CARGO_FEATURE_WEB").is_some();
    let mut pages: Vec<_> = fs::read_dir(GUIDE)?.collect::<Result<_, _>>()?;
    pages.sort_by_key(|page| page.file_name());

    let (mut modules, mut mains) = (String::new(), String::new());
    for page in pages {
        let name = page.file_name().display().to_string();
        let Some(stem) = name.strip_suffix(".md") else { continue };
        let text = fs::read_to_string(page.path())?;
        let programs = programs(&text).map_err(|fault| format!("{name}, {fault}"))?;
        for (index, program) in programs.iter().enumerate() {
            let code = on_the_same_lines(&text, &program.blocks);
            let is_server = code.contains("play::web");
            if is_server && !has_web {
                continue;
            }
            let code = STAND_INS.iter().fold(code, |code, (real, test)| code.replace(real, test));
            let module = format!("{}_{index}", stem.to_lowercase().replace('-', "_"));
            fs::write(out.join(format!("{module}.rs")), code)?;
            let run = "pub fn run() -> bool { super::succeeded(main) }";
            writeln!(modules, "mod {module} {{ include!(\"{module}.rs\"); {run} }}")?;
            let fields = format!("page: {name:?}, index: {index}, is_server: {is_server}");
            writeln!(mains, "Main {{ {fields}, run: {module}::run }},")?;
        }
    }
    Ok(fs::write(out.join("guide.rs"), format!("{modules}const MAINS: &[Main] = &[\n{mains}];"))?)
}

/// Joins the blocks with blank lines, so that an error or a panic gives the line of the page.
fn on_the_same_lines(text: &str, blocks: &[Range<usize>]) -> String {
    let mut code = String::new();
    for block in blocks {
        code += &"\n".repeat(line_number(text, block.start) - line_number(&code, code.len()));
        code += &text[block.clone()];
    }
    code
}
