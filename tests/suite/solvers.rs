//! The solvers, against the oracles.

use crate::deadline::in_time;
use crate::oracles::{answer_text, input_text, search, stack_method, swap_forward};
use crate::process::lineup;
use crate::rng::Rng;
use crate::{fast, lunch_line, stack, textbook, KNOW};

/// Every sequence of length n whose next value lies in `range(prefix)`.
pub fn sequences(n: u32, range: impl Fn(&[u32]) -> std::ops::Range<u32>) -> Vec<Vec<u32>> {
    (0..n).fold(vec![vec![]], |prefixes, _| {
        let longer = prefixes
            .iter()
            .flat_map(|prefix| range(prefix).map(move |value| [&prefix[..], &[value]].concat()));
        longer.collect()
    })
}

/// Runs both solvers and the benchmark's rival, which must agree, and checks the
/// value that comes with a `No`.
fn solve(values: &[u32]) -> Option<Vec<u32>> {
    let result = textbook::solve(values);
    let mut sorted = values.to_vec();
    sorted.sort();
    let first_excess = (0..).zip(sorted).find(|(i, value)| value > i);
    assert_eq!(
        result.as_ref().err().copied(),
        first_excess.map(|(_, value)| value)
    );
    let row = result.ok();
    assert!(fast::solve(values.iter().copied()) == row, "{values:?}");
    assert!(stack::solve(values.iter().copied()) == row, "{values:?}");
    row
}

#[test]
fn every_multiset_up_to_seven() {
    in_time(|| {
        for (n, multisets) in (1..).zip([1, 3, 10, 35, 126, 462, 1716]) {
            let all = sequences(n, |prefix| *prefix.last().unwrap_or(&0)..n);
            assert_eq!(all.len(), multisets);
            for values in all {
                let found = search(&values);
                assert_eq!(Vec::from_iter(solve(&values)), found, "{values:?}");
                assert_eq!(Vec::from_iter(stack_method(&values)), found, "{values:?}");
            }
        }
    });
}

#[test]
fn random_inputs_at_small_sizes_word_edges_and_powers_of_two() {
    in_time(|| {
        let mut rng = Rng(3);
        let edges = (1..=20).map(|k| 64 * k).chain((11..=16).map(|k| 1 << k));
        for n in (2..300).chain(edges.flat_map(|n| n - 1..=n + 1)) {
            let uniform = (0..n).map(|_| rng.below(n) as u32).collect();
            for values in [rng.draws(n), rng.tight(n), rng.short_by_one(n), uniform] {
                let values = rng.shuffled(values);
                assert!(solve(&values) == stack_method(&values), "n = {n}");
            }
        }
    });
}

#[test]
fn runs_of_equal_values_that_spill_over_one_word_or_many() {
    in_time(|| {
        let mut rng = Rng(2);
        for longest_run in [2, 3, 9, 64, 65, 300] {
            for farthest_move in [1, 5, 70, 2000] {
                let mut values = Vec::new();
                while values.len() < 4000 {
                    let value = values.len().saturating_sub(rng.below(farthest_move));
                    values.extend(vec![value as u32; 1 + rng.below(longest_run)]);
                }
                let row = stack_method(&values).unwrap();
                assert!(solve(&values) == Some(row));
            }
        }
    });
}

/// Inputs of the statement's largest size, each with its answer.
pub fn full_size() -> [(String, String); 4] {
    let (mut rng, n) = (Rng(4), 500_000);
    let cases = [
        (rng.tight(n), "Yes"),
        (rng.draws(n), "Yes"),
        (vec![0; n], "Yes"),
        (rng.short_by_one(n), "No"),
    ];
    cases.map(|(values, verdict)| {
        let answer = answer_text(KNOW, &values);
        assert!(answer.starts_with(verdict));
        (input_text(&rng.shuffled(values)), answer)
    })
}

#[test]
fn full_size_through_the_binary() {
    for (input, answer) in full_size() {
        assert!(lineup(KNOW, input).answer() == answer);
    }
}

#[test]
fn every_lunch_line_up_to_six() {
    in_time(|| {
        for (n, lines) in (1..).zip([1, 2, 6, 24, 120, 720]) {
            let all = sequences(n, |prefix| 0..prefix.len() as u32 + 1);
            assert_eq!(all.len(), lines);
            for draws in all {
                assert_eq!(lunch_line::solve(&draws), swap_forward(&draws));
            }
        }
    });
}

#[test]
fn random_lunch_lines_up_to_a_hundred() {
    in_time(|| {
        let mut rng = Rng(5);
        for n in (1..=100).cycle().take(1000) {
            let draws = rng.draws(n);
            assert_eq!(lunch_line::solve(&draws), swap_forward(&draws));
        }
    });
}
