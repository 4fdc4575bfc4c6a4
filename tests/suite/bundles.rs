//! The files to paste that need no crates, compiled with bare `rustc` and run as
//! a judge would.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::oracles::{answer_text, input_text};
use crate::process::{compile, lineup, run, Run};
use crate::rng::Rng;
use crate::{samples, shell, solvers, KNOW, LUNCH};

fn source(problem: &str) -> String {
    lineup(&format!("bundle {problem}"), "").answer()
}

fn compile_bundle(problem: &str, flags: &str) -> PathBuf {
    let name = format!("{problem}{}", flags.replace(' ', ""));
    compile(&name, &source(problem), flags)
}

pub fn program(problem: &str) -> &'static Path {
    static PROGRAMS: OnceLock<[PathBuf; 2]> = OnceLock::new();
    let programs = PROGRAMS.get_or_init(|| [KNOW, LUNCH].map(|name| compile_bundle(name, "-O")));
    &programs[usize::from(problem == LUNCH)]
}

fn run_bundle(problem: &str, input: impl AsRef<[u8]>) -> Run {
    run(&mut Command::new(program(problem)), input.as_ref())
}

/// The editions that this compiler knows, oldest first.
pub fn editions() -> Vec<&'static str> {
    let version = run(shell::command("rustc").arg("--version"), b"").answer();
    let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
    let newest = (minor >= 85).then_some("2024");
    ["2015", "2018", "2021"].into_iter().chain(newest).collect()
}

#[test]
fn samples_pass_in_every_edition() {
    for edition in editions() {
        for problem in [KNOW, LUNCH] {
            let program = compile_bundle(problem, &format!("--edition {edition}"));
            for (_, input, output) in samples::all().iter().filter(|s| s.0 == problem) {
                let answer = run(&mut Command::new(&program), input.as_bytes()).answer();
                assert_eq!(&answer, output);
            }
        }
    }
}

#[test]
fn each_file_is_plain_and_about_its_own_problem() {
    let atcoder = "https://atcoder.jp/contests/arc227/tasks/arc227_b";
    let boj = "https://acmicpc.net/problem/2605";
    for (problem, title, link, other) in [
        (KNOW, "// Know Your Place", atcoder, "lunch"),
        (LUNCH, "// Lunch line", boj, "know"),
    ] {
        let text = source(problem);
        assert!(text.starts_with(title) && text.lines().nth(1).unwrap().contains(link));
        assert!(text.is_ascii());
        for banned in [
            other,
            "\r",
            "unsafe",
            "#[test",
            "cfg(",
            "allow(",
            "proconio",
            "encoding_rs",
            "#[path",
        ] {
            assert!(!text.to_lowercase().contains(banned), "{problem}: {banned}");
        }
    }
}

#[test]
fn the_lunch_line_has_one_file() {
    for args in ["lunch-line --short", "--short 2605"] {
        assert_eq!(source(args), source(LUNCH));
    }
}

#[test]
fn each_file_compiles_below_an_editors_template() {
    let template = "#![allow(unused_imports)]\nuse std::io::{self, Read, Write};\n";
    for (problem, answer) in [(KNOW, "Yes\n0\n"), (LUNCH, "1\n")] {
        let text = template.to_owned() + &source(problem);
        let program = compile(&format!("{problem}-template"), &text, "");
        assert_eq!(run(&mut Command::new(program), b"1\n0\n").answer(), answer);
    }
}

/// Stdin stays open and never blocks, so any read past `input` fails.
#[cfg(unix)]
fn run_until_a_read_error(problem: &str, input: &str) -> Run {
    use std::io::Write;
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    use crate::{deadline::DEADLINE, process::run_within};

    let (mut writer, reader) = UnixStream::pair().unwrap();
    writer.write_all(input.as_bytes()).unwrap();
    reader.set_nonblocking(true).unwrap();
    let mut command = Command::new(program(problem));
    run_within(DEADLINE, &mut command, OwnedFd::from(reader).into(), b"")
}

#[cfg(unix)]
#[test]
fn the_answer_does_not_wait_for_stdin_to_close() {
    for (problem, input, output) in samples::all() {
        assert_eq!(run_until_a_read_error(problem, &input).answer(), output);
    }
}

#[cfg(unix)]
#[test]
fn a_read_error_is_not_the_end_of_the_input() {
    for problem in [KNOW, LUNCH] {
        for input in ["", "2\n0 ", "2\n0 0"] {
            run_until_a_read_error(problem, input).refused(1, "temporarily unavailable");
        }
    }
}

#[test]
fn full_size() {
    for (input, answer) in solvers::full_size() {
        assert!(run_bundle(KNOW, input).answer() == answer);
    }
    let draws = Rng(6).draws(100);
    assert_eq!(
        run_bundle(LUNCH, input_text(&draws)).answer(),
        answer_text(LUNCH, &draws)
    );
}

#[test]
fn layout_and_what_follows_the_last_number_change_nothing() {
    let tails: [&[u8]; 6] = [
        b"",
        b"\r\n",
        b" 7 7 7 7 7",
        b"\x1a",
        b"end of file",
        b"\n\xff\0",
    ];
    for (problem, input, output) in samples::all() {
        for gap in [" ", "\n", "\r\n", "\t \x0b\x0c\n\n", " 0000000000"] {
            let numbers: String = input.split_whitespace().flat_map(|n| [gap, n]).collect();
            for tail in tails {
                assert_eq!(
                    run_bundle(problem, [numbers.as_bytes(), tail].concat()).answer(),
                    output
                );
            }
        }
    }
}

#[test]
fn every_byte_within_a_number_is_read_for_what_it_is() {
    for byte in (0..b'1').chain(b':'..=255) {
        let input = [
            b"3\n0 ",
            &[b'0'; 7][..1 + byte as usize % 7],
            &[byte],
            b" 0 0 0 0",
        ]
        .concat();
        match byte {
            b'0' | b' ' | b'\t'..=b'\r' => {
                assert_eq!(run_bundle(KNOW, input).answer(), "Yes\n0 0 0\n")
            }
            _ => run_bundle(KNOW, input).refused(1, "expected N, then N numbers"),
        }
    }
}

#[test]
fn a_short_or_damaged_input_gets_no_answer() {
    let short = ["", " \n", "3", "3\n0 1", "3\n0 1 \n"].map(String::from);
    let junk = [
        "x", "-", "+", ".", ",", "/", ":", "\0", "\x1a", "\u{a0}", "\u{feff}",
    ];
    let clean = "5\n0 1 1 3 2        \n";
    let damaged = junk
        .iter()
        .flat_map(|junk| (0..=10).map(move |at| format!("{}{junk}{}", &clean[..at], &clean[at..])));
    for input in short.into_iter().chain(damaged) {
        for problem in [KNOW, LUNCH] {
            run_bundle(problem, &input).refused(1, "expected N, then N numbers");
        }
    }
}
