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
    for (_, input, output) in all() {
        let run = lineup("", input);
        assert_eq!((run.code, run.stdout), (Some(0), output));
    }
}
