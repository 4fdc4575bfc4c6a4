//! Collects a solution's stdout. Real judges differ: some give it a pipe and
//! some a file, and a solution may be right on only one of them.

use std::io::{self, Read, Seek, SeekFrom};

use super::capture::Capture;
use super::temporary::Temporary;

/// About ten times the longest right answer.
pub const MAX_STDOUT: usize = 32 << 20;

pub enum Stdout {
    Pipe(Capture),
    File(Temporary),
}

impl Stdout {
    pub fn has_overflowed(&self) -> io::Result<bool> {
        Ok(match self {
            Stdout::Pipe(pipe) => pipe.bytes().len() > MAX_STDOUT,
            Stdout::File(file) => file.reader.metadata()?.len() > MAX_STDOUT as u64,
        })
    }

    /// A file cannot tell whether anyone still writes to it.
    pub fn is_known_to_be_open(&self) -> bool {
        matches!(self, Stdout::Pipe(pipe) if !pipe.has_ended())
    }

    /// A copy of what has come so far.
    pub fn peek(&self) -> io::Result<Vec<u8>> {
        match self {
            Stdout::Pipe(pipe) => Ok(pipe.bytes().clone().into()),
            Stdout::File(file) => {
                let (mut reader, mut bytes) = (&file.reader, Vec::new());
                reader.rewind()?;
                reader.take(MAX_STDOUT as u64).read_to_end(&mut bytes)?;
                Ok(bytes)
            }
        }
    }

    /// Takes what has come, and lets no more come.
    pub fn close(self) -> io::Result<Vec<u8>> {
        match self {
            Stdout::Pipe(pipe) => Ok(pipe.into_bytes()),
            Stdout::File(ref file) => {
                let bytes = self.peek();
                seal(&file.writer);
                bytes
            }
        }
    }
}

/// A process that escaped the guard could fill the disk. It shares this writer's
/// position, so move to the last one that the file system allows, found bit by
/// bit. From there every write fails, as on a closed pipe.
fn seal(mut writer: impl Seek) {
    let mut last = 0;
    for bit in (0..63).rev() {
        let further = writer.seek(SeekFrom::Start(last | 1 << bit));
        last = further.unwrap_or(last);
    }
}
