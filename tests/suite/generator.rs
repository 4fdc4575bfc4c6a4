//! `generate`: valid shapes, repeatable seeds, and inputs that find bugs.

use std::collections::{BTreeSet, VecDeque};

use crate::oracles::{input_text, shortages, stack_method};
use crate::process::lineup;
use crate::{KNOW, LUNCH};

/// Generates an input, checks its format and range, and returns its values.
pub fn generate(problem: &str, n: u32, options: &str) -> Vec<u32> {
    let text = lineup(&format!("generate {problem} {n} {options}"), "").answer();
    let values: Vec<u32> = text
        .split_whitespace()
        .skip(1)
        .map(|v| v.parse().unwrap())
        .collect();
    assert_eq!(text, input_text(&values));
    assert!(values.len() == n as usize && values.iter().all(|&value| value < n));
    values
}

fn sorted(mut values: Vec<u32>) -> Vec<u32> {
    values.sort();
    values
}

#[test]
fn fixed_shapes_follow_their_formulas() {
    for n in [1, 2, 7, 100] {
        for (shape, expected) in [
            ("distinct", Vec::from_iter(0..n)),
            ("zeros", vec![0; n as usize]),
            ("nested", (0..n).map(|i| i.min(n - 1 - i)).collect()),
        ] {
            let options = format!("--shape {shape} --seed 1");
            assert_eq!(generate(LUNCH, n, &options), expected);
            let shuffled = generate(KNOW, n, &options);
            assert!(n < 100 || shape == "zeros" || shuffled != expected);
            assert_eq!(shortages(&shuffled), []);
            assert_eq!(sorted(shuffled), sorted(expected));
        }
    }
}

#[test]
fn ordered_shapes_keep_their_order_and_halves_has_two_values() {
    let shape = |n, name: &str| generate(KNOW, n, &format!("--shape {name} --seed 1"));
    assert_eq!(shape(5, "ascending"), [0, 1, 2, 3, 4]);
    assert_eq!(shape(5, "descending"), [4, 3, 2, 1, 0]);
    assert_eq!(shape(5, "pyramid"), [0, 1, 2, 1, 0]);
    assert_eq!(shape(6, "pyramid"), [0, 1, 2, 2, 1, 0]);
    assert_eq!(sorted(shape(5, "halves")), [0, 0, 2, 2, 2]);
    assert_eq!(sorted(shape(6, "halves")), [0, 0, 0, 3, 3, 3]);
    for name in ["ascending", "descending", "pyramid", "halves"] {
        assert_eq!(shape(1, name), [0]);
    }
}

#[test]
fn maximum_repeats_the_largest_value_and_is_no_from_two() {
    for n in [1, 2, 7, 500_000] {
        let values = generate(KNOW, n, "--shape maximum --seed 1");
        assert!(values.iter().all(|&value| value == n - 1));
        assert_eq!(stack_method(&values).is_none(), n >= 2);
    }
}

#[test]
fn random_is_always_yes_and_reaches_every_lunch_line() {
    let mut lines = BTreeSet::new();
    for n in 1..=60 {
        let options = format!("--shape random --seed {n}");
        assert_eq!(shortages(&generate(KNOW, n, &options)), []);
        assert!((0..)
            .zip(generate(LUNCH, n, &options))
            .all(|(i, draw)| draw <= i));
        lines.insert(generate(LUNCH, 3, &format!("--seed {n}")));
    }
    assert_eq!(lines.len(), 6);
}

#[test]
fn uniform_is_mostly_no() {
    let inputs = (0..40).map(|seed| generate(KNOW, 50, &format!("--shape uniform --seed {seed}")));
    assert!(
        inputs
            .filter(|values| !shortages(values).is_empty())
            .count()
            > 30
    );
}

#[test]
fn no_leaves_one_random_value_short_by_one() {
    let mut short_of_six = BTreeSet::new();
    for (seed, n) in (2..60).chain([6; 40]).enumerate() {
        let values = generate(KNOW, n, &format!("--shape no --seed {seed}"));
        let [(short, smaller)] = shortages(&values)[..] else {
            panic!("not exactly one short value in {values:?}");
        };
        assert_eq!(smaller, short - 1);
        short_of_six.extend((n == 6).then_some(short));
    }
    assert_eq!(short_of_six, (1..6).collect());
}

#[test]
fn seeds_repeat() {
    let fresh = [(); 2].map(|()| lineup("generate know-your-place 50", ""));
    assert_ne!(fresh[0].stdout, fresh[1].stdout);
    for run in fresh {
        let seed = run.stderr.strip_prefix("lineup: repeat with ").unwrap();
        assert_eq!(input_text(&generate(KNOW, 50, seed)), run.stdout);
    }
}

