//! Decides whether a run passes its case, and whether a failure gets a second run.

use std::process::ExitStatus;
use std::time::Duration;

use super::cases::{Case, Source};
use super::process::{End, Run};

/// No layout makes a right output this many times as long as the answer.
const MOST_PADDING: usize = 64;

/// The least that a pipe holds.
const SMALLEST_PIPE: usize = 4096;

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

/// A pipe loses output only after it has filled. A solution that cannot use a
/// pipe at all fails the first case.
pub fn pipe_may_be_the_cause(case: &Case, run: &Run, answer: &str) -> bool {
    let has_exit_code = matches!(run.end, End::Exited(status) if status.code().is_some());
    let may_have_lost_output = run.stdout.len() >= SMALLEST_PIPE && is_short(answer, &run.stdout);
    let is_first_generated = case.is_first && matches!(case.source, Source::Generated { .. });
    has_exit_code && (may_have_lost_output || is_first_generated)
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

/// Whether words are missing, or the output is right until it stops inside a word.
/// A full pipe can drop one write and take a later one, so what arrives need not
/// be a prefix of the answer. That is why the words are counted.
fn is_short(answer: &str, output: &[u8]) -> bool {
    let printed = words(output).count();
    let is_cut = difference(answer, output).is_some_and(|first| {
        let expected = first.expected.unwrap_or_default();
        let found = first.found.unwrap_or_default();
        let is_at_end = first.word as usize == printed && output.ends_with(found.as_bytes());
        is_at_end && expected.starts_with(&found)
    });
    printed < words(answer.as_bytes()).count() || is_cut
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
