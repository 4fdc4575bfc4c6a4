//! Turns a hang into a failed test. The deadline measures no speed: it is many
//! times what the slowest step needs.

use std::time::{Duration, Instant};
use std::{panic, thread};

pub const DEADLINE: Duration = Duration::from_secs(90);

/// Polls until there is a result, or else returns `None` after `patience`.
pub fn wait_for<T>(patience: Duration, mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < patience {
        if let Some(result) = poll() {
            return Some(result);
        }
        // Most waits are short, and a long one need not be polled as often.
        thread::sleep(start.elapsed() / 16);
    }
    None
}

/// For a test that calls the product's code in this process. A thread cannot be
/// killed, so one that hangs runs on until the suite ends.
pub fn in_time(test: fn()) {
    let test = thread::spawn(test);
    wait_for(DEADLINE, || test.is_finished().then_some(())).expect("the test does not end");
    if let Err(failure) = test.join() {
        panic::resume_unwind(failure);
    }
}
