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
        // A piece over the limit is one word, perhaps as long as the whole text.
        // It goes past proconio, so that it is never copied.
        let (piece, mut long_word) = if piece.len() <= PIECE {
            (spaced(piece), None)
        } else {
            ("".into(), Some(piece))
        };
        let mut source = OnceSource::new(piece.as_bytes());
        // Both kinds share this loop, since a second call of `take` slows it.
        while let Some(token) = source.next_token().or_else(|| long_word.take()) {
            take(token)?;
        }
        text = rest;
    }
    Ok(())
}

/// A piece ends with the last separator in the first `PIECE` bytes, so that no
/// word is cut in two. If there is none, the piece is the first word alone.
fn piece_len(text: &str) -> usize {
    let most = (0..=PIECE).rfind(|&at| text.is_char_boundary(at));
    let start = &text[..most.unwrap_or(0)];
    match start.trim_end_matches(|c| !is_separator(c)).len() {
        0 => text.find(is_separator).unwrap_or(text.len()),
        len => len,
    }
}

/// proconio splits only at white space.
fn spaced(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        text.into()
    } else {
        text.replace(is_separator, " ").into()
    }
}
