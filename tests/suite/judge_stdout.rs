//! `judge`: a second run, with a file as stdout, only where the pipe can be the cause.

use std::fs;
use std::process::Command;

use crate::judge::{accepted, case_of, contestant, judge, rejected, AMPLE};
use crate::process::{fresh_folder, run, Run};
use crate::KNOW;

/// Prints as much of the right answer as the smallest pipe holds.
const CUT: &str = "@ | head -c 4096";

/// Runs `on_pipe` or `on_file`, in which `@` prints the right answer. Returns the
/// run, and a `p` or an `f` for each time that the solution was started.
fn try_both(name: &str, mut judge: Command, on_pipe: &str, on_file: &str) -> (Run, String) {
    let folder = fresh_folder(&format!("stdout-{name}"));
    let script = format!(
        "if test -p /dev/stdout; then printf p >> log; {on_pipe}
         else printf f >> log; {on_file}; fi"
    );
    let script = script.replace('@', "\"$0\" know-your-place right");
    judge.args(["bash", "-c", &script]).arg(contestant());
    let run = run(judge.current_dir(&folder).env("TMPDIR", &folder), b"");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a file stays");
    (run, fs::read_to_string(folder.join("log")).unwrap())
}

fn try_zeros(name: &str, n: usize, on_pipe: &str, on_file: &str) -> (Run, String) {
    try_both(name, case_of(name, KNOW, &vec![0; n]), on_pipe, on_file)
}

/// `seen` is the end of the case's label, and its verdict on the pipe.
#[track_caller]
fn accepted_with_a_note(run: Run, seen: &str) {
    let end = " with a pipe as stdout, then passed with a file; \
               the solution may fail on a judge that uses a pipe\n";
    assert!(run.stderr.ends_with(&format!("{seen}{end}")), "{run:?}");
    assert_eq!((run.code, run.stderr.lines().count()), (Some(0), 1));
    assert!(run.stdout.starts_with("AC: "), "{run:?}");
}

#[test]
fn the_file_is_kept_once_it_has_helped() {
    let (run, starts) = try_both("kept", judge(KNOW, AMPLE), "@ | head -c 65536", "@");
    accepted_with_a_note(run, "lineup: case 191 of 234 (N = 30000, random) got WA");
    // Four sizes from N = 30,000 up have eleven shapes each.
    assert_eq!(starts, "p".repeat(234 - 43) + &"f".repeat(44));
}

#[test]
fn output_that_a_full_pipe_may_have_lost_gets_a_second_run() {
    for (on_pipe, verdict) in [
        (CUT, "WA"),
        ("@ | head -c 4096; exit 1", "RE"),
        ("@ | sed 2000d", "WA"),
        ("@ | sed 1d", "WA"),
    ] {
        let (run, starts) = try_zeros("lost", 3000, on_pipe, "@");
        accepted_with_a_note(run, &format!("(N = 3000) got {verdict}"));
        assert_eq!(starts, "pf", "{on_pipe}");
    }
}

#[test]
fn a_cut_inside_the_last_word_counts_as_lost_output() {
    // The answer ends with 2999, and the contestant prints nothing after it.
    let values = Vec::from_iter(0..3000);
    let try_last = |on_pipe| try_both("last", case_of("last", KNOW, &values), on_pipe, "@");
    accepted_with_a_note(try_last("@ | head -c -1").0, "(N = 3000) got WA");
    for fault in [
        "@ | head -c -1; echo",
        "@ | head -c -2; printf 8",
        "@ | sed 's/^299[89]/299/'",
    ] {
        let (run, starts) = try_last(fault);
        rejected(run, "WA: word ");
        assert_eq!(starts, "p", "{fault}");
    }
}

/// Failures of a case with N = 30,000 that no pipe explains.
const FAULTS: [(&str, &str); 9] = [
    ("kill -SEGV $$", "RE: signal: 11"),
    ("exit 3", "RE: exit status: 3"),
    ("echo No", "WA: word 1: "),
    ("@ | tr 0 1", "WA: word 2: "),
    ("@; echo ' 7'", "WA: word 30002: "),
    ("@; kill -ABRT $$", "RE: signal: 6"),
    ("@; exit 1", "RE: exit status: 1"),
    ("@ | head -c 70000; kill -SEGV $$", "RE: signal: 11"),
    ("@ | head -c 4095", "WA: word "),
];

#[test]
fn a_failure_that_no_pipe_explains_is_final() {
    for (fault, start) in FAULTS {
        let (run, starts) = try_zeros("fault", 30_000, fault, "@");
        rejected(run, start);
        assert_eq!(starts, "p", "{fault}");
    }
}

