//! A program for `lineup judge` to try: `contestant PROBLEM HABIT [ARG...]`.
//! It solves the problem rightly, but for the habit.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

fn know_your_place(values: &[usize], habit: &str) -> Vec<String> {
    let small = habit == "small-array";
    let mut copies = vec![0; if small { 200_005 } else { values.len() }];
    for &value in values {
        copies[value] += 1;
    }
    let mut waiting = VecDeque::new();
    let mut words = vec!["Yes".to_owned()];
    for (place, &copies) in copies[..values.len()].iter().enumerate() {
        waiting.resize(waiting.len() + copies, place);
        let next = match habit {
            "queue" => waiting.pop_front(),
            _ => waiting.pop_back(),
        };
        match next {
            Some(value) => words.push(value.to_string()),
            None => return vec!["No".into()],
        }
    }
    words
}

fn lunch_line(draws: &[usize], habit: &str) -> Vec<String> {
    let room = if habit == "below-100" { 99 } else { 100 };
    let mut line = Vec::new();
    for (ahead, draw) in draws.iter().take(room).enumerate() {
        line.insert(ahead - draw, (ahead + 1).to_string());
    }
    line
}

/// Writes about once a millisecond, and returns whether a write failed within
/// half a minute.
fn drip(text: &str) -> bool {
    (0..30_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        let mut out = io::stdout();
        write!(out, "{text}").and_then(|()| out.flush()).is_err()
    })
}

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().collect();
    let (habit, rest) = (args[2].as_str(), &args[3..]);
    match habit {
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood" => loop {
            io::stdout().write_all(rest[0].repeat(1 << 16).as_bytes())?;
        },
        "drip" => return fs::write(&rest[1], drip(&rest[0]).to_string()),
        "binary" => return io::stdout().write_all(&b"\xff\x1b[2J\0".repeat(9999)),
        "abort" => process::abort(),
        "complain" => {
            for _ in 0..100 {
                io::stderr().write_all(&b"\x1b\xff\r".repeat(1 << 18))?;
            }
            // Times out unless the judge keeps the file small.
            while fs::metadata("/dev/stderr").is_ok_and(|file| file.len() > 32 << 20) {
                thread::sleep(Duration::from_millis(1));
            }
            eprintln!("\n{rest:?}");
            process::exit(3);
        }
        _ => {}
    }

    let input = io::read_to_string(io::stdin())?;
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let values: Vec<usize> = numbers.skip(1).collect();
    let mut words = match args[1].as_str() {
        "lunch-line" => lunch_line(&values, habit),
        _ => know_your_place(&values, habit),
    };
    match habit {
        "shout" => words[0].make_ascii_uppercase(),
        "extra" => words.push("0".into()),
        "chatter" => io::stderr().write_all(input.as_bytes())?,
        _ => {}
    }
    io::stdout().write_all(words.join(" \r\n").as_bytes())
}
