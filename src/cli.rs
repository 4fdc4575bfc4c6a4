//! Turns the arguments into a `Command`.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use crate::error::Error;
use crate::message::quote_path;
use crate::practice::generate::Shape;
use crate::practice::judge::Call;
use crate::problem::Problem;

pub const HELP: &str = "\
Solves Know Your Place (AtCoder ARC227 B) and the lunch line (BOJ 2605).

Usage:
  lineup [PROBLEM] < input.txt            print the answer
  lineup explain [PROBLEM] < input.txt    show how the answer comes about
  lineup bundle PROBLEM --short           print the short file to submit
  lineup bundle PROBLEM                   print the fast file to submit
  lineup generate PROBLEM N [--shape SHAPE] [--seed SEED]
                                          print a valid input of size N
  lineup judge PROBLEM [--time-limit SECONDS] [--input FILE] [--] COMMAND...
                                          give a solution a verdict (2 s a case)
                                          on generated cases, or on FILE alone
  lineup --help | -h | help | --version | -V

A file's name may stand in place of < input.txt.
PROBLEM is know-your-place (arc227_b, at_arc227_b) or lunch-line (2605). With
none, a valid lunch line with N <= 100 is taken as one, and anything else as
Know Your Place. Solving such a lunch line also gives the other answer on
stderr; explain does not.
Either file can be submitted. The short one needs proconio; the fast one is for
a judge with no crates, or for the fastest time. The lunch line has one file.
SHAPE is random, distinct, zeros or nested. Know Your Place adds uniform, no,
ascending, descending, pyramid, halves and maximum. In maximum every value is
N - 1, which makes the longest input, to test the size of an input buffer.

Exit codes: 0 an answer (No included) or AC; 1 bad input, failed I/O, WA, RE or
TLE; 2 a bad call.
";

pub const VERSION: &str = concat!("lineup ", env!("CARGO_PKG_VERSION"), "\n");

const TIME_LIMIT: &str = "--time-limit";
const INPUT: &str = "--input";
const PROBLEM: &str = "a problem (know-your-place, lunch-line)";
const FIRST_WORDS: &str =
    "know-your-place, lunch-line, explain, bundle, generate, judge, --help or --version";

pub enum Command<'a> {
    Solve(Input<'a>),
    Explain(Input<'a>),
    Bundle {
        problem: Problem,
        short: bool,
    },
    Generate {
        problem: Problem,
        n: u32,
        shape: Option<Shape>,
        seed: Option<u64>,
    },
    Judge(Call<'a>),
    Help,
    Version,
}

/// `[PROBLEM] [FILE]`.
pub struct Input<'a> {
    pub named: Option<Problem>,
    pub file: Option<&'a Path>,
}

pub fn parse(args: &[OsString]) -> Result<Command<'_>, Error> {
    let rest = args.get(1..).unwrap_or_default();
    match args.first().and_then(|word| word.to_str()) {
        // It looks for --help itself, since some of its words are the solution's.
        Some("judge") => judge(rest),
        _ if asks_for_help(args) => Ok(Command::Help),
        Some("explain") => input(rest, PROBLEM).map(Command::Explain),
        Some("bundle") => bundle(rest),
        Some("generate") => generate(rest),
        Some("help") => Ok(Command::Help),
        Some("--version" | "-V") => at_most(0, rest).and(Ok(Command::Version)),
        _ => input(args, FIRST_WORDS).map(Command::Solve),
    }
}

fn asks_for_help(args: &[OsString]) -> bool {
    args.iter().any(|arg| arg == "--help" || arg == "-h")
}

/// `names` lists what the first word may be, besides a file.
fn input<'a>(args: &'a [OsString], names: &str) -> Result<Input<'a>, Error> {
    let named = problem(args).ok();
    let (allowed, rest) = match named {
        Some(_) => ("a file".into(), &args[1..]),
        None => (format!("a file or {names}"), args),
    };
    let file = rest.first().map(|word| existing_file(&allowed, word));
    let file = file.transpose()?;
    at_most(1, rest).and(Ok(Input { named, file }))
}

fn existing_file<'a>(allowed: &str, word: &'a OsStr) -> Result<&'a Path, Error> {
    let path = Path::new(word);
    let why = match path.metadata() {
        Ok(metadata) if metadata.is_dir() => "which is a folder".into(),
        Ok(_) => return Ok(path),
        Err(error) if error.kind() == ErrorKind::NotFound => "and no such file exists".into(),
        Err(error) => format!("which cannot be reached: {error}"),
    };
    let found = quote_path(word);
    Err(Error::Call(format!(
        "expected {allowed}, found {found}, {why}"
    )))
}

fn bundle(args: &[OsString]) -> Result<Command<'static>, Error> {
    let mut words = args.to_vec();
    words.retain(|word| word != "--short");
    let (problem, short) = (problem(&words)?, words.len() < args.len());
    match words.get(1) {
        Some(extra) => Err(expected("--short or no more arguments", Some(extra))),
        None => Ok(Command::Bundle { problem, short }),
    }
}

