//! `cargo bench`: times Know Your Place beside its rivals, as whole processes.

mod programs;

use std::path::{Path, PathBuf};
use std::{env, fs};

use programs::{lineup, scratch, Program};

const SHAPES: [&str; 6] = ["random", "distinct", "zeros", "nested", "uniform", "no"];
const ROUNDS: usize = 31;
const LARGE_ROUNDS: usize = 5;

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let programs = programs::build();
    let [bundle, binary, usual, stack, floor] = &programs;
    let inputs = SHAPES.map(|shape| [500_000, 5_000_000].map(|n| generate(shape, n)));
    for input in inputs.iter().flatten() {
        let answer = usual.output(input);
        for solver in [bundle, binary, stack] {
            assert!(
                solver.output(input) == answer,
                "{} differs on {input:?}",
                solver.name
            );
        }
    }

    // Each table has a row for each shape, and a column for each program.
    let (mut times, mut memory) = (Vec::new(), Vec::new());
    let (mut time_growth, mut memory_growth) = (Vec::new(), Vec::new());
    for [input, large] in &inputs {
        let runs = [bundle, binary, usual, stack, floor].map(|program| (program, input.as_path()));
        times.push(medians(runs, ROUNDS));
        memory.push(runs.map(|(program, input)| program.megabytes(input)));
        let [small_time, large_time] = medians([(binary, input), (binary, large)], LARGE_ROUNDS);
        time_growth.push(large_time / small_time);
        memory_growth.push(binary.megabytes(large) / binary.megabytes(input));
    }
    inputs
        .iter()
        .flatten()
        .for_each(|input| fs::remove_file(input).unwrap());

    println!("N = 500,000; medians of {ROUNDS} interleaved runs, in ms\n");
    println!(
        "| {:16} | bundle | binary |  usual |  stack |  floor |",
        "Shape"
    );
    println!("|{:-<18}|{}", "", "-------:|".repeat(5));
    for (shape, &times) in SHAPES.iter().zip(&times) {
        print_row(shape, times);
    }
    let means = [0, 1, 2, 3, 4].map(|i| geometric_mean(times.iter().map(|row| row[i])));
    let [bundle_mean, _, usual_mean, stack_mean, _] = means;
    print_row("geometric mean", means);
    print_row("speed over usual", means.map(|mean| usual_mean / mean));
    print_row(
        "peak memory, MB",
        [0, 1, 2, 3, 4].map(|i| largest(memory.iter().map(|row| row[i]))),
    );
    println!(
        "\nbundle against stack: {:.2}x the time",
        bundle_mean / stack_mean
    );
    for (what, growth) in [("time", time_growth), ("memory", memory_growth)] {
        let mean = geometric_mean(growth.iter().copied());
        let worst = largest(growth.iter().copied());
        println!("binary at N = 5,000,000: {mean:.1}x the {what} (worst shape {worst:.1}x)");
    }
}

fn generate(shape: &str, n: u32) -> PathBuf {
    let path = scratch(&format!("{shape}-{n}.in"));
    let input = lineup(&format!(
        "generate know-your-place {n} --shape {shape} --seed 1"
    ));
    fs::write(&path, input).unwrap();
    path
}

/// Takes turns, starting one later each round, so that noise hits all alike.
fn medians<const N: usize>(runs: [(&Program, &Path); N], rounds: usize) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for round in 0..rounds {
        for i in (0..N).map(|i| (i + round) % N) {
            times[i].push(runs[i].0.milliseconds(runs[i].1));
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let len = values.len() as f64;
    values.product::<f64>().powf(1.0 / len)
}

fn largest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::max)
}

fn print_row(label: &str, cells: [f64; 5]) {
    let cells = cells.map(|cell| format!("{cell:6.2}").replace("NaN", "  -"));
    println!("| {label:16} | {} |", cells.join(" | "));
}
