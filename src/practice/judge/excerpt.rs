//! Cuts what a solution printed down to a few rows of the screen.

use crate::error::escape;

/// The columns of a row, which leaves room to indent it.
const WIDTH: usize = 76;
const LAST_ROWS: usize = 6;
const GAP: &str = "...";

/// The start of an output, in at most `room` rows.
pub fn start(output: &str, room: usize) -> Vec<String> {
    let mut rows = rows(output, room + 1);
    if rows.len() > room {
        rows.truncate(room - 1);
        rows.push(GAP.into());
    }
    rows
}

/// What stderr says of a crash, in at most `room` rows. Python ends with the
/// cause; Java, Node, Rust and the sanitizers put a long trace after it. So this
/// shows the last rows, and also those from the first that names an error.
pub fn crash(stderr: &str, room: usize) -> Vec<String> {
    let mut shown = rows(from_first_error(stderr), usize::MAX);
    if shown.len() < LAST_ROWS {
        shown = rows(stderr, usize::MAX);
        shown.drain(..shown.len().saturating_sub(LAST_ROWS));
    }
    if shown.len() > room {
        let last = LAST_ROWS.min(room / 2);
        let first = room - 1 - last;
        shown.splice(first..shown.len() - last, [GAP.into()]);
    }
    shown
}

/// The text from the first line that names an error, or nothing. If debug output
/// has made that line long, the text starts at the name itself.
fn from_first_error(stderr: &str) -> &str {
    let lowercase = stderr.to_ascii_lowercase();
    let places = ["error", "exception", "panic"].map(|name| lowercase.find(name));
    let Some(name) = places.into_iter().flatten().min() else {
        return "";
    };
    let line = stderr[..name].rfind('\n').map_or(0, |end| end + 1);
    let start = if name - line < WIDTH { line } else { name };
    &stderr[start..]
}

/// The first `most` rows of the lines that are not blank, escaped and wrapped.
fn rows(text: &str, most: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for line in text.lines() {
        // The last row counts as full, so that a line starts a new one.
        let mut columns = WIDTH;
        for character in line.trim_end_matches([' ', '\t']).chars() {
            let shown = match character {
                '\t' => "    ".into(),
                _ => escape(character),
            };
            // Beyond ASCII, a character may be twice as wide.
            let width = if shown.is_ascii() { shown.len() } else { 2 };
            columns += width;
            if let Some(row) = rows.last_mut().filter(|_| columns <= WIDTH) {
                *row += &shown;
            } else if rows.len() < most {
                rows.push(shown);
                columns = width;
            } else {
                return rows;
            }
        }
    }
    rows
}
