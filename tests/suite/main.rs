//! One test crate, so that the helpers are shared and it links once.

mod bundles;
mod cargo_project;
mod command_line;
mod compiled;
mod deadline;
mod explanations;
mod fast_io;
mod fenwick_tree;
mod generator;
mod input_forms;
mod judge;
mod judge_advice;
mod judge_input;
#[cfg(unix)]
mod judge_marker;
#[cfg(target_os = "linux")]
mod judge_once;
#[cfg(target_os = "linux")]
mod judge_processes;
mod judge_reports;
#[cfg(target_os = "linux")]
mod judge_setting;
mod oracles;
#[cfg(target_os = "linux")]
mod pages;
#[cfg(target_os = "linux")]
mod paths;
mod process;
mod refusals;
mod rng;
mod samples;
mod shell;
mod short_bundle;
mod solvers;
#[cfg(target_os = "linux")]
mod streams;
#[cfg(target_os = "linux")]
mod terminal;

#[path = "../../src/know_your_place/fast.rs"]
mod fast;
#[path = "../../src/know_your_place/fenwick.rs"]
mod fenwick;
#[path = "../../src/lunch_line.rs"]
mod lunch_line;
#[path = "../../src/output.rs"]
mod output;
#[path = "../../src/bundle/scanner.rs"]
mod scanner;
#[path = "../bench/stack.rs"]
mod stack;
#[path = "../../src/know_your_place/textbook.rs"]
mod textbook;

const KNOW: &str = "know-your-place";
const LUNCH: &str = "lunch-line";