fn generate(args: &[OsString]) -> Result<Command<'_>, Error> {
    let problem = problem(args)?;
    let n = number("N", 1, problem.max_n().into(), text(args, 1).as_deref())? as u32;
    let (mut shape, mut seed) = (None, None);
    let mut words = args[2..].iter().map(|word| word.to_string_lossy());
    while let Some(word) = words.next() {
        let (option, value) = split_option(&word);
        let value = value.map(Cow::from).or_else(|| words.next());
        match option {
            "--shape" => shape = Some(shape_of(&Shape::allowed(problem, n), value.as_deref())?),
            "--seed" => seed = Some(number("a seed", 0, u64::MAX, value.as_deref())?),
            _ => return Err(expected("--shape or --seed", Some(option))),
        }
    }
    Ok(Command::Generate {
        problem,
        n,
        shape,
        seed,
    })
}

fn judge(args: &[OsString]) -> Result<Command<'_>, Error> {
    let (mut limit, mut input) = (Duration::from_secs(2), None);
    // A fault in an option waits here, since a later --help overrules it.
    let mut options = Ok(());
    let mut at = 1;
    while let Some(word) = text(args, at).filter(|word| word.starts_with('-')) {
        at += 1;
        let (option, value) = split_option(&word);
        let mut value = value.map(OsStr::new);
        if value.is_none() && matches!(option, TIME_LIMIT | INPUT) {
            value = args.get(at).map(OsString::as_os_str);
            at += 1;
        }
        let taken = match (option, value) {
            ("--", None) => break,
            (TIME_LIMIT, _) => seconds(value).map(|given| limit = given),
            (INPUT, _) if input.is_some() => Err(Error::Call(
                "--input is given twice; judge each file in a call of its own".into(),
            )),
            (INPUT, Some(word)) => {
                existing_file("a file", word).map(|file| input = Some(file.into()))
            }
            (INPUT, None) => Err(expected("a file", value)),
            _ => Err(expected("--time-limit, --input or a command", Some(option))),
        };
        options = options.and(taken);
    }
    let (own_words, command) = args.split_at(at.min(args.len()));
    if asks_for_help(own_words) {
        return Ok(Command::Help);
    }
    let problem = problem(args)?;
    options?;
    if command.is_empty() {
        return Err(expected("a command, such as ./submit", command.first()));
    }
    Ok(Command::Judge(Call {
        problem,
        input,
        limit,
        command,
        words: &args[1..],
    }))
}

/// A warning for an option of the judge's among the solution's own arguments.
pub fn misplaced_option(command: &[OsString]) -> Option<String> {
    for word in &command[1..] {
        if let (option @ (TIME_LIMIT | INPUT), _) = split_option(&word.to_string_lossy()) {
            return Some(format!(
                "{option} goes to the solution; to give it to the judge, put it before COMMAND"
            ));
        }
    }
    None
}

/// Splits `--seed=1` into the option and its value.
fn split_option(word: &str) -> (&str, Option<&str>) {
    match word.split_once('=') {
        Some((option, value)) => (option, Some(value)),
        None => (word, None),
    }
}

fn text(args: &[OsString], at: usize) -> Option<Cow<'_, str>> {
    args.get(at).map(|word| word.to_string_lossy())
}

/// The problem that the first of `args` names.
fn problem(args: &[OsString]) -> Result<Problem, Error> {
    let word = args.first();
    let problem = word.and_then(|word| Problem::from_name(word.to_str()?));
    problem.ok_or_else(|| expected(PROBLEM, word))
}

fn shape_of(shapes: &[Shape], word: Option<&str>) -> Result<Shape, Error> {
    let names: Vec<&str> = shapes.iter().map(|shape| shape.name()).collect();
    match shapes.iter().find(|shape| Some(shape.name()) == word) {
        Some(&shape) => Ok(shape),
        None => Err(expected(&format!("a shape ({})", names.join(", ")), word)),
    }
}

fn number(what: &str, min: u64, max: u64, word: Option<&str>) -> Result<u64, Error> {
    word.and_then(|word| word.parse().ok())
        .filter(|number| (min..=max).contains(number))
        .ok_or_else(|| expected(&format!("{what} from {min} to {max}"), word))
}

fn seconds(word: Option<&OsStr>) -> Result<Duration, Error> {
    word.and_then(|word| Duration::try_from_secs_f64(word.to_str()?.parse().ok()?).ok())
        .filter(|limit| !limit.is_zero())
        .ok_or_else(|| expected("a time limit in seconds, above 0", word))
}

fn at_most(count: usize, args: &[OsString]) -> Result<(), Error> {
    let allowed = format!("no more arguments (a call starts with {FIRST_WORDS})");
    args.get(count)
        .map_or(Ok(()), |extra| Err(expected(&allowed, Some(extra))))
}

/// Any argument may be a path that stands in the wrong place.
fn expected(allowed: &str, found: Option<impl AsRef<OsStr>>) -> Error {
    let found = found.map(quote_path);
    Error::Call(format!(
        "expected {allowed}, found {}",
        found.as_deref().unwrap_or("nothing")
    ))
}
