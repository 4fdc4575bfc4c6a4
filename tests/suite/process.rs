//! Runs a program on an input, and checks the two ways that a run may end.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::deadline::{wait_for, DEADLINE};
use crate::{compiled, shell};

pub const LINEUP: &str = env!("CARGO_BIN_EXE_lineup");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Checks for exit 0 and an empty stderr, and returns stdout.
    #[track_caller]
    pub fn answer(self) -> String {
        self.noted("")
    }

    /// Checks for exit 0 and just this note on stderr, and returns stdout.
    #[track_caller]
    pub fn noted(self, note: &str) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), note));
        self.stdout
    }

    /// Checks for an empty stdout and one short line that holds `message`.
    #[track_caller]
    pub fn refused(self, code: i32, message: &str) {
        let line = self.stderr.strip_suffix('\n').unwrap_or("\n");
        assert_eq!(
            (self.code, self.stdout.as_str()),
            (Some(code), ""),
            "{line}"
        );
        assert!(!line.contains(char::is_control), "{line:?}");
        assert!(line.len() < 240, "{line}");
        assert!(line.contains(message), "{line:?} lacks {message:?}");
    }
}

pub fn run(command: &mut Command, input: &[u8]) -> Run {
    run_within(DEADLINE, command, Stdio::piped(), input)
}

/// `input` is written to `stdin` if that is a pipe. A program that has not ended
/// after `patience` is killed, and fails the test.
pub fn run_within(patience: Duration, command: &mut Command, stdin: Stdio, input: &[u8]) -> Run {
    command.stdin(stdin).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    if let Some(mut stdin) = child.stdin.take() {
        let input = input.to_vec();
        // The program may end without reading everything.
        thread::spawn(move || stdin.write_all(&input).ok());
    }
    let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
    let stdout = thread::spawn(|| io::read_to_string(stdout));
    let stderr = thread::spawn(|| io::read_to_string(stderr));
    let status = wait_for(patience, || {
        let status = child.try_wait().unwrap();
        status.filter(|_| stdout.is_finished() && stderr.is_finished())
    });
    let Some(status) = status else {
        child.kill().and_then(|()| child.wait()).ok();
        panic!("{command:?} did not end within {patience:?}");
    };
    Run {
        code: status.code(),
        stdout: stdout.join().unwrap().unwrap(),
        stderr: stderr.join().unwrap().unwrap(),
    }
}

/// Runs the binary with the space-separated `args`.
pub fn lineup(args: &str, input: impl AsRef<[u8]>) -> Run {
    run(
        Command::new(LINEUP).args(args.split_whitespace()),
        input.as_ref(),
    )
}

/// Tests run side by side, so each must use names of its own.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// An empty scratch folder.
pub fn fresh_folder(name: &str) -> PathBuf {
    let folder = scratch(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir(&folder).unwrap();
    folder
}

/// Compiles one file with bare `rustc`, and allows no warning.
pub fn compile(name: &str, source: &str, flags: &str) -> PathBuf {
    compiled::program(name, &[source, flags], |folder| {
        let program = folder.join(format!("main{EXE_SUFFIX}"));
        let mut rustc = shell::command("rustc");
        rustc.args(flags.split_whitespace());
        rustc.args(["-D", "warnings", "-", "-o"]).arg(&program);
        run(&mut rustc, source.as_bytes()).answer();
        program
    })
}

#[test]
#[should_panic(expected = "did not end within")]
fn a_program_that_does_not_end_fails_its_test() {
    let mut sleeper = Command::new(crate::judge::contestant());
    sleeper.args([crate::LUNCH, "sleep"]);
    run_within(Duration::from_millis(50), &mut sleeper, Stdio::null(), b"");
}
