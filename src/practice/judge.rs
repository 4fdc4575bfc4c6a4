//! Tries a solution on generated cases, smallest first, and gives a verdict.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::explain::MAX_DRAWN;
use super::generate::{self, Shape};
use super::process::{self, End, Run};
use crate::error::{escape, quote, Error};
use crate::problem::Problem;

/// Each holds the report to print.
pub enum Verdict {
    Accepted(String),
    Rejected(String),
}

pub fn judge(problem: Problem, command: &[OsString], limit: Duration) -> Result<Verdict, Error> {
    let larger = match problem {
        Problem::KnowYourPlace => [1_000, 30_000, 500_000],
        Problem::LunchLine => [50, 99, 100],
    };
    let mut cases = Vec::new();
    for n in (1..=30).chain(larger) {
        cases.extend(Shape::allowed(problem, n).iter().map(|&shape| (n, shape)));
    }
    let (name, total) = (problem.name(), cases.len());
    let mut slowest = (Duration::ZERO, String::new());
    for (number, (n, (shape_name, shape))) in (1..).zip(cases) {
        let values = generate::values(problem, n, Some(shape), n.into());
        let input = text(|out| generate::write(out, &values));
        let answer = text(|out| crate::solve(out, problem, values));
        let case = format!("case {number} of {total} (N = {n}, {shape_name})");
        let run = with_progress(&case, || process::run(command, input.as_bytes(), limit))?;
        if let Some(fault) = fault(&run, &answer, limit) {
            let call = format!("lineup generate {name} {n} --shape {shape_name} --seed {n}");
            let mut report = format!("{fault}\nTo make {case} again:\n  {call} > input.txt\n");
            if n as usize <= MAX_DRAWN {
                report += &format!("Input:\n{input}Right answer:\n{answer}");
                report += &format!("To see why:\n  lineup explain {name} input.txt\n");
            }
            return Ok(Verdict::Rejected(report));
        }
        slowest = slowest.max((run.time, case));
    }
    let (ms, case) = (slowest.0.as_millis(), slowest.1);
    let report = format!("AC: {total} cases; the slowest, {case}, took {ms} ms\n");
    Ok(Verdict::Accepted(report))
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("a Vec takes every write");
    String::from_utf8_lossy(&bytes).into()
}

/// At a terminal, shows `label` for as long as `work` takes.
fn with_progress<T>(label: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let _ = write!(io::stderr(), "{label}");
    let result = work();
    let _ = write!(io::stderr(), "\r{}\r", " ".repeat(label.len()));
    result
}

/// The verdict and its reason, if the run fails.
fn fault(run: &Run, answer: &str, limit: Duration) -> Option<String> {
    let output = String::from_utf8_lossy(&run.stdout);
    let words = |text: &str| text.split_whitespace().count();
    // Printing without end is WA even when it is slow enough to run out of time.
    let is_overlong = || words(&output) > words(answer) || output.len() > 64 * answer.len();
    let (wrong, seconds) = (difference(answer, &output), limit.as_secs_f64());
    match run.end {
        End::Exited(status) if status.success() => wrong.map(|at| format!("WA: {at}")),
        End::Exited(status) => Some(format!("RE: {status}; {}", excerpt(&run.stderr_tail))),
        End::OutOfTime if !is_overlong() => Some(format!("TLE: over the limit of {seconds} s")),
        End::OutOfTime | End::TooMuchOutput => {
            let at = wrong.unwrap_or("too much white space".into());
            Some(format!(
                "WA: {at}\nThe output was far too long, or did not end."
            ))
        }
    }
}

fn difference(answer: &str, output: &str) -> Option<String> {
    let (mut expected, mut found) = (answer.split_whitespace(), output.split_whitespace());
    let pairs = (1..).map(|at: u32| (at, expected.next(), found.next()));
    let (at, expected, found) = pairs
        .take_while(|&(_, expected, found)| expected.or(found).is_some())
        .find(|(_, expected, found)| expected != found)?;
    let show = |word: Option<&str>| word.map_or("the end of the output".into(), quote);
    let (expected, found) = (show(expected), show(found));
    Some(format!("word {at}: expected {expected}, found {found}"))
}

/// The last few rows of stderr, as a screen of 80 columns would wrap them.
fn excerpt(stderr: &[u8]) -> String {
    let mut rows = Vec::new();
    for line in String::from_utf8_lossy(stderr).trim_end().lines() {
        let line = Vec::from_iter(line.chars().map(escape).collect::<String>().chars());
        rows.extend(line.chunks(76).map(String::from_iter));
    }
    match &rows[rows.len().saturating_sub(6)..] {
        [] => "nothing on stderr".into(),
        rows => format!("stderr ends with:\n  {}", rows.join("\n  ")),
    }
}
