//! Turns the arguments into a `Command`.

use crate::error::{quote, Error};
use crate::practice::generate::Shape;
use crate::problem::Problem;

pub const HELP: &str = "\
Solves Know Your Place (AtCoder ARC227 B) and the lunch line (BOJ 2605).

Usage:
  lineup [PROBLEM] < input.txt            print the answer
  lineup explain [PROBLEM] < input.txt    show how the answer comes about
  lineup bundle PROBLEM > submit.rs       print one file to paste into a judge
  lineup generate PROBLEM N [--shape SHAPE] [--seed SEED]
                                          print a valid input of size N
  lineup --help | -h | --version

PROBLEM is know-your-place or lunch-line. With none, a valid lunch line with
N <= 100 is solved as one, and anything else as Know Your Place.
SHAPE is random, distinct, zeros or nested; Know Your Place adds uniform and no.

Exit codes: 0 an answer, No included; 1 bad input or failed I/O; 2 a bad call.
";

pub const VERSION: &str = concat!("lineup ", env!("CARGO_PKG_VERSION"), "\n");

const FIRST_WORDS: &str =
    "know-your-place, lunch-line, explain, bundle, generate, --help or --version";

pub enum Command {
    Solve(Option<Problem>),
    Explain(Option<Problem>),
    Bundle(Problem),
    Generate {
        problem: Problem,
        n: u32,
        shape: Option<Shape>,
        seed: Option<u64>,
    },
    Help,
    Version,
}

pub fn parse(args: &[String]) -> Result<Command, Error> {
    if args.iter().any(|arg| arg == "--help" || arg == "-h") {
        return Ok(Command::Help);
    }
    let mut words = args.iter().map(String::as_str);
    let command = match words.next() {
        None => Command::Solve(None),
        Some("explain") => Command::Explain(words.next().map(|w| problem(Some(w))).transpose()?),
        Some("bundle") => Command::Bundle(problem(words.next())?),
        Some("generate") => generate(&mut words)?,
        Some("--version") => Command::Version,
        word => Command::Solve(Some(problem(word).or(Err(expected(FIRST_WORDS, word)))?)),
    };
    match words.next() {
        None => Ok(command),
        extra => Err(expected(
            &format!("no more arguments (a call starts with {FIRST_WORDS})"),
            extra,
        )),
    }
}

fn generate<'a>(words: &mut impl Iterator<Item = &'a str>) -> Result<Command, Error> {
    let problem = problem(words.next())?;
    let n = number("N", 1, problem.max_n().into(), words.next())? as u32;
    let (mut shape, mut seed) = (None, None);
    while let Some(word) = words.next() {
        let (option, value) = match word.split_once('=') {
            Some((option, value)) => (option, Some(value)),
            None => (word, words.next()),
        };
        match option {
            "--shape" => shape = Some(one_of("a shape", Shape::allowed(problem, n), value)?),
            "--seed" => seed = Some(number("a seed", 0, u64::MAX, value)?),
            _ => return Err(expected("--shape or --seed", Some(word))),
        }
    }
    Ok(Command::Generate {
        problem,
        n,
        shape,
        seed,
    })
}

fn problem(word: Option<&str>) -> Result<Problem, Error> {
    let problems = [Problem::KnowYourPlace, Problem::LunchLine];
    one_of("a problem", &problems.map(|p| (p.name(), p)), word)
}

fn one_of<T: Copy>(what: &str, choices: &[(&str, T)], word: Option<&str>) -> Result<T, Error> {
    let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
    match names.iter().position(|&name| Some(name) == word) {
        Some(i) => Ok(choices[i].1),
        None => Err(expected(&format!("{what} ({})", names.join(", ")), word)),
    }
}

fn number(what: &str, min: u64, max: u64, word: Option<&str>) -> Result<u64, Error> {
    word.and_then(|word| word.parse().ok())
        .filter(|number| (min..=max).contains(number))
        .ok_or_else(|| expected(&format!("{what} from {min} to {max}"), word))
}

fn expected(allowed: &str, found: Option<&str>) -> Error {
    let found = found.map_or("nothing".into(), quote);
    Error::Call(format!("expected {allowed}, found {found}"))
}
