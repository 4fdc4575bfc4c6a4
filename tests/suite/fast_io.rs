//! The tuned reader and writer, against the standard library's formatting.

use std::io::{self, Read};
use std::panic;

use crate::deadline::in_time;
use crate::oracles::row_text;
use crate::output::write_row;
use crate::rng::Rng;
use crate::scanner::Scanner;

/// Gives at most this many bytes to each read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, block: &mut [u8]) -> io::Result<usize> {
        let len = block.len().min(self.1);
        self.0.read(&mut block[..len])
    }
}

/// The extremes of each length up to `max_digits`, then random lengths.
fn numbers(max_digits: u32, count: usize) -> Vec<u32> {
    let mut rng = Rng(7);
    let powers: Vec<u32> = (1..=max_digits).map(|digits| 10u32.pow(digits)).collect();
    let extremes = powers.iter().flat_map(|power| [power / 10, power - 1]);
    let random = (0..count).map(|_| {
        let bound = powers[rng.below(powers.len())];
        rng.below(bound as usize) as u32
    });
    extremes.chain([0]).chain(random).collect()
}

#[test]
fn reads_every_length_across_every_block_boundary() {
    in_time(|| {
        let numbers = numbers(9, 40_000);
        for gap in [" ", "\n", "\r\n", " \t         "] {
            let text = row_text(&numbers).trim_end().replace(' ', gap);
            for read_size in (1..=20).chain([4093, usize::MAX]) {
                let mut source = Trickle(text.as_bytes(), read_size);
                let mut scanner = Scanner::new(&mut source);
                for &number in &numbers {
                    assert_eq!(scanner.number(), number, "reads of {read_size}");
                }
            }
        }
    });
}

#[test]
fn writes_every_length_across_every_block_boundary() {
    in_time(|| {
        let edges = (10..=16).flat_map(|k| (1 << k) - 1..=(1 << k) + 2);
        for numbers in [numbers(7, 70_000), vec![9_999_999; 70_000]] {
            for len in (1..=20).chain(edges.clone()) {
                let mut text = Vec::new();
                write_row(&mut text, &numbers[..len]).unwrap();
                assert!(
                    text == row_text(&numbers[..len]).as_bytes(),
                    "{len} numbers"
                );
            }
        }
    });
}

#[test]
fn a_number_too_long_to_print_is_never_printed_wrong() {
    in_time(|| {
        for number in [10_000_000, 12_345_678, 100_000_000, u32::MAX] {
            let write = || write_row(&mut io::sink(), &[number, 0]);
            assert!(panic::catch_unwind(write).is_err(), "{number}");
        }
    });
}
