//! Reads the input: bytes, then text, then tokens, then checked values.

mod parse;
mod text;
mod tokens;

use std::io::{self, BufRead, IsTerminal, Read};

use crate::error::{tell, Error};
use crate::problem::Problem;

const MAX_MIB: u64 = 128;

/// Reads a file or pipe to its end, and a terminal until the input is whole.
pub fn read(named: Option<Problem>) -> Result<Vec<u32>, Error> {
    let is_terminal = io::stdin().is_terminal();
    if is_terminal {
        tell("type N and then N numbers, or run again with < input.txt");
    }
    let mut stdin = io::stdin().lock().take((MAX_MIB << 20) + 1);
    let mut bytes = Vec::new();
    loop {
        let read = if is_terminal {
            stdin.read_until(b'\n', &mut bytes)
        } else {
            stdin.read_to_end(&mut bytes)
        };
        let read = read.map_err(|error| Error::Run(format!("cannot read stdin: {error}")))?;
        if stdin.limit() == 0 {
            return Err(Error::Run(format!(
                "the input is over the limit of {MAX_MIB} MiB"
            )));
        }
        match parse::parse(&text::decode(&bytes)?, named) {
            Err(Error::Incomplete(_)) if is_terminal && read > 0 => {}
            result => return result,
        }
    }
}
