//! Quotes the user's words so that the calls shown can be pasted into bash, dash,
//! zsh or fish.

use std::ffi::OsStr;

use crate::message::LONGEST_PATH;

/// Room for an interpreter, a script and a row of options.
const LONGEST: usize = 2 * LONGEST_PATH + 80;

/// The words as they would be typed, or `placeholder` if they are too long to
/// show or are not printable text.
pub fn typed(words: &[impl AsRef<OsStr>], placeholder: &str) -> String {
    let mut texts = Vec::new();
    for word in words {
        match word.as_ref().to_str() {
            Some(text) if !text.contains(char::is_control) => texts.push(text),
            _ => return placeholder.into(),
        }
    }
    match shlex::try_join(texts) {
        Ok(line) if line.len() <= LONGEST => line,
        _ => placeholder.into(),
    }
}
