//! Quotes the user's words so that the calls shown can be pasted into bash, dash,
//! zsh or fish.

use std::ffi::OsStr;
use std::path::MAIN_SEPARATOR;

use crate::message::LONGEST_PATH;

/// Room for an interpreter, a script and a row of options.
const LONGEST: usize = 2 * LONGEST_PATH + 80;

/// The words as they would be typed, or `placeholder` if they are too long to
/// show or are not printable text.
pub fn typed(words: &[impl AsRef<OsStr>], placeholder: &str) -> String {
    let mut quoted = Vec::new();
    for word in words {
        match word.as_ref().to_str() {
            Some(word) if !word.contains(char::is_control) => quoted.push(quote(word)),
            _ => return placeholder.into(),
        }
    }
    let line = quoted.join(" ");
    if line.len() > LONGEST {
        return placeholder.into();
    }
    line
}

fn quote(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+-./:=_".contains(c) || c == MAIN_SEPARATOR;
    // zsh replaces a bare `=ls` with that program's path.
    if !word.is_empty() && !word.starts_with('=') && word.chars().all(is_plain) {
        return word.into();
    }
    let mut quoted = String::new();
    let mut characters = word.chars().peekable();
    while let Some(character) = characters.next() {
        // Even inside quotes, fish reads `\'` and `\\` as escapes. So a backslash
        // that would start one steps outside them, as a quote does.
        let starts_escape = matches!(characters.peek(), None | Some('\'' | '\\'));
        match character {
            '\'' => quoted += r"'\''",
            '\\' if starts_escape && MAIN_SEPARATOR != '\\' => quoted += r"'\\'",
            _ => quoted.push(character),
        }
    }
    format!("'{quoted}'")
}
