//! Arguments, exit codes, and the choice of problem in an unnamed run.

use crate::oracles::{answer_text, input_text};
use crate::process::lineup;
use crate::{KNOW, LUNCH};

#[test]
fn an_unnamed_run_follows_the_rule_and_says_so() {
    for (values, problem) in [
        (vec![0], LUNCH),
        (vec![0; 100], LUNCH),
        (vec![0; 101], KNOW),
        (vec![0, 1, 1, 3, 4], LUNCH),
        (vec![0, 1, 1, 4, 2], KNOW),
    ] {
        let run = lineup("", input_text(&values));
        assert_eq!(run.stdout, answer_text(problem, &values));
        assert!(run.stderr.contains(&format!("solved as {problem};")));
    }
}

#[test]
fn a_name_overrides_the_rule() {
    assert_eq!(lineup(KNOW, "1\n0\n").answer(), "Yes\n0\n");
    let draws = [0; 101];
    assert_eq!(
        lineup(LUNCH, input_text(&draws)).answer(),
        answer_text(LUNCH, &draws)
    );
}

#[test]
fn help_and_version() {
    for args in ["--help", "-h", "lunch-line --help"] {
        assert!(lineup(args, "")
            .answer()
            .contains("lineup [PROBLEM] < input.txt"));
    }
    let version = format!("lineup {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(lineup("--version", "").answer(), version);
}

#[test]
fn a_bad_call_lists_the_valid_words() {
    for args in [
        "lunch",
        "--fast",
        "input.txt",
        "lunch-line x",
        "--version x",
    ] {
        lineup(args, "1\n0\n").refused(2, "know-your-place, lunch-line");
    }
    for args in [
        "bundle",
        "bundle lunch",
        "explain lunch",
        "generate",
        "generate 5",
    ] {
        lineup(args, "").refused(2, "expected a problem (know-your-place, lunch-line)");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_a_bad_call() {
    use crate::process::{run, LINEUP};
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt, process::Command};

    let mut command = Command::new(LINEUP);
    run(command.arg(OsStr::from_bytes(b"\xff\n")), b"").refused(2, "found \"\u{fffd}\\n\"");
}
