//! The binary at a real terminal, which util-linux's `script` provides.

use std::io::{Read, Write};
use std::process::Stdio;
use std::thread;

use crate::deadline::DEADLINE;
use crate::judge::case_count;
use crate::oracles::{answer_text, input_text};
use crate::process::LINEUP;
use crate::{shell, KNOW, LUNCH};

/// Types at a terminal that stays open, and returns the exit code and screen.
fn typed(args: &str, keys: &str) -> (Option<i32>, String) {
    let call = format!("\"$LINEUP\" {args}");
    let mut child = shell::command("timeout")
        .arg(DEADLINE.as_secs().to_string())
        .args(["script", "-qec", &call, "/dev/null"])
        .env("LINEUP", LINEUP)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let mut screen = String::new();
    thread::scope(|scope| {
        scope.spawn(|| keyboard.write_all(keys.as_bytes()).unwrap());
        let mut stdout = child.stdout.take().unwrap();
        stdout.read_to_string(&mut screen).unwrap();
    });
    (child.wait().unwrap().code(), screen.replace('\r', ""))
}

#[track_caller]
fn ends(keys: &str, code: i32, ending: &str) {
    let (exit, screen) = typed(KNOW, keys);
    assert_eq!(exit, Some(code), "{screen}");
    assert_eq!(screen.matches("< input.txt").count(), 1, "{screen}");
    assert!(screen.ends_with(ending), "{screen}");
}

#[test]
fn the_answer_needs_no_ctrl_d() {
    ends("\n4\n3 0\n1\n0\n", 0, "Yes\n0 1 0 3\n");
    let noted = "Yes\n0 1 0 3\nlineup: skipped the heading \"Input\", then read N = 4\n";
    ends("Input\n4\n\n[3, 0, 1, 0]\n", 0, noted);
    ends("4\n3 0 1 0\x04\x04", 0, "Yes\n0 1 0 3\n");
}

#[test]
fn a_fault_is_told_as_soon_as_its_line_is_entered() {
    ends("4\n3 x\n", 1, "found \"x\"\n");
    ends("4\nx\n", 1, "found \"x\"\n");
    ends("[9, 0]\n", 1, "found \"[9, 0]\"\n");
    ends("Input\n4\n3\n0\n", 1, "found a second line of values\n");
    ends("4\n3 0\n\x04", 1, "expected 4 after N, found 2\n");
}

#[test]
fn extra_numbers_are_counted_over_all_the_lines() {
    let message = "line 3: too many numbers: expected 3 after N, found 5; \
                   the first extra is \"7\"; was the sample's output pasted too?\n";
    ends("3\n0 1\n2 7 8\n", 1, message);
}

#[test]
fn a_line_that_the_terminal_may_have_cut_is_refused() {
    // At 4,096 bytes the last value, 10, would arrive as 1.
    let input = |len| format!("11\n{:>len$}\n", "0 0 0 0 0 0 0 0 0 0 10");
    ends(&input(4094), 0, "Yes\n0 0 0 0 0 0 0 0 0 0 10\n");
    for len in [4095, 4096, 9000] {
        ends(
            &input(len),
            1,
            "the terminal cut a line at 4095 bytes; put the input in a file\n",
        );
    }
}

#[test]
fn a_long_paste_of_short_lines_is_answered() {
    let values: Vec<u32> = (0..1000).map(|i| i / 2).collect();
    let keys = input_text(&values).replace(' ', "\n");
    ends(&keys, 0, &answer_text(KNOW, &values));
}

#[test]
fn a_terminal_may_be_named_as_the_file() {
    let (exit, screen) = typed("lunch-line /dev/tty", "2\n0 1\n");
    assert!(exit == Some(0) && screen.ends_with("2 1\n"), "{screen}");
}

#[test]
fn the_judge_shows_its_progress_and_wipes_it() {
    let label = format!("case 1 of {} (N = 1, random)", case_count(LUNCH));
    let (exit, screen) = typed("judge lunch-line --time-limit 50 true", "");
    let start = format!("{label}{}WA: ", " ".repeat(label.len()));
    assert!(exit == Some(1) && screen.starts_with(&start), "{screen}");
}

/// A label that wraps could not be wiped, since `\r` goes back only one row.
#[test]
fn the_progress_on_a_file_stays_short_whatever_its_path() {
    let path = format!("{}tests/samples/lunch-line/1.in", "./".repeat(40));
    let call = format!("judge 2605 --time-limit 50 --input {path} echo 4 2 5 3 1");
    let (exit, screen) = typed(&call, "");
    let label = "case 1 of 1";
    let start = format!("{label}{}AC: 1 case, \"{path}\"", " ".repeat(label.len()));
    assert!(exit == Some(0) && screen.starts_with(&start), "{screen}");
}
