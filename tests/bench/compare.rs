//! `cargo bench`: times Know Your Place beside its rivals, as whole processes.

#[path = "../suite/cargo_project.rs"]
mod cargo_project;
#[path = "../suite/compiled.rs"]
mod compiled;
mod inputs;
mod programs;
#[allow(dead_code)]
#[path = "../suite/rng.rs"]
mod rng;

use std::path::{Path, PathBuf};
use std::{env, fs};

use inputs::SHAPES;
use programs::Program;

const ROUNDS: usize = 31;
const LARGE_ROUNDS: usize = 5;

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let programs = programs::build();
    // Cargo sets this and a judge does not. It sends the loader of every timed
    // process through Cargo's folders in search of libc.
    env::remove_var("LD_LIBRARY_PATH");
    let [bundle, short, binary, usual, stack, _] = &programs;
    let inputs = SHAPES.map(|shape| [500_000, 5_000_000].map(|n| inputs::write(shape, n)));
    for input in inputs.iter().flatten() {
        let answer = usual.output(input);
        for solver in [bundle, short, binary, stack] {
            assert!(
                solver.output(input) == answer,
                "{} differs on {input:?}",
                solver.name
            );
        }
    }

    compare(&programs, &inputs);
    scale(binary, &inputs);
    for input in inputs.iter().flatten() {
        fs::remove_file(input).unwrap();
    }
}

fn compare(programs: &[Program; 6], inputs: &[[PathBuf; 2]]) {
    let columns = [0, 1, 2, 3, 4, 5];
    let [_, _, _, usual, _, _] = columns;
    println!("N = 500,000; medians of {ROUNDS} interleaved runs, in ms\n");
    let names = columns.map(|i| format!("{:>6}", programs[i].name));
    println!("| {:16} | {} |", "Shape", names.join(" | "));
    println!("|{:-<18}|{}", "", "-------:|".repeat(names.len()));
    // Every round runs every shape, since the slowest shapes may differ.
    let runs = inputs.iter().flat_map(|[input, _]| {
        programs
            .iter()
            .map(move |program| (program, input.as_path()))
    });
    let times = take_turns(&Vec::from_iter(runs), ROUNDS);
    let shapes: Vec<_> = times.chunks(programs.len()).collect();
    for (shape, times) in SHAPES.iter().zip(&shapes) {
        print_row(shape, columns.map(|i| median(&times[i])));
    }
    let slowest = columns.map(|i| {
        let times = shapes.iter().map(|times| &times[i]);
        times
            .max_by(|a, b| median(a).total_cmp(&median(b)))
            .unwrap()
    });
    let peak = |i: usize| largest(inputs.iter().map(|[input, _]| programs[i].megabytes(input)));
    print_row("slowest shape", slowest.map(|times| median(times)));
    print_row(
        "speed over usual",
        slowest.map(|times| ratio(slowest[usual], times)),
    );
    print_row("peak memory, MB", columns.map(peak));
}

fn scale(binary: &Program, inputs: &[[PathBuf; 2]]) {
    let (mut time, mut memory) = (Vec::new(), Vec::new());
    for [small, large] in inputs {
        let times = take_turns(&[(binary, large), (binary, small)], LARGE_ROUNDS);
        time.push(ratio(&times[0], &times[1]));
        memory.push(binary.megabytes(large) / binary.megabytes(small));
    }
    let [time, memory] = [time, memory].map(|growth| largest(growth.into_iter()));
    println!("\nbinary at N = 5,000,000: at most {time:.1}x the time and {memory:.1}x the memory");
}

/// Each round starts one later, so that noise hits all alike.
fn take_turns(runs: &[(&Program, &Path)], rounds: usize) -> Vec<Vec<f64>> {
    let mut times = vec![Vec::new(); runs.len()];
    for round in 0..rounds {
        for i in (0..runs.len()).map(|i| (i + round) % runs.len()) {
            times[i].push(runs[i].0.milliseconds(runs[i].1));
        }
    }
    times
}

/// Divides within each round: a shared machine changes speed between rounds,
/// and two medians taken apart can then come from different speeds.
fn ratio(times: &[f64], others: &[f64]) -> f64 {
    median(&Vec::from_iter(
        times.iter().zip(others).map(|(a, b)| a / b),
    ))
}

fn median(values: &[f64]) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn largest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NAN, f64::max)
}

fn print_row(label: &str, cells: [f64; 6]) {
    let cells = cells.map(|cell| format!("{cell:6.2}").replace("NaN", "  -"));
    println!("| {label:16} | {} |", cells.join(" | "));
}
