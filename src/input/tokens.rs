//! Takes tokens from proconio. `OnceSource` copies what it is given, so it gets
//! the text a piece at a time: the copy then stays small and in cache.

use proconio::source::{once::OnceSource, Source};

const PIECE: usize = 1 << 16;

pub struct Tokens<'a> {
    piece: OnceSource<&'a [u8]>,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    /// The first piece ends at a space, so no token is cut in two.
    pub fn new(text: &'a str) -> Tokens<'a> {
        let mut beyond = text.bytes().skip(PIECE);
        let space = beyond.position(|byte| byte.is_ascii_whitespace());
        let (piece, rest) = text.split_at(space.map_or(text.len(), |at| PIECE + at));
        Tokens {
            piece: OnceSource::new(piece.as_bytes()),
            rest,
        }
    }

    pub fn next_token(&mut self) -> Option<&str> {
        while self.piece.is_empty() && !self.rest.is_empty() {
            *self = Tokens::new(self.rest);
        }
        self.piece.next_token()
    }
}
