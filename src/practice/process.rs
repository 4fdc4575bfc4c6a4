//! Runs a solution once, with files for its streams, in bounded time and space.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::random::fresh_seed;
use crate::error::{quote, Error};

/// About ten times the longest right answer.
const MAX_OUTPUT: u64 = 32 << 20;
/// How many of the last bytes of stderr are kept.
const TAIL: usize = 400;

pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

/// `command` is a program and its arguments, so it must not be empty.
pub fn run(command: &[OsString], input: &[u8], limit: Duration) -> Result<Run, Error> {
    let failed = |error: io::Error| Error::Run(format!("cannot use a temporary file: {error}"));
    let mut solution = Command::new(&command[0]);
    let (stdout, stderr) = connect(solution.args(&command[1..]), input).map_err(failed)?;
    let start = Instant::now();
    let mut child = solution.spawn().map_err(|error| {
        let program = quote(&command[0].to_string_lossy());
        let hint = "expected a program, as in ./submit or python3 mine.py";
        Error::Call(format!("cannot start {program}: {error}; {hint}"))
    })?;
    let mut stderr_tail = Vec::new();
    let mut watch = || loop {
        match child.try_wait()? {
            _ if stdout.len()? > MAX_OUTPUT => return Ok(End::TooMuchOutput),
            _ if start.elapsed() > limit => return Ok(End::OutOfTime),
            Some(status) => return Ok(End::Exited(status)),
            None if stderr.len()? > MAX_OUTPUT => stderr.drain(&mut stderr_tail)?,
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    let (end, time) = (watch(), start.elapsed());
    // This does nothing to a child that has ended.
    let _ = child.kill().and_then(|()| child.wait());
    stderr.drain(&mut stderr_tail).map_err(failed)?;
    Ok(Run {
        end: end.map_err(failed)?,
        time,
        stdout: stdout.read_from(0).map_err(failed)?,
        stderr_tail,
    })
}

/// The folder goes at once, so that not even Ctrl-C leaves it behind. Its files
/// last while they are open.
fn connect(solution: &mut Command, input: &[u8]) -> io::Result<(Capture, Capture)> {
    let folder = env::temp_dir().join(format!("lineup-{:x}", fresh_seed()));
    fs::create_dir(&folder)?;
    let mut open = || {
        fs::write(folder.join("stdin"), input)?;
        solution.stdin(File::open(folder.join("stdin"))?);
        let stdout = Capture::new(&folder.join("stdout"))?;
        let stderr = Capture::new(&folder.join("stderr"))?;
        solution.stdout(stdout.writer.try_clone()?);
        solution.stderr(stderr.writer.try_clone()?);
        Ok((stdout, stderr))
    };
    let captures = open();
    let _ = fs::remove_dir_all(&folder);
    captures
}

/// A file that the solution writes. `writer` shares its position with the
/// solution's stream, and `reader` has one of its own.
struct Capture {
    writer: File,
    reader: File,
}

impl Capture {
    fn new(path: &Path) -> io::Result<Capture> {
        let (writer, reader) = (File::create(path)?, File::open(path)?);
        Ok(Capture { writer, reader })
    }

    fn len(&self) -> io::Result<u64> {
        Ok(self.reader.metadata()?.len())
    }

    fn read_from(&self, position: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.reader).seek(SeekFrom::Start(position))?;
        (&self.reader).take(MAX_OUTPUT).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Empties the file, and keeps in `tail` the last of all that it has held.
    fn drain(&self, tail: &mut Vec<u8>) -> io::Result<()> {
        // Asking for the position waits for a long write that is under way.
        (&self.writer).stream_position()?;
        tail.extend(self.read_from(self.len()?.saturating_sub(TAIL as u64))?);
        tail.drain(..tail.len().saturating_sub(TAIL));
        (&self.writer).rewind()?;
        self.writer.set_len(0)
    }
}

/// A child that the solution left running is not ours to kill, yet it could
/// fill the disk. So move to the last position that the file system allows,
/// found bit by bit: from there every write fails, as on a closed pipe.
impl Drop for Capture {
    fn drop(&mut self) {
        let mut last = 0;
        for bit in (0..63).rev() {
            let further = self.writer.seek(SeekFrom::Start(last | 1 << bit));
            last = further.unwrap_or(last);
        }
    }
}
