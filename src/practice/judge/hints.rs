//! Advice on a solution that cannot start, crashes or is slow to start.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

use crate::error::Error;
use crate::message::{escape, quote};

pub const START_UP: &str =
    "Start-up and compiling count: build first, then judge the built program.\n";

pub fn cannot_start(program: &OsStr, error: io::Error) -> Error {
    let (name, path) = (program.to_string_lossy(), Path::new(program));
    let hint = if path.is_file() && path.file_name() == Some(program) {
        let name: String = name.chars().map(escape).collect();
        format!("for the file in this folder, write ./{name}")
    } else if path.is_file() && error.kind() == io::ErrorKind::NotFound {
        "the file exists, so check its #! line for a missing interpreter or a CRLF line end".into()
    } else if path.is_file() {
        "compile it, make it executable, or put its interpreter before it".into()
    } else if name.contains(' ') {
        "if that is a program and its arguments, drop the quotes".into()
    } else {
        "check its name, and that it is built or installed".into()
    };
    Error::Call(format!("cannot start {}: {error}; {hint}", quote(&name)))
}

/// A bad index and a full stack both give SIGSEGV, which a shell around the
/// solution turns into an exit code. Rust and AddressSanitizer catch the signal
/// of a full stack, and say so themselves.
#[cfg(unix)]
pub fn crash(status: ExitStatus, stderr: &str) -> String {
    use std::os::unix::process::ExitStatusExt;

    const SIGSEGV: i32 = 11;
    const ARRAY: &str =
        "Is an array too small, or an index out of range? Such a fault can come and go.\n\
         To catch it in C or C++, build with -g -fsanitize=address.\n";
    const STACK: &str =
        "Deep recursion or a large local array can fill the stack. Judges often give a\n\
         larger one, so try ulimit -s unlimited. A spawned thread needs its own size.\n";
    if stderr.contains("has overflowed its stack") || stderr.contains("stack-overflow") {
        STACK.into()
    } else if status.signal() == Some(SIGSEGV) || status.code() == Some(128 + SIGSEGV) {
        [ARRAY, STACK].concat()
    } else {
        String::new()
    }
}

/// Elsewhere there is no such signal, and no `ulimit` to suggest.
#[cfg(not(unix))]
pub fn crash(_status: ExitStatus, _stderr: &str) -> String {
    String::new()
}
