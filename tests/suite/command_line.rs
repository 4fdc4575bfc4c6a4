//! Arguments, exit codes, and the choice of problem in an unnamed run.

use std::fs;
use std::process::Command;

use crate::oracles::{answer_text, input_text, row_text, stack_method};
use crate::process::{fresh_folder, lineup, run, Run, LINEUP};
use crate::rng::Rng;
use crate::{KNOW, LUNCH};

#[test]
fn an_unnamed_run_follows_the_rule_and_offers_only_a_name_that_works() {
    let offer = |other| format!("for the other problem, name {other}");
    let no_lunch = |why| format!("not a lunch line: {why}");
    for (values, problem, advice) in [
        (vec![0], LUNCH, offer(KNOW)),
        (vec![0, 1, 0], LUNCH, offer(KNOW)),
        (vec![0; 100], LUNCH, offer(KNOW)),
        (vec![0; 101], KNOW, offer(LUNCH)),
        (vec![0; 10_000], KNOW, offer(LUNCH)),
        (
            vec![0; 10_001],
            KNOW,
            no_lunch("N is over its limit of 10000"),
        ),
        (vec![0, 1, 1, 3, 4], LUNCH, offer(KNOW)),
        (
            vec![0, 1, 1, 4, 2],
            KNOW,
            no_lunch("student 4 drew 4, and may draw at most 3"),
        ),
    ] {
        let (n, input) = (values.len(), input_text(&values));
        let note = format!("lineup: N = {n}, solved as {problem}; {advice}\n");
        assert_eq!(lineup("explain", &input).stderr, note);
        // Solving a lunch line adds the other answer, as the next test shows.
        if problem == KNOW {
            assert_eq!(lineup("", &input).noted(&note), answer_text(KNOW, &values));
        }
        let other = if problem == KNOW { LUNCH } else { KNOW };
        assert_eq!(lineup(other, input).code == Some(0), advice == offer(other));
    }
}

#[test]
fn an_unnamed_input_that_fits_both_problems_gets_both_answers() {
    let mut inputs = vec![vec![0], vec![0, 0, 0], vec![0, 1, 2], vec![0, 0, 2, 2]];
    let mut rng = Rng(3);
    inputs.extend([5, 30, 99, 100].map(|n| rng.draws(n)));
    for values in inputs {
        let (n, input) = (values.len(), input_text(&values));
        let row = row_text(&stack_method(&values).unwrap());
        let notes = format!(
            "lineup: N = {n}, solved as lunch-line; for the other problem, name {KNOW}\n\
             lineup: as know-your-place, the answer is: Yes {row}"
        );
        assert_eq!(
            lineup("", &input).noted(&notes),
            answer_text(LUNCH, &values)
        );
        for problem in [KNOW, LUNCH] {
            assert_eq!(
                lineup(problem, &input).answer(),
                answer_text(problem, &values)
            );
        }
    }
}

#[test]
fn the_lunch_line_is_not_mentioned_unless_the_input_starts_with_0() {
    for values in [vec![3, 0, 1, 0], vec![1; 10_001]] {
        let note = format!("lineup: N = {}, solved as {KNOW}\n", values.len());
        assert_eq!(lineup("", input_text(&values)).stderr, note);
    }
}

#[test]
fn a_problem_goes_by_its_id_and_any_spelling_of_its_name() {
    for (problem, aliases) in [
        (
            KNOW,
            ["arc227_b", "ARC227-B", "AT_arc227_b", "Know_Your-Place"],
        ),
        (LUNCH, ["2605", "Lunch-Line", "lunch_line", "LUNCH_LINE"]),
    ] {
        for call in ["@", "explain @", "bundle @", "generate @ 9 --seed 1"] {
            let answer = |name| lineup(&call.replace('@', name), "2\n0 1\n").answer();
            for alias in aliases {
                assert_eq!(answer(alias), answer(problem), "{call} {alias}");
            }
        }
    }
}

/// Runs in a folder that holds `contents` under each of `names`.
fn among_files(names: &[&str], contents: &[u8], args: &str) -> Run {
    let folder = fresh_folder(&format!("files-{}", names[0]));
    for name in names {
        fs::write(folder.join(name), contents).unwrap();
    }
    let mut command = Command::new(LINEUP);
    command.current_dir(folder).args(args.split_whitespace());
    run(&mut command, b"1\n0\n")
}

