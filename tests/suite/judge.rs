//! `judge`: right solutions pass, and each wrong one gets its verdict.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::generator::generate;
use crate::oracles::{answer_text, input_text};
use crate::process::{compile, lineup, run, scratch, Run, LINEUP};
use crate::{bundles, shell, KNOW, LUNCH};

/// So that only a solution that sleeps runs out of time.
pub const AMPLE: &str = "--time-limit 100";

/// Likewise, for a test that needs only one case. It suits both problems.
pub const ONE_CASE: &str = "--time-limit 100 --input tests/samples/lunch-line/1.in";

/// What a TLE's hints must say on a small first case. Only that gets the last two.
pub const TLE_CAUSES: [&str; 5] = [
    "endless loop",
    "recursion",
    "brute force",
    "Start-up",
    "compiling",
];

/// How many cases a full run has.
pub fn case_count(problem: &str) -> usize {
    match problem {
        KNOW => 234,
        _ => 132,
    }
}

pub fn contestant() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let source = include_str!("contestant.rs");
    PROGRAM.get_or_init(|| compile("contestant", source, "-O --edition 2021"))
}

pub fn judge(problem: &str, options: &str) -> Command {
    let mut command = shell::command(LINEUP);
    command.args(["judge", problem]);
    command.args(options.split_whitespace());
    command
}

/// A judge of these values alone, which it keeps in a file called `name`.
pub fn case_of(name: &str, problem: &str, values: &[u32]) -> Command {
    let file = scratch(&format!("case-{name}"));
    fs::write(&file, input_text(values)).unwrap();
    let mut command = judge(problem, AMPLE);
    command.arg("--input").arg(file);
    command
}

pub fn try_habit(problem: &str, options: &str, habit: &[&str]) -> Run {
    let mut command = judge(problem, options);
    command.env_remove("RUST_BACKTRACE");
    run(command.arg(contestant()).arg(problem).args(habit), b"")
}

/// Checks for exit 0, an empty stderr and the verdict AC.
#[track_caller]
pub fn accepted(run: Run) {
    let report = run.answer();
    assert!(report.starts_with("AC: "), "{report}");
}

/// Checks for exit 1 and about 40 rows of plain text that opens with `start`.
#[track_caller]
pub fn rejected(run: Run, start: &str) -> String {
    let report = run.stdout;
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""), "{report}");
    assert!(report.starts_with(start), "{report}");
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'));
    let rows = report.lines().map(|line| 1 + line.chars().count() / 81);
    assert!(rows.sum::<usize>() <= 44, "{report}");
    report
}

/// Those of `hints` that the report gives.
pub fn hints_in<'a>(report: &str, hints: &[&'a str]) -> Vec<&'a str> {
    let mut given = hints.to_vec();
    given.retain(|hint| report.contains(hint));
    given
}

/// Runs the report's `generate` line, checks that the contestant really fails
/// on that input, and returns the input and its right answer.
fn repeat(report: &str, problem: &str, habit: &str) -> (String, String) {
    let (call, _) = report.split_once(" > failed.txt\n").unwrap();
    let input = lineup(call.rsplit_once("  lineup ").unwrap().1, "").answer();
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let answer = answer_text(problem, &Vec::from_iter(numbers.skip(1)));
    let mut contestant = Command::new(contestant());
    let output = run(contestant.args([problem, habit]), input.as_bytes()).stdout;
    assert!(output.split_whitespace().ne(answer.split_whitespace()));
    (input, answer)
}

#[test]
fn both_bundles_are_accepted() {
    for problem in [KNOW, LUNCH] {
        let cases = case_count(problem);
        let report = run(judge(problem, AMPLE).arg(bundles::program(problem)), b"").answer();
        let start = format!("AC: {cases} generated cases; the slowest, case ");
        assert!(report.starts_with(&start), "{report}");
        assert!(report.ends_with(" ms\n"), "{report}");
    }
}

#[test]
fn a_number_a_line_and_chatter_on_stderr_are_accepted() {
    for (problem, n) in [(KNOW, 500_000), (LUNCH, 100)] {
        let mut command = case_of("chatter", problem, &vec![0; n]);
        command.args(["--time-limit=1e2", "--"]).arg(contestant());
        accepted(run(command.args([problem, "chatter"]), b""));
    }
}

