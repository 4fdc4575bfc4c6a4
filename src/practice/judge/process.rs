//! Runs a solution once, in bounded time and memory, and then kills it. Of the
//! processes that it started, only those that the guard reaches die with it.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use super::capture::{Capture, Keep};
use super::clock::{wait_until, Clock};
use super::guard::Guard;
use super::{hints, temporary};
use crate::error::Error;

/// About ten times the longest right answer.
const MAX_STDOUT: usize = 32 << 20;
/// Enough to reach back over a deep stack trace to the error above it.
const MAX_STDERR: usize = 4 << 20;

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
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// `command` is a program and its arguments, so it must not be empty.
/// `is_right` tells whether an output is the whole answer.
pub fn run(
    command: &[OsString],
    input: &[u8],
    limit: Duration,
    is_right: impl Fn(&[u8]) -> bool,
) -> Result<Run, Error> {
    let failed = |error: io::Error| Error::Run(format!("cannot run the solution: {error}"));
    let mut solution = Command::new(&command[0]);
    solution.args(&command[1..]).stdin(temporary::file(input)?);
    solution.stdout(Stdio::piped()).stderr(Stdio::piped());
    let guard = Guard::start(&mut solution).map_err(failed)?;
    let clock = Clock::start();
    let mut child = solution
        .spawn()
        .map_err(|error| hints::cannot_start(&command[0], error))?;
    guard.cover(&child);

    let run = watch(&mut child, &guard, clock, limit, is_right);
    drop(guard);
    // Killing does nothing to a child that has ended.
    let _ = child.kill().and_then(|()| child.wait());
    run.map_err(failed)
}

fn watch(
    child: &mut Child,
    guard: &Guard,
    mut clock: Clock,
    limit: Duration,
    is_right: impl Fn(&[u8]) -> bool,
) -> io::Result<Run> {
    let pipes = child.stdout.take().zip(child.stderr.take());
    let (stdout, stderr) = pipes.expect("both streams are piped");
    let stdout = Capture::start(stdout, Keep::First(MAX_STDOUT))?;
    let stderr = Capture::start(stderr, Keep::Last(MAX_STDERR))?;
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

    // Output may still be on its way, as through `tee`, but a process that was
    // left running may also hold the pipes for good. Only a case that would
    // fail waits longer than a moment, so that a whole run does so about once.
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
        stdout: stdout.into_bytes(),
        stderr: stderr.into_bytes(),
    })
}
