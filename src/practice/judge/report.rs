//! Words the verdict. Failures differ only in their first lines and their last advice.

use std::time::Duration;

use super::cases::{Case, Source};
use super::process::{Run, MAX_STDERR};
use super::verdict::{Difference, Failure};
use super::{excerpt, hints, quoting, Call};
use crate::message::quote;

/// Takes the time and the label of every case.
pub fn accepted(times: &[(Duration, String)]) -> String {
    let (time, case) = times.iter().max().expect("there is a case");
    let ms = time.as_millis();
    match times.len() {
        1 => format!("AC: 1 case, {case}, took {ms} ms\n"),
        total => format!("AC: {total} generated cases; the slowest, {case}, took {ms} ms\n"),
    }
}

pub fn rejected(
    call: &Call,
    case: &Case,
    failure: Failure,
    run: &Run,
    input: &str,
    answer: &str,
) -> String {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let mut report = first_lines(case, &failure, &stderr);
    let (problem, n, label) = (call.problem.name(), case.n, &case.label);
    let file = match &case.source {
        Source::Generated { shape, seed } => {
            let (shape, words) = (shape.name(), quoting::typed(call.words, "COMMAND"));
            report += &format!(
                "To make {label} again, and retry it:\n  \
                 lineup generate {problem} {n} --shape {shape} --seed {seed} > failed.txt\n  \
                 lineup judge {problem} --input failed.txt {words}\n"
            );
            "failed.txt".into()
        }
        Source::File(path, _) => {
            report += &format!("The case is {label}.\n");
            quoting::typed(&[path], "FILE")
        }
    };
    if case.is_small() {
        report += &format!("Input:\n{input}Right answer:\n{answer}");
        report += &match &excerpt::stdout(&String::from_utf8_lossy(&run.stdout))[..] {
            [] => "Your output is blank.\n".into(),
            rows => format!("Your output:\n{}\n", rows.join("\n")),
        };
    }
    let rows = excerpt::stderr(&stderr);
    if !rows.is_empty() {
        report += &format!("Your stderr ends with:\n  {}\n", rows.join("\n  "));
    }
    // A full buffer keeps only the last bytes that came.
    let may_have_lost_start = run.stderr.len() == MAX_STDERR;
    if excerpt::cuts_stderr(&stderr) || may_have_lost_start {
        report += &format!("To see all of your stderr, run your program on {file}.\n");
    }
    let explain = format!("To see why:\n  lineup explain {problem} {file}\n");
    report += &last_advice(case, &failure, &stderr, &explain);
    if may_lack_the_marker(case, &failure, run, &stderr) {
        report += hints::MARKER;
    }
    report
}

fn first_lines(case: &Case, failure: &Failure, stderr: &str) -> String {
    const TOO_LONG: &str = "The output was far too long, or did not end.\n";
    match failure {
        Failure::Wrong(difference) => format!("WA: {}\n", describe(difference)),
        Failure::Overlong(Some(difference)) => format!("WA: {}\n{TOO_LONG}", describe(difference)),
        Failure::Overlong(None) => format!("WA: too much white space\n{TOO_LONG}"),
        Failure::Crash(status) => format!("RE: {status}\n{}", hints::crash(*status, stderr)),
        Failure::OutOfTime(limit) => {
            let seconds = limit.as_secs_f64();
            let causes = match (case.is_small(), case.is_first) {
                (true, true) => [hints::ENDLESS, hints::START_UP].concat(),
                (true, false) => hints::ENDLESS.into(),
                (false, _) => String::new(),
            };
            format!("TLE: over the limit of {seconds} s of wall-clock time\n{causes}")
        }
    }
}

fn last_advice(case: &Case, failure: &Failure, stderr: &str, explain: &str) -> String {
    let (is_blank, has_wrong_answer) = match failure {
        Failure::Wrong(first) if first.word == 1 && first.found.is_none() => (true, false),
        Failure::Wrong(_) => (false, true),
        Failure::Overlong(Some(first)) => (false, first.found.is_some()),
        Failure::Overlong(None) => (false, false),
        Failure::Crash(_) | Failure::OutOfTime(_) => return String::new(),
    };
    let mut advice = String::new();
    // A crash in a thread can leave exit code 0. Its error is better than a guess.
    if is_blank && !excerpt::names_an_error(stderr) {
        advice += hints::BLANK;
    }
    if !case.is_small() {
        advice += hints::LARGE;
    } else if has_wrong_answer {
        advice += explain;
    }
    advice
}

/// A template that reads a local file fails the first generated case, and leaves stdin
/// unread. That is no proof: so does a program that is still starting up, or that its
/// interpreter refuses. So the hint gives way to a cause on stderr.
fn may_lack_the_marker(case: &Case, failure: &Failure, run: &Run, stderr: &str) -> bool {
    let explains_itself = match failure {
        // An abort with `std::length_error` is what follows garbage taken for N.
        Failure::Crash(status) if hints::signal(*status).is_some() => false,
        Failure::Crash(_) => !stderr.trim().is_empty(),
        // Here stderr may hold a mere log, such as the time taken.
        _ => excerpt::names_an_error(stderr),
    };
    case.is_first_generated() && !run.has_read_stdin && !explains_itself
}

fn describe(difference: &Difference) -> String {
    let show = |word: Option<&str>| word.map_or("the end of the output".into(), quote);
    let expected = show(difference.expected.as_deref());
    let found = show(difference.found.as_deref());
    let word = difference.word;
    format!("word {word}: expected {expected}, found {found}")
}

/// The times are made up, so this does not depend on the machine's speed.
#[test]
fn the_slowest_case_is_named_wherever_it_stands() {
    for (slowest, name) in ["a", "b", "c"].into_iter().enumerate() {
        let mut times = ["a", "b", "c"].map(|name| (Duration::from_millis(9), name.to_owned()));
        times[slowest].0 = Duration::from_millis(10);
        let expected = format!("AC: 3 generated cases; the slowest, {name}, took 10 ms\n");
        assert_eq!(accepted(&times), expected);
    }
}
