//! Skipped text could hide a missing N: `[3, 0, 1, 0]` must not pass as N = 3.
//! So with a heading or list punctuation, the statement's layout must show that
//! N is really there.

use super::characters::{is_blank, words};
use super::numbers::number;
use super::text::Text;
use super::Fault;
use crate::error::quote;

const LAYOUT: &str = "with a heading or list punctuation, expected N alone on one line \
                      and all the values on one line below it";

pub fn is_required(text: &Text) -> bool {
    text.has_list_punctuation || !is_blank(text.split().0)
}

/// A bad N, and too few or too many values, are left to `Numbers`.
pub fn check(text: &Text) -> Result<(), Fault> {
    if !is_required(text) {
        return Ok(());
    }
    let (headings, body) = text.split();
    let refuse = |token: u32, found: String| Fault::at(token, format!("{LAYOUT}, found {found}"));
    let mut lines = filled_lines(body);
    let Some(first) = lines.next() else {
        return match filled_lines(headings).next() {
            Some(heading) => refuse(0, format!("only headings such as {}", quote(heading))),
            None => Ok(()),
        };
    };
    if words(first).nth(1).is_some() {
        return refuse(0, quote(first));
    }
    let Some(n) = words(first).next().and_then(number) else {
        return Ok(());
    };
    let values = lines.next().map_or(0, |line| words(line).count() as u32);
    if values < n && lines.next().is_some() {
        return refuse(values + 1, "a second line of values".into());
    }
    Ok(())
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !is_blank(line))
}
