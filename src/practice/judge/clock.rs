//! Wall-clock time, less any time for which the judge was stopped, as by Ctrl-Z.

use std::thread;
use std::time::{Duration, Instant};

/// A clock is read about every millisecond, so a longer gap was a stop.
const LONGEST_STEP: Duration = Duration::from_millis(100);

pub struct Clock {
    last_reading: Instant,
    total: Duration,
}

impl Clock {
    pub fn start() -> Clock {
        Clock {
            last_reading: Instant::now(),
            total: Duration::ZERO,
        }
    }

    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.total += LONGEST_STEP.min(now - self.last_reading);
        self.last_reading = now;
        self.total
    }
}

/// Returns whether `is_done` came true in time.
pub fn wait_until(longest: Duration, mut is_done: impl FnMut() -> bool) -> bool {
    let mut clock = Clock::start();
    while !is_done() {
        if clock.read() > longest {
            return false;
        }
        thread::sleep(Duration::from_micros(200));
    }
    true
}
