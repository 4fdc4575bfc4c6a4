//! Prints a row of numbers in large blocks.

use std::io::{self, Write};

/// Writes one line of numbers with single spaces between them.
pub fn write_row(out: &mut impl Write, row: &[u32]) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    for (i, number) in row.iter().enumerate() {
        let end = if i + 1 == row.len() { '\n' } else { ' ' };
        write!(out, "{number}{end}")?;
    }
    out.flush()
}
