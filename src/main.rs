//! The whole program at a glance: arguments, stdin, a pure solver, stdout.

#![forbid(unsafe_code)]

mod bundle;
mod cli;
mod counts;
mod error;
mod explain;
mod free_places;
mod generate;
mod input;
mod know_your_place;
mod lunch_line;
mod output;
mod problem;
mod random;
mod text;
mod tokens;

use std::env;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};
use std::process::ExitCode;

use cli::Command;
use error::Error;
use problem::Problem;

const MAX_INPUT_MIB: u64 = 128;

fn main() -> ExitCode {
    let (message, code) = match run() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Error::Run(message) | Error::Incomplete(message)) => (message, 1),
        Err(Error::Call(message)) => (message, 2),
    };
    tell(&message);
    ExitCode::from(code)
}

fn run() -> Result<(), Error> {
    let args = env::args_os().skip(1);
    let args: Vec<String> = args.map(|arg| arg.to_string_lossy().into()).collect();
    let out = &mut io::stdout().lock();
    // The note waits for the write, so that a failed run prints only its error.
    let mut note = None;
    let written = match cli::parse(&args)? {
        Command::Solve(named) => {
            let values = read_stdin(named)?;
            solve(out, choose(named, &values, &mut note), values)
        }
        Command::Explain(named) => {
            let values = read_stdin(named)?;
            explain::write(out, choose(named, &values, &mut note), &values)
        }
        Command::Generate(problem, n, shape, given_seed) => {
            let seed = given_seed.unwrap_or_else(random::fresh_seed);
            note = given_seed
                .is_none()
                .then(|| format!("repeat with --seed {seed}"));
            let values = generate::values(problem, n, shape, seed);
            writeln!(out, "{n}").and_then(|()| output::write_row(out, &values))
        }
        Command::Bundle(problem) => out.write_all(bundle::source(problem).as_bytes()),
        Command::Help => out.write_all(cli::HELP.as_bytes()),
        Command::Version => writeln!(out, "lineup {}", env!("CARGO_PKG_VERSION")),
    };
    if let Err(error) = written.and_then(|()| out.flush()) {
        // A reader that closes the pipe has had all that it wants.
        if error.kind() != ErrorKind::BrokenPipe {
            return Err(Error::Run(format!("cannot write to stdout: {error}")));
        }
    }
    if let Some(note) = note {
        tell(&note);
    }
    Ok(())
}

fn solve(out: &mut impl Write, problem: Problem, values: Vec<u32>) -> io::Result<()> {
    match problem {
        Problem::KnowYourPlace => match know_your_place::solve(values.into_iter()) {
            Ok(row) => writeln!(out, "Yes").and_then(|()| output::write_row(out, &row)),
            Err(_) => writeln!(out, "No"),
        },
        Problem::LunchLine => output::write_row(out, &lunch_line::solve(&values)),
    }
}

/// Reads a file or pipe to its end, and a terminal until the input is whole.
fn read_stdin(named: Option<Problem>) -> Result<Vec<u32>, Error> {
    let is_terminal = io::stdin().is_terminal();
    if is_terminal {
        tell("type N and then N numbers, or run again with < input.txt");
    }
    let mut stdin = io::stdin().lock().take((MAX_INPUT_MIB << 20) + 1);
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
                "the input is over the limit of {MAX_INPUT_MIB} MiB"
            )));
        }
        match input::parse(&text::decode(&bytes)?, named) {
            Err(Error::Incomplete(_)) if is_terminal && read > 0 => {}
            result => return result,
        }
    }
}

/// The named problem, or else a guess, which always leaves a note.
fn choose(named: Option<Problem>, values: &[u32], note: &mut Option<String>) -> Problem {
    named.unwrap_or_else(|| {
        let problem = Problem::guess(values);
        let (name, other) = (problem.name(), problem.other().name());
        *note = Some(format!(
            "solved as {name}; for the other problem, name {other}"
        ));
        problem
    })
}

/// Unlike `eprintln!`, this does not panic when stderr is broken.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "lineup: {message}");
}
