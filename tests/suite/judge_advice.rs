//! `judge`: each failure gets the advice that fits it, and no other.

#[cfg(unix)]
use crate::judge::{case_of, hints_in};
use crate::judge::{judge, rejected, try_habit, AMPLE, ONE_CASE};
use crate::judge_reports::crash_report;
use crate::process::run;
use crate::LUNCH;

const ALL_OF_STDERR: &str = "To see all of your stderr, run your program on ";

#[cfg(unix)]
#[test]
fn the_last_advice_follows_the_verdict_the_output_and_the_size() {
    let explain = ["To see why", "lineup explain"];
    let blank = ["before it printed", "flushed", "printed to a file"];
    let large = ["array that is too small", "overflow", "process.exit()"];
    let blank_and_large = [&blank[..], &large].concat();
    for (n, script, start, advice) in [
        (30, "echo 7", "WA: ", &explain[..]),
        (30, "echo 1", "WA: ", &explain),
        (30, "seq 31", "WA: ", &explain),
        (30, "yes 7", "WA: ", &explain),
        (30, "seq 30; yes 7", "WA: word 31: ", &explain),
        (30, "echo 7; echo IndexError >&2", "WA: ", &explain),
        (31, "echo 7", "WA: ", &large),
        (31, "yes 7", "WA: ", &large),
        (30, "true", "WA: ", &blank),
        (30, r"printf ' \r\n\v'", "WA: ", &blank),
        (31, "true", "WA: ", &blank_and_large),
        (30, "echo i = 1 >&2", "WA: ", &blank),
        (30, "seq 99 >&2", "WA: ", &blank),
        (30, "echo IndexError >&2", "WA: ", &[]),
        (31, "echo IndexError >&2", "WA: ", &large),
        (30, "echo Exception in thread >&2; seq 99 >&2", "WA: ", &[]),
        (30, "yes ''", "WA: ", &[]),
        (30, "seq 30; yes ''", "WA: too much white space", &[]),
        (30, "exit 2", "RE: ", &[]),
        (30, "echo 7; exit 2", "RE: ", &[]),
        (31, "exit 2", "RE: ", &[]),
        (30, "sleep 99", "TLE: ", &[]),
        (31, "sleep 99", "TLE: ", &[]),
    ] {
        let mut command = case_of("advice", LUNCH, &vec![0; n]);
        if start == "TLE: " {
            command.args(["--time-limit", "0.05"]);
        }
        let report = rejected(run(command.args(["sh", "-c", script]), b""), start);
        let given = hints_in(&report, &[&explain[..], &blank_and_large].concat());
        assert_eq!(given, advice, "{script}: {report}");
    }
}

#[test]
fn the_way_to_all_of_stderr_is_told_only_when_some_was_cut() {
    for (stderr, is_cut) in [
        (String::new(), false),
        ("seen\n".repeat(12), false),
        ("seen\n\n \n".repeat(12), false),
        ("x".repeat(12 * 76), false),
        ("x".repeat(12 * 76 + 1), true),
        (format!("lost\n{}", "seen\n".repeat(12)), true),
        (format!("lost\nerror\n{}", "seen\n".repeat(11)), true),
        (format!("error\n{}", "some\n".repeat(12)), true),
        (format!("lost{}", "\n".repeat(5 << 20)), true),
    ] {
        let report = crash_report("cut", &stderr);
        assert_eq!(report.contains(ALL_OF_STDERR), is_cut, "{report}");
    }
}

#[test]
fn that_advice_names_the_file_of_a_large_generated_case_or_of_a_given_one() {
    let report = rejected(try_habit(LUNCH, AMPLE, &["noisy-crash-at", "100"]), "RE: ");
    assert!(
        report.ends_with(&format!("{ALL_OF_STDERR}failed.txt.\n")),
        "{report}"
    );

    let report = rejected(try_habit(LUNCH, ONE_CASE, &["noisy-crash-at", "5"]), "RE: ");
    let advice = format!("{ALL_OF_STDERR}tests/samples/lunch-line/1.in.\n");
    assert!(report.ends_with(&advice), "{report}");
}

