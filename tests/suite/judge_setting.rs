//! `judge`: a solution gets a real judge's limits and environment.

use std::process::Command;

use rlimit::{Resource, INFINITY};

use crate::judge::{accepted, contestant, judge, rejected, AMPLE, ONE_CASE};
use crate::process::run;
use crate::shell::{bash, hard_kib, hard_limit};
use crate::{KNOW, LUNCH};

const KIB: u64 = 1 << 10;
const MIB: u64 = 1 << 20;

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

/// A limit as bash and `/proc` show it, in units of this many bytes.
fn shown(bytes: u64, unit: u64) -> String {
    match bytes {
        INFINITY => "unlimited".into(),
        _ => (bytes / unit).to_string(),
    }
}

/// Each row holds the judge's soft and hard limits, and the soft one that a solution
/// must get. A row above the inherited hard limit is out of reach; the first never is.
#[test]
fn the_stack_is_raised_to_512_mib_or_the_hard_limit_and_never_lowered() {
    let inherited = hard_limit(Resource::STACK);
    for (soft, hard, expected) in [
        (MIB, inherited, inherited.min(512 * MIB)),
        (8 * MIB, 600_000 * KIB, 512 * MIB),
        (8 * MIB, 65_520 * KIB, 65_520 * KIB),
        (8 * MIB, 8 * MIB, 8 * MIB),
        (600_000 * KIB, 700_000 * KIB, 600_000 * KIB),
        (INFINITY, INFINITY, INFINITY),
    ] {
        if hard <= inherited {
            let [soft, hard, expected] = [soft, hard, expected].map(|bytes| shown(bytes, KIB));
            let setup = format!("ulimit -s {hard}; ulimit -Ss {soft}");
            let script = "echo $(ulimit -Ss) $(ulimit -Hs)";
            every_call_sees(&setup, script, &format!("{expected} {hard}"));
        }
    }
}

/// The shell counts this limit in KiB, so only `/proc` tells 1 byte from 0. Each row
/// holds the hard limit that its set-up leaves. The first two keep the inherited one.
#[test]
fn a_crash_dump_is_limited_to_1_byte_or_to_a_hard_limit_of_0() {
    let script = "awk '/core file size/ { print $5, $6 }' /proc/self/limits";
    let inherited = hard_limit(Resource::CORE);
    for (setup, hard) in [
        ("ulimit -Sc hard", inherited),
        ("ulimit -Sc 0", inherited),
        ("ulimit -c 100", 100 * KIB),
        ("ulimit -c 0", 0),
    ] {
        if hard <= inherited {
            let soft = if hard == 0 { 0 } else { 1 };
            every_call_sees(setup, script, &format!("{soft} {}", shown(hard, 1)));
        }
    }
}

/// The judge starts with too little stack for either recursion. With no bound on
/// the stack, the deeper one would end and be accepted.
#[test]
fn a_deep_recursion_passes_and_one_past_the_bound_is_a_crash() {
    let bound = hard_kib(Resource::STACK).min(512 << 10);
    let recurse = |kib: u64| {
        let mut judge = judge_after(&format!("ulimit -Ss {}", bound / 8), KNOW, ONE_CASE);
        let habit = [KNOW, "recurse", &kib.to_string()];
        run(judge.arg(contestant()).args(habit), b"")
    };
    accepted(recurse(bound / 5));
    let report = rejected(recurse(bound + bound / 6), "RE: ");
    assert!(report.contains("endless recursion"), "{report}");
}

/// The recursion takes 8 MiB, and a plain `thread::spawn` gives it 2.
#[test]
fn a_threads_stack_grows_only_when_the_command_itself_asks() {
    let setting = format!("RUST_MIN_STACK={}", 32 * MIB);
    let habit = [LUNCH, "recurse-in-thread", "8192"];

    let mut exported = judge_after(&format!("export {setting}"), LUNCH, ONE_CASE);
    let report = rejected(run(exported.arg(contestant()).args(habit), b""), "RE: ");
    assert!(report.contains("has overflowed its stack"), "{report}");

    let mut asked = judge(LUNCH, ONE_CASE);
    asked.args(["env", &setting]).arg(contestant()).args(habit);
    accepted(run(&mut asked, b""));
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
fn only_the_variables_that_change_a_verdict_are_withheld() {
    for (name, seen) in [
        ("FORCE_COLOR", "unset"),
        ("PYTHONOPTIMIZE", "unset"),
        ("PYTHONUNBUFFERED", "unset"),
        ("RUST_MIN_STACK", "unset"),
        ("RUST_BACKTRACE", "kept"),
        ("NO_COLOR", "kept"),
        ("NODE_OPTIONS", "kept"),
        ("PYTHONPATH", "kept"),
    ] {
        let script = format!("echo ${{{name}-unset}}");
        let setup = format!("export {name}=kept");
        every_call_sees(&setup, &script, seen);
    }
}
