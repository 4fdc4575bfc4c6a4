//! Skipped text could hide a missing N: `[3, 0, 1, 0]` must not pass as N = 3.
//! So with a heading or list punctuation, the statement's layout must show that
//! N is really there, and a heading that states N must agree with it.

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
    if let Some(heading) = filled_lines(headings).find(|line| states_another_n(line, n)) {
        let heading = quote(heading);
        let fault = format!("expected the N that the heading {heading} states, found {n}");
        return Fault::at(0, fault + "; is the line with N missing?");
    }
    let values = lines.next().map_or(0, |line| words(line).count() as u32);
    if values < n && lines.next().is_some() {
        return refuse(values + 1, "a second line of values".into());
    }
    Ok(())
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !is_blank(line))
}

/// Looks at every N that is a word of its own: the n of `min=2` is not.
fn states_another_n(heading: &str, n: u32) -> bool {
    let heading: String = heading.chars().map(narrow).collect();
    let joins = |c: char| c.is_lowercase() || c.is_uppercase() || c.is_numeric() || c == '_';
    let names = heading.match_indices(['N', 'n']);
    let names = names.filter(|&(at, _)| !heading[..at].ends_with(joins));
    let mut stated = names.filter_map(|(at, _)| assigned(&heading[at + 1..]));
    stated.any(|stated| stated != f64::from(n))
}

/// The number in a text that starts as `= 4`, `": 1,000` or `=5e5` does.
/// `<= 4` only gives a bound.
fn assigned(text: &str) -> Option<f64> {
    let is_gap = |c: char| matches!(c, '*' | '$') || (is_separator(c) && !matches!(c, '<' | '>'));
    let value = text.trim_start_matches(is_gap).strip_prefix(['=', ':'])?;
    let value = value.trim_start_matches(|c| c == '=' || is_gap(c));
    let value = value.split(|c| !"0123456789,_.+-eE".contains(c)).next()?;
    let value = value.trim_end_matches(|c: char| !c.is_ascii_digit());
    value.replace([',', '_'], "").parse().ok()
}
