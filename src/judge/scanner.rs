//! Reads numbers from a stream, a block at a time. It trusts their ranges but
//! not their layout, and ignores whatever follows the last number asked for.

use std::io::Read;
use std::process;

pub struct Scanner<R> {
    source: R,
    block: Vec<u8>,
    /// The unread bytes are block[start..end].
    start: usize,
    end: usize,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R) -> Scanner<R> {
        Scanner {
            source,
            block: vec![0; 1 << 16],
            start: 0,
            end: 0,
        }
    }

    /// The next number. If something else comes next, the program exits.
    pub fn number(&mut self) -> u32 {
        while self.peek().is_some_and(is_space) {
            self.start += 1;
        }
        let mut number = None;
        while let Some(digit @ b'0'..=b'9') = self.peek() {
            number = Some(number.unwrap_or(0) * 10 + u32::from(digit - b'0'));
            self.start += 1;
        }
        number.unwrap_or_else(|| fail("expected N, then N numbers"))
    }

    fn peek(&mut self) -> Option<u8> {
        if self.start == self.end {
            let read = self.source.read(&mut self.block);
            self.end = read.unwrap_or_else(|error| fail(&error.to_string()));
            self.start = 0;
        }
        self.block[..self.end].get(self.start).copied()
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn fail(message: &str) -> ! {
    eprintln!("bad input: {message}");
    process::exit(1)
}
