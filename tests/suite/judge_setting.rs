//! `judge`: a solution gets a real judge's limits and environment.

use std::process::Command;

use crate::judge::{accepted, contestant, judge, rejected, AMPLE, ONE_CASE};
use crate::process::{bash, run};
use crate::{KNOW, LUNCH};

/// A judge in a shell that has first run `setup`.
fn judge_after(setup: &str, problem: &str, options: &str) -> Command {
    let call = format!("exec lineup judge {problem} {options} \"$@\"");
    bash(&format!("set -e; {setup}; {call}"))
}

/// The first line that `script` prints as the solution of a wrong answer.
fn seen_by(judge: &mut Command, script: &str) -> String {
    let report = rejected(run(judge.args(["bash", "-c", script]), b""), "WA: ");
    let (_, output) = report.split_once("Your output:\n").unwrap();
    output.lines().next().unwrap().to_owned()
}

/// Checks what `script` sees for each problem, on a generated case and on a given one.
#[track_caller]
fn every_call_sees(setup: &str, script: &str, expected: &str) {
    for problem in [KNOW, LUNCH] {
        for options in [AMPLE, ONE_CASE] {
            let seen = seen_by(&mut judge_after(setup, problem, options), script);
            assert_eq!(seen, expected, "{setup}; judge {problem} {options}");
        }
    }
}

#[test]
fn the_stack_is_raised_to_512_mib_or_the_hard_limit_and_never_lowered() {
    for (ulimit, soft_and_hard) in [
        ("ulimit -s 600000; ulimit -Ss 8192", "524288 600000"),
        ("ulimit -s 65520; ulimit -Ss 8192", "65520 65520"),
        ("ulimit -s 8192", "8192 8192"),
        ("ulimit -s 700000; ulimit -Ss 600000", "600000 700000"),
        ("ulimit -s unlimited", "unlimited unlimited"),
    ] {
        every_call_sees(ulimit, "echo $(ulimit -Ss) $(ulimit -Hs)", soft_and_hard);
    }
}

/// The shell counts this limit in KiB, so only `/proc` tells 1 byte from 0.
#[test]
fn a_crash_dump_is_limited_to_1_byte_or_to_a_hard_limit_of_0() {
    let script = "awk '/core file size/ { print $5, $6 }' /proc/self/limits";
    for (ulimit, soft_and_hard) in [
        ("ulimit -c unlimited", "1 unlimited"),
        ("ulimit -c unlimited; ulimit -Sc 0", "1 unlimited"),
        ("ulimit -c 100", "1 102400"),
        ("ulimit -c 0", "0 0"),
    ] {
        every_call_sees(ulimit, script, soft_and_hard);
    }
}

/// With no bound on the stack, the deeper one would end and be accepted.
#[test]
fn a_deep_recursion_passes_and_one_past_the_bound_is_a_crash() {
    let recurse = |mib| {
        let mut judge = judge_after("ulimit -Ss 8192", KNOW, ONE_CASE);
        run(judge.arg(contestant()).args([KNOW, "recurse", mib]), b"")
    };
    accepted(recurse("100"));
    let report = rejected(recurse("600"), "RE: ");
    assert!(report.contains("endless recursion"), "{report}");
}

#[test]
fn only_know_your_place_gets_atcoders_marker() {
    for (problem, marker) in [(KNOW, "marker=1"), (LUNCH, "marker=unset")] {
        let mut judge = judge(problem, ONE_CASE);
        let seen = seen_by(judge.env_remove("ATCODER"), "echo marker=${ATCODER-unset}");
        assert_eq!(seen, marker);
    }
}

#[test]
fn pythons_switch_for_unbuffered_output_is_the_one_variable_withheld() {
    let setup = "export PYTHONUNBUFFERED=1 PYTHONPATH=library";
    let script = "echo ${PYTHONUNBUFFERED-unset} $PYTHONPATH";
    every_call_sees(setup, script, "unset library");
}
