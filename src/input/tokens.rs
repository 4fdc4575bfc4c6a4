//! Takes tokens from two readers. proconio is much faster, but splits only at white
//! space, so it reads for as long as the text is plain. The rest goes to `words`,
//! which knows every separator and copies nothing.

use proconio::source::{once::OnceSource, Source};

use super::characters::{is_plain, words};
use super::Fault;

/// `OnceSource` copies what it is given. A copy of this size stays in cache.
const PIECE: usize = 1 << 16;

/// Hands each token to `take`, up to the first fault.
pub fn each(mut text: &str, mut take: impl FnMut(&str) -> Result<(), Fault>) -> Result<(), Fault> {
    while let Some(piece) = next_piece(text).filter(|piece| is_plain(piece)) {
        let mut source = OnceSource::new(piece.as_bytes());
        while let Some(token) = source.next_token() {
            take(token)?;
        }
        text = &text[piece.len()..];
    }
    words(text).try_for_each(take)
}

/// Ends at the last ASCII white space in the first `PIECE` bytes, so no word is cut.
fn next_piece(text: &str) -> Option<&str> {
    let start = &text.as_bytes()[..text.len().min(PIECE)];
    let last_space = start.iter().rposition(u8::is_ascii_whitespace)?;
    Some(&text[..=last_space])
}
