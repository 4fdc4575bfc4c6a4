//! Splits a file, as people save it, into its headings and its body. Nothing is
//! rewritten, so that a message can quote what the user wrote.

use std::borrow::Cow;

use super::characters::{is_line_end, is_separator, narrow, words};

/// A byte order mark selects UTF-16, and what cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub struct Text<'a> {
    pub whole: &'a str,
    /// Up to the end of the last heading, and empty if there is none. Headings
    /// are the lines at the top that start with a letter or `#`.
    pub headings: &'a str,
    pub body: &'a str,
}

impl<'a> Text<'a> {
    pub fn new(whole: &'a str) -> Text<'a> {
        let mut body = whole;
        let starts_heading = |c: char| c.is_alphabetic() || narrow(c) == '#';
        while let Some(rest) = body
            .trim_start_matches(is_separator)
            .strip_prefix(starts_heading)
        {
            body = rest.trim_start_matches(|c| !is_line_end(c));
        }
        let headings = &whole[..whole.len() - body.len()];
        Text {
            whole,
            headings,
            body,
        }
    }

    /// A token of the body, with its line; past the end, the last token. With no
    /// body it is the first word of the headings, and a blank text has none.
    pub fn locate(&self, token: u32) -> Option<(usize, &'a str)> {
        let word = words(self.body).take(token as usize + 1).last();
        let word = word.or_else(|| words(self.headings).next())?;
        let before = &self.whole[..word.as_ptr() as usize - self.whole.as_ptr() as usize];
        let line_ends = before.matches(is_line_end).count() - before.matches("\r\n").count();
        Some((1 + line_ends, word))
    }
}
