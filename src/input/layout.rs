//! Skipped text could hide a missing N: `[3, 0, 1, 0]` must not pass as N = 3.
//! So with a heading or list punctuation, the statement's layout must show that
//! N is really there.

use super::characters::{filled_lines, is_list_punctuation, is_plain, words};
use super::numbers::number;
use super::text::Text;
use super::Fault;
use crate::message::quote;

const LAYOUT: &str = "with a heading or list punctuation, expected N alone on one line \
                      and all the values on one line below it";

pub fn is_required(text: &Text) -> bool {
    !text.headings.is_empty() || (!is_plain(text.whole) && text.whole.contains(is_list_punctuation))
}

/// A bad N, and too few or too many values, are left to `Numbers`.
pub fn check(text: &Text) -> Result<(), Fault> {
    if !is_required(text) {
        return Ok(());
    }
    let refuse =
        |token: u32, found: &str| Err(Fault::at(token, format!("{LAYOUT}, found {found}")));
    let mut lines = filled_lines(text.body);
    let Some(first) = lines.next() else {
        return match filled_lines(text.headings).next() {
            Some(heading) => refuse(0, &format!("only headings such as {}", quote(heading))),
            None => Ok(()),
        };
    };
    let Some(n) = words(first).next().and_then(number) else {
        return Ok(());
    };
    if words(first).nth(1).is_some() {
        return refuse(1, &quote(first));
    }
    if let (Some(values), Some(_)) = (lines.next(), lines.next()) {
        let count = words(values).count() as u32;
        if count < n {
            return refuse(count + 1, "a second line of values");
        }
    }
    Ok(())
}
