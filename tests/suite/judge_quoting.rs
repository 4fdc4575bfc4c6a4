//! `judge`: a shell reads a report's calls back as the words that were typed.
//! Only bash runs here, so for the sake of zsh and fish the text is checked too.

use std::fs;

use crate::judge::{judge, rejected, AMPLE};
use crate::process::{bash, fresh_folder, run};
use crate::LUNCH;

/// A word, and how a call shows it after the start of its line.
const SHOWN: [(&str, &str); 10] = [
    (r"a\", r"'a'\\''"),
    (r"\", r"''\\''"),
    (r"a\\b", r"'a'\\'\b'"),
    (r"a\\", r"'a'\\''\\''"),
    (r"a\'; b", r"'a'\\''\''; b'"),
    (r"a\b", r"'a\b'"),
    ("=ls", "'=ls'"),
    ("=", "'='"),
    ("n=5.in", "n=5.in"),
    ("time", "time"),
];

/// What the retry line shows of the arguments of a program that fails.
fn retried(words: &[&str]) -> String {
    let mut command = judge(LUNCH, AMPLE);
    let report = rejected(run(command.arg("false").args(words), b""), "RE: ");
    let retry = report.lines().nth(3).unwrap();
    retry.split_once(" false ").unwrap().1.to_owned()
}

fn read_back(shown: &str) -> Vec<String> {
    let words = run(&mut bash(&format!("printf '%s\\n' {shown}")), b"").answer();
    words.lines().map(str::to_owned).collect()
}

#[test]
fn a_shell_reads_the_retry_line_back_as_the_words_that_were_typed() {
    let words = [
        "$HOME", "*", "~", "?rc", "[s]rc", "{a,b}", "#", "`pwd`", "a b", "", "'", "\"", ";", "&",
        "|",
    ];
    assert_eq!(read_back(&retried(&words)), words);
}

#[test]
fn an_argument_is_quoted_for_zsh_and_fish_too() {
    for (word, shown) in SHOWN {
        assert_eq!(retried(&[word]), shown);
        assert_eq!(read_back(shown), [word]);
    }
}

#[test]
fn a_files_name_is_quoted_as_an_argument_is() {
    for (name, shown) in SHOWN {
        let folder = fresh_folder("quoted-file");
        fs::write(folder.join(name), "1\n0\n").unwrap();
        let mut command = judge(LUNCH, AMPLE);
        command.args(["--input", name, "sh", "-c", "seq 50 >&2; echo 7"]);
        let report = rejected(run(command.current_dir(folder), b""), "WA: ");
        for call in [
            format!(" run your program on {shown}.\n"),
            format!("\n  lineup explain lunch-line {shown}\n"),
        ] {
            assert!(report.contains(&call), "{report}");
        }
    }
}
