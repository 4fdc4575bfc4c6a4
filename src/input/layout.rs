//! Skipped text could hide a missing N: `[3, 0, 1, 0]` must not pass as N = 3.
//! So with a heading or list punctuation, the statement's layout must show that
//! N is really there. That still lets `N = 4 / 3 / 0 1 0` pass as N = 3, so a
//! heading whose N is the count of all the numbers below it is refused too.

use super::characters::{is_blank, is_separator, narrow, words};
use super::numbers::number;
use super::text::Text;
use super::Fault;
use crate::error::quote;

const LAYOUT: &str = "with a heading or list punctuation, expected N alone on one line \
                      and all the values on one line below it";

pub fn is_required(text: &Text) -> bool {
    text.has_list_punctuation || !is_blank(text.headings())
}

/// A bad N, and too few or too many values, are left to `Numbers`.
pub fn check(text: &Text) -> Result<(), Fault> {
    if !is_required(text) {
        return Ok(());
    }
    let (headings, body) = (text.headings(), text.body());
    let refuse = |token: u32, found: String| Fault::at(token, format!("{LAYOUT}, found {found}"));
    let mut lines = filled_lines(body);
    let Some(first) = lines.next() else {
        return match filled_lines(headings).next() {
            Some(heading) => Err(refuse(
                0,
                format!("only headings such as {}", quote(heading)),
            )),
            None => Ok(()),
        };
    };
    if words(first).nth(1).is_some() {
        return Err(refuse(0, quote(first)));
    }
    let Some(n) = words(first).next().and_then(number) else {
        return Ok(());
    };
    let count = n.saturating_add(1);
    if let Some(heading) = filled_lines(headings).find(|line| states_n(line, count)) {
        let heading = quote(heading);
        let fault = format!("expected the N that the heading {heading} states, found {n}");
        return Err(Fault::at(0, fault + "; is the line with N missing?"));
    }
    let values = lines.next().map_or(0, |line| words(line).count() as u32);
    if values < n && lines.next().is_some() {
        return Err(refuse(values + 1, "a second line of values".into()));
    }
    Ok(())
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !is_blank(line))
}

/// Whether the heading has the word N and then `count` as a plain whole number,
/// as in `N = 5` or `n 5`, but not `min=5`, `N <= 5`, `N = 5k` or `N = 5 000`.
fn states_n(heading: &str, count: u32) -> bool {
    let heading = String::from_iter(heading.chars().map(narrow)).replace("**", " ");
    let is_gap = |c: char| "=:$".contains(c) || (is_separator(c) && !"<>".contains(c));
    let is_mark = |c: char| !c.is_ascii_alphanumeric();
    let mut words = heading.split(is_gap).filter(|word| !word.is_empty());
    while words.any(|word| matches!(word.trim_start_matches(is_mark), "N" | "n")) {
        let mut rest = words.clone();
        let value = rest.next().unwrap_or_default().trim_end_matches('.');
        let next = rest.find(|word| word.contains(char::is_alphanumeric));
        if number(value) == Some(count) && !next.is_some_and(goes_on) {
            return true;
        }
    }
    false
}

/// Whether this word makes the number before it part of a formula or a range.
fn goes_on(word: &str) -> bool {
    word.contains(|c: char| c.is_numeric() || c == '\\')
        || matches!(word, "x" | "thousand" | "million" | "to" | "N" | "n")
}
