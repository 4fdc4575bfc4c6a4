//! Prints a row of numbers in large blocks, three digits at a time.

use std::array;
use std::io::{self, Write};

const NUMBERS_PER_BLOCK: usize = 1 << 15;

/// Writes one line of numbers below 10^7, with single spaces between them.
pub fn write_row(out: &mut impl Write, row: &[u32]) -> io::Result<()> {
    let table = Table::new();
    let mut block = vec![0; 8 * NUMBERS_PER_BLOCK];
    let mut left = row.len();
    for numbers in row.chunks(NUMBERS_PER_BLOCK) {
        let mut end = 0;
        for &number in numbers {
            end += table.spell(number, &mut block[end..end + 8]);
        }
        left -= numbers.len();
        if left == 0 {
            block[end - 1] = b'\n';
        }
        out.write_all(&block[..end])?;
    }
    Ok(())
}

/// The text of 0 to 999, in four bytes so that one store writes it. Each ends
/// in a space, which any digits that follow overwrite.
struct Table {
    /// With leading zeros.
    padded: [[u8; 4]; 1000],
    /// Without them, and with the number of digits.
    plain: [([u8; 4], u8); 1000],
}

impl Table {
    fn new() -> Table {
        let digit = |i: usize| b'0' + (i % 10) as u8;
        let padded = array::from_fn(|i| [digit(i / 100), digit(i / 10), digit(i), b' ']);
        let plain = array::from_fn(|i| {
            let zeros = u8::from(i < 100) + u8::from(i < 10);
            let text = u32::from_le_bytes(padded[i]) >> (8 * zeros);
            (text.to_le_bytes(), 3 - zeros)
        });
        Table { padded, plain }
    }

    /// Writes a number and a space, and returns how many bytes they fill.
    #[inline]
    fn spell(&self, number: u32, text: &mut [u8]) -> usize {
        let mut put = |at: usize, bytes: [u8; 4]| text[at..at + 4].copy_from_slice(&bytes);
        let (thousands, ones) = ((number / 1000) as usize, (number % 1000) as usize);
        if number < 1000 {
            let (head, len) = self.plain[number as usize];
            put(0, head);
            usize::from(len) + 1
        } else if number < 1_000_000 {
            let (head, len) = self.plain[thousands];
            put(0, head);
            put(len.into(), self.padded[ones]);
            usize::from(len) + 4
        } else {
            put(0, self.plain[thousands / 1000].0);
            put(1, self.padded[thousands % 1000]);
            put(4, self.padded[ones]);
            8
        }
    }
}
