//! A program for `lineup judge` to try: `contestant PROBLEM HABIT [ARG...]`.
//! It solves the problem rightly, but for the habit.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::VecDeque;
use std::hint::black_box;
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;
use std::{env, fs, process, thread};

/// Sorts by quicksort, and gives up after more comparisons than a fair order
/// needs, so that a quadratic sort fails on a machine of any speed.
fn quicksort(values: &[usize], pivot_of: fn(&[usize]) -> usize) -> Vec<usize> {
    let (mut sorted, mut parts, mut comparisons) = (Vec::new(), vec![values.to_vec()], 0);
    while let Some(part) = parts.pop() {
        if part.iter().all(|value| *value == part[0]) {
            sorted.extend(part);
            continue;
        }
        comparisons += part.len();
        assert!(comparisons <= 100 * values.len(), "too slow");
        let pivot = pivot_of(&part);
        let side = |order| part.iter().copied().filter(move |v| v.cmp(&pivot) == order);
        parts.extend([Greater, Equal, Less].map(|order| side(order).collect()));
    }
    sorted
}

/// Sorts by counting, in counters that wrap.
fn sort_in_16_bits(values: &[usize]) -> Vec<usize> {
    let mut counts = vec![0u16; values.len()];
    for &value in values {
        counts[value] = counts[value].wrapping_add(1);
    }
    let mut sorted = Vec::new();
    for (value, &copies) in counts.iter().enumerate() {
        sorted.extend(vec![value; copies.into()]);
    }
    // The rest of a C array stays 0, which hides the fault on zeros alone.
    sorted.resize(values.len(), 0);
    sorted
}

fn know_your_place(values: &[usize], habit: &str) -> Vec<String> {
    let n = values.len() as i32;
    let values = &match habit {
        "first-pivot" => quicksort(values, |part| part[0]),
        "middle-pivot" => quicksort(values, |part| part[part.len() / 2]),
        "16-bit" => sort_in_16_bits(values),
        _ => values.to_vec(),
    };
    let sum = values.iter().sum::<usize>() as i32;
    if habit == "32-bit" && sum > n.wrapping_mul(n - 1) / 2 {
        return vec!["No".into()];
    }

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

/// Crashes on an input of more than `room` bytes.
fn read_into_buffer(room: usize) -> io::Result<String> {
    let mut buffer = vec![0; room];
    let length = io::copy(&mut io::stdin(), &mut &mut buffer[..])?;
    io::read_to_string(&buffer[..length as usize])
}

/// Connects to the test, and lives until it is killed or the test hangs up.
fn linger(address: &str, then: &str) -> io::Result<()> {
    let mut test = TcpStream::connect(address)?;
    if then == "flood" {
        while io::stdout().write_all(&[b'\n'; 1 << 16]).is_ok() {}
    }
    test.read_to_end(&mut Vec::new()).map(drop)
}

/// Takes a little over this many KiB of the stack.
fn recurse(kib: usize) {
    let mut frame = [0u8; 1 << 10];
    black_box(&mut frame);
    if kib > 1 {
        recurse(kib - 1);
    }
    black_box(&frame);
}

/// True only the first time that `path` is given.
fn leaves_mark(path: &str) -> bool {
    let mut options = fs::File::options();
    options.write(true).create_new(true).open(path).is_ok()
}

fn main() -> io::Result<()> {
    let args: Vec<String> = env::args().collect();
    let (habit, rest) = (args[2].as_str(), &args[3..]);
    match habit {
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood" => loop {
            io::stdout().write_all(rest[0].repeat(1 << 16).as_bytes())?;
        },
        "drip" => loop {
            io::stdout().write_all(rest[0].as_bytes())?;
            io::stdout().flush()?;
            thread::sleep(Duration::from_millis(1));
        },
        "linger" => return linger(&rest[0], &rest[1]),
        "crash-with" => {
            io::stderr().write_all(&fs::read(&rest[0])?)?;
            process::exit(1);
        }
        "binary" => return io::stdout().write_all(&b"\xff\x1b[2J\0".repeat(9999)),
        "crash-in-thread" => {
            thread::spawn(|| panic!("lost")).join().ok();
            return Ok(());
        }
        "recurse" => recurse(rest[0].parse().unwrap()),
        "recurse-in-thread" => {
            let kib = rest[0].parse().unwrap();
            thread::spawn(move || recurse(kib)).join().unwrap();
        }
        "abort" => process::abort(),
        "complain" => {
            for _ in 0..100 {
                io::stderr().write_all(&b"\x1b\xff\r".repeat(1 << 18))?;
            }
            eprintln!("\n{rest:?}");
            process::exit(3);
        }
        _ => {}
    }

    let input = match habit {
        "buffer" => read_into_buffer(rest[0].parse().unwrap())?,
        _ => io::read_to_string(io::stdin())?,
    };
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let values: Vec<usize> = numbers.skip(1).collect();
    let mut words = match args[1].as_str() {
        "lunch-line" => lunch_line(&values, habit),
        _ => know_your_place(&values, habit),
    };
    let is_chosen_n = || values.len().to_string() == rest[0];
    match habit {
        "shout" => words[0].make_ascii_uppercase(),
        "extra" => words.push("0".into()),
        "chatter" => io::stderr().write_all(input.as_bytes())?,
        "last-word" if words.len() > 500_000 => words[500_000].push('0'),
        "wrong-at" if is_chosen_n() => words.push("0".into()),
        "nap" if is_chosen_n() => {
            thread::sleep(Duration::from_millis(rest[1].parse().unwrap()));
        }
        "no-once" if is_chosen_n() && leaves_mark(&rest[1]) => words = vec!["No".into()],
        "short-once" if is_chosen_n() && leaves_mark(&rest[1]) => drop(words.pop()),
        "panic-once" if is_chosen_n() && leaves_mark(&rest[1]) => {
            println!("{}", words[..words.len() / 2].join(" "));
            panic!("half way");
        }
        "echo" => words = vec![format!("{input:?}")],
        "separator" => words = vec![words.join(&rest[0])],
        "noisy-crash-at" if is_chosen_n() => {
            println!("{}", "x".repeat(9999));
            eprintln!("error\n{}has overflowed its stack", "長い\t".repeat(900));
            process::exit(1);
        }
        _ => {}
    }
    io::stdout().write_all(words.join(" \r\n").as_bytes())?;
    io::stdout().flush()?;
    process::exit(i32::from(habit == "crash-at-end"))
}
