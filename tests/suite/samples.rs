//! The statements' samples, piped through the binary.

use std::fs;

use crate::process::lineup;
use crate::{KNOW, LUNCH};

/// The problem, input and output of each sample.
pub fn all() -> [(&'static str, String, String); 4] {
    [(KNOW, 1), (KNOW, 2), (KNOW, 3), (LUNCH, 1)].map(|(problem, number)| {
        let read = |kind| fs::read_to_string(format!("tests/samples/{problem}/{number}.{kind}"));
        (problem, read("in").unwrap(), read("out").unwrap())
    })
}

#[test]
fn named() {
    for (problem, input, output) in all() {
        assert_eq!(lineup(problem, input).answer(), output);
    }
}

#[test]
fn unnamed() {
    let notes = [
        "N = 4, solved as know-your-place; not a lunch line: student 1 drew 3, and may draw at most 0",
        "N = 3, solved as know-your-place; not a lunch line: student 2 drew 2, and may draw at most 1",
        "N = 7, solved as know-your-place; not a lunch line: student 1 drew 4, and may draw at most 0",
        "N = 5, solved as lunch-line; for the other problem, name know-your-place",
    ];
    for ((_, input, output), note) in all().into_iter().zip(notes) {
        let run = lineup("", input);
        let note = format!("lineup: {note}\n");
        assert_eq!((run.code, run.stdout, run.stderr), (Some(0), output, note));
    }
}
