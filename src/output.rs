//! Prints a row of numbers in large blocks, four digits at a time.

use std::io::{self, Write};

const NUMBERS_PER_BLOCK: usize = 1 << 13;

/// Writes one line of numbers, with single spaces between them. Each must be
/// below 10^7, to fit eight bytes with its space; a larger one panics.
pub fn write_row(out: &mut impl Write, row: &[u32]) -> io::Result<()> {
    let digits = |i: u32| [i / 1000, i / 100, i / 10, i].map(|part| (part % 10) as u8);
    let groups: Vec<u32> = (0..10_000).map(digits).map(u32::from_le_bytes).collect();
    let mut block = vec![0; 8 * NUMBERS_PER_BLOCK];
    let mut end = 0;
    for numbers in row.chunks(NUMBERS_PER_BLOCK) {
        out.write_all(&block[..end])?;
        end = 0;
        for &number in numbers {
            let (text, len) = spell(number as usize, &groups);
            block[end..end + 8].copy_from_slice(&text.to_le_bytes());
            end += len;
        }
    }
    // The last block ends in a newline in place of its space.
    out.write_all(&block[..end.saturating_sub(1)])?;
    writeln!(out)
}

/// A number's text and a space, first byte lowest, and their length.
fn spell(number: usize, groups: &[u32]) -> (u64, usize) {
    assert!(number < 10_000_000, "a number has over seven digits");
    let (high, low) = (groups[number / 10_000], groups[number % 10_000]);
    // Seven digits, one to a byte, so the leading zeros are the trailing zero
    // bytes. Bit 48 keeps the last digit, even of 0.
    let digits = u64::from(high) >> 8 | u64::from(low) << 24;
    let zeros = (digits | 1 << 48).trailing_zeros() as usize / 8;
    let text = digits | u64::from_le_bytes(*b"0000000 ");
    (text >> (8 * zeros), 8 - zeros)
}
