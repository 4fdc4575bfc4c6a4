//! `judge`: each case runs once, with a pipe as stdout, and every failure is final.

use std::fs;

use crate::judge::{accepted, case_count, case_of, contestant, judge, rejected, AMPLE};
use crate::process::{fresh_folder, run};
use crate::{KNOW, LUNCH};

/// The report on a solution that is right but for one run: its first at this N.
/// It leaves a mark on disk then, so a second run would pass.
fn failing_once(fault: &str, n: &str, start: &str) -> String {
    let mark = fresh_folder(&format!("once-{fault}")).join("mark");
    let mut command = judge(KNOW, AMPLE);
    command.arg(contestant()).args([KNOW, fault, n]).arg(mark);
    let report = rejected(run(&mut command, b""), start);
    assert!(report.contains(&format!("(N = {n}, random)")), "{report}");
    report
}

#[test]
fn too_few_numbers_once_is_wrong() {
    let report = failing_once("short-once", "30000", "WA: word 30001: ");
    assert!(report.contains("found the end of the output"), "{report}");
}

#[test]
fn one_panic_in_the_middle_of_a_long_output_is_a_crash_and_is_shown() {
    let report = failing_once("panic-once", "30000", "RE: ");
    assert!(report.contains("half way"), "{report}");
}

#[test]
fn a_wrong_answer_once_on_the_first_case_is_wrong() {
    let start = "WA: word 1: expected \"Yes\", found \"No\"";
    failing_once("no-once", "1", start);
}

/// As Node's `process.exit()` does, this loses what a pipe cannot hold.
const LOSES_OUTPUT: &str =
    r#""$0" know-your-place right | if test -p /dev/stdout; then head -c 65536; else cat; fi"#;

#[test]
fn output_that_is_lost_on_a_pipe_is_wrong_and_the_cause_is_named() {
    let mut command = judge(KNOW, AMPLE);
    command.args(["sh", "-c", LOSES_OUTPUT]).arg(contestant());
    let report = rejected(run(&mut command, b""), "WA: ");
    assert!(report.contains("(N = 30000, random)"), "{report}");
    assert!(report.contains("process.exit()"), "{report}");
}

#[test]
fn such_a_program_passes_when_a_script_gives_it_a_file() {
    let script = format!("{LOSES_OUTPUT} > out.txt && cat out.txt");
    let mut command = case_of("via-file", KNOW, &[0; 30_000]);
    command.args(["sh", "-c", &script]).arg(contestant());
    accepted(run(command.current_dir(fresh_folder("via-file")), b""));
}

#[test]
fn a_solution_starts_once_a_case_with_a_file_and_two_pipes() {
    let streams = "test -f /dev/stdin && test -p /dev/stdout && test -p /dev/stderr";
    for (then, verdict, starts) in [
        ("\"$0\" lunch-line right", "AC: ", case_count(LUNCH)),
        ("echo 7", "WA: ", 1),
        ("exit 3", "RE: ", 1),
    ] {
        let folder = fresh_folder("once-starts");
        let script = format!("echo >> log; {streams} && {then}");
        let mut command = judge(LUNCH, AMPLE);
        command.args(["sh", "-c", &script]).arg(contestant());
        let run = run(command.current_dir(&folder), b"");
        assert!(run.stdout.starts_with(verdict), "{run:?}");
        assert_eq!(fs::read(folder.join("log")).unwrap().len(), starts);
    }
}
