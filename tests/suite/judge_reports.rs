//! `judge`: a report shows the cause, in the same form for every failure.

use std::fs;

#[cfg(unix)]
use crate::judge::case_count;
use crate::judge::{case_of, contestant, judge, rejected, try_habit, ONE_CASE};
use crate::process::{run, scratch};
use crate::{KNOW, LUNCH};

/// The report on a solution that writes `stderr` and fails.
pub fn crash_report(name: &str, stderr: &str) -> String {
    let file = scratch(&format!("stderr-{name}"));
    fs::write(&file, stderr).unwrap();
    let habit = ["crash-with", file.to_str().unwrap()];
    rejected(try_habit(KNOW, ONE_CASE, &habit), "RE: ")
}

/// Short lines of stderr, as a report shows them.
fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

#[test]
fn the_cause_shows_between_debug_output_and_a_long_trace() {
    let causes = [
        "Exception in thread \"main\" java.lang.StackOverflowError",
        "TypeError: a is not a function",
        "==7==ERROR: AddressSanitizer: heap-buffer-overflow",
        "thread 'main' panicked at m.rs:3:5:\n  index out of bounds",
    ];
    let trace = "\tat Main.go(Main.java:4)\n".repeat(1024);
    for debug in ["", &"i = 1\n".repeat(1_000_000)] {
        for cause in causes {
            let stderr = format!("{debug}{}\n{trace}the end\n", cause.replace("\n  ", "\n"));
            let report = crash_report("trace", &stderr);
            assert!(report.contains(cause), "{report}");
            let end = "\n      at Main.go(Main.java:4)\n  the end\n";
            assert!(
                report.contains(end) && !report.contains("endless recursion"),
                "{report}"
            );
        }
    }
    let stderr = format!("{}{}\n{trace}", "1 ".repeat(9999), causes[0]);
    assert!(crash_report("trace", &stderr).contains(causes[0]));
}

#[test]
fn a_cause_of_five_rows_shows_in_full_above_a_long_trace() {
    let cause =
        "thread 'main' panicked at m.rs:3:5:\nassertion failed\nleft: 1\nright: 2\nat i = 7\n";
    let stderr = format!("debug\n{cause}{}", "frame\n".repeat(50));
    let report = crash_report("five-rows", &stderr);
    let start = format!("Your stderr ends with:\n{}  ...\n", indented(cause));
    assert!(report.contains(&start), "{report}");
}

#[test]
fn the_last_six_rows_stay_whatever_comes_before() {
    let last =
        "Traceback:\n  File m.py, line 9\n  File m.py, line 2\n    a[n]\n    ~^^^\nIndexError\n";
    for before in ["", "error = 0.5\n"] {
        let stderr = format!("{before}{}{last}", "debug\n".repeat(50));
        let report = crash_report("python", &stderr);
        assert!(report.contains(&indented(last)), "{report}");
    }
}

#[test]
fn the_largest_small_case_cuts_both_excerpts() {
    for problem in [KNOW, LUNCH] {
        let mut command = case_of("thirty", problem, &Vec::from_iter(0..30));
        command
            .arg(contestant())
            .args([problem, "noisy-crash-at", "30"]);
        let report = rejected(run(&mut command, b""), "RE: ");
        assert!(report.contains("Your output:\nxxx"), "{report}");
        let joint = "x\n...\nYour stderr ends with:\n  error\n";
        assert!(report.contains(joint), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn an_output_of_eight_rows_shows_in_full_and_one_of_nine_is_cut() {
    for (script, shown) in [
        ("seq 8", "1\n2\n3\n4\n5\n6\n7\n8\n"),
        ("seq 9", "1\n2\n3\n4\n5\n6\n7\n...\n"),
    ] {
        let run = run(judge(LUNCH, ONE_CASE).args(["sh", "-c", script]), b"");
        let report = rejected(run, "WA: ");
        let excerpt = format!("Your output:\n{shown}To see why:\n");
        assert!(report.contains(&excerpt), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn every_failure_shows_the_same_evidence() {
    let debug: String = (89..=100).map(|i| format!("  {i}\n")).collect();
    let evidence = format!(
        "Input:\n1\n0\nRight answer:\n1\nYour output:\nreached\nYour stderr ends with:\n{debug}"
    );
    for (ending, start) in [
        ("exit 0", "WA: "),
        ("exit 3", "RE: "),
        ("sleep 99", "TLE: "),
    ] {
        let script = format!("echo reached; seq 100 >&2; {ending}");
        let run = run(judge(LUNCH, "").args(["sh", "-c", &script]), b"");
        let report = rejected(run, start);
        let case = format!("\nTo make case 1 of {} ", case_count(LUNCH));
        assert!(report.contains(&case), "{report}");
        assert!(report.contains(&evidence), "{report}");
    }
}

#[test]
fn a_crash_in_a_thread_is_wrong_and_shows_its_message() {
    let report = rejected(try_habit(LUNCH, ONE_CASE, &["crash-in-thread"]), "WA: ");
    let blank = "Your output is blank.\nYour stderr ends with:\n";
    assert!(
        report.contains(blank) && report.contains("lost"),
        "{report}"
    );
    for advice in ["flushed", "judge's marker", "To see why"] {
        assert!(!report.contains(advice), "{report}");
    }
}

#[test]
fn a_row_of_wide_characters_fits_the_screen() {
    let report = crash_report("wide", &"長".repeat(100));
    assert_eq!(report.matches('長').count(), 100, "{report}");
    for row in report.lines().filter(|row| row.contains('長')) {
        let columns = row.chars().count() + row.matches('長').count();
        assert!(columns <= 80, "{report}");
    }
}

#[test]
fn an_option_after_the_command_goes_to_the_solution_with_a_warning() {
    for words in [
        &["--time-limit", "5"][..],
        &["--time-limit=5"],
        &["--input", "x"],
    ] {
        let run = try_habit(LUNCH, ONE_CASE, &[&["complain"], words].concat());
        assert!(run.stdout.contains(&format!("{words:?}")), "{run:?}");
        assert!(run.stderr.contains("goes to the solution"), "{run:?}");
    }
}

#[test]
fn an_option_right_after_the_program_gets_the_warning_too() {
    let mut command = judge(LUNCH, ONE_CASE);
    let run = run(command.arg(contestant()).args(["--time-limit", "5"]), b"");
    let warning = "lineup: --time-limit goes to the solution";
    assert!(run.stderr.starts_with(warning), "{run:?}");
}
