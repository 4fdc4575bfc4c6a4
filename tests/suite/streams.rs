//! Closed pipes, failing devices and endless input.

use rlimit::Resource;

use crate::process::{run, Run};
use crate::shell::{bash, hard_kib};

fn shell(script: &str) -> Run {
    run(&mut bash(script), b"1\n0\n")
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let input = "(echo 500000; seq 0 499999)";
    let run = shell(&format!(
        "set -o pipefail; {input} | lineup know-your-place | head -c 10"
    ));
    assert_eq!(run.answer(), "Yes\n0 1 2 ");
}

#[test]
fn a_failed_read_or_write_is_one_line() {
    for args in [
        "",
        "know-your-place",
        "explain",
        "generate lunch-line 5",
        "bundle lunch-line",
        "judge lunch-line true",
        "--help",
        "--version",
    ] {
        shell(&format!("lineup {args} > /dev/full")).refused(1, "cannot write to stdout");
    }
    shell("lineup < /").refused(1, "cannot read stdin");
}

#[test]
fn a_broken_stderr_does_not_spoil_the_answer() {
    assert_eq!(shell("lineup 2> /dev/full").answer(), "1\n");
}

#[test]
fn large_input_stays_within_a_gibibyte() {
    let kib = hard_kib(Resource::AS).min(1 << 20);
    let feed = |source| shell(&format!("ulimit -v {kib}; ({source}) | lineup lunch-line"));
    let padded = |size| format!("(echo 1 0; yes '       ') | head -c {size}");
    assert_eq!(feed(padded(128 << 20)).answer(), "1\n");
    feed(padded((128 << 20) + 1)).refused(1, "over the limit of 128 MiB");
    feed("cat /dev/zero".into()).refused(1, "over the limit of 128 MiB");
    // Each two bytes of this UTF-16 decode to three.
    let growing = r"(printf '\xff\xfe1\0'; yes 11 | tr '\n' 1) | head -c 134217728";
    feed(growing.into()).refused(1, "line 1: N");
    // Each byte that cannot be decoded becomes three, the most that text grows.
    let junk = r"(printf '1\n0\n'; tr '\0' '\377' < /dev/zero) | head -c 134217728";
    feed(junk.into()).refused(1, "save the file as UTF-8");
}

/// Each word decodes to 30 MiB, and the limit leaves no room for a copy of it.
#[test]
fn a_long_word_is_never_copied() {
    let kib = hard_kib(Resource::DATA).min(60 << 10);
    let feed = |before: &str, byte: &str, mib: usize| {
        let word = format!("head -c {} /dev/zero | tr '\\0' '{byte}'", mib << 20);
        let limited = format!("(ulimit -d {kib}; lineup lunch-line)");
        shell(&format!("(printf '{before}'; {word}) | {limited}"))
    };
    for (byte, mib) in [("\\377", 10), ("-", 30), ("9", 30)] {
        for (before, message) in [
            ("", "line 1: N"),
            ("# heading\\n", "line 2: N"),
            ("1\\n", "line 2: the draw of student 1"),
            ("1\\n0\\n", "line 3: expected nothing after the last number"),
        ] {
            feed(before, byte, mib).refused(1, message);
        }
    }
    assert_eq!(feed("1\\n", "0", 30).answer(), "1\n");
}
