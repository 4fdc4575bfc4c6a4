//! Prints a row of numbers in large blocks, four digits at a time.

use std::io::{self, Write};

const NUMBERS_PER_BLOCK: usize = 1 << 13;

/// Writes one line of numbers, with single spaces between them. Each must be
/// below 10^7, to fit eight bytes with its space; a larger one may panic.
pub fn write_row(out: &mut impl Write, row: &[u32]) -> io::Result<()> {
    let Some((last, others)) = row.split_last() else {
        return writeln!(out);
    };
    let groups: Vec<u32> = (0..10_000).map(four_digits).collect();
    let mut block = vec![0; 8 * NUMBERS_PER_BLOCK];
    for numbers in others.chunks(NUMBERS_PER_BLOCK) {
        let mut end = 0;
        for &number in numbers {
            // Always copy eight bytes. The next number overwrites the excess.
            let (text, len) = spell(number as usize, &groups);
            block[end..end + 8].copy_from_slice(&text.to_le_bytes());
            end += len;
        }
        out.write_all(&block[..end])?;
    }
    writeln!(out, "{last}")
}

/// One digit to a byte, the first lowest: 42 gives the bytes 0 0 4 2.
fn four_digits(number: u32) -> u32 {
    let digits = [number / 1000, number / 100, number / 10, number];
    u32::from_le_bytes(digits.map(|digit| (digit % 10) as u8))
}

/// A number's text and a space, and their length. The first byte is the lowest,
/// so `>> 8` drops a byte from the front. For 12,345, with `_` for the space:
///
/// ```text
/// high, low   0 0 0 1, 2 3 4 5
/// digits      0 0 1 2 3 4 5 0    three bytes of high, then four of low
/// text        0 0 1 2 3 4 5 _    now in ASCII
/// result      1 2 3 4 5 _        without the two leading zeros
/// ```
fn spell(number: usize, groups: &[u32]) -> (u64, usize) {
    /// Stops the count of zeros at the last digit, so that 0 is still printed.
    const LAST_DIGIT: u64 = u64::from_le_bytes([0, 0, 0, 0, 0, 0, 1, 0]);
    const TO_ASCII: u64 = u64::from_le_bytes(*b"0000000 ");

    assert!(number < 10_000_000, "a number has over seven digits");
    let (high, low) = (groups[number / 10_000], groups[number % 10_000]);
    let digits = (u64::from(high) >> 8) | (u64::from(low) << (8 * 3));
    let zeros = (digits | LAST_DIGIT).trailing_zeros() as usize / 8;
    let text = digits | TO_ASCII;
    (text >> (8 * zeros), 8 - zeros)
}
