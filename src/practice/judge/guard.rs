//! Kills what a solution leaves running. The guard is a shell that leads a new
//! process group, which the solution joins. When the shell's stdin closes, it
//! kills that group. That also happens when the judge dies in any way, so Ctrl-C
//! needs no handler.

use std::io::{self, Write};
use std::process::{Child, Command};
use std::time::Duration;

use super::clock::wait_until;

/// Holds no shell on systems other than Unix, and does nothing there.
pub struct Guard(Option<Child>);

impl Guard {
    #[cfg(unix)]
    pub fn start(solution: &mut Command) -> io::Result<Guard> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        // The trap outlasts a solution's `kill 0`, and its use of the terminal.
        // The last line that `cover` or `release` sent names one more group, or none.
        let script = "
            trap '' HUP INT QUIT ABRT USR1 USR2 PIPE ALRM TERM TSTP TTIN TTOU
            exec >&-
            group=
            while read line; do group=$line; done
            kill -KILL $group 0";
        let mut shell = Command::new("/bin/sh");
        // Without a group of its own, it would kill the user's job.
        shell.args(["-c", script]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut shell = shell.stderr(Stdio::null()).spawn()?;
        // Its stdout closes once the trap is set.
        if let Some(stdout) = shell.stdout.take() {
            io::read_to_string(stdout)?;
        }
        solution.process_group(shell.id() as i32);
        Ok(Guard(Some(shell)))
    }

    #[cfg(not(unix))]
    pub fn start(_solution: &mut Command) -> io::Result<Guard> {
        Ok(Guard(None))
    }

    /// Has the guard also kill the group with the solution's id, since a command
    /// such as `timeout` leaves to lead a group of its own.
    pub fn cover(&self, solution: &Child) {
        self.send(&format!("-{}\n", solution.id()));
    }

    /// Undoes `cover`: once the solution has ended, its id may go to a stranger.
    pub fn release(&self) {
        self.send("\n");
    }

    fn send(&self, line: &str) {
        if let Some(mut stdin) = self.0.as_ref().and_then(|shell| shell.stdin.as_ref()) {
            // This fails only if the solution has killed the guard.
            let _ = stdin.write_all(line.as_bytes());
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            drop(shell.stdin.take());
            let has_ended = || !matches!(shell.try_wait(), Ok(None));
            wait_until(Duration::from_secs(1), has_ended);
            let _ = shell.kill().and_then(|()| shell.wait());
        }
    }
}
