//! Reads one of a solution's pipes on a thread, into a bounded buffer.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};

#[derive(Clone, Copy)]
pub enum Keep {
    /// Closes the pipe as soon as more than this many bytes have come.
    First(usize),
    /// Reads on without end, and forgets all but this many of the last bytes.
    Last(usize),
}

type Buffer = Mutex<VecDeque<u8>>;

pub struct Capture {
    buffer: Arc<Buffer>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(pipe: impl Read + Send + 'static, keep: Keep) -> io::Result<Capture> {
        let buffer = Arc::default();
        let weak = Arc::downgrade(&buffer);
        // With no size given, an exported `RUST_MIN_STACK` could exceed a limit on memory.
        let builder = thread::Builder::new().stack_size(2 << 20);
        let reader = builder.spawn(move || read(pipe, keep, weak))?;
        Ok(Capture { buffer, reader })
    }

    pub fn has_ended(&self) -> bool {
        self.reader.is_finished()
    }

    /// What has come so far.
    pub fn bytes(&self) -> MutexGuard<'_, VecDeque<u8>> {
        lock(&self.buffer)
    }

    /// Takes what has come, without waiting for the pipe to end.
    pub fn into_bytes(self) -> Vec<u8> {
        mem::take(&mut *self.bytes()).into()
    }
}

/// A stray process may hold the pipe long after its case. The reference is weak
/// so that the buffer is freed even then, and the next write ends this thread.
fn read(mut pipe: impl Read, keep: Keep, buffer: Weak<Buffer>) {
    let mut block = vec![0; 1 << 16];
    while let (Ok(len @ 1..), Some(buffer)) = (pipe.read(&mut block), buffer.upgrade()) {
        let mut bytes = lock(&buffer);
        bytes.extend(&block[..len]);
        match keep {
            Keep::First(most) if bytes.len() > most => return,
            Keep::First(_) => {}
            Keep::Last(most) => {
                let excess = bytes.len().saturating_sub(most);
                bytes.drain(..excess);
            }
        }
    }
}

fn lock(buffer: &Buffer) -> MutexGuard<'_, VecDeque<u8>> {
    buffer.lock().unwrap_or_else(PoisonError::into_inner)
}
