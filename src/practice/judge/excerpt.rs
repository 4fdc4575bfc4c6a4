//! Cuts what a solution printed down to a few rows of the screen.

use crate::message::escape;

/// The columns of a row, which leaves room to indent it.
const WIDTH: usize = 76;
const STDOUT_ROWS: usize = 8;
const STDERR_ROWS: usize = 12;
const GAP: &str = "...";

/// The start of the output.
pub fn stdout(text: &str) -> Vec<String> {
    let mut rows = first_rows(text, STDOUT_ROWS + 1);
    if rows.len() > STDOUT_ROWS {
        rows.truncate(STDOUT_ROWS - 1);
        rows.push(GAP.into());
    }
    rows
}

/// The end of stderr. Python ends with the cause of a crash; Java, Node, Rust and
/// the sanitizers put a long trace after it. So if the first line that names an
/// error would be lost, it gets half of the rows.
pub fn stderr(text: &str) -> Vec<String> {
    let from_error = from_first_error(text);
    if !cuts_stderr(from_error) {
        return last_rows(text, STDERR_ROWS);
    }
    let mut rows = first_rows(from_error, STDERR_ROWS / 2 - 1);
    rows.push(GAP.into());
    rows.extend(last_rows(text, STDERR_ROWS / 2));
    rows
}

/// Whether the text has more rows than `stderr` shows.
pub fn cuts_stderr(text: &str) -> bool {
    first_rows(text, STDERR_ROWS + 1).len() > STDERR_ROWS
}

pub fn names_an_error(stderr: &str) -> bool {
    !from_first_error(stderr).is_empty()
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

fn last_rows(text: &str, most: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.lines().rev() {
        rows.splice(..0, first_rows(line, usize::MAX));
        if rows.len() >= most {
            return rows.split_off(rows.len() - most);
        }
    }
    rows
}

/// The first `most` rows of the lines that are not blank, escaped and wrapped.
fn first_rows(text: &str, most: usize) -> Vec<String> {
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
