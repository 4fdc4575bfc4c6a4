//! Helps to word errors, notes and reports, and writes a line to stderr.

use std::io::{self, Write};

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

/// Leaves all that is printable as it was typed, quotes and `\` included.
pub fn escape(character: char) -> String {
    match character {
        '"' | '\'' | '\\' => character.into(),
        _ => character.escape_debug().collect(),
    }
}

/// Unlike `eprintln!`, this does not panic when stderr is broken.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "lineup: {message}");
}
