//! Parses text into N checked values, or says where it goes wrong.

use super::text::Text;
use super::tokens::Tokens;
use crate::error::{quote, Error};
use crate::problem::Problem;

const LAYOUT: &str = "with a heading or list punctuation, expected N alone on one line \
                      and all the values on one line below it";

/// Returns the values after N. With no problem named, the ranges are those of
/// Know Your Place, which cover both.
pub fn parse(text: &Text, named: Option<Problem>) -> Result<Vec<u32>, Error> {
    let problem = named.unwrap_or(Problem::KnowYourPlace);
    let (whole, body) = (text.plain.trim_start(), skip_headings(&text.plain));
    // Skipped text could hide a missing N: `[3, 0, 1, 0]` must not pass as
    // N = 3. The statement's layout shows that N is really there.
    let needs_layout = text.is_list || body.len() < whole.len();
    // N is token 0 and value i is token i; past the end stands the last token.
    let line = |token: u32| {
        let token = body.split_whitespace().take(token as usize + 1).last();
        line_of(token.unwrap_or(whole), &text.plain)
    };
    let at = |token: u32, fault: String| format!("line {}: {fault}", line(token));
    let refuse = |token: u32, fault: String| Err(Error::Run(at(token, fault)));
    let mut tokens = Tokens::new(body);

    let Some(token) = tokens.next_token() else {
        return Err(Error::Incomplete(match whole.lines().next().map(quote) {
            None => "the input is empty: expected N, then N numbers".into(),
            Some(first) => at(0, format!("{LAYOUT}, found only headings such as {first}")),
        }));
    };
    if needs_layout {
        let first_line = body.lines().next().unwrap_or(body).trim_end();
        if first_line != token {
            return refuse(0, format!("{LAYOUT}, found {}", quote(first_line)));
        }
    }
    let limit = problem.max_n();
    let Some(n) = number(token, 1, limit) else {
        return refuse(
            0,
            format!("N (limit {limit}): {}", expected(token, 1, limit)),
        );
    };
    if needs_layout {
        let last = line(n);
        if last != line(1) {
            let fault = format!("{LAYOUT}, found values from here to line {last}");
            return refuse(1, fault);
        }
    }

    let mut values = Vec::with_capacity(n as usize);
    for i in 1..n + 1 {
        let Some(token) = tokens.next_token() else {
            let fault = format!("too few numbers: expected {n} after N, found {}", i - 1);
            return Err(Error::Incomplete(at(i, fault)));
        };
        let (noun, max) = match problem {
            Problem::KnowYourPlace => ("value", n - 1),
            Problem::LunchLine => ("the draw of student", i - 1),
        };
        match number(token, 0, max) {
            Some(value) => values.push(value),
            None => return refuse(i, format!("{noun} {i} of {n}: {}", expected(token, 0, max))),
        }
    }

    if let Some(extra) = tokens.next_token().map(quote) {
        let mut found = n + 1;
        while tokens.next_token().is_some() {
            found += 1;
        }
        let fault = format!("expected {n} after N, found {found}; the first extra is {extra}");
        return refuse(n + 1, format!("too many numbers: {fault}"));
    }
    Ok(values)
}

fn number(token: &str, min: u32, max: u32) -> Option<u32> {
    token.parse().ok().filter(|n| (min..=max).contains(n))
}

fn expected(token: &str, min: u32, max: u32) -> String {
    format!(
        "expected an integer from {min} to {max}, found {}",
        quote(token)
    )
}

/// The text from the first line that is neither blank nor a heading.
fn skip_headings(text: &str) -> &str {
    let mut rest = text.trim_start();
    while rest.starts_with(|first: char| first.is_alphabetic() || first == '#') {
        rest = rest.trim_start_matches(|c| c != '\n').trim_start();
    }
    rest
}

/// The line on which `part`, a slice of `text`, starts. Working it out only on
/// demand keeps line counting out of the loop over the values.
fn line_of(part: &str, text: &str) -> usize {
    let offset = part.as_ptr() as usize - text.as_ptr() as usize;
    1 + text[..offset].bytes().filter(|&byte| byte == b'\n').count()
}
