//! `judge`: the solution's streams, and what is left when a case ends.

use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rlimit::Resource;

use crate::deadline::{wait_for, DEADLINE};
use crate::judge::{accepted, contestant, judge, rejected, ONE_CASE};
use crate::process::{fresh_folder, run};
use crate::shell::{bash, hard_kib};
use crate::LUNCH;

/// Judges a bash script, in which `$0` is the contestant.
fn script(options: &str, script: &str) -> Command {
    let mut command = judge(LUNCH, options);
    command.args(["bash", "-c", script]).arg(contestant());
    command
}

/// A lingering contestant connects here. The connection ends when it dies.
fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// The bash command that opens descriptor 3 to a listener.
fn connect_as_3(address: &str) -> String {
    format!("exec 3<>/dev/tcp/{}", address.replace(':', "/"))
}

fn accept(listener: &TcpListener) -> TcpStream {
    let (stream, _) = wait_for(DEADLINE, || listener.accept().ok()).expect("nothing connects");
    stream.set_read_timeout(Some(DEADLINE)).unwrap();
    stream
}

#[track_caller]
fn dies(mut contestant: TcpStream) {
    contestant.set_read_timeout(Some(DEADLINE)).unwrap();
    assert_eq!(contestant.read(&mut [0]).ok(), Some(0), "it still runs");
}

#[test]
fn a_solution_out_of_time_is_killed_behind_any_wrapper() {
    // The last two leave the group to lead their own.
    for wrapper in [
        "exec @",
        "@; true",
        "(@; true) | cat",
        "exec setsid @",
        "exec timeout 600 @",
    ] {
        let (listener, address) = listen();
        let text = wrapper.replace('@', &format!("\"$0\" lunch-line linger {address} wait"));
        // On a slow machine the time may be up before the contestant has started.
        let contestant = ["0.2", "2", "20"].into_iter().find_map(|limit| {
            let mut command = script(&format!("--time-limit {limit}"), &text);
            rejected(run(&mut command, b""), "TLE: ");
            listener.accept().ok()
        });
        dies(contestant.unwrap().0);
    }
}

#[test]
fn a_solution_that_outlives_its_closed_pipe_is_killed() {
    let (listener, address) = listen();
    let text = format!("\"$0\" lunch-line linger {address} flood; true");
    rejected(run(&mut script(ONE_CASE, &text), b""), "WA: ");
    dies(accept(&listener));
}

#[test]
fn a_child_is_killed_when_the_solution_ends_even_after_kill_0() {
    for signal in "0 HUP INT QUIT ABRT USR1 USR2 PIPE ALRM TERM TSTP".split(' ') {
        let (listener, address) = listen();
        // The child inherits the connection, so it need not have started yet.
        let connect = connect_as_3(&address);
        let text =
            format!("{connect}; trap '' {signal}; cat <&3 &> /dev/null & kill -{signal} 0; exit 4");
        rejected(run(&mut script(ONE_CASE, &text), b""), "RE: exit status: 4");
        dies(accept(&listener));
    }
}

