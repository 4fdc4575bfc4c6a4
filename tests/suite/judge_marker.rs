//! `judge`: a report names the judge's marker only on the evidence of a template that
//! reads a local file.

use std::process::Command;

use crate::judge::{hints_in, judge, rejected, AMPLE, ONE_CASE};
use crate::process::{fresh_folder, run};
use crate::LUNCH;

const MARKER: [&str; 3] = ["If your template", "input.txt", "-DONLINE_JUDGE"];

/// How such a template may fail, and the verdict. With an `input.txt`, it answers
/// that. With none, it gets garbage for N, or waits for a digit.
const FAILURES: [(&str, &str); 13] = [
    ("true", "WA: "),
    ("echo 3 2 1", "WA: "),
    ("echo '[1]'; seq 99 >&2", "WA: "),
    ("yes 7", "WA: "),
    ("yes ''", "WA: "),
    ("exit 2", "RE: "),
    ("kill -SEGV $$", "RE: "),
    ("echo std::bad_alloc >&2; kill -ABRT $$", "RE: "),
    ("echo std::length_error >&2; kill -ABRT $$", "RE: "),
    ("echo std::length_error >&2; exit 134", "RE: "),
    ("echo error >&2; kill -TERM $$", "RE: "),
    ("echo has overflowed its stack >&2; kill -ABRT $$", "RE: "),
    ("sleep 99", "TLE: "),
];

/// A TLE gets the default limit, which leaves the script time to reach its `sleep`.
fn judge_of(options: &str, script: &str, verdict: &str) -> Command {
    let mut command = judge(LUNCH, options);
    if verdict == "TLE: " {
        command.args(["--time-limit", "2"]);
    }
    command.args(["sh", "-c", script]);
    command
}

fn report_on(options: &str, script: &str, verdict: &str) -> String {
    rejected(run(&mut judge_of(options, script, verdict), b""), verdict)
}

#[track_caller]
fn lacks_the_marker(report: &str) {
    assert!(hints_in(report, &MARKER).is_empty(), "{report}");
}

#[test]
fn a_first_case_that_leaves_stdin_at_its_start_names_the_marker_last() {
    for (script, verdict) in FAILURES {
        let report = report_on(AMPLE, script, verdict);
        let rows = Vec::from_iter(report.lines());
        let (before, last) = rows.split_at(rows.len() - 2);
        lacks_the_marker(&before.concat());
        assert_eq!(hints_in(&last.concat(), &MARKER), MARKER, "{report}");
        // Only the calls, which are indented, may be longer.
        let fits = |row: &&str| row.len() <= 80 || row.starts_with("  lineup ");
        assert!(rows[1..].iter().all(fits), "{report}");
    }
}

#[test]
fn a_program_that_has_read_any_of_stdin_gets_no_marker() {
    for (script, verdict) in FAILURES {
        lacks_the_marker(&report_on(AMPLE, &format!("read n; {script}"), verdict));
    }
    for read in ["dd bs=1 count=1", "cat"] {
        let script = format!("{read} > /dev/null 2>&1; echo 7");
        lacks_the_marker(&report_on(AMPLE, &script, "WA: "));
    }
}

#[test]
fn an_error_that_comes_with_no_signal_is_left_to_explain_itself() {
    for (script, verdict) in [
        ("echo FileNotFoundError >&2; exit 1", "RE: "),
        ("echo panicked >&2; exit 101", "RE: "),
        ("echo error >&2; exit 128", "RE: "),
        ("echo error >&2; exit 255", "RE: "),
        ("echo Exception in thread >&2", "WA: "),
        ("echo IndexError >&2; echo 7", "WA: "),
        ("echo IndexError >&2; yes 7", "WA: "),
        ("echo IndexError >&2; sleep 99", "TLE: "),
    ] {
        lacks_the_marker(&report_on(AMPLE, script, verdict));
    }
}

#[test]
fn a_given_case_gets_no_marker() {
    for (script, verdict) in FAILURES {
        lacks_the_marker(&report_on(ONE_CASE, script, verdict));
    }
}

/// The script tells the first case by a file that it leaves, so it never moves stdin.
#[test]
fn once_a_case_has_passed_no_report_names_the_marker() {
    for (failure, verdict) in FAILURES {
        let script = format!("if test -e ran; then {failure}; else touch ran; echo 1; fi");
        let mut command = judge_of(AMPLE, &script, verdict);
        command.current_dir(fresh_folder("marker-later"));
        let report = rejected(run(&mut command, b""), verdict);
        assert!(report.contains("To make case 2 "), "{report}");
        lacks_the_marker(&report);
    }
}
