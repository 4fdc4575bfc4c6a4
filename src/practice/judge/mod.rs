//! Tries a solution on generated cases, smallest first, and gives a verdict.

mod capture;
mod cases;
mod clock;
mod excerpt;
mod guard;
mod hints;
mod process;
mod report;
mod temporary;
mod verdict;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::generate;
use crate::error::Error;
use crate::problem::Problem;

/// Writes the right answer for a problem's values.
type Solve = fn(&mut Vec<u8>, Problem, Vec<u32>) -> io::Result<()>;

pub enum Report {
    Accepted(String),
    Rejected(String),
}

pub fn judge(
    problem: Problem,
    command: &[OsString],
    limit: Duration,
    solve: Solve,
) -> Result<Report, Error> {
    let mut times = Vec::new();
    for case in cases::all(problem) {
        let values = case.values();
        let input = text(|out| generate::write(out, &values));
        let answer = text(|out| solve(out, problem, values));
        let is_right = |output: &[u8]| verdict::difference(&answer, output).is_none();
        let run = with_progress(&case.label, || {
            process::run(command, input.as_bytes(), limit, is_right)
        })?;
        if let Some(failure) = verdict::failure(&run, &answer) {
            let report = report::rejected(&case, failure, &run, &input, &answer);
            return Ok(Report::Rejected(report));
        }
        times.push((run.time, case.label));
    }
    Ok(Report::Accepted(report::accepted(&times)))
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
