//! Starts shells that act the same whatever shell the suite was started from.

use std::process::Command;

#[cfg(target_os = "linux")]
use rlimit::Resource;

/// These change bash's mode, or have it run one of the user's files first. Debian's
/// bash reads `.bashrc` when it takes its parent for sshd.
const UNWANTED: [&str; 7] = [
    "POSIXLY_CORRECT",
    "POSIX_PEDANTIC",
    "SHELLOPTS",
    "BASHOPTS",
    "BASH_ENV",
    "SSH_CLIENT",
    "SSH2_CLIENT",
];

/// A program that is a shell or may start one, as `judge` and `script` do. So may
/// `rustc`, since version managers and linkers are often scripts.
pub fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for name in UNWANTED {
        command.env_remove(name);
    }
    // Bash warns of a locale that is not installed, and every system has this one.
    command.env("LC_ALL", "C");
    // `script` gives its call to this shell.
    command.env("SHELL", "/bin/sh");
    command
}

/// A script, with the binary on its PATH as `lineup`. The deadline kills only the
/// shell, so a limit on CPU time ends any loop that the shell has started.
#[cfg(target_os = "linux")]
pub fn bash(script: &str) -> Command {
    use crate::{deadline::DEADLINE, process::LINEUP};

    let seconds = hard_limit(Resource::CPU).min(DEADLINE.as_secs());
    let script = format!("ulimit -t {seconds}; PATH=$0:$PATH\n{script}");
    let binaries = std::path::Path::new(LINEUP).parent().unwrap();
    let mut bash = command("bash");
    bash.args(["-c", &script]).arg(binaries);
    bash
}

/// The limit that the suite has inherited, in bytes or seconds. Raising it takes a
/// privilege, so no test asks for more.
#[cfg(target_os = "linux")]
pub fn hard_limit(resource: Resource) -> u64 {
    let (_, hard) = resource.get().unwrap();
    hard
}

/// The same for a limit on memory, in the KiB that `ulimit` counts.
#[cfg(target_os = "linux")]
pub fn hard_kib(resource: Resource) -> u64 {
    hard_limit(resource) >> 10
}
