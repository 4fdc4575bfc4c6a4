//! Reads the input: bytes, then text, then tokens, then checked values.

mod characters;
mod layout;
mod numbers;
mod terminal;
mod text;
mod tokens;

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;

use crate::error::Error;
use crate::message::{quote, quote_path};
use crate::problem::Problem;
use characters::filled_lines;
use numbers::Numbers;
use text::Text;

const MAX_MIB: u64 = 128;

/// What is wrong, and at which token: N is token 0, and value i is token i.
pub struct Fault {
    token: u32,
    message: String,
}

impl Fault {
    fn at(token: u32, message: String) -> Fault {
        Fault { token, message }
    }
}

/// Returns the values after N, from the file or else from stdin. With no
/// problem named, the ranges are those of Know Your Place, which cover both.
pub fn read(
    named: Option<Problem>,
    file: Option<&Path>,
    notes: &mut Vec<String>,
) -> Result<Vec<u32>, Error> {
    let problem = named.unwrap_or(Problem::KnowYourPlace);
    let bytes = match file {
        Some(path) => File::open(path).and_then(|file| read_bytes(file, problem)),
        None => read_bytes(io::stdin(), problem),
    };
    let bytes = bytes.map_err(|error| {
        let name = file.map_or("stdin".into(), quote_path);
        Error::Run(format!("cannot read {name}: {error}"))
    })?;
    let whole = text::decode(&bytes);
    let text = Text::new(&whole);
    let values = parse(&text, problem).map_err(|fault| Error::Run(describe(fault, &text)))?;
    // A heading may have held the real N, so no skip is silent.
    if let Some(heading) = filled_lines(text.headings).next_back() {
        let (n, heading) = (values.len(), quote(heading));
        notes.push(format!("skipped the heading {heading}, then read N = {n}"));
    }
    Ok(values)
}

/// Reads a file or pipe to its end, and a terminal until the input is whole.
fn read_bytes(source: impl Read + IsTerminal, problem: Problem) -> io::Result<Vec<u8>> {
    let is_terminal = source.is_terminal();
    let mut source = source.take((MAX_MIB << 20) + 1);
    let mut bytes = Vec::new();
    if is_terminal {
        bytes = terminal::read(BufReader::new(&mut source), problem)?;
    } else {
        source.read_to_end(&mut bytes)?;
    }
    if source.limit() == 0 {
        let message = format!("the input is over the limit of {MAX_MIB} MiB");
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    // A pipe's buffer grows by doubling, and the bytes stay until the text is parsed.
    bytes.shrink_to_fit();
    Ok(bytes)
}

fn parse(text: &Text, problem: Problem) -> Result<Vec<u32>, Fault> {
    layout::check(text)?;
    let mut numbers = Numbers::new(problem);
    numbers.extend(text.body)?;
    numbers.finish(text.body)
}

fn describe(Fault { token, message }: Fault, text: &Text) -> String {
    match text.locate(token) {
        // Another encoding leaves U+FFFD, and UTF-16 with no mark leaves NUL.
        Some((line, word)) if word.contains(['\u{fffd}', '\0']) => {
            format!("line {line}: {message} (save the file as UTF-8)")
        }
        Some((line, _)) => format!("line {line}: {message}"),
        None => message,
    }
}