#[test]
fn the_solution_dies_with_the_judge_and_no_file_stays() {
    let folder = fresh_folder("judge-killed");
    for (signal, wrapper) in [("TERM", ""), ("KILL", ""), ("KILL", "exec timeout 600")] {
        let (listener, address) = listen();
        let text = format!("{wrapper} \"$0\" lunch-line linger {address} wait; true");
        let mut judge = script(ONE_CASE, &text)
            .env("TMPDIR", &folder)
            .spawn()
            .unwrap();
        let contestant = wait_for(DEADLINE, || listener.accept().ok());
        run(&mut bash(&format!("kill -{signal} {}", judge.id())), b"").answer();
        judge.wait().unwrap();
        dies(contestant.expect("nothing connects").0);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn the_users_own_job_is_not_signalled() {
    let mut job = bash("lineup judge 2605 false > /dev/null; echo alive");
    assert_eq!(run(job.process_group(0), b"").answer(), "alive\n");
}

#[test]
fn a_process_that_left_the_group_is_neither_awaited_nor_killed() {
    // With job control, the child gets a group of its own. After `setsid`, it is
    // in the group that had the id of a solution that has ended.
    for text in ["set -m; @", "exec setsid bash -c '@'"] {
        let (listener, address) = listen();
        let connect = connect_as_3(&address);
        let text = text.replace('@', &format!("{connect}; cat <&3 & exit 4"));
        rejected(run(&mut script(ONE_CASE, &text), b""), "RE: exit status: 4");
        let mut child = accept(&listener);
        let moment = Duration::from_millis(100);
        child.set_read_timeout(Some(moment)).unwrap();
        assert!(child.read(&mut [0]).is_err(), "it was killed");
    }
}

#[test]
fn time_for_which_the_judge_was_stopped_does_not_count() {
    let pause = "kill -STOP $PPID; sleep 2.5; kill -CONT $PPID";
    let text = format!("{pause}; \"$0\" lunch-line right");
    let options = format!("{ONE_CASE} --time-limit 2");
    accepted(run(&mut script(&options, &text), b""));
}

#[test]
fn stdout_may_hold_32_mib_and_no_more() {
    let padded = |size: usize| format!("(\"$0\" lunch-line right; yes '') | head -c {size}");
    accepted(run(&mut script(ONE_CASE, &padded(32 << 20)), b""));
    let over = padded((32 << 20) + 1);
    for text in [format!("{over}; sleep 600"), over] {
        let run = run(&mut script(ONE_CASE, &text), b"");
        rejected(run, "WA: too much white space\n");
    }
}

#[test]
fn output_that_comes_after_the_solution_has_exited_counts_towards_the_32_mib() {
    let text = format!(
        "yes '' | head -c {}; (sleep 0.05; echo 4 2 5 3 1) &",
        32 << 20
    );
    let run = run(&mut script(ONE_CASE, &text), b"");
    rejected(run, "WA: too much white space\n");
}

/// The child spoils the answer on every try if the judge waits for it. A stall of
/// the machine can spoil a try too, so one AC is enough.
#[test]
fn a_right_answer_does_not_wait_for_a_child_that_holds_the_pipe() {
    let text = "echo 4 2 5 3 1; (sleep 0.3; echo late) &";
    let mut tries = (0..10).map(|_| run(&mut script(ONE_CASE, text), b""));
    let passed = tries.find(|run| run.code == Some(0));
    accepted(passed.expect("the judge waits for the child"));
}

/// The answer is right and stdout has ended, so only the crash makes the judge wait.
#[test]
fn a_crash_shows_what_its_child_writes_to_stderr_a_moment_later() {
    let text = "echo 4 2 5 3 1; (exec >&-; sleep 0.1; echo late >&2) & exit 1";
    let report = rejected(run(&mut script(ONE_CASE, text), b""), "RE: ");
    assert!(report.contains("stderr ends with:\n  late\n"), "{report}");
}

#[test]
fn right_solutions_pass_however_they_use_their_pipes() {
    for text in [
        "\"$0\" lunch-line right > /dev/stdout; echo > /dev/stdout",
        "\"$0\" lunch-line right > >(tee /dev/null)",
        "out=$(\"$0\" lunch-line right); (sleep 0.05; echo $out) &",
        "sleep 600 & \"$0\" lunch-line right",
    ] {
        accepted(run(&mut script(ONE_CASE, text), b""));
    }
}

#[test]
fn much_stderr_fails_no_case_and_takes_little_memory() {
    let flood = "head -c 300000000 /dev/zero >&2";
    let text = format!("{flood}; test -p /dev/stderr && \"$0\" lunch-line right");
    let kib = hard_kib(Resource::DATA).min(200_000);
    let mut command = bash(&format!(
        "ulimit -d {kib}; exec lineup judge 2605 {ONE_CASE} bash -c \"$@\""
    ));
    // The limit has no room for a thread of this size, so the judge's own must ignore it.
    command.env("RUST_MIN_STACK", "268435456");
    command.arg(text).arg(contestant());
    accepted(run(&mut command, b""));
}

#[test]
fn a_write_to_stdin_fails() {
    let text = "\"$0\" lunch-line right && ! echo 7 >&0";
    accepted(run(&mut script(ONE_CASE, text), b""));
}

#[test]
fn stdin_is_a_file_and_a_bad_temporary_folder_is_named() {
    let folder = fresh_folder("judge-temporary").join("missing");
    let mut command = script(ONE_CASE, "test -f /dev/stdin");
    let name = format!("temporary folder \"{}\"", folder.display());
    let refusal = run(command.env("TMPDIR", &folder), b"");
    assert!(refusal.code == Some(1) && refusal.stdout.is_empty());
    assert!(refusal.stderr.contains(&name), "{refusal:?}");
    fs::create_dir(&folder).unwrap();
    let report = rejected(run(&mut command, b""), "WA: word 1: ");
    assert!(report.contains("Your output is blank."), "{report}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}