#[cfg(unix)]
#[test]
fn a_crash_suggests_an_array_or_the_stack_as_its_signal_allows() {
    let array = [
        "array too small",
        "come and go",
        "-g -fsanitize=address",
        "export ASAN_OPTIONS=detect_leaks=0",
    ];
    let stack = [
        "endless recursion",
        "deep one",
        "large local array",
        "spawned thread",
        "stack of its own",
    ];
    let both = [&array[..], &stack].concat();
    for (script, hints) in [
        ("kill -SEGV $$", &both[..]),
        ("exit 139", &both),
        ("kill -ABRT $$", &array),
        ("exit 134", &array),
        ("echo has overflowed its stack >&2; kill -ABRT $$", &stack),
        ("echo it has overflowed its stack >&2; exit 1", &stack),
        ("echo Sanitizer: stack-overflow >&2; exit 1", &stack),
        ("kill -TERM $$", &[]),
        ("exit 6", &[]),
        ("exit 11", &[]),
    ] {
        let run = run(judge(LUNCH, ONE_CASE).args(["sh", "-c", script]), b"");
        let report = rejected(run, "RE: ");
        let mut given = hints_in(&report, &both);
        given.sort_by_key(|hint| report.find(hint));
        assert_eq!(given, hints, "{report}");
        assert!(!report.contains("ulimit"), "{report}");
    }
}

#[test]
fn a_command_that_cannot_start_gets_the_hint_that_fits() {
    for (command, hint) in [
        ("python3 m.py", "drop the quotes"),
        ("My Documents/mine", "that it is built"),
        ("README.md", "write ./README.md"),
        ("./README.md", "put its interpreter before it"),
        ("./missing", "check its name"),
    ] {
        run(judge(LUNCH, "").arg(command), b"").refused(2, hint);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_script_that_cannot_start_gets_the_hint_that_fits() {
    use crate::process::fresh_folder;
    use crate::shell::bash;

    let first_line = "check its #! line for a missing interpreter or a CRLF line end";
    for (text, mode, hint) in [
        (r"#!/no/such/python\n", "+x", first_line),
        (r"#!/bin/sh\r\n", "+x", first_line),
        (r"#!/bin/sh\n", "-x", "make it executable"),
    ] {
        // A file written by this process could still be open in a child of another test.
        let make = format!("printf '{text}' > mine; chmod a{mode} mine");
        let mut command = bash(&format!("{make}; lineup judge 2605 ./mine"));
        run(command.current_dir(fresh_folder("script")), b"").refused(2, hint);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_advised_call_of_a_program_in_the_folder_runs_when_pasted() {
    use crate::process::fresh_folder;
    use crate::shell::bash;

    for name in ["mine", "my sol", "Kim's", "$b(1)", r"a\", "a=b", "=ls"] {
        let folder = fresh_folder("advised-call");
        let shell = |script: &str| run(bash(script).current_dir(&folder).env("NAME", name), b"");
        shell(r#"printf '#!/bin/sh\necho ran' > "$NAME"; chmod +x "$NAME""#).answer();
        let refusal = shell(r#"lineup judge 2605 "$NAME""#);
        let (_, call) = refusal.stderr.split_once(", write ").unwrap();
        assert_eq!(shell(call).answer(), "ran\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_whose_name_is_not_printable_gets_its_advice_in_words() {
    use crate::process::fresh_folder;
    use crate::shell::bash;

    for name in [r"$'my\nsol'", r"$'entr\xe9e'"] {
        let mut command = bash(&format!("touch {name}; lineup judge 2605 {name}"));
        command.current_dir(fresh_folder("unprintable"));
        run(&mut command, b"").refused(2, "write ./ before its name");
    }
}
