//! Puts a file for a judge together from the sources that the binary runs.
//!
//! Each root in this folder ends in `#[path]` module lines, so Cargo checks it as
//! an example. Inline modules take the place of those lines.

use crate::problem::Problem;

pub fn source(problem: Problem) -> String {
    match problem {
        Problem::KnowYourPlace => inline(
            include_str!("know_your_place.rs"),
            &[
                ("solver", include_str!("../know_your_place/solver.rs")),
                (
                    "free_places",
                    include_str!("../know_your_place/free_places.rs"),
                ),
                ("counts", include_str!("../know_your_place/counts.rs")),
                ("scanner", include_str!("scanner.rs")),
                ("output", include_str!("../output.rs")),
            ],
        ),
        Problem::LunchLine => inline(
            include_str!("lunch_line.rs"),
            &[("lunch_line", include_str!("../lunch_line.rs"))],
        ),
    }
}

/// Goes line by line, which also turns a checkout's CRLF into LF.
fn inline(root: &str, modules: &[(&str, &str)]) -> String {
    let root = root.lines().take_while(|line| !line.starts_with("#[path"));
    let mut file = root.collect::<Vec<_>>().join("\n");
    for (name, module) in modules {
        file += &format!("\nmod {name} {{\n");
        for line in module.lines() {
            file += format!("    {line}").trim_end();
            file += "\n";
        }
        file += "}\n";
    }
    file
}
