//! Runs a solution once, in bounded time and memory, and then kills it. Of the
//! processes that it started, only those that the guard reaches die with it.

use std::fs::File;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use super::capture::{Capture, Keep};
use super::cases::Case;
use super::clock::{wait_until, Clock};
use super::guard::Guard;
use super::{hints, temporary, Call};
use crate::error::Error;
use crate::problem::Problem;

/// About ten times the longest right answer.
const MAX_STDOUT: usize = 32 << 20;

/// Enough to reach back over a deep stack trace to the error above it.
pub const MAX_STDERR: usize = 4 << 20;

/// Containers and task runners export these, and each can change a verdict.
const WITHHELD: [&str; 4] = [
    "FORCE_COLOR",      // Node prints numbers in escape codes.
    "PYTHONOPTIMIZE",   // Python skips every `assert`.
    "PYTHONUNBUFFERED", // Python prints far more slowly.
    "RUST_MIN_STACK",   // Rust's threads get a stack that no judge is known to give.
];

const MOMENT: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub enum End {
    Exited(ExitStatus),
    OutOfTime(Duration),
    TooMuchOutput,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub has_read_stdin: bool,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// `is_right` tells whether an output is the whole answer.
pub fn run(
    call: &Call,
    case: &Case,
    input: &[u8],
    is_right: impl Fn(&[u8]) -> bool,
) -> Result<Run, Error> {
    let failed = |error: io::Error| Error::Run(format!("cannot run the solution: {error}"));
    let (program, args) = (&call.command[0], &call.command[1..]);
    let stdin = temporary::file(input)?;
    if case.is_first_generated() {
        // A file's times move in ticks of up to 10 ms, and a read within the tick of the
        // write would not show. Only a report on this case asks about that read.
        thread::sleep(MOMENT);
    }
    let mut solution = Command::new(program);
    solution.args(args);
    // A clone shares its position with the original.
    solution.stdin(stdin.try_clone().map_err(failed)?);
    solution.stdout(Stdio::piped()).stderr(Stdio::piped());
    for name in WITHHELD {
        solution.env_remove(name);
    }
    if call.problem == Problem::KnowYourPlace {
        // AtCoder sets this marker, and public templates look for it.
        solution.env("ATCODER", "1");
    }
    let guard = Guard::start(&mut solution).map_err(failed)?;
    let clock = Clock::start();
    let mut child = solution
        .spawn()
        .map_err(|error| hints::cannot_start(program, error))?;
    guard.cover(&child);

    let run = watch(&mut child, stdin, &guard, clock, call.limit, is_right);
    drop(guard);
    // Killing does nothing to a child that has ended.
    let _ = child.kill().and_then(|()| child.wait());
    run.map_err(failed)
}

fn watch(
    child: &mut Child,
    stdin: File,
    guard: &Guard,
    mut clock: Clock,
    limit: Duration,
    is_right: impl Fn(&[u8]) -> bool,
) -> io::Result<Run> {
    let pipe = child.stdout.take().expect("stdout is a pipe");
    let stdout = Capture::start(pipe, Keep::First(MAX_STDOUT))?;
    let pipe = child.stderr.take().expect("stderr is a pipe");
    let stderr = Capture::start(pipe, Keep::Last(MAX_STDERR))?;
    let has_overflowed = || stdout.bytes().len() > MAX_STDOUT;
    let mut end = loop {
        let status = child.try_wait()?;
        if status.is_some() {
            guard.release();
        }
        match status {
            _ if has_overflowed() => break End::TooMuchOutput,
            _ if clock.read() > limit => break End::OutOfTime(limit),
            Some(status) => break End::Exited(status),
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    let time = clock.read();

    // A child of the solution may still hold its pipes. It may have output to pass
    // on, as `tee` does, or never end. So wait a moment, and then longer only if
    // the case would fail. A failure ends the judging, so that wait is rare.
    if let End::Exited(status) = end {
        let have_ended = || stdout.has_ended() && stderr.has_ended();
        let passes = || status.success() && is_right(stdout.bytes().make_contiguous());
        if !wait_until(MOMENT, have_ended) && !passes() {
            wait_until(LONGEST_WAIT, have_ended);
        }
        if has_overflowed() {
            end = End::TooMuchOutput;
        }
    }
    Ok(Run {
        end,
        time,
        has_read_stdin: temporary::was_read(&stdin)?,
        stdout: stdout.into_bytes(),
        stderr: stderr.into_bytes(),
    })
}
