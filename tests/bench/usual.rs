//! Rival: Know Your Place as a good contestant usually writes it.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut numbers = input
        .split_ascii_whitespace()
        .map(|token| token.parse::<u32>().unwrap());
    let n = numbers.next().unwrap() as usize;
    let mut copies = vec![0u32; n];
    for value in numbers.take(n) {
        copies[value as usize] += 1;
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let mut stack = Vec::new();
    let mut row = Vec::with_capacity(n);
    for (place, &copies) in copies.iter().enumerate() {
        for _ in 0..copies {
            stack.push(place as u32);
        }
        match stack.pop() {
            Some(value) => row.push(value),
            None => return writeln!(out, "No"),
        }
    }
    write!(out, "Yes\n{}", row[0])?;
    for value in &row[1..] {
        write!(out, " {value}")?;
    }
    writeln!(out)
}
