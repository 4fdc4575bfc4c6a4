//! Helps to word errors, notes and reports, and writes a line to stderr.

use std::ffi::OsStr;
use std::io::{self, Write};

/// The most bytes of a path that are shown whole.
pub const LONGEST_PATH: usize = 255;

/// Shows the start of the user's text, with control characters escaped.
pub fn quote(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.len() >= 32 {
            return format!("\"{shown}\"...");
        }
        shown += &escape(character);
    }
    format!("\"{shown}\"")
}

/// Shows a path whole, since its end is what matters. One too long is cut as any text.
pub fn quote_path(path: impl AsRef<OsStr>) -> String {
    let text = path.as_ref().to_string_lossy();
    if path.as_ref().len() > LONGEST_PATH {
        return quote(&text);
    }
    let shown: String = text.chars().map(escape).collect();
    format!("\"{shown}\"")
}

/// Leaves all that is printable as it was typed, quotes and `\` included.
pub fn escape(character: char) -> String {
    match character {
        '"' | '\'' | '\\' => character.into(),
        _ => character.escape_debug().collect(),
    }
}

/// The text that `write` writes.
pub fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("a Vec takes every write");
    String::from_utf8_lossy(&bytes).into()
}

/// Unlike `eprintln!`, this does not panic when stderr is broken.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "lineup: {message}");
}
