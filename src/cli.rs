//! Turns the arguments into a `Command`.

use crate::error::{quote, Error};
use crate::problem::Problem;

pub const HELP: &str = "\
Solves Know Your Place (AtCoder ARC227 B) and the lunch line (BOJ 2605).

Usage:
  lineup [PROBLEM] < input.txt          print the answer
  lineup bundle PROBLEM > submit.rs     print one file to paste into a judge
  lineup --help | -h | --version

PROBLEM is know-your-place or lunch-line. With none, a valid lunch line with
N <= 100 is solved as one, and anything else as Know Your Place.

Exit codes: 0 an answer, No included; 1 bad input or failed I/O; 2 a bad call.
";

pub enum Command {
    Solve(Option<Problem>),
    Bundle(Problem),
    Help,
    Version,
}

pub fn parse(args: &[String]) -> Result<Command, Error> {
    let words: Vec<&str> = args.iter().map(String::as_str).collect();
    if words.contains(&"--help") || words.contains(&"-h") {
        return Ok(Command::Help);
    }
    let mut words = words.into_iter();
    let command = match words.next() {
        None => Command::Solve(None),
        Some("bundle") => Command::Bundle(problem(words.next())?),
        Some("--version") => Command::Version,
        word => Command::Solve(Some(
            problem(word).map_err(|_| expected(&first_words(), word))?,
        )),
    };
    match words.next() {
        None => Ok(command),
        extra => Err(expected(
            &format!("no more arguments (a call starts with {})", first_words()),
            extra,
        )),
    }
}

fn first_words() -> String {
    let problems = Problem::ALL.map(Problem::name).join(", ");
    format!("{problems}, bundle, --help or --version")
}

fn problem(word: Option<&str>) -> Result<Problem, Error> {
    let named = Problem::ALL.into_iter().find(|p| Some(p.name()) == word);
    named.ok_or_else(|| expected(&Problem::ALL.map(Problem::name).join(" or "), word))
}

fn expected(allowed: &str, found: Option<&str>) -> Error {
    let found = found.map_or("nothing".into(), quote);
    Error::Call(format!("expected {allowed}, found {found}"))
}
