//! Gives a solution a judge's limits on the stack and on crash dumps. AtCoder and
//! BOJ are reported to allow a stack as large as their memory limit, where a shell
//! usually allows 8 MiB.

/// Sets this process's soft limits, which every solution inherits. If the system
/// refuses, most solutions run as well without them, so the judging goes on.
#[cfg(unix)]
pub fn raise_stack_and_limit_dumps() {
    use rlimit::Resource;

    /// Ends an endless recursion early. It bounds the stack alone, and not what
    /// the calls allocate.
    const STACK_BYTES: u64 = 512 << 20;

    /// A dump holds the whole stack, and the clock runs while it is written. The
    /// limit must be 1: for a collector on a pipe, Linux ignores a limit of 0, and
    /// skips the dump only at exactly 1. No limit stops a collector on a socket, and
    /// the address and thread sanitizers of GCC 12 and 14 set this one back to 0.
    const DUMP_BYTES: u64 = 1;

    if let Ok((soft, hard)) = Resource::STACK.get() {
        let _ = Resource::STACK.set(soft.max(STACK_BYTES).min(hard), hard);
    }
    if let Ok((_, hard)) = Resource::CORE.get() {
        let _ = Resource::CORE.set(DUMP_BYTES.min(hard), hard);
    }
}

/// Elsewhere there are no such limits: a program's stack is fixed when it is linked.
#[cfg(not(unix))]
pub fn raise_stack_and_limit_dumps() {}
