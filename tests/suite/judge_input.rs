//! `judge --input`: one case from a file, and the retry that a report shows.

use std::fs;

use crate::judge::{accepted, case_of, contestant, hints_in, judge, rejected, try_habit};
use crate::judge::{AMPLE, ONE_CASE, TLE_CAUSES};
use crate::process::{lineup, run, scratch, Run};
use crate::{KNOW, LUNCH};

/// Judges the contestant on a file of that name which holds `contents`.
fn try_file(name: &str, contents: &str, problem: &str, habit: &str) -> Run {
    fs::write(scratch(name), contents).unwrap();
    let mut command = judge(problem, AMPLE);
    command.current_dir(scratch("")).args(["--input", name]);
    run(command.arg(contestant()).args([problem, habit]), b"")
}

#[test]
fn the_option_stands_on_either_side_of_the_time_limit() {
    let file = "tests/samples/know-your-place/3.in";
    for options in ["--input @ --time-limit 99", "--time-limit=99 --input=@ --"] {
        let report = try_habit(KNOW, &options.replace('@', file), &["right"]).answer();
        assert!(report.starts_with("AC: 1 case, "), "{report}");
        assert!(report.contains("(N = 7)"), "{report}");
    }
}

#[test]
fn only_that_case_is_judged() {
    // A queue is right when no two values wait together.
    accepted(try_file("queue-right", "3\n2 0 1\n", KNOW, "queue"));
    let run = try_file("queue's wrong", "3\n1 0 0\n", KNOW, "queue");
    let report = rejected(run, "WA: word 3: expected \"1\", found \"0\"\n");
    assert!(report.contains("Input:\n3\n1 0 0\nRight answer:\nYes\n0 1 0\n"));
    assert!(!report.contains("generate"), "{report}");
    let call = shlex::split(report.lines().last().unwrap()).unwrap();
    assert_eq!(call, ["lineup", "explain", KNOW, "queue's wrong"]);
}

#[test]
fn the_solution_gets_the_statements_layout() {
    let contents = "\u{feff}４\r\n[0, +1, 01, 3]\r\n\x1a";
    let report = rejected(try_file("untidy", contents, LUNCH, "echo"), "WA: ");
    assert!(
        report.contains("Your output:\n\"4\\n0 1 1 3\\n\"\n"),
        "{report}"
    );
}

/// The solution would crash, and so bring a report, if it were run.
#[test]
fn bad_input_and_an_n_over_the_statements_bound_are_refused() {
    try_file("bad-draw", "2\n1 0\n", LUNCH, "abort").refused(1, "line 2: the draw of student 1");
    try_file("empty", "", KNOW, "abort").refused(1, "the input is empty");
    for (problem, bound) in [(KNOW, 500_000), (LUNCH, 100)] {
        let zeros = |n| format!("{n}\n{}", "0 ".repeat(n));
        accepted(try_file("bound", &zeros(bound), problem, "right"));
        let message = format!("the statement's bound of {bound}, found {}", bound + 1);
        try_file("bound", &zeros(bound + 1), problem, "abort").refused(1, &message);
    }
}

#[test]
fn a_missing_file_is_a_bad_call() {
    for (args, message) in [
        ("--input", "expected a file, found nothing"),
        ("--input= ./submit", "found \"\", and no such file exists"),
        ("--input missing ./submit", "\"missing\", and no such file"),
        ("--input src ./submit", "which is a folder"),
        ("--input README.md", "expected a command"),
    ] {
        lineup(&format!("judge 2605 {args}"), "").refused(2, message);
    }
}

#[test]
fn a_second_file_is_a_bad_call_unless_it_follows_the_command() {
    let file = "tests/samples/lunch-line/1.in";
    for second in [
        "--input tests/samples/know-your-place/1.in",
        "--input=@",
        "--time-limit 99 --input @ --",
        "--input missing",
    ] {
        let options = format!("{ONE_CASE} {}", second.replace('@', file));
        try_habit(LUNCH, &options, &["right"]).refused(2, "--input is given twice");
    }
    let run = try_habit(LUNCH, ONE_CASE, &["right", "--input", file]);
    assert!(run.stdout.starts_with("AC: 1 case, "), "{run:?}");
}

#[test]
fn only_a_small_case_that_runs_out_of_time_is_told_the_likely_causes() {
    let mut large = case_of("slow", LUNCH, &[0; 100]);
    large.args(["--time-limit", "0.05"]).arg(contestant());
    let report = rejected(run(large.args([LUNCH, "sleep"]), b""), "TLE: ");
    assert!(hints_in(&report, &TLE_CAUSES).is_empty(), "{report}");
    let options = format!("{ONE_CASE} --time-limit 0.05");
    let report = rejected(try_habit(LUNCH, &options, &["sleep"]), "TLE: ");
    assert_eq!(hints_in(&report, &TLE_CAUSES), TLE_CAUSES, "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_calls_in_a_report_repeat_its_failure_and_spare_the_users_input() {
    use crate::process::fresh_folder;
    use crate::shell::bash;

    let mut command = judge(KNOW, "--time-limit 99 --");
    command.args(["sh", "-c", "./mine \"$0\" 'queue'$1", KNOW, ""]);
    let folder = fresh_folder("judge-retry");
    std::os::unix::fs::symlink(contestant(), folder.join("mine")).unwrap();
    fs::write(folder.join("input.txt"), "1\n0\n").unwrap();
    let report = rejected(run(command.current_dir(&folder), b""), "WA: ");

    let calls: Vec<&str> = report.lines().skip(2).take(2).collect();
    assert!(calls[1].contains("failed.txt --time-limit 99 -- sh -c "));
    let retry = rejected(
        run(bash(&calls.join("\n")).current_dir(&folder), b""),
        "WA: ",
    );
    assert_eq!(retry.lines().next(), report.lines().next());
    let evidence = |report: &str| report.split_once("Input:").unwrap().1.to_owned();
    assert_eq!(evidence(&retry), evidence(&report));
    assert_eq!(fs::read(folder.join("input.txt")).unwrap(), b"1\n0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_reads_the_retry_line_back_as_the_words_that_were_typed() {
    use crate::shell::bash;

    let words = [
        "$HOME", "*", "~", "?rc", "[s]rc", "{a,b}", "#", "`pwd`", "a b", "", "'", "\"", ";", "&",
        "|", r"a\", r"a\\b", r"a\'; b", "=ls", "é!",
    ];
    let mut command = judge(LUNCH, AMPLE);
    let report = rejected(run(command.arg("false").args(words), b""), "RE: ");
    let retry = report.lines().nth(3).unwrap();
    let (_, shown) = retry.split_once(" false ").unwrap();
    let read_back = run(&mut bash(&format!("printf '%s\\n' {shown}")), b"").answer();
    assert_eq!(Vec::from_iter(read_back.lines()), words);
}

#[test]
fn a_command_that_cannot_be_shown_is_left_for_the_user_to_fill_in() {
    for word in ["two\nlines", &"long".repeat(150)] {
        let report = rejected(try_habit(LUNCH, AMPLE, &["abort", word]), "RE: ");
        assert!(report.contains(" --input failed.txt COMMAND\n"), "{report}");
    }
}
