//! Reads numbers from a stream, a block at a time. It trusts their ranges but
//! not their layout, and ignores whatever follows the last number asked for.

use std::io::Read;
use std::process;

const BLOCK: usize = 1 << 16;

pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    /// The unread bytes are block[start..end]. A zero byte follows them, so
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
        if let Some((number, len)) = short_number(u64::from_le_bytes(bytes)) {
            self.start += len;
            return number;
        }

        // Any other layout, and a number split across reads, go byte by byte.
        while self.next_if(is_space).is_some() {}
        let mut number = None;
        while let Some(digit) = self.next_if(u8::is_ascii_digit) {
            number = Some(number.unwrap_or(0) * 10 + u32::from(digit - b'0'));
        }
        // `short_number` can only take over again at a first digit.
        self.next_if(is_space);
        number.unwrap_or_else(|| fail("expected N, then N numbers"))
    }

    #[inline]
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

/// Parses one to seven digits and a space, first byte lowest, with no branch
/// on the number of digits. Returns the number and how many bytes it took.
fn short_number(bytes: u64) -> Option<(u32, usize)> {
    // Digits have bit 4 set and a space does not. The eighth byte always ends.
    let len = ((!bytes & 0x1010_1010_1010_1010) | 1 << 60).trailing_zeros() / 8;
    // Shift out what follows that byte. If the text is as hoped, the top byte
    // is now 0 and the others are 0 to 9. Any more reaches a byte's high bit.
    let digits = ((bytes ^ 0x3030_3030_3030_3030) << (56 - 8 * len)) ^ (0x10 << 56);
    let excess = digits | digits.wrapping_add(0x7f76_7676_7676_7676);
    let is_number = len > 0 && excess & 0x8080_8080_8080_8080 == 0;
    is_number.then(|| (join_digits(digits << 8), len as usize + 1))
}

/// Reads eight digits, one to a byte and the first lowest. Each product adds
/// a group, scaled, to the next group, so groups of 1 become 2, 4 and 8 digits.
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