#[test]
fn such_a_failure_is_final_on_a_generated_case_too() {
    for (fault, start) in FAULTS {
        let once = format!("if test $(wc -c < log) = 191; then {fault}; else @; fi");
        let (run, starts) = try_both("once", judge(KNOW, AMPLE), &once, "@");
        let report = rejected(run, start);
        assert!(report.contains("(N = 30000, random)"), "{report}");
        assert_eq!(starts, "p".repeat(191), "{fault}");
    }
}

#[test]
fn a_solution_that_cannot_use_a_pipe_gets_a_file_from_the_first_generated_case() {
    let (run, starts) = try_both("first", judge(KNOW, AMPLE), "exit 1", "@");
    accepted_with_a_note(run, "lineup: case 1 of 234 (N = 1, random) got RE");
    assert_eq!(starts, "p".to_owned() + &"f".repeat(234));

    let (run, starts) = try_zeros("first", 1, "exit 1", "@");
    rejected(run, "RE: ");
    assert_eq!(starts, "p");
}

#[test]
fn the_first_case_gets_no_second_run_without_an_exit_code() {
    for (options, on_pipe, start) in [
        (AMPLE, "kill -SEGV $$", "RE: "),
        (AMPLE, "yes", "WA: "),
        ("", "sleep 99", "TLE: "),
    ] {
        let (run, starts) = try_both("no-code", judge(KNOW, options), on_pipe, "@");
        rejected(run, start);
        assert_eq!(starts, "p", "{on_pipe}");
    }
}

#[test]
fn only_one_case_gets_a_second_run() {
    let (run, starts) = try_both("one", judge(KNOW, AMPLE), "true", CUT);
    assert!(run.stdout.starts_with("WA: "), "{run:?}");
    assert!(run.stdout.contains("case 180 of 234 "), "{run:?}");
    assert!(run.stderr.contains("(N = 1, random) got WA"), "{run:?}");
    assert_eq!(starts, "p".to_owned() + &"f".repeat(180));
}

#[test]
fn a_pass_or_a_time_out_on_the_pipe_is_final() {
    let reopen = "@ > /dev/stdout; echo > /dev/stdout";
    let (run, starts) = try_zeros("final", 50_000, reopen, reopen);
    accepted(run);
    assert_eq!(starts, "p");

    let mut judge = case_of("final", KNOW, &[0; 3000]);
    judge.args(["--time-limit", "2"]);
    let (run, starts) = try_both("final", judge, &format!("{CUT}; sleep 99"), "@");
    rejected(run, "TLE: ");
    assert_eq!(starts, "p");
}

#[test]
fn a_failure_both_ways_shows_the_fault_that_the_pipe_hid() {
    let (run, starts) = try_zeros("both", 3000, CUT, "@; echo ' 7'");
    rejected(
        run,
        "WA: word 3002: expected the end of the output, found \"7\"",
    );
    assert_eq!(starts, "pf");
}

#[test]
fn a_failure_both_ways_shows_what_the_second_run_printed() {
    let print = |word: &str| format!("echo {word}; echo {word} again >&2");
    let (run, starts) = try_both("second", judge(KNOW, AMPLE), &print("old"), &print("new"));
    let report = rejected(run, "WA: word 1: expected \"Yes\", found \"new\"");
    let evidence = "Your output:\nnew\nYour stderr ends with:\n  new again\n";
    assert!(report.contains(evidence), "{report}");
    assert_eq!(starts, "pf");
}

#[test]
fn output_may_reach_the_file_after_the_solution_has_ended() {
    let late = "out=$(@); (sleep 0.05; echo $out) & true";
    accepted_with_a_note(try_zeros("late", 3000, CUT, late).0, "got WA");
}

/// The child holds stderr open, so the file is read both before and after the wait.
#[test]
fn a_child_left_running_does_not_spoil_a_right_answer_in_the_file() {
    let (run, _) = try_zeros("child", 3000, CUT, "sleep 600 & @");
    accepted_with_a_note(run, "got WA");
}

#[test]
fn the_file_has_the_cap_of_the_pipe() {
    let padded = |size: usize| format!("(@; yes '') | head -c {size}");
    accepted_with_a_note(try_zeros("cap", 3000, CUT, &padded(32 << 20)).0, "got WA");
    let over = padded((32 << 20) + 1);
    for script in [over.clone(), format!("{over}; sleep 600")] {
        for (on_pipe, expected_starts) in [(script.as_str(), "p"), (CUT, "pf")] {
            let (run, starts) = try_zeros("cap", 3000, on_pipe, &script);
            rejected(run, "WA: too much white space\n");
            assert_eq!(starts, expected_starts);
        }
    }
}