#[test]
fn naming_the_shape_that_a_seed_picks_gives_the_same_input() {
    for seed in 0..12 {
        let named = ["random", "uniform", "no"]
            .map(|shape| generate(KNOW, 50, &format!("--shape {shape} --seed {seed}")));
        let picked = generate(KNOW, 50, &format!("--seed {seed}"));
        assert!(named.contains(&picked), "{seed}");
    }
}

/// The expected values come from a separate implementation in Python.
#[test]
fn seeds_give_the_same_values_everywhere() {
    assert_eq!(
        generate(LUNCH, 8, "--seed=18446744073709551615"),
        [0, 1, 0, 1, 3, 4, 6, 2]
    );
    assert_eq!(generate(KNOW, 8, "--seed=0"), [0, 0, 1, 7, 1, 1, 0, 7]);
    for (problem, shape, seed, values) in [
        (KNOW, "random", 1, [0, 2, 3, 3, 1, 1, 5, 1]),
        (KNOW, "uniform", 2, [5, 2, 5, 6, 4, 2, 5, 2]),
        (KNOW, "no", 3, [0, 1, 7, 0, 3, 7, 0, 0]),
        (KNOW, "distinct", 4, [0, 4, 2, 7, 3, 1, 6, 5]),
        (KNOW, "zeros", 5, [0, 0, 0, 0, 0, 0, 0, 0]),
        (KNOW, "nested", 6, [3, 0, 3, 2, 2, 1, 0, 1]),
        (KNOW, "halves", 7, [0, 4, 4, 4, 0, 0, 0, 4]),
        (KNOW, "ascending", 8, [0, 1, 2, 3, 4, 5, 6, 7]),
        (KNOW, "descending", 9, [7, 6, 5, 4, 3, 2, 1, 0]),
        (KNOW, "pyramid", 10, [0, 1, 2, 3, 3, 2, 1, 0]),
        (LUNCH, "random", 1, [0, 1, 2, 1, 2, 4, 6, 4]),
        (LUNCH, "distinct", 2, [0, 1, 2, 3, 4, 5, 6, 7]),
        (LUNCH, "zeros", 3, [0, 0, 0, 0, 0, 0, 0, 0]),
        (LUNCH, "nested", 4, [0, 1, 2, 3, 3, 2, 1, 0]),
    ] {
        let options = format!("--shape {shape} --seed={seed}");
        assert_eq!(generate(problem, 8, &options), values, "{problem} {shape}");
    }
}

#[test]
fn the_default_mix_exposes_wrong_solutions() {
    let (mut sum_rule_fails, mut queue_fails) = (false, false);
    for seed in 1..=100 {
        let n = (seed + 9) / 10;
        let values = generate(KNOW, n, &format!("--seed {seed}"));
        let right = stack_method(&values);

        let sum_rule = values.contains(&0) && values.iter().sum::<u32>() <= n * (n - 1) / 2;
        sum_rule_fails |= sum_rule != right.is_some();

        let mut queue = VecDeque::new();
        let fill = |place| {
            queue.extend(values.iter().copied().filter(|&value| value == place));
            queue.pop_front()
        };
        queue_fails |= (0..n).map(fill).collect::<Option<Vec<u32>>>() != right;
    }
    assert_eq!((sum_rule_fails, queue_fails), (true, true));
}

#[test]
fn a_bad_call_lists_what_is_allowed() {
    let seeds = "a seed from 0 to 18446744073709551615";
    for (args, allowed) in [
        ("know-your-place", "N from 1 to 10000000, found nothing"),
        ("know-your-place 0", "N from 1 to 10000000"),
        ("know-your-place 10000001", "N from 1 to 10000000"),
        ("lunch-line 10001", "N from 1 to 10000,"),
        (
            "lunch-line 5 --shape no",
            "(random, distinct, zeros, nested)",
        ),
        (
            "lunch-line 5 --shape uniform",
            "(random, distinct, zeros, nested)",
        ),
        (
            "lunch-line 5 --shape maximum",
            "(random, distinct, zeros, nested)",
        ),
        ("know-your-place 1 --shape no", "uniform, ascending,"),
        ("know-your-place 2 --shape", "uniform, no, ascending,"),
        ("lunch-line 5 --seed -1", seeds),
        ("lunch-line 5 --seed=18446744073709551616", seeds),
        ("lunch-line 5 7", "--shape or --seed, found \"7\""),
    ] {
        lineup(&format!("generate {args}"), "").refused(2, allowed);
    }
}
