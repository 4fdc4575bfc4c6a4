//! Runs a solution once, in bounded time and memory, and leaves nothing behind.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::capture::{Capture, Keep};
use crate::error::{escape, quote, Error};
use crate::practice::random::fresh_seed;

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
    solution.args(&command[1..]).stdin(input_file(input)?);
    solution.stdout(Stdio::piped()).stderr(Stdio::piped());
    let guard = start_guard(&mut solution).map_err(failed)?;
    let start = Instant::now();
    let mut child = solution
        .spawn()
        .map_err(|error| cannot_start(&command[0], error))?;

    let run = watch(&mut child, start, limit, is_right);
    if let Some(mut guard) = guard {
        drop(guard.stdin.take());
        wait_until(LONGEST_WAIT, || !matches!(guard.try_wait(), Ok(None)));
        stop(guard);
    }
    stop(child);
    run.map_err(failed)
}

fn watch(
    child: &mut Child,
    start: Instant,
    limit: Duration,
    is_right: impl Fn(&[u8]) -> bool,
) -> io::Result<Run> {
    let pipes = child.stdout.take().zip(child.stderr.take());
    let (stdout, stderr) = pipes.expect("both streams are piped");
    let stdout = Capture::start(stdout, Keep::First(MAX_STDOUT))?;
    let stderr = Capture::start(stderr, Keep::Last(MAX_STDERR))?;
    let has_overflowed = || stdout.bytes().len() > MAX_STDOUT;
    let mut end = loop {
        match child.try_wait()? {
            _ if has_overflowed() => break End::TooMuchOutput,
            _ if start.elapsed() > limit => break End::OutOfTime(limit),
            Some(status) => break End::Exited(status),
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    let time = start.elapsed();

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

/// Starts a shell as the leader of a new process group, which the solution will
/// join. When the shell's stdin closes, it kills that group. That also happens
/// when the judge dies in any way, so Ctrl-C needs no handler.
#[cfg(unix)]
fn start_guard(solution: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    // The guard must outlast a solution's `kill 0`, and its use of the terminal.
    let script = "trap '' HUP INT TERM TTIN TTOU; exec >&-; read _; kill -KILL 0";
    let mut shell = Command::new("/bin/sh");
    // Without a group of its own, it would kill the user's job.
    shell.args(["-c", script]).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut guard = shell.stderr(Stdio::null()).spawn()?;
    // Its stdout closes once the trap is set.
    if let Some(stdout) = guard.stdout.take() {
        io::read_to_string(stdout)?;
    }
    solution.process_group(guard.id() as i32);
    Ok(Some(guard))
}

/// Elsewhere only the solution's own process is killed.
#[cfg(not(unix))]
fn start_guard(_solution: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

/// Killing does nothing to a child that has ended.
fn stop(mut child: Child) {
    let _ = child.kill().and_then(|()| child.wait());
}

/// Returns whether `is_done` came true in time.
fn wait_until(longest: Duration, mut is_done: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !is_done() {
        if start.elapsed() > longest {
            return false;
        }
        thread::sleep(Duration::from_micros(200));
    }
    true
}

/// The file is removed before it is even written, so that Ctrl-C does not leave
/// it behind, and lasts while it is open. It has no folder of its own: Windows
/// may keep the name until the file closes, and the folder could not go first.
fn input_file(input: &[u8]) -> Result<File, Error> {
    let folder = env::temp_dir();
    let path = folder.join(format!("lineup-{:x}", fresh_seed()));
    let open = || {
        let mut writer = File::options().write(true).create_new(true).open(&path)?;
        let reader = File::open(&path);
        fs::remove_file(&path)?;
        writer.write_all(input)?;
        reader
    };
    open().map_err(|error| {
        let folder: String = folder.to_string_lossy().chars().map(escape).collect();
        Error::Run(format!(
            "cannot write to the temporary folder \"{folder}\": {error}"
        ))
    })
}

fn cannot_start(program: &OsStr, error: io::Error) -> Error {
    let (name, path) = (program.to_string_lossy(), Path::new(program));
    let hint = if path.is_file() && path.file_name() == Some(program) {
        let name: String = name.chars().map(escape).collect();
        format!("for the file in this folder, write ./{name}")
    } else if path.is_file() {
        "compile it, make it executable, or put its interpreter before it".into()
    } else if name.contains(' ') {
        "if that is a program and its arguments, drop the quotes".into()
    } else {
        "check its name, and that it is built or installed".into()
    };
    Error::Call(format!("cannot start {}: {error}; {hint}", quote(&name)))
}
