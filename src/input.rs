//! Parses text into N checked values, or says where it goes wrong.

use proconio::source::{once::OnceSource, Source};

use crate::error::{quote, Error};
use crate::problem::Problem;
use crate::text::Text;

const LAYOUT: &str = "with a heading or list punctuation, expected N alone on one line \
                      and all the values on one line below it";

/// Returns the values after N. With no problem named, the ranges are those of
/// Know Your Place, which cover both.
pub fn parse(text: &Text, named: Option<Problem>) -> Result<Vec<u32>, Error> {
    let problem = named.unwrap_or(Problem::KnowYourPlace);
    let body = skip_headings(&text.plain);
    // Skipped text could hide a missing N: `[3, 0, 1, 0]` must not pass as
    // N = 3. The statement's layout shows that N is really there.
    let needs_layout = text.is_list || body.len() < text.plain.trim_start().len();
    // N is token 0 and value i is token i; past the end stands the last token.
    let line = |token: u32| {
        let token = body.split_whitespace().take(token as usize + 1).last();
        line_of(token.unwrap_or(body), &text.plain)
    };
    let at = |token: u32, fault: String| format!("line {}: {fault}", line(token));
    let mut source = OnceSource::new(body.as_bytes());

    let Some(token) = source.next_token() else {
        return Err(Error::Incomplete(match text.plain.trim().lines().next() {
            None => "the input is empty: expected N, then N numbers".into(),
            Some(first) => at(
                0,
                format!("{LAYOUT}, found only headings such as {}", quote(first)),
            ),
        }));
    };
    let limit = problem.max_n();
    let n = number(token, 1, limit);
    if needs_layout && !source.is_empty() && line(1) == line(0) {
        let found = quote(body.lines().next().unwrap_or(body).trim_end());
        return Err(Error::Run(at(0, format!("{LAYOUT}, found {found}"))));
    }
    let n = n.map_err(|fault| Error::Run(at(0, format!("N (limit {limit}): {fault}"))))?;
    if needs_layout && line(n) != line(1) {
        let fault = format!("{LAYOUT}, found values from here to line {}", line(n));
        return Err(Error::Run(at(1, fault)));
    }

    let mut values = Vec::with_capacity(n as usize);
    for i in 1..=n {
        let Some(token) = source.next_token() else {
            let fault = format!("too few numbers: expected {n} after N, found {}", i - 1);
            return Err(Error::Incomplete(at(i, fault)));
        };
        let (noun, max) = match problem {
            Problem::KnowYourPlace => ("value", n - 1),
            Problem::LunchLine => ("the draw of student", i - 1),
        };
        match number(token, 0, max) {
            Ok(value) => values.push(value),
            Err(fault) => return Err(Error::Run(at(i, format!("{noun} {i} of {n}: {fault}")))),
        }
    }

    if let Some(extra) = source.next_token().map(quote) {
        let mut found = n + 1;
        while source.next_token().is_some() {
            found += 1;
        }
        let fault = format!("expected {n} after N, found {found}; the first extra is {extra}");
        return Err(Error::Run(at(n + 1, format!("too many numbers: {fault}"))));
    }
    Ok(values)
}

fn number(token: &str, min: u32, max: u32) -> Result<u32, String> {
    let number = token.parse().ok().filter(|n| (min..=max).contains(n));
    number.ok_or_else(|| {
        format!(
            "expected an integer from {min} to {max}, found {}",
            quote(token)
        )
    })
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
