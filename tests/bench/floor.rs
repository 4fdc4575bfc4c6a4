//! The cost of a process that only copies stdin to stdout in 64 KiB blocks.

use std::io::{self, Read, Write};

fn main() -> io::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    let mut block = vec![0; 1 << 16];
    loop {
        match input.read(&mut block)? {
            0 => return out.flush(),
            len => out.write_all(&block[..len])?,
        }
    }
}