#[test]
fn a_file_is_read_as_stdin_is() {
    let inputs: [&[u8]; 4] = [
        b"4\n3 0 1 0\n",
        b"\xff\xfe2\0 \x000\0 \x001\0",
        b"2\n0 x",
        b"",
    ];
    for input in inputs {
        for args in ["", KNOW, LUNCH, "explain", "explain 2605"] {
            let from_file = among_files(&["in.txt"], input, &format!("{args} in.txt"));
            assert_eq!(from_file, lineup(args, input));
        }
    }
}

#[test]
fn a_problem_or_command_comes_before_a_file_of_that_name() {
    let names = ["2605", "Lunch_Line", "explain", "help", "bundle"];
    let call = |args| among_files(&names, b"2\n0 1\n", args);
    for args in names.into_iter().chain(["explain 2605"]) {
        assert_eq!(call(args), lineup(args, "1\n0\n"));
    }
    assert_eq!(call("./2605").stdout, "2 1\n");
    assert_eq!(call("2605 2605").answer(), "2 1\n");
}

#[test]
fn a_word_that_is_no_name_and_no_file_is_a_bad_call() {
    for call in ["", "explain", KNOW, "explain lunch-line"] {
        for word in ["missing.txt", "missing/1.in"] {
            let message = format!("found \"{word}\", and no such file exists");
            lineup(&format!("{call} {word}"), "1\n0\n").refused(2, &message);
        }
        lineup(&format!("{call} src"), "").refused(2, "\"src\", which is a folder");
        lineup(&format!("{call} README.md x"), "").refused(2, "no more arguments");
    }
}

#[test]
fn a_name_overrides_the_rule() {
    assert_eq!(lineup(KNOW, "1\n0\n").answer(), "Yes\n0\n");
    let draws = [0; 101];
    assert_eq!(
        lineup(LUNCH, input_text(&draws)).answer(),
        answer_text(LUNCH, &draws)
    );
}

#[test]
fn help_and_version() {
    for args in [
        "--help",
        "-h",
        "help",
        "help generate",
        "judge --help",
        "judge 2605 -h x",
        "judge 2605 --time-limit 0 --fast --help",
        "lunch-line --help",
    ] {
        assert!(lineup(args, "")
            .answer()
            .contains("lineup [PROBLEM] < input.txt"));
    }
    let version = format!("lineup {}\n", env!("CARGO_PKG_VERSION"));
    for args in ["--version", "-V"] {
        assert_eq!(lineup(args, "").answer(), version);
    }
}

/// Only the help's two lists count, since a word such as "no" stands elsewhere too.
#[test]
fn the_help_lists_every_shape_that_generate_takes() {
    let help = lineup("--help", "").answer().replace('\n', " ");
    let between = |text: &str, start: &str, end: char| {
        let (_, rest) = text.split_once(start).unwrap();
        rest.split_once(end).unwrap().0.to_owned()
    };
    let shared = between(&help, "SHAPE is ", '.');
    let added = between(&help, "Know Your Place adds ", '.');
    for (problem, listed) in [(KNOW, format!("{shared}, {added}")), (LUNCH, shared)] {
        let refusal = lineup(&format!("generate {problem} 2 --shape"), "").stderr;
        let listed = listed.replace(" or ", ", ").replace(" and ", ", ");
        assert_eq!(listed, between(&refusal, "a shape (", ')'));
    }
}

#[test]
fn a_bad_call_lists_the_valid_words() {
    for args in ["lunch", "--fast", "missing.txt", "--version x"] {
        lineup(args, "1\n0\n").refused(2, "know-your-place, lunch-line");
    }
    for args in ["bundle 2605 --fast", "bundle --short 2605 2605"] {
        lineup(args, "").refused(2, "expected --short or no more arguments");
    }
    for args in [
        "bundle",
        "bundle lunch",
        "bundle --short",
        "generate",
        "generate 5",
    ] {
        lineup(args, "").refused(2, "expected a problem (know-your-place, lunch-line)");
    }
    let allowed = "expected a file or a problem (know-your-place, lunch-line)";
    lineup("explain lunch", "").refused(2, allowed);
    lineup("lunch-line x", "1\n0\n").refused(2, "expected a file, found \"x\"");
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_a_bad_call() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let mut command = Command::new(LINEUP);
    run(command.arg(OsStr::from_bytes(b"\xff\n")), b"").refused(2, "found \"\u{fffd}\\n\"");
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_name_need_not_be_text() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    let path = fresh_folder("odd-name").join(OsStr::from_bytes(b"entr\xe9e"));
    fs::write(&path, "2\n0 1\n").unwrap();
    assert_eq!(
        run(Command::new(LINEUP).arg(LUNCH).arg(path), b"").answer(),
        "2 1\n"
    );
}
