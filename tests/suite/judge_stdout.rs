//! `judge`: a solution passes if it is right on a pipe or on a file.

use std::fs;
use std::process::Command;

use crate::judge::{accepted, case_of, contestant, judge, rejected, AMPLE};
use crate::process::{fresh_folder, run, Run};
use crate::KNOW;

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

/// The answer for n zeros has 2 n + 4 bytes.
fn try_zeros(name: &str, n: usize, on_pipe: &str, on_file: &str) -> (Run, String) {
    try_both(name, case_of(name, KNOW, &vec![0; n]), on_pipe, on_file)
}

#[track_caller]
fn accepted_with_a_warning(run: Run) {
    let report = run.noted(
        "lineup: the solution passed a case only with a file as stdout, so it fails on a judge \
         that uses a pipe\n",
    );
    assert!(report.starts_with("AC: "), "{report}");
}

#[test]
fn the_file_is_kept_once_it_has_helped() {
    let cut = "out=$(@); printf %s \"${out:0:65536}\"";
    let (run, starts) = try_both("kept", judge(KNOW, AMPLE), cut, "@");
    accepted_with_a_warning(run);
    // Four sizes from N = 30,000 up have ten shapes each.
    assert_eq!(starts, "p".repeat(229 - 39) + &"f".repeat(40));
}

#[test]
fn only_an_answer_over_4096_bytes_gets_a_second_run() {
    for (on_pipe, start) in [("true", "WA: "), ("false", "RE: ")] {
        let (run, starts) = try_zeros("edge", 2046, on_pipe, "@");
        rejected(run, start);
        assert_eq!(starts, "p");
        let (run, starts) = try_zeros("edge", 2047, on_pipe, "@");
        accepted_with_a_warning(run);
        assert_eq!(starts, "pf");
    }
}

#[test]
fn a_pass_or_a_time_out_on_the_pipe_is_final() {
    let reopen = "@ > /dev/stdout; echo > /dev/stdout";
    let (run, starts) = try_zeros("final", 50_000, reopen, reopen);
    accepted(run);
    assert_eq!(starts, "p");

    let mut judge = case_of("final", KNOW, &[0; 3000]);
    judge.args(["--time-limit", "2"]);
    let (run, starts) = try_both("final", judge, "sleep 99", "@");
    rejected(run, "TLE: ");
    assert_eq!(starts, "p");
}

#[test]
fn a_failure_both_ways_shows_the_fault_that_the_pipe_hid() {
    let (run, starts) = try_zeros("both", 3000, "echo Yes", "@; echo ' 7'");
    rejected(
        run,
        "WA: word 3002: expected the end of the output, found \"7\"",
    );
    assert_eq!(starts, "pf");
}

#[test]
fn output_may_reach_the_file_after_the_solution_has_ended() {
    let late = "out=$(@); (sleep 0.05; echo $out) & true";
    accepted_with_a_warning(try_zeros("late", 3000, "false", late).0);
}

#[test]
fn the_file_has_the_cap_of_the_pipe() {
    let padded = |size: usize| format!("(@; yes '') | head -c {size}");
    accepted_with_a_warning(try_zeros("cap", 3000, "false", &padded(32 << 20)).0);
    let over = padded((32 << 20) + 1);
    for script in [over.clone(), format!("{over}; sleep 600")] {
        let (run, _) = try_zeros("cap", 3000, &script, &script);
        rejected(run, "WA: too much white space\n");
    }
}
