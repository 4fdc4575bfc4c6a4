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
            format!(" < {shown} > /dev/null\n"),
            format!("\n  lineup explain lunch-line {shown}\n"),
        ] {
            assert!(report.contains(&call), "{report}");
        }
    }
}

#[test]
fn a_program_that_starts_its_line_is_never_taken_for_an_assignment_or_a_keyword() {
    for (program, shown) in [
        ("a=b/c", "'a=b/c'"),
        ("a+=b/c", "'a+=b/c'"),
        ("é=b/c", "'é=b/c'"),
        ("a=b", "'a=b'"),
        ("a=b c", "'a=b c'"),
        ("a='b", r"'a='\''b'"),
        ("=a/b", "'=a/b'"),
        ("time", "'time'"),
        ("./a=b", "./a=b"),
        ("a/b=c", "a/b=c"),
        ("timer", "timer"),
    ] {
        let folder = fresh_folder("quoted-program");
        let shell = |script: &str| {
            let mut shell = bash(&format!("PATH=$PWD:$PATH; {script}"));
            run(shell.current_dir(&folder).env("NAME", program), b"")
        };
        fs::create_dir_all(folder.join(program).parent().unwrap()).unwrap();
        shell(r#"printf '#!/bin/sh\nseq 50 >&2; echo "$@" >&2' > "$NAME"; chmod +x "$NAME""#)
            .answer();
        let judge = r#"echo 1 0 > in; lineup judge 2605 --time-limit 100 --input in "$NAME" -v"#;
        let report = rejected(shell(judge), "WA: ");
        let call = format!("{shown} -v < in > /dev/null");
        assert!(report.contains(&format!("\n  {call}\n")), "{report}");
        assert!(shell(&call).stderr.ends_with("\n50\n-v\n"), "{call}");
    }
}

#[test]
fn ordinary_words_with_an_equals_sign_stay_bare() {
    let mut command = judge(LUNCH, "--time-limit=99 env ATCODER=1 sh -c");
    let report = rejected(run(command.arg("seq 50 >&2"), b""), "WA: ");
    for call in [
        " failed.txt --time-limit=99 env ATCODER=1 sh -c 'seq 50 >&2'\n",
        "\n  env ATCODER=1 sh -c 'seq 50 >&2' < failed.txt > /dev/null\n",
    ] {
        assert!(report.contains(call), "{report}");
    }
}
