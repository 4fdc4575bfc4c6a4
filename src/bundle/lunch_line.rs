//! Lunch line (BOJ 2605)
//! <https://www.acmicpc.net/problem/2605>

use std::io::{self, Read, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut bytes = input.into_iter().peekable();
    let mut read_number = || {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        while bytes.next_if(is_space).is_some() {}
        let mut number = None;
        while let Some(digit) = bytes.next_if(u8::is_ascii_digit) {
            number = Some(number.unwrap_or(0) * 10 + u32::from(digit - b'0'));
        }
        number.ok_or("bad input: expected N, then N numbers")
    };

    let n = read_number()?;
    let draws: Result<Vec<u32>, _> = (0..n).map(|_| read_number()).collect();
    let line = lunch_line::solve(&draws?);
    let line: Vec<String> = line.iter().map(u32::to_string).collect();
    Ok(writeln!(io::stdout(), "{}", line.join(" "))?)
}

#[path = "../lunch_line.rs"]
mod lunch_line;