#[test]
fn a_small_failure_shows_the_input_and_the_right_answer() {
    for (habit, start) in [
        ("queue", "WA: word "),
        ("shout", "WA: word 1: expected \"Yes\", found \"YES\"\n"),
        (
            "extra",
            "WA: word 3: expected the end of the output, found \"0\"\n",
        ),
    ] {
        let report = rejected(try_habit(KNOW, AMPLE, &[habit]), start);
        let (input, answer) = repeat(&report, KNOW, habit);
        assert!(report.contains(&format!(
            "Input:\n{input}Right answer:\n{answer}Your output:\n"
        )));
        assert!(report.ends_with("lineup explain know-your-place failed.txt\n"));
    }
}

#[test]
fn faults_that_need_the_largest_n_are_found() {
    for (problem, habit, n, start, detail) in [
        (KNOW, "small-array", "500000\n", "RE: ", "out of bounds"),
        (KNOW, "last-word", "500000\n", "WA: word 500001: ", "random"),
        (LUNCH, "below-100", "100\n", "WA: word ", "expected \"100\""),
    ] {
        let report = rejected(try_habit(problem, AMPLE, &[habit]), start);
        assert!(
            report.contains(detail) && !report.contains("Input:"),
            "{report}"
        );
        assert!(repeat(&report, problem, habit).0.starts_with(n));
    }
}

/// A solution written for "less than 100" has its own largest N.
#[test]
fn a_lunch_line_that_is_wrong_only_at_99_is_found() {
    let report = rejected(try_habit(LUNCH, AMPLE, &["wrong-at", "99"]), "WA: ");
    assert!(report.contains("(N = 99, random)"), "{report}");
}

#[test]
fn slow_sorts_and_narrow_integers_are_found() {
    for (habit, start, case) in [
        ("first-pivot", "RE: ", "(N = 1000, ascending)"),
        ("middle-pivot", "RE: ", "(N = 1000, pyramid)"),
        ("32-bit", "WA: word 1: ", "(N = 65536, "),
        ("16-bit", "WA: word ", "(N = 65536, maximum)"),
    ] {
        let report = rejected(try_habit(KNOW, AMPLE, &[habit]), start);
        assert!(report.contains(case), "{report}");
        repeat(&report, KNOW, habit);
    }
}

/// In a full run `maximum` finds this fault first, so `halves` is tried alone.
#[test]
fn halves_finds_16_bit_counters_too() {
    let values = generate(KNOW, 200_000, "--shape halves --seed 200000");
    let try_halves = |habit| {
        let mut command = case_of("halves", KNOW, &values);
        run(command.arg(contestant()).args([KNOW, habit]), b"")
    };
    rejected(try_halves("16-bit"), "WA: word ");
    accepted(try_halves("right"));
}

/// The longest legal input has 500,001 numbers of six digits, and a byte after each.
#[test]
fn an_input_buffer_needs_room_for_the_longest_legal_input() {
    for room in ["3500000", "3500006"] {
        let report = rejected(try_habit(KNOW, AMPLE, &["buffer", room]), "RE: ");
        assert!(report.contains("(N = 500000, maximum)"), "{report}");
    }
    accepted(try_habit(KNOW, AMPLE, &["buffer", "3500007"]));
}

#[test]
fn only_ascii_white_space_splits_words() {
    for space in ["\u{a0}", "\u{85}", "\u{2028}", "\u{3000}"] {
        let run = try_habit(KNOW, ONE_CASE, &["separator", space]);
        rejected(run, "WA: word 1: expected \"Yes\", found \"Yes\\u{");
    }
    accepted(try_habit(
        LUNCH,
        ONE_CASE,
        &["separator", " \t\n\x0b\x0c\r"],
    ));
}

#[test]
fn a_right_answer_does_not_excuse_a_crash() {
    rejected(try_habit(LUNCH, ONE_CASE, &["crash-at-end"]), "RE: exit ");
}

