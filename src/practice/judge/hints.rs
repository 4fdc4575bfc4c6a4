//! Advice on a solution that cannot start, runs out of time, crashes or is wrong.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::ExitStatus;

use super::quoting;
use crate::error::Error;
use crate::message::quote_path;

pub const ENDLESS: &str =
    "On an input this small, look for an endless loop or recursion, or a brute force.\n";

pub const START_UP: &str =
    "Start-up and compiling count too, so build first, and judge the built program.\n";

pub const BLANK: &str = "The program may have ended before it printed or flushed.\n\
    It may also have printed to a file.\n";

pub const MARKER: &str =
    "Stdin seems not to have been read. If your template reads a local file such as\n\
     input.txt, set the judge's marker that turns this off: -DONLINE_JUDGE for C++\n\
     and Java, --cfg NAME for Rust, or env ONLINE_JUDGE=1 before a script's command.\n";

pub const LARGE: &str =
    "On an input this large, look for an array that is too small, an overflow, or\n\
     output lost at the end, as with Node's process.exit().\n";

pub fn cannot_start(program: &OsStr, error: io::Error) -> Error {
    let (name, path) = (program.to_string_lossy(), Path::new(program));
    let missing = "check its name, and that it is built or installed";
    let hint = if path.is_file() && path.file_name() == Some(program) {
        let call = quoting::typed(&[Path::new("./").join(path)], "./ before its name");
        format!("for the file in this folder, write {call}")
    } else if path.is_file() && error.kind() == io::ErrorKind::NotFound {
        "the file exists, so check its #! line for a missing interpreter or a CRLF line end".into()
    } else if path.is_file() {
        "compile it, make it executable, or put its interpreter before it".into()
    } else if name.contains(' ') {
        format!("{missing}; if that is a program and its arguments, drop the quotes")
    } else {
        missing.into()
    };
    let program = quote_path(program);
    Error::Call(format!("cannot start {program}: {error}; {hint}"))
}

/// A bad index and a full stack both give SIGSEGV; a damaged heap and a failed
/// `assert` both give SIGABRT. Rust and AddressSanitizer catch the signal of a full
/// stack, and say so themselves.
pub fn crash(status: ExitStatus, stderr: &str) -> String {
    const SIGABRT: i32 = 6;
    const SIGSEGV: i32 = 11;
    const ARRAY: &str =
        "One possible cause is an array too small, or an index out of range. Such a fault\n\
         can come and go. To catch it in C or C++, build with -g -fsanitize=address,\n\
         and export ASAN_OPTIONS=detect_leaks=0, since a judge does not mind leaks.\n";
    const STACK: &str =
        "An endless recursion fills any stack. So can a deep one or a large local array,\n\
         above all where a hard limit keeps the stack small, as on macOS.\n\
         A spawned thread has a stack of its own, which your code may have to enlarge.\n";
    let is_full = stderr.contains("has overflowed its stack") || stderr.contains("stack-overflow");
    match signal(status) {
        _ if is_full => STACK.into(),
        Some(SIGSEGV) => [ARRAY, STACK].concat(),
        Some(SIGABRT) => ARRAY.into(),
        _ => String::new(),
    }
}

/// The signal that ended a program. A shell around the program turns it into an exit
/// code, 128 higher. Signals end at 64, so the 255 of `exit(-1)` is none.
#[cfg(unix)]
pub fn signal(status: ExitStatus) -> Option<i32> {
    use std::os::unix::process::ExitStatusExt;

    match status.code() {
        Some(code @ 129..=192) => Some(code - 128),
        _ => status.signal(),
    }
}

/// Elsewhere there are no signals.
#[cfg(not(unix))]
pub fn signal(_status: ExitStatus) -> Option<i32> {
    None
}
