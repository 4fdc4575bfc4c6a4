//! Why a run ends with no answer. Every message is one line.

use std::io::{self, Write};

pub enum Error {
    /// The arguments are wrong.
    Call(String),
    /// The input is wrong, or a read or write failed.
    Run(String),
}

/// Shows the start of the user's text, with control characters escaped.
pub fn quote(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if shown.len() >= 32 {
            return format!("\"{shown}\"...");
        }
        shown.extend(character.escape_debug());
    }
    format!("\"{shown}\"")
}

/// Unlike `eprintln!`, this does not panic when stderr is broken.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "lineup: {message}");
}
