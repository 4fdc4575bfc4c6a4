//! Decides whether a run passes its case.

use std::process::ExitStatus;
use std::time::Duration;

use super::process::{End, Run};

/// No layout makes a right output this many times as long as the answer.
const MOST_PADDING: usize = 64;

pub enum Failure {
    Wrong(Difference),
    /// Far too much output. With no difference, the excess is white space.
    Overlong(Option<Difference>),
    Crash(ExitStatus),
    OutOfTime(Duration),
}

/// The first word that differs, counted from 1. `None` is the end of the text.
pub struct Difference {
    pub word: u32,
    pub expected: Option<String>,
    pub found: Option<String>,
}

pub fn failure(run: &Run, answer: &str) -> Option<Failure> {
    let wrong = difference(answer, &run.stdout);
    match run.end {
        End::Exited(status) if status.success() => wrong.map(Failure::Wrong),
        End::Exited(status) => Some(Failure::Crash(status)),
        End::OutOfTime(limit) if !is_overlong(answer, &run.stdout) => {
            Some(Failure::OutOfTime(limit))
        }
        End::OutOfTime(_) | End::TooMuchOutput => Some(Failure::Overlong(wrong)),
    }
}

pub fn difference(answer: &str, output: &[u8]) -> Option<Difference> {
    let text = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
    let (mut answer, mut output) = (words(answer.as_bytes()), words(output));
    let mut word = 1;
    loop {
        match (answer.next(), output.next()) {
            (None, None) => return None,
            (expected, found) if expected == found => word += 1,
            (expected, found) => {
                return Some(Difference {
                    word,
                    expected: expected.map(text),
                    found: found.map(text),
                });
            }
        }
    }
}

/// Printing without end is WA even when it is slow enough to run out of time.
fn is_overlong(answer: &str, output: &[u8]) -> bool {
    words(output).count() > words(answer.as_bytes()).count()
        || output.len() > MOST_PADDING * answer.len()
}

/// Splits at ASCII white space only, as C's `isspace` defines it.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let pieces = text.split(|byte| matches!(byte, b' ' | b'\t'..=b'\r'));
    pieces.filter(|piece| !piece.is_empty())
}
