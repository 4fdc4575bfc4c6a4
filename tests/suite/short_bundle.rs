//! The short file to paste, built against proconio and run as AtCoder would.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::oracles::{input_text, row_text, search};
use crate::process::{lineup, run};
use crate::{bundles, cargo_project, samples, solvers, KNOW};

fn source() -> String {
    lineup("bundle know-your-place --short", "").answer()
}

fn program() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| cargo_project::build("short-2021", &source(), "2021"))
}

fn answer(program: &Path, input: &str) -> String {
    run(&mut Command::new(program), input.as_bytes()).answer()
}

#[test]
fn the_option_stands_before_or_after_the_problem() {
    assert_eq!(lineup("bundle --short arc227_b", "").answer(), source());
}

#[test]
fn its_first_lines_say_that_it_needs_proconio() {
    let text = source();
    let (header, _) = text.split_once("\n\n").unwrap();
    assert!(header.contains("needs proconio") && text.is_ascii());
}

#[test]
fn samples_pass_in_edition_2021_and_the_newest() {
    let edition = bundles::editions().pop().unwrap();
    let newest = cargo_project::build("short-newest", &source(), edition);
    for (_, input, output) in samples::all().iter().filter(|s| s.0 == KNOW) {
        assert_eq!(&answer(program(), input), output);
        assert_eq!(&answer(&newest, input), output);
    }
}

#[test]
fn every_input_up_to_four_meets_the_definition() {
    for values in (1..=4).flat_map(|n| solvers::sequences(n, move |_| 0..n)) {
        let expected = match search(&values).first() {
            Some(row) => format!("Yes\n{}", row_text(row)),
            None => "No\n".into(),
        };
        assert_eq!(answer(program(), &input_text(&values)), expected);
    }
}

#[test]
fn text_after_the_last_number_is_ignored_only_beyond_white_space() {
    for tail in [" 7 7", "\r\n\x1a", "\nend of file"] {
        let input = format!("4\n3 0 1 0{tail}");
        assert_eq!(answer(program(), &input), "Yes\n0 1 0 3\n");
    }
    let run = run(&mut Command::new(program()), b"4\n3 0 1 0\x1a");
    assert_eq!((run.code, run.stdout.as_str()), (Some(101), ""));
}

#[test]
fn full_size() {
    for (input, expected) in solvers::full_size() {
        assert!(answer(program(), &input) == expected);
    }
}
