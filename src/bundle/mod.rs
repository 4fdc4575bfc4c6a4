//! Puts a file for a judge together from the sources that the binary runs.
//!
//! Each root in this folder names its modules with `#[path]`, so Cargo checks
//! it as an example. Here each module's text takes the place of its name.

use crate::problem::Problem;

/// The lunch line has one file, which is short already and needs no crates.
pub fn source(problem: Problem, short: bool) -> String {
    let root = match problem {
        Problem::KnowYourPlace if short => include_str!("know_your_place_short.rs"),
        Problem::KnowYourPlace => include_str!("know_your_place.rs"),
        Problem::LunchLine => include_str!("lunch_line.rs"),
    };
    // Going line by line also turns a checkout's CRLF into LF.
    let lines = root.lines().filter(|line| !line.starts_with("#[path"));
    lines.map(expand).collect()
}

fn expand(line: &str) -> String {
    let module = match line {
        "mod textbook;" => include_str!("../know_your_place/textbook.rs"),
        "mod fast;" => include_str!("../know_your_place/fast.rs"),
        "mod fenwick;" => include_str!("../know_your_place/fenwick.rs"),
        "mod scanner;" => include_str!("scanner.rs"),
        "mod output;" => include_str!("../output.rs"),
        "mod lunch_line;" => include_str!("../lunch_line.rs"),
        _ => return format!("{line}\n"),
    };
    let mut text = line.replace(';', " {\n");
    for line in module.lines() {
        text += format!("    {line}").trim_end();
        text += "\n";
    }
    text + "}\n"
}
