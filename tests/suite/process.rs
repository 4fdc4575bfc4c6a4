//! Runs a program on an input, and checks the two ways that a run may end.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;

pub const LINEUP: &str = env!("CARGO_BIN_EXE_lineup");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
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
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may end without reading everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    output.into()
}

/// Runs the binary with the space-separated `args`.
pub fn lineup(args: &str, input: impl AsRef<[u8]>) -> Run {
    run(
        Command::new(LINEUP).args(args.split_whitespace()),
        input.as_ref(),
    )
}

/// Runs a script in `folder`, with the binary on the PATH as `lineup`.
#[cfg(target_os = "linux")]
pub fn bash_in(folder: &Path, script: &str) -> Run {
    let binaries = Path::new(LINEUP).parent().unwrap();
    let script = format!("PATH=$0:$PATH\n{script}");
    let mut bash = Command::new("bash");
    bash.current_dir(folder).args(["-c", &script]).arg(binaries);
    run(&mut bash, b"")
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Compiles one file with bare `rustc`, and allows no warning.
pub fn compile(name: &str, source: &str, flags: &str) -> PathBuf {
    let program = scratch(name);
    let mut rustc = Command::new("rustc");
    rustc.args(flags.split_whitespace());
    rustc.args(["-D", "warnings", "-", "-o"]).arg(&program);
    run(&mut rustc, source.as_bytes()).answer();
    program
}
