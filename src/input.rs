//! Parses text into N checked values, or says where it goes wrong.

use proconio::source::{once::OnceSource, Source};

use crate::error::{quote, Error};
use crate::problem::Problem;

/// Returns the values after N. With no problem named, the ranges are those of
/// Know Your Place, which cover both.
pub fn parse(text: &str, named: Option<Problem>) -> Result<Vec<u32>, Error> {
    let problem = named.unwrap_or(Problem::KnowYourPlace);
    let at = |token: u32, fault: String| format!("line {}: {fault}", line_of(text, token));
    let mut source = OnceSource::new(text.as_bytes());

    let Some(token) = source.next_token() else {
        return Err(Error::Run(
            "the input is empty: expected N, then N numbers".into(),
        ));
    };
    let limit = problem.max_n();
    let Some(n) = token.parse().ok().filter(|n| (1..=limit).contains(n)) else {
        let fault = format!(
            "expected N from 1 to the limit of {limit}, found {}",
            quote(token)
        );
        return Err(Error::Run(at(0, fault)));
    };

    let mut values = Vec::with_capacity(n as usize);
    for i in 1..=n {
        let Some(token) = source.next_token() else {
            let fault = format!("too few numbers: expected {n} after N, found {}", i - 1);
            return Err(Error::Run(at(i, fault)));
        };
        let (noun, max) = match problem {
            Problem::KnowYourPlace => ("value", n - 1),
            Problem::LunchLine => ("the draw of student", i - 1),
        };
        let Some(value) = token.parse().ok().filter(|&value| value <= max) else {
            let found = quote(token);
            let fault =
                format!("{noun} {i} of {n}: expected an integer from 0 to {max}, found {found}");
            return Err(Error::Run(at(i, fault)));
        };
        values.push(value);
    }

    if let Some(extra) = source.next_token().map(quote) {
        let mut found = n + 1;
        while source.next_token().is_some() {
            found += 1;
        }
        let fault = format!(
            "too many numbers: expected {n} after N, found {found}; the first extra is {extra}"
        );
        return Err(Error::Run(at(n + 1, fault)));
    }
    Ok(values)
}

/// The line of a token, or of the last one if there are fewer. N is token 0.
fn line_of(text: &str, token: u32) -> usize {
    let token = text.split_whitespace().take(token as usize + 1).last();
    let offset = token.unwrap_or(text).as_ptr() as usize - text.as_ptr() as usize;
    1 + text[..offset].matches('\n').count()
}
