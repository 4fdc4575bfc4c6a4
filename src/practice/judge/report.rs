//! Words the verdict. A report fits one screen.

use std::process::ExitStatus;
use std::time::Duration;

use super::cases::Case;
use super::excerpt;
use super::process::Run;
use super::verdict::{Difference, Failure};
use crate::error::quote;

/// A screen of 80 by 24, less a row for the prompt.
const COLUMNS: usize = 80;
const ROWS: usize = 23;

/// A shorter output cannot have been cut by a full pipe.
const SMALLEST_PIPE: usize = 4096;

const FLUSH: &str = "The output is right until it stops short. Was it flushed? In Node,\n\
                     process.exit() drops whatever the pipe has not yet taken.\n";
const START_UP: &str = "Start-up and compiling count: build first, then judge the built program.\n";
const STACK: &str = "If it recurses deeply: judges often give a larger stack than a shell does.\n\
                     Raise yours with ulimit -s unlimited, and try again.\n";

/// Takes the time and the label of every case.
pub fn accepted(times: &[(Duration, String)]) -> String {
    let (time, case) = times.iter().max().expect("there is a case");
    let (total, ms) = (times.len(), time.as_millis());
    format!("AC: {total} cases; the slowest, {case}, took {ms} ms\n")
}

pub fn rejected(case: &Case, failure: Failure, run: &Run, input: &str, answer: &str) -> String {
    let (label, call) = (&case.label, case.generate_call());
    let mut details = format!("To make {label} again:\n  {call} > input.txt\n");
    let mut closing = String::new();
    if case.is_small() {
        details += &format!("Input:\n{input}Right answer:\n{answer}");
        let problem = case.problem.name();
        closing = format!("To see why:\n  lineup explain {problem} input.txt\n");
    }
    let room = ROWS - height(&details) - height(&closing);

    let is_wrong = matches!(failure, Failure::Wrong(_) | Failure::Overlong(_));
    let verdict = match failure {
        Failure::Wrong(difference) => {
            let is_cut = difference.stops_short && run.stdout.len() >= SMALLEST_PIPE;
            let hint = if is_cut { FLUSH } else { "" };
            format!("WA: {}\n{hint}", describe(difference))
        }
        Failure::Overlong(difference) => {
            let fault = difference.map_or("too much white space".into(), describe);
            format!("WA: {fault}\nThe output was far too long, or did not end.\n")
        }
        Failure::Crash(status) => crash(status, &String::from_utf8_lossy(&run.stderr), room),
        Failure::OutOfTime(limit) => {
            let hint = if case.is_first { START_UP } else { "" };
            format!("TLE: over the limit of {} s\n{hint}", limit.as_secs_f64())
        }
    };
    if is_wrong && case.is_small() {
        details += &printed(&run.stdout, room - height(&verdict));
    }
    verdict + &details + &closing
}

fn describe(difference: Difference) -> String {
    let show = |word: Option<String>| word.map_or("the end of the output".into(), |w| quote(&w));
    let (expected, found) = (show(difference.expected), show(difference.found));
    let word = difference.word;
    format!("word {word}: expected {expected}, found {found}")
}

fn printed(stdout: &[u8], room: usize) -> String {
    let rows = excerpt::start(&String::from_utf8_lossy(stdout), room - 1);
    if rows.is_empty() {
        return "Your output is blank.\n".into();
    }
    format!("Your output:\n{}\n", rows.join("\n"))
}

fn crash(status: ExitStatus, stderr: &str, room: usize) -> String {
    let hint = if may_lack_stack(status, stderr) {
        STACK
    } else {
        ""
    };
    let rows = excerpt::crash(stderr, room - 1 - height(hint));
    if rows.is_empty() {
        return format!("RE: {status}; nothing on stderr\n{hint}");
    }
    let rows = rows.join("\n  ");
    format!("RE: {status}; stderr ends with:\n  {rows}\n{hint}")
}

/// A full stack gives SIGSEGV, which a shell around the solution turns into an
/// exit code. Rust and AddressSanitizer catch the signal, and say so themselves.
#[cfg(unix)]
fn may_lack_stack(status: ExitStatus, stderr: &str) -> bool {
    use std::os::unix::process::ExitStatusExt;

    const SIGSEGV: i32 = 11;
    status.signal() == Some(SIGSEGV)
        || status.code() == Some(128 + SIGSEGV)
        || stderr.contains("has overflowed its stack")
        || stderr.contains("stack-overflow")
}

/// Elsewhere there is no `ulimit` to suggest.
#[cfg(not(unix))]
fn may_lack_stack(_status: ExitStatus, _stderr: &str) -> bool {
    false
}

/// The rows that a text takes on the screen, at most.
fn height(text: &str) -> usize {
    text.lines()
        .map(|line| 1 + line.len() / (COLUMNS + 1))
        .sum()
}

/// The times are made up, so this does not depend on the machine's speed.
#[test]
fn the_slowest_case_is_named_wherever_it_stands() {
    for (slowest, name) in ["a", "b", "c"].into_iter().enumerate() {
        let mut times = ["a", "b", "c"].map(|name| (Duration::from_millis(9), name.to_owned()));
        times[slowest].0 = Duration::from_millis(10);
        let expected = format!("AC: 3 cases; the slowest, {name}, took 10 ms\n");
        assert_eq!(accepted(&times), expected);
    }
}
