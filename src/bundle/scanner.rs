//! Reads numbers from a stream, a block at a time. It trusts their ranges but
//! not their layout, and ignores whatever follows the last number asked for.

use std::io::Read;
use std::process;

const BLOCK: usize = 1 << 16;

pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    /// The unread bytes are `block[start..end]`. A zero byte follows them, so
    /// that `short_number` cannot run on into what an earlier read left.
    block: Box<[u8; BLOCK + 8]>,
    start: usize,
    end: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn Read) -> Scanner<'a> {
        Scanner {
            source,
            block: Box::new([0; BLOCK + 8]),
            start: 0,
            end: 0,
        }
    }

    /// The next number. If something else comes next, the program exits.
    #[inline]
    pub fn number(&mut self) -> u32 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&self.block[self.start..self.start + 8]);
        match short_number(u64::from_le_bytes(bytes)) {
            Some((number, len)) => {
                self.start += len;
                number
            }
            None => self.number_by_bytes(),
        }
    }

    /// For any other layout, and for a number that is split across reads.
    #[cold]
    fn number_by_bytes(&mut self) -> u32 {
        while self.next_if(is_space).is_some() {}
        let mut number = None;
        while let Some(digit) = self.next_if(u8::is_ascii_digit) {
            number = Some(number.unwrap_or(0) * 10 + u32::from(digit - b'0'));
        }
        // `short_number` can only take over again at a first digit.
        self.next_if(is_space);
        number.unwrap_or_else(|| fail("expected N, then N numbers"))
    }

    fn next_if(&mut self, wanted: fn(&u8) -> bool) -> Option<u8> {
        if self.start == self.end {
            let read = self.source.read(&mut self.block[..BLOCK]);
            self.end = read.unwrap_or_else(|error| fail(&error.to_string()));
            self.block[self.end] = 0;
            self.start = 0;
        }
        let byte = Some(self.block[self.start]).filter(wanted)?;
        self.start += 1;
        Some(byte)
    }
}

/// Parses one to seven digits and a space or LF, all bytes at once. Returns the
/// number and the bytes it took. For "42 7 ...", in hex with the lowest byte first:
///
/// ```text
/// bytes       34 32 20 37 20 ...
/// digits      04 02 10 07 10 ...         only a digit gives 9 or less
/// non_digits  00 00 80 00 80 ...         so len is 2
/// padded      00 00 00 00 00 00 04 02
/// ```
fn short_number(bytes: u64) -> Option<(u32, usize)> {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    const HIGH_BITS: u64 = u64::from_le_bytes([0x80; 8]);
    /// Adding this lifts 10 to the high bit. A digit never carries, so the
    /// first byte that is no digit is always marked rightly.
    const LIFT: u64 = u64::from_le_bytes([0x80 - 10; 8]);

    let digits = bytes ^ ZEROS;
    let non_digits = (digits | digits.wrapping_add(LIFT)) & HIGH_BITS;
    let len = non_digits.trailing_zeros() as usize / 8;
    if len == 0 || len == 8 || !matches!((bytes >> (8 * len)) as u8, b' ' | b'\n') {
        return None;
    }
    let padded = digits << (8 * (8 - len));
    Some((join_digits(padded), len + 1))
}

/// Reads eight digits, one to a byte and the first lowest. Each product adds
/// a group, scaled, to the next group, and the mask keeps every second sum:
/// 1 2 3 4 5 6 7 8 becomes 12 34 56 78, then 1234 5678, then 12345678.
fn join_digits(digits: u64) -> u32 {
    let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn fail(message: &str) -> ! {
    eprintln!("bad input: {message}");
    process::exit(1)
}
