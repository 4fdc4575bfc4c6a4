//! The whole program at a glance: arguments, input, a pure solver, stdout.
//! Do not paste this file into a judge: `lineup bundle PROBLEM` prints that one.

#![forbid(unsafe_code)]

mod bundle;
mod cli;
mod error;
mod input;
mod know_your_place;
mod lunch_line;
mod message;
mod output;
mod practice;
mod problem;

use std::env;
use std::io::{self, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use cli::{Command, Input};
use error::Error;
use message::{tell, written};
use practice::judge::{judge, Report};
use practice::{explain, generate, random};
use problem::Problem;

fn solve(out: &mut impl Write, problem: Problem, values: Vec<u32>) -> io::Result<()> {
    match problem {
        Problem::KnowYourPlace => match know_your_place::fast::solve(values.into_iter()) {
            Some(row) => writeln!(out, "Yes").and_then(|()| output::write_row(out, &row)),
            None => writeln!(out, "No"),
        },
        Problem::LunchLine => output::write_row(out, &lunch_line::solve(&values)),
    }
}

fn main() -> ExitCode {
    let mut notes = Vec::new();
    let (messages, code) = match run(&mut notes) {
        Ok(code) => (notes, code),
        Err(Error::Run(message)) => (vec![message], 1),
        Err(Error::Call(message)) => (vec![message], 2),
    };
    for message in messages {
        tell(&message);
    }
    ExitCode::from(code)
}

/// Returns the exit code. Notes for stderr wait in `notes` until the end, so that
/// none comes beside an error.
fn run(notes: &mut Vec<String>) -> Result<u8, Error> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    match cli::parse(&args)? {
        Command::Solve(Input { named, file }) => {
            let values = input::read(named, file, notes)?;
            let problem = named.unwrap_or_else(|| Problem::guess(&values, notes));
            if named.is_none() && problem == Problem::LunchLine {
                notes.push(other_answer(&values));
            }
            print(|out| solve(out, problem, values))?;
        }
        Command::Explain(Input { named, file }) => {
            let values = input::read(named, file, notes)?;
            let problem = named.unwrap_or_else(|| Problem::guess(&values, notes));
            print(|out| explain::write(out, problem, &values))?;
        }
        Command::Generate {
            problem,
            n,
            shape,
            seed: given,
        } => {
            let seed = given.unwrap_or_else(random::fresh_seed);
            if given.is_none() {
                notes.push(format!("repeat with --seed {seed}"));
            }
            let values = generate::values(problem, n, shape, seed);
            print(|out| generate::write(out, &values))?;
        }
        Command::Judge(call) => {
            if let Some(warning) = cli::misplaced_option(call.command) {
                tell(&warning);
            }
            match judge(&call, solve, notes)? {
                Report::Accepted(report) => print_text(&report)?,
                Report::Rejected(report) => return print_text(&report).and(Ok(1)),
            }
        }
        Command::Bundle { problem, short } => print_text(&bundle::source(problem, short))?,
        Command::Help => print_text(cli::HELP)?,
        Command::Version => print_text(cli::VERSION)?,
    }
    Ok(0)
}

/// Every lunch line is also a Know Your Place input, and no rule can tell which was
/// meant. So a guessed lunch line gets this note.
fn other_answer(values: &[u32]) -> String {
    let answer = written(|out| solve(out, Problem::KnowYourPlace, values.to_vec()));
    let answer = answer.trim_end().replace('\n', " ");
    format!("as know-your-place, the answer is: {answer}")
}

fn print_text(text: &str) -> Result<(), Error> {
    print(|out| out.write_all(text.as_bytes()))
}

/// A reader that closes the pipe has had all that it wants, so that is no error.
fn print(write: impl FnOnce(&mut StdoutLock) -> io::Result<()>) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::Run(format!("cannot write to stdout: {error}")))
        }
        _ => Ok(()),
    }
}
