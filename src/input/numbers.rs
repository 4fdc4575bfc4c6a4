//! Takes N and then N values from the tokens, and checks the range of each.

use super::characters::{narrow, words};
use super::{tokens, Fault};
use crate::message::quote;
use crate::problem::Problem;

pub struct Numbers {
    problem: Problem,
    pub n: Option<u32>,
    values: Vec<u32>,
    /// The first word after the last value, quoted.
    extra: Option<String>,
}

impl Numbers {
    pub fn new(problem: Problem) -> Numbers {
        Numbers {
            problem,
            n: None,
            values: Vec::new(),
            extra: None,
        }
    }

    /// Takes every token of `text`, which goes on from any earlier text.
    pub fn extend(&mut self, text: &str) -> Result<(), Fault> {
        tokens::each(text, |token| match self.n {
            None => self.take_n(token),
            Some(_) if self.is_whole() => {
                self.extra.get_or_insert_with(|| quote(token));
                Ok(())
            }
            Some(n) => self.take_value(token, n),
        })
    }

    pub fn is_whole(&self) -> bool {
        self.n == Some(self.values.len() as u32)
    }

    /// `body` is all the text that was taken.
    pub fn finish(self, body: &str) -> Result<Vec<u32>, Fault> {
        let found = self.values.len() as u32;
        let message = match (self.n, &self.extra) {
            (Some(n), Some(extra)) => return Err(too_many(n, extra, body)),
            (Some(_), None) if self.is_whole() => return Ok(self.values),
            (Some(n), None) => format!("too few numbers: expected {n} after N, found {found}"),
            (None, _) => "the input is empty: expected N, then N numbers".into(),
        };
        Err(Fault::at(found, message))
    }

    fn take_n(&mut self, token: &str) -> Result<(), Fault> {
        let limit = self.problem.max_n();
        let Some(n) = number(token).filter(|n| (1..=limit).contains(n)) else {
            let fault = expected(token, 1, limit);
            return Err(Fault::at(0, format!("N (limit {limit}): {fault}")));
        };
        self.n = Some(n);
        self.values.reserve(n as usize);
        Ok(())
    }

    fn take_value(&mut self, token: &str, n: u32) -> Result<(), Fault> {
        let i = self.values.len() as u32 + 1;
        let (noun, max) = match self.problem {
            Problem::KnowYourPlace => ("value", n - 1),
            Problem::LunchLine => ("the draw of student", i - 1),
        };
        let Some(value) = number(token).filter(|&value| value <= max) else {
            let fault = expected(token, 0, max);
            return Err(Fault::at(i, format!("{noun} {i} of {n}: {fault}")));
        };
        self.values.push(value);
        Ok(())
    }
}

pub fn number(token: &str) -> Option<u32> {
    token.parse().ok().or_else(|| full_width_number(token))
}

/// Marked cold so that it stays out of the loop over the tokens. It copies
/// nothing, since a refused word may be three times as long as the file: each
/// byte that cannot be decoded becomes the three bytes of U+FFFD.
#[cold]
fn full_width_number(token: &str) -> Option<u32> {
    let digits = token.strip_prefix(['+', '＋']).unwrap_or(token);
    let mut number: Option<u32> = None;
    for character in digits.chars() {
        let digit = narrow(character).to_digit(10)?;
        number = Some(number.unwrap_or(0).checked_mul(10)?.checked_add(digit)?);
    }
    number
}

fn expected(token: &str, min: u32, max: u32) -> String {
    let found = quote(token);
    format!("expected an integer from {min} to {max}, found {found}")
}

fn too_many(n: u32, extra: &str, body: &str) -> Fault {
    let fault = match words(body).filter_map(number).skip(1).count() as u32 {
        found if found > n => format!(
            "too many numbers: expected {n} after N, found {found}; the first extra is {extra}"
        ),
        _ => format!("expected nothing after the last number, found {extra}"),
    };
    Fault::at(n + 1, fault + "; was the sample's output pasted too?")
}
