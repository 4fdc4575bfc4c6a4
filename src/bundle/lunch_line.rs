// Lunch line (BOJ 2605)
// <https://acmicpc.net/problem/2605>

fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::io::{self, Write};

    let mut input = io::stdin().lock();
    let n = read_number(&mut input)?;
    let mut draws = Vec::new();
    for _ in 0..n {
        draws.push(read_number(&mut input)?);
    }
    let line = lunch_line::solve(&draws);
    let words: Vec<String> = line.iter().map(u32::to_string).collect();
    writeln!(io::stdout(), "{}", words.join(" "))?;
    Ok(())
}

/// Reads no further than it must, so the answer does not wait for stdin to close.
fn read_number(input: &mut impl std::io::BufRead) -> Result<u32, Box<dyn std::error::Error>> {
    let mut number = None;
    while let Some(&byte) = input.fill_buf()?.first() {
        match byte {
            b'0'..=b'9' => number = Some(number.unwrap_or(0) * 10 + u32::from(byte - b'0')),
            b' ' | b'\t'..=b'\r' if number.is_none() => {}
            _ => break,
        }
        input.consume(1);
    }
    Ok(number.ok_or("bad input: expected N, then N numbers")?)
}

#[path = "../lunch_line.rs"]
mod lunch_line;
