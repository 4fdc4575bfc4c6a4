//! `judge`: a report names the judge's marker only on the evidence of a template that
//! reads a local file.

use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use crate::judge::{accepted, contestant, hints_in, judge, rejected, AMPLE, ONE_CASE};
use crate::process::{fresh_folder, run};
use crate::LUNCH;

const MARKER: [&str; 6] = [
    "Stdin seems not to have been read",
    "If your template",
    "input.txt",
    "-DONLINE_JUDGE for C++ and Java",
    "--cfg NAME for Rust",
    "env ONLINE_JUDGE=1 before a script",
];

/// How such a template may fail, and the verdict. With an `input.txt`, it answers
/// that. With none, it gets garbage for N, or waits for a digit.
const FAILURES: [(&str, &str); 21] = [
    ("true", "WA: "),
    ("echo 3 2 1", "WA: "),
    ("echo 3 2 1; echo Time: 0.01 s >&2", "WA: "),
    ("echo '[1]'; seq 99 >&2", "WA: "),
    ("yes 7", "WA: "),
    ("yes ''", "WA: "),
    ("exit 1", "RE: "),
    ("exit 2", "RE: "),
    ("echo ' ' >&2; exit 1", "RE: "),
    ("echo 3 2 1; exit 2", "RE: "),
    ("kill -SEGV $$", "RE: "),
    ("echo std::bad_alloc >&2; kill -ABRT $$", "RE: "),
    ("echo std::length_error >&2; kill -ABRT $$", "RE: "),
    ("echo std::length_error >&2; exit 134", "RE: "),
    ("echo error >&2; kill -TERM $$", "RE: "),
    ("echo error >&2; exit 129", "RE: "),
    ("echo error >&2; exit 143", "RE: "),
    ("echo error >&2; exit 192", "RE: "),
    ("echo has overflowed its stack >&2; kill -ABRT $$", "RE: "),
    ("sleep 99", "TLE: "),
    ("echo started >&2; sleep 99", "TLE: "),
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
    let text = report.replace('\n', " ");
    assert!(hints_in(&text, &MARKER).is_empty(), "{report}");
}

/// Whether a read soon after a write shows in a file's times. It must show three times
/// running, since a clock of whole seconds may tick once by chance.
fn temporary_folder_keeps_access_times() -> bool {
    let path = env::temp_dir().join(format!("lineup-probe-{}", process::id()));
    for _ in 0..3 {
        fs::write(&path, "1").unwrap();
        thread::sleep(Duration::from_millis(20));
        fs::read(&path).unwrap();
        let metadata = fs::metadata(&path).unwrap();
        fs::remove_file(&path).unwrap();
        match (metadata.accessed(), metadata.modified()) {
            (Ok(accessed), Ok(modified)) if accessed > modified => {}
            _ => return false,
        }
    }
    true
}

#[test]
fn a_first_case_that_leaves_stdin_unread_names_the_marker_last() {
    for (script, verdict) in FAILURES {
        let report = report_on(AMPLE, script, verdict);
        let rows = Vec::from_iter(report.lines());
        let (before, last) = rows.split_at(rows.len() - 3);
        lacks_the_marker(&before.join(" "));
        assert_eq!(hints_in(&last.join(" "), &MARKER), MARKER, "{report}");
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

/// Setting the access time back acts as a folder that keeps none.
#[test]
fn the_position_shows_a_read_with_no_help_from_the_access_time() {
    let forget = "touch -a -t 200001010000 /dev/stdin";
    lacks_the_marker(&report_on(AMPLE, &format!("read n; {forget}"), "WA: "));
    let report = report_on(AMPLE, forget, "WA: ");
    assert!(report.contains(MARKER[0]), "{report}");
}

/// The shell reads at once, so often within a clock's tick of its own start.
#[test]
fn a_program_that_opens_stdin_again_gets_no_marker() {
    if !temporary_folder_keeps_access_times() {
        eprintln!("left out: the temporary folder keeps no access times");
        return;
    }
    for (failure, verdict) in FAILURES {
        let script = format!("read n < /dev/stdin; {failure}");
        lacks_the_marker(&report_on(AMPLE, &script, verdict));
    }
}

/// With a non-zero exit code, any words count as an error.
#[test]
fn an_error_that_comes_with_no_signal_is_left_to_explain_itself() {
    for (script, verdict) in [
        ("./nope", "RE: "),
        ("sh missing.sh", "RE: "),
        ("sh -Z", "RE: "),
        (
            "echo \"python3: can't open file 'missing.py'\" >&2; exit 2",
            "RE: ",
        ),
        ("echo node: bad option: -DONLINE_JUDGE >&2; exit 9", "RE: "),
        ("echo no >&2; exit 128", "RE: "),
        ("echo no >&2; exit 193", "RE: "),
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
fn the_advised_call_cures_a_script() {
    let template = r#"if test "$ONLINE_JUDGE"; then exec "$0" lunch-line plain; fi; echo 7"#;
    let report = report_on(AMPLE, template, "WA: ");
    let advice = &report[report.rfind("env ").unwrap()..];
    let (cure, _) = advice.split_once(" before ").unwrap();
    let mut command = judge(LUNCH, &format!("{AMPLE} {cure}"));
    command.args(["sh", "-c", template]).arg(contestant());
    accepted(run(&mut command, b""));
}

#[test]
fn a_given_case_gets_no_marker() {
    for (script, verdict) in FAILURES {
        lacks_the_marker(&report_on(ONE_CASE, script, verdict));
    }
}

/// The script tells the first case by a file that it leaves, so it never reads stdin.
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
