//! One test crate, so that the helpers are shared and it links once.

mod bundles;
mod command_line;
mod explanations;
mod fast_io;
mod generator;
mod input_forms;
mod judge;
mod oracles;
mod process;
mod readme;
mod refusals;
mod rng;
mod samples;
mod solvers;
#[cfg(target_os = "linux")]
mod streams;
mod structures;
#[cfg(target_os = "linux")]
mod terminal;

#[path = "../../src/know_your_place/fenwick.rs"]
mod fenwick;
#[path = "../../src/know_your_place/free_places.rs"]
mod free_places;
#[path = "../../src/lunch_line.rs"]
mod lunch_line;
#[path = "../../src/output.rs"]
mod output;
#[path = "../../src/bundle/scanner.rs"]
mod scanner;
#[path = "../../src/know_your_place/solver.rs"]
mod solver;
#[path = "../bench/stack.rs"]
mod stack;

const KNOW: &str = "know-your-place";
const LUNCH: &str = "lunch-line";
