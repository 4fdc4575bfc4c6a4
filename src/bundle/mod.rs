//! Puts a file for a judge together from the sources that the binary runs.
//!
//! Each root in this folder names its modules with `#[path]`, so Cargo checks
//! it as an example. Here each module's text takes the place of its name.

use crate::problem::Problem;

const MODULES: [(&str, &str); 6] = [
    ("solver", include_str!("../know_your_place/solver.rs")),
    (
        "free_places",
        include_str!("../know_your_place/free_places.rs"),
    ),
    ("fenwick", include_str!("../know_your_place/fenwick.rs")),
    ("scanner", include_str!("scanner.rs")),
    ("output", include_str!("../output.rs")),
    ("lunch_line", include_str!("../lunch_line.rs")),
];

/// Goes line by line, which also turns a checkout's CRLF into LF.
pub fn source(problem: Problem) -> String {
    let root = match problem {
        Problem::KnowYourPlace => include_str!("know_your_place.rs"),
        Problem::LunchLine => include_str!("lunch_line.rs"),
    };
    let lines = root.lines().filter(|line| !line.starts_with("#[path"));
    lines.map(expand).collect()
}

fn expand(line: &str) -> String {
    let declared = |(name, _): &(&str, &str)| line == format!("mod {name};");
    let Some((name, text)) = MODULES.into_iter().find(declared) else {
        return format!("{line}\n");
    };
    let indent = |line: &str| format!("    {line}").trim_end().to_owned() + "\n";
    let body: String = text.lines().map(indent).collect();
    format!("mod {name} {{\n{body}}}\n")
}
