//! The inputs that the benchmark times.

use std::fs;
use std::path::PathBuf;

use crate::programs::{lineup, scratch};
use crate::rng::Rng;

/// Six from `generate`, then three with short runs of equal values, which make
/// the most work for the solver.
pub const SHAPES: [&str; 9] = [
    "random", "distinct", "zeros", "nested", "uniform", "no", "pairs", "triples", "runs",
];

pub fn write(shape: &str, n: u32) -> PathBuf {
    let mut rng = Rng(1);
    let input = match shape {
        // Shuffled, this would be `nested`.
        "pairs" => text((0..n).map(|i| i / 2).collect()),
        "triples" => text(rng.shuffled((0..n).map(|i| i / 3).collect())),
        "runs" => text(random_runs(n, &mut rng)),
        _ => lineup(&format!(
            "generate know-your-place {n} --shape {shape} --seed 1"
        )),
    };
    let path = scratch(&format!("{shape}-{n}.in"));
    fs::write(&path, input).unwrap();
    path
}

/// Two copies of a value on average, so that no branch on the count is foreseen.
fn random_runs(n: u32, rng: &mut Rng) -> Vec<u32> {
    let (mut values, mut value) = (Vec::new(), 0);
    for _ in 0..n {
        values.push(value);
        value += rng.below(2) as u32;
    }
    rng.shuffled(values)
}

fn text(values: Vec<u32>) -> String {
    let words: Vec<String> = values.iter().map(u32::to_string).collect();
    format!("{}\n{}\n", words.len(), words.join(" "))
}
