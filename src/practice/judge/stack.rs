//! Gives a solution a stack like a judge's. AtCoder and BOJ are reported to allow
//! one as large as their memory limit, where a shell usually allows 8 MiB.

/// Raises this process's soft limit, which every solution inherits. If the system
/// refuses, most solutions still fit, so the judging goes on.
#[cfg(unix)]
pub fn enlarge() {
    use rlimit::Resource;

    /// There is a bound, so that an endless recursion cannot fill the memory.
    const BYTES: u64 = 512 << 20;

    if let Ok((soft, hard)) = Resource::STACK.get() {
        let _ = Resource::STACK.set(soft.max(BYTES).min(hard), hard);
    }
}

/// Elsewhere a program's stack is fixed when it is linked.
#[cfg(not(unix))]
pub fn enlarge() {}
