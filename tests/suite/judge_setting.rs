//! `judge`: a solution gets a real judge's stack and marker.

use std::process::Command;

use crate::judge::{accepted, contestant, judge, rejected, ONE_CASE};
use crate::process::{bash, run};
use crate::{KNOW, LUNCH};

/// A judge of one case, in a shell that has first run `ulimit`.
fn judge_after(ulimit: &str, problem: &str) -> Command {
    let call = format!("exec lineup judge {problem} {ONE_CASE} \"$@\"");
    bash(&format!("set -e; ulimit -Sc 0; {ulimit}; {call}"))
}

/// The first line that `script` prints as the solution of a wrong answer.
fn seen_by(judge: &mut Command, script: &str) -> String {
    let report = rejected(run(judge.args(["bash", "-c", script]), b""), "WA: ");
    let (_, output) = report.split_once("Your output:\n").unwrap();
    output.lines().next().unwrap().to_owned()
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
        for problem in [KNOW, LUNCH] {
            let mut judge = judge_after(ulimit, problem);
            let seen = seen_by(&mut judge, "echo $(ulimit -Ss) $(ulimit -Hs)");
            assert_eq!(seen, soft_and_hard, "{ulimit}");
        }
    }
}

/// With no bound on the stack, the deeper one would end and be accepted.
#[test]
fn a_deep_recursion_passes_and_one_past_the_bound_is_a_crash() {
    let recurse = |mib| {
        let mut judge = judge_after("ulimit -Ss 8192", KNOW);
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
