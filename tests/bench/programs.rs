//! Builds the programs that the benchmark compares, and runs one at a time.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::cargo_project;

const LINEUP: &str = env!("CARGO_BIN_EXE_lineup");

pub struct Program {
    pub name: &'static str,
    path: PathBuf,
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("bench-{name}"))
}

pub fn lineup(args: &str) -> String {
    let output = Command::new(LINEUP).args(args.split(' ')).output().unwrap();
    assert!(output.status.success(), "lineup {args} failed");
    String::from_utf8(output.stdout).unwrap()
}

pub fn build() -> [Program; 6] {
    let bundle = lineup("bundle know-your-place");
    let short = lineup("bundle know-your-place --short");
    let stack = format!(
        "#![allow(dead_code)]\n{}mod stack {{\n{}}}\n",
        bundle.replace("fast::solve(", "stack::solve("),
        include_str!("stack.rs")
    );
    assert!(stack.contains("stack::solve("), "the rival is not called");
    [
        compile("bundle", &bundle),
        Program {
            name: "short",
            path: cargo_project::build("bench-short", &short, "2021"),
        },
        Program {
            name: "binary",
            path: LINEUP.into(),
        },
        compile("usual", include_str!("usual.rs")),
        compile("stack", &stack),
        compile("floor", include_str!("floor.rs")),
    ]
}

fn compile(name: &'static str, source: &str) -> Program {
    let (file, path) = (scratch(&format!("{name}.rs")), scratch(name));
    fs::write(&file, source).unwrap();
    let status = Command::new("rustc")
        .arg("-O")
        .arg(file)
        .arg("-o")
        .arg(&path)
        .status();
    assert!(status.unwrap().success(), "{name} does not compile");
    Program { name, path }
}

impl Program {
    pub fn output(&self, input: &Path) -> Vec<u8> {
        self.milliseconds(input);
        fs::read(scratch("output")).unwrap()
    }

    pub fn milliseconds(&self, input: &Path) -> f64 {
        self.run(&mut Command::new(&self.path), input)
    }

    /// Peak resident memory in 10^6 bytes, or NaN without GNU time.
    pub fn megabytes(&self, input: &Path) -> f64 {
        let mut time = Command::new("/usr/bin/time");
        let probe = Command::new(time.get_program())
            .args(["-f", "%M", "true"])
            .output();
        if !probe.is_ok_and(|probe| probe.status.success()) {
            return f64::NAN;
        }
        let report = scratch("memory");
        self.run(
            time.args(["-f", "%M", "-o"]).arg(&report).arg(&self.path),
            input,
        );
        let kibibytes: f64 = fs::read_to_string(report).unwrap().trim().parse().unwrap();
        kibibytes * 1024.0 / 1e6
    }

    /// Only the binary reads the argument. Opening the files is not timed.
    fn run(&self, command: &mut Command, input: &Path) -> f64 {
        let output = scratch("output");
        // Some file systems write a truncated file to disk when it is closed.
        fs::remove_file(&output).ok();
        command
            .arg("know-your-place")
            .stdin(File::open(input).unwrap());
        command.stdout(File::create(output).unwrap());
        let start = Instant::now();
        assert!(command.status().unwrap().success(), "{} failed", self.name);
        start.elapsed().as_secs_f64() * 1e3
    }
}
