//! `judge`: a report shows the cause, and still fits one screen.

use std::fs;

use crate::judge::{judge, rejected, try_habit, AMPLE};
use crate::process::{run, scratch};
use crate::{KNOW, LUNCH};

/// The report on a solution that writes `stderr` and fails.
fn crash_report(name: &str, stderr: &str) -> String {
    let file = scratch(&format!("stderr-{name}"));
    fs::write(&file, stderr).unwrap();
    let habit = ["crash-with", file.to_str().unwrap()];
    rejected(try_habit(KNOW, AMPLE, &habit), "RE: ")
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
                report.contains(end) && !report.contains("ulimit"),
                "{report}"
            );
        }
    }
    let stderr = format!("{}{}\n{trace}", "1 ".repeat(9999), causes[0]);
    assert!(crash_report("trace", &stderr).contains(causes[0]));
}

#[test]
fn the_last_six_rows_stay_whatever_comes_before() {
    let last =
        "Traceback:\n  File m.py, line 9\n  File m.py, line 2\n    a[n]\n    ~^^^\nIndexError\n";
    let indented: String = last.lines().map(|line| format!("  {line}\n")).collect();
    for before in ["", "error = 0.5\n"] {
        let stderr = format!("{before}{}{last}", "debug\n".repeat(50));
        let report = crash_report("python", &stderr);
        assert!(report.contains(&indented), "{report}");
    }
}

#[test]
fn the_largest_small_case_leaves_room_for_an_excerpt() {
    for problem in [KNOW, LUNCH] {
        let report = rejected(try_habit(problem, AMPLE, &["crash-at-30"]), "RE: ");
        assert!(report.contains("\n  error\n"), "{report}");
        let report = rejected(try_habit(problem, AMPLE, &["babble"]), "WA: ");
        assert!(report.contains("Your output:\nxxx"), "{report}");
        assert!(report.contains("x\n...\nTo see why:"), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn every_sign_of_a_full_stack_brings_the_hint() {
    for (script, has_hint) in [
        ("kill -SEGV $$", true),
        ("exit 139", true),
        ("echo thread has overflowed its stack >&2; exit 1", true),
        ("echo AddressSanitizer: stack-overflow >&2; exit 1", true),
        ("kill -TERM $$", false),
        ("exit 11", false),
    ] {
        let run = run(judge(LUNCH, AMPLE).args(["sh", "-c", script]), b"");
        let report = rejected(run, "RE: ");
        assert_eq!(report.contains("ulimit -s"), has_hint, "{report}");
    }
}

#[cfg(unix)]
#[test]
fn only_a_long_output_that_stops_short_is_asked_about_flushing() {
    for (filter, has_hint) in [
        ("head -c 5000", true),
        ("head -c 50", false),
        ("tr -s 9", false),
    ] {
        let script = format!("out=$(\"$0\" know-your-place right); echo \"$out\" | {filter}");
        let mut command = judge(KNOW, AMPLE);
        command
            .args(["sh", "-c", &script])
            .arg(crate::judge::contestant());
        let report = rejected(run(&mut command, b""), "WA: ");
        assert_eq!(report.contains("Was it flushed?"), has_hint, "{report}");
    }
}

#[test]
fn a_first_case_that_runs_out_of_time_mentions_start_up() {
    let report = rejected(try_habit(LUNCH, "--time-limit 0.05", &["sleep"]), "TLE: ");
    assert!(report.contains("Start-up and compiling count"), "{report}");
}

#[test]
fn a_command_that_cannot_start_gets_the_hint_that_fits() {
    for (command, hint) in [
        ("python3 m.py", "drop the quotes"),
        ("README.md", "write ./README.md"),
        ("./README.md", "put its interpreter before it"),
        ("./missing", "check its name"),
    ] {
        run(judge(LUNCH, "").arg(command), b"").refused(2, hint);
    }
}

#[test]
fn a_time_limit_after_the_command_goes_to_the_solution_with_a_warning() {
    for words in [&["--time-limit", "5"][..], &["--time-limit=5"]] {
        let run = try_habit(LUNCH, AMPLE, &[&["complain"], words].concat());
        assert!(run.stdout.contains(&format!("{words:?}")), "{run:?}");
        assert!(run.stderr.contains("goes to the solution"), "{run:?}");
    }
}
