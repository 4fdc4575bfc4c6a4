//! A message or a report shows a path whole, since the file's name is at its end.
//! A file that cannot be reached is refused with the system's cause.

use std::fs;

use crate::process::{fresh_folder, run, Run};
use crate::shell::bash;

const ORDINARY: &str = "contests/atcoder/arc227/b/tests/9.in";

/// A path of `bytes` bytes that ends as `ORDINARY` does.
fn path_of(bytes: usize) -> String {
    format!("{}/{ORDINARY}", "d".repeat(bytes - ORDINARY.len() - 1))
}

/// Runs `script` with `path` in place of each `@`. The path's folders exist, but
/// not its file.
fn with_path(name: &str, path: &str, script: &str) -> Run {
    let folder = fresh_folder(name);
    fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
    run(bash(&script.replace('@', path)).current_dir(folder), b"")
}

#[test]
fn a_refusal_names_the_whole_path() {
    for path in [ORDINARY, &path_of(255)] {
        for (script, code, message) in [
            ("lineup arc227_b @", 2, "\"@\", and no such file"),
            ("lineup explain @", 2, "\"@\", and no such file"),
            ("mkdir @; lineup @", 2, "\"@\", which is a folder"),
            ("lineup judge 2605 --input=@ true", 2, "\"@\", and no such"),
            ("touch a @; lineup 2605 a @", 2, "found \"@\"\n"),
            ("lineup bundle 2605 @", 2, "found \"@\"\n"),
            ("lineup judge @", 2, "found \"@\"\n"),
            ("lineup judge 2605 @", 2, "cannot start \"@\": "),
            ("ln -s /dev/zero @; lineup @", 1, "cannot read \"@\": "),
            ("TMPDIR=@ lineup judge 2605 true", 1, "folder \"@\": "),
        ] {
            let run = with_path("path-refused", path, script);
            assert_eq!((run.code, run.stdout.as_str()), (Some(code), ""), "{run:?}");
            assert!(run.stderr.contains(&message.replace('@', path)), "{run:?}");
        }
    }
}

/// These causes stop root too, which a locked folder does not.
#[test]
fn a_file_that_cannot_be_reached_gets_the_systems_cause() {
    for (make, path) in [
        ("ln -s loop loop", "loop/1.in"),
        ("touch file", "file/1.in"),
    ] {
        let folder = fresh_folder("path-unreached");
        run(bash(make).current_dir(&folder), b"").answer();
        let cause = fs::File::open(folder.join(path)).unwrap_err();
        let message = format!("found \"{path}\", which cannot be reached: {cause}");
        for call in [
            "lineup @",
            "lineup 2605 @",
            "lineup explain @",
            "lineup explain 2605 @",
            "lineup judge 2605 --input @ true",
            "lineup judge 2605 --input=@ true",
        ] {
            let run = run(bash(&call.replace('@', path)).current_dir(&folder), b"");
            run.refused(2, &message);
        }
    }
}

#[test]
fn a_verdict_names_the_whole_path_of_its_case() {
    for path in [ORDINARY, &path_of(255)] {
        for (solution, row) in [
            ("echo 1", "AC: 1 case, \"@\" (N = 1), took "),
            ("echo 2", "\nThe case is \"@\" (N = 1).\n"),
            ("echo 2", "\n  lineup explain lunch-line @\n"),
            ("sh -c 'seq 50 >&2'", " run your program on @.\n"),
        ] {
            let judge = "lineup judge 2605 --time-limit 100 --input @";
            let script = format!("echo 1 0 > @; {judge} {solution}");
            let run = with_path("path-case", path, &script);
            assert!(run.stdout.contains(&row.replace('@', path)), "{run:?}");
        }
    }
}

#[test]
fn the_retry_line_names_the_whole_path_of_an_interpreter_and_a_script() {
    let path = path_of(252);
    let command = format!("{path}.sh {path}");
    let make = "ln -s /bin/sh @.sh; touch @";
    let script = format!("{make}; lineup judge 2605 --time-limit 100 {command}");
    let report = with_path("path-command", &path, &script).stdout;
    let call = format!(" --input failed.txt --time-limit 100 {command}\n");
    assert!(report.contains(&call), "{report}");
}

#[test]
fn a_path_is_escaped_and_only_its_own_bytes_count_towards_the_cut() {
    let path = path_of(252);
    let run = with_path("path-escaped", &path, r"lineup 2605 $'@\t\n\e'");
    let shown = format!(r#""{path}\t\n\u{{1b}}", and no such file"#);
    assert!(run.stderr.contains(&shown), "{run:?}");
}

#[test]
fn a_path_over_255_bytes_is_cut_as_a_word_is() {
    let run = with_path("path-cut", &path_of(256), "lineup 2605 @");
    run.refused(2, &format!("found \"{}\"...,", "d".repeat(32)));
}
