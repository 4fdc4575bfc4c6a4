// Lunch line (BOJ 2605)
// <https://www.acmicpc.net/problem/2605>

fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::io::{self, Read, Write};

    // Bytes are read only as needed, so the answer does not wait for stdin to
    // close. A failed read is always taken, and so reported.
    let mut bytes = io::stdin().lock().bytes().peekable();
    let mut next_if = |wanted: fn(&u8) -> bool| {
        let byte = bytes.next_if(|byte| byte.as_ref().map_or(true, wanted));
        byte.transpose()
    };
    let mut read_number = || -> Result<u32, Box<dyn std::error::Error>> {
        while next_if(|byte| matches!(byte, b' ' | b'\t'..=b'\r'))?.is_some() {}
        let mut number = None;
        while let Some(digit) = next_if(u8::is_ascii_digit)? {
            number = Some(number.unwrap_or(0) * 10 + u32::from(digit - b'0'));
        }
        Ok(number.ok_or("bad input: expected N, then N numbers")?)
    };

    let n = read_number()?;
    let draws: Result<Vec<u32>, _> = (0..n).map(|_| read_number()).collect();
    let line = lunch_line::solve(&draws?);
    let line: Vec<String> = line.iter().map(u32::to_string).collect();
    Ok(writeln!(io::stdout(), "{}", line.join(" "))?)
}

#[path = "../lunch_line.rs"]
mod lunch_line;