#[test]
fn the_slowest_time_is_no_less_than_a_nap_in_an_early_case() {
    let report = try_habit(LUNCH, AMPLE, &["nap", "7", "200"]).answer();
    let ms: u32 = report.rsplit(' ').nth(1).unwrap().parse().unwrap();
    assert!(ms >= 200, "{report}");
}

#[test]
fn a_solution_that_never_reads_or_ends_runs_out_of_time() {
    for (options, limit) in [("--time-limit 0.05", "0.05"), ("", "2")] {
        let start = format!("TLE: over the limit of {limit} s of wall-clock time\n");
        let report = rejected(try_habit(LUNCH, options, &["sleep"]), &start);
        assert_eq!(hints_in(&report, &TLE_CAUSES), TLE_CAUSES, "{report}");
    }
}

/// The answer is right, and comes at 2.4 times the limit.
#[test]
fn a_late_answer_to_a_later_case_is_out_of_time_and_never_blamed_on_start_up() {
    let small = &TLE_CAUSES[..3];
    for (n, causes) in [("2", small), ("30", small), ("50", &[])] {
        let run = try_habit(LUNCH, "--time-limit 1", &["nap", n, "2400"]);
        let report = rejected(run, "TLE: ");
        assert!(report.contains(&format!("(N = {n}, random)")), "{report}");
        assert_eq!(hints_in(&report, &TLE_CAUSES), causes, "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_padded_right_answer_and_then_a_hang_is_out_of_time() {
    let script = "printf '%80s' 4 2 5 3 1; sleep 99";
    let mut command = judge(LUNCH, "--input tests/samples/lunch-line/1.in");
    let report = rejected(run(command.args(["sh", "-c", script]), b""), "TLE: ");
    assert!(report.contains("Your output:\n"), "{report}");
}

#[test]
fn output_without_end_is_wrong() {
    for text in ["1 ", "1", " "] {
        let report = rejected(try_habit(LUNCH, ONE_CASE, &["flood", text]), "WA: word ");
        assert!(report.contains("did not end"), "{report}");
    }
    for text in ["1 1".into(), "1".repeat(200)] {
        rejected(try_habit(LUNCH, "", &["drip", &text]), "WA: word ");
    }
}

#[test]
fn output_that_is_not_text_is_wrong_and_escaped() {
    let start = "WA: word 1: expected \"Yes\", found \"\u{fffd}\\u{1b}[2J\\0";
    rejected(try_habit(KNOW, ONE_CASE, &["binary"]), start);
}

#[test]
fn a_crash_shows_the_end_of_stderr_and_the_solution_gets_its_own_words() {
    let words = ["--help", "-h", "--", "a b", "$HOME"];
    let run = try_habit(LUNCH, ONE_CASE, &[&["complain"], &words[..]].concat());
    let report = rejected(run, "RE: exit ");
    assert!(report.contains(": 3\n"), "{report}");
    assert!(report.contains(&format!("\n  {words:?}\n")), "{report}");
}

#[cfg(unix)]
#[test]
fn a_signal_is_named() {
    rejected(try_habit(LUNCH, ONE_CASE, &["abort"]), "RE: signal: 6");
}

#[test]
fn a_bad_call() {
    for (args, message) in [
        ("", "expected a problem"),
        ("lunch ./submit --help", "expected a problem"),
        ("2605", "expected a command"),
        ("2605 --time-limit 1 --", "expected a command"),
        ("2605 --time-limit", "a time limit in seconds"),
        ("2605 --fast ./submit", "found \"--fast\""),
        ("2605 ./missing", "cannot start \"./missing\""),
        ("2605 ./README.md", "cannot start \"./README.md\""),
        (
            "2605 --time-limit=0 --time-limit 1 ./submit",
            "a time limit",
        ),
        ("2605 -- --help", "cannot start \"--help\""),
    ] {
        lineup(&format!("judge {args}"), "").refused(2, message);
    }
    for limit in ["0", "-1", "2s", "nan", "inf", "1e99", "1e-99", "--"] {
        let args = format!("judge 2605 --time-limit {limit} ./submit --help");
        lineup(&args, "").refused(2, "a time limit in seconds, above 0");
    }
}
