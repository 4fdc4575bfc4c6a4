//! The whole program at a glance: arguments, input, a pure solver, stdout.
//! Do not paste this file into a judge: `lineup bundle PROBLEM` prints that one.

#![forbid(unsafe_code)]

mod bundle;
mod cli;
mod error;
mod input;
mod know_your_place;
mod lunch_line;
mod output;
mod practice;
mod problem;

use std::env;
use std::io::{self, ErrorKind, StdoutLock, Write};
use std::process::ExitCode;

use cli::{Command, Input};
use error::{tell, Error};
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
    let (message, code) = match run() {
        Ok(note) => (note, 0),
        Err(Error::Rejected) => (None, 1),
        Err(Error::Run(message)) => (Some(message), 1),
        Err(Error::Call(message)) => (Some(message), 2),
    };
    if let Some(message) = message {
        tell(&message);
    }
    ExitCode::from(code)
}

/// Returns a note for stderr, which thus never comes beside an error.
fn run() -> Result<Option<String>, Error> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    match cli::parse(&args)? {
        Command::Solve(Input { named, file }) => {
            let values = input::read(named, file)?;
            let (problem, note) = Problem::choose(named, &values);
            print(|out| solve(out, problem, values))?;
            Ok(note)
        }
        Command::Explain(Input { named, file }) => {
            let values = input::read(named, file)?;
            let (problem, note) = Problem::choose(named, &values);
            print(|out| explain::write(out, problem, &values))?;
            Ok(note)
        }
        Command::Generate {
            problem,
            n,
            shape,
            seed: given,
        } => {
            let seed = given.unwrap_or_else(random::fresh_seed);
            let values = generate::values(problem, n, shape, seed);
            print(|out| generate::write(out, &values))?;
            let note = format!("repeat with --seed {seed}");
            Ok(given.is_none().then_some(note))
        }
        Command::Judge {
            problem,
            command,
            limit,
        } => {
            if let Some(warning) = cli::misplaced_time_limit(command) {
                tell(&warning);
            }
            match judge(problem, command, limit, solve)? {
                Report::Accepted(report) => print_text(&report),
                Report::Rejected(report) => print_text(&report).and(Err(Error::Rejected)),
            }
        }
        Command::Bundle { problem, short } => print_text(&bundle::source(problem, short)),
        Command::Help => print_text(cli::HELP),
        Command::Version => print_text(cli::VERSION),
    }
}

fn print_text(text: &str) -> Result<Option<String>, Error> {
    print(|out| out.write_all(text.as_bytes())).map(|()| None)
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
