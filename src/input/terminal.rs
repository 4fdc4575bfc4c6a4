//! Reads a terminal only until the input is whole or wrong, so that it needs no
//! Ctrl-D. The bytes are then parsed as a file's are, which gives any message.

use std::io::{self, BufRead};

use super::characters::is_blank;
use super::layout;
use super::numbers::Numbers;
use super::text::{decode, Text};
use crate::message::tell;
use crate::problem::Problem;

/// Linux silently drops the rest of a line that is longer than this.
const CUT_LINE: usize = 4095;

/// Returns the bytes that were typed, in linear time. Each line goes to `Numbers`
/// once. The layout check reads all the text so far, but it runs at most three
/// times, since a third line of numbers breaks the layout and ends the reading.
pub fn read(mut terminal: impl BufRead, problem: Problem) -> io::Result<Vec<u8>> {
    tell("type N and then N numbers, or run again with a file's name or < input.txt");
    let mut bytes = Vec::new();
    let mut numbers = Numbers::new(problem);
    let mut needs_layout = false;
    loop {
        let mut line = Vec::new();
        terminal.read_until(b'\n', &mut line)?;
        if line.strip_suffix(b"\n").unwrap_or(&line).len() >= CUT_LINE {
            let cut =
                format!("the terminal cut a line at {CUT_LINE} bytes; put the input in a file");
            return Err(io::Error::new(io::ErrorKind::InvalidData, cut));
        }
        bytes.extend(&line);
        if !line.ends_with(b"\n") {
            return Ok(bytes);
        }
        let line = decode(&line);
        let line = Text::new(&line);
        needs_layout |= layout::is_required(&line);
        let new = match numbers.n {
            None => line.body,
            Some(_) => line.whole,
        };
        let is_wrong = numbers.extend(new).is_err()
            || (needs_layout && !is_blank(new) && !keeps_layout(&bytes));
        if is_wrong || numbers.is_whole() {
            return Ok(bytes);
        }
    }
}

fn keeps_layout(bytes: &[u8]) -> bool {
    layout::check(&Text::new(&decode(bytes))).is_ok()
}
