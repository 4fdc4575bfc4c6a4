//! Tries a solution on generated cases, smallest first, or on one file, and
//! gives a verdict. Each case runs once, since a second run could hide a fault
//! that comes and goes.

mod capture;
mod cases;
mod clock;
mod excerpt;
mod guard;
mod hints;
mod limits;
mod process;
mod quoting;
mod report;
mod temporary;
mod verdict;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::generate;
use crate::error::Error;
use crate::input;
use crate::message::written;
use crate::problem::Problem;

/// Writes the right answer for a problem's values.
type Solve = fn(&mut Vec<u8>, Problem, Vec<u32>) -> io::Result<()>;

pub struct Call<'a> {
    pub problem: Problem,
    pub input: Option<PathBuf>,
    pub limit: Duration,
    /// The solution and its arguments, so never empty.
    pub command: &'a [OsString],
    /// The options and the command as they were typed, for a report to repeat.
    pub words: &'a [OsString],
}

pub enum Report {
    Accepted(String),
    Rejected(String),
}

pub fn judge(call: &Call, solve: Solve, notes: &mut Vec<String>) -> Result<Report, Error> {
    let problem = call.problem;
    let cases = match &call.input {
        Some(file) => {
            let values = input::read(Some(problem), Some(file), notes)?;
            vec![cases::given(problem, file, values)?]
        }
        None => cases::generated(problem),
    };
    limits::raise_stack_and_limit_dumps();
    let mut times = Vec::new();
    for case in cases {
        let values = case.values();
        let input = written(|out| generate::write(out, &values));
        let answer = written(|out| solve(out, problem, values));
        let is_right = |output: &[u8]| verdict::difference(&answer, output).is_none();
        // A file's label holds its path, and a row that wraps cannot be wiped.
        let progress = match call.input {
            Some(_) => "case 1 of 1",
            None => &case.label,
        };
        let run = with_progress(progress, || {
            process::run(call, &case, input.as_bytes(), is_right)
        })?;
        if let Some(failure) = verdict::failure(&run, &answer) {
            let report = report::rejected(call, &case, failure, &run, &input, &answer);
            return Ok(Report::Rejected(report));
        }
        times.push((run.time, case.label));
    }
    Ok(Report::Accepted(report::accepted(&times)))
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
