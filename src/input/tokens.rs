//! Takes tokens from proconio. `OnceSource` copies what it is given, so it gets
//! the text a piece at a time: the copy then stays small and in cache.

use std::borrow::Cow;

use proconio::source::{once::OnceSource, Source};

use super::characters::{is_plain, is_separator};
use super::Fault;

const PIECE: usize = 1 << 16;

/// Hands each token to `take`, up to the first fault.
pub fn each(mut text: &str, mut take: impl FnMut(&str) -> Result<(), Fault>) -> Result<(), Fault> {
    while !text.is_empty() {
        let (piece, rest) = text.split_at(piece_len(text));
        let piece = spaced(piece);
        let mut source = OnceSource::new(piece.as_bytes());
        while let Some(token) = source.next_token() {
            take(token)?;
        }
        text = rest;
    }
    Ok(())
}

/// A piece ends with a separator, so that no number is cut in two. U+FFFD ends one
/// too: its word is refused anyway, and may be three times as long as the file.
fn piece_len(text: &str) -> usize {
    let Some(least) = (PIECE..text.len()).find(|&at| text.is_char_boundary(at)) else {
        return text.len();
    };
    let mut beyond = text[least..].split_inclusive(|c| is_separator(c) || c == '\u{fffd}');
    least + beyond.next().map_or(0, str::len)
}

/// proconio splits only at white space.
fn spaced(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        text.into()
    } else {
        text.replace(is_separator, " ").into()
    }
}
