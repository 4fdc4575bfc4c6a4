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
        // A piece ends at a space, so no token is cut in two.
        let mut beyond = text.bytes().skip(PIECE);
        let space = beyond.position(|byte| byte.is_ascii_whitespace());
        let (piece, rest) = text.split_at(space.map_or(text.len(), |at| PIECE + at));
        let piece = spaced(piece);
        let mut source = OnceSource::new(piece.as_bytes());
        while let Some(token) = source.next_token() {
            take(token)?;
        }
        text = rest;
    }
    Ok(())
}

/// proconio splits only at white space.
fn spaced(text: &str) -> Cow<'_, str> {
    if is_plain(text.as_bytes()) {
        text.into()
    } else {
        text.replace(is_separator, " ").into()
    }
}
