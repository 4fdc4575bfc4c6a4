//! Turns a file as people save it into text. Only the encoding and the line
//! ends change, so that a message can quote what the user wrote.

use super::characters::{is_list_punctuation, is_plain, is_separator, narrow, words};
use crate::error::Error;

const CTRL_Z: u8 = 0x1a;
const ENCODINGS: &str = "expected UTF-8, or UTF-16 with a byte order mark";

pub struct Text {
    /// Every line end is an LF.
    pub whole: String,
    pub has_list_punctuation: bool,
    body_start: usize,
}

impl Text {
    fn new(whole: String, has_list_punctuation: bool) -> Text {
        let is_above_n = |line: &&str| match line.chars().find(|&c| !is_separator(c)) {
            Some(first) => first.is_alphabetic() || narrow(first) == '#',
            None => true,
        };
        let top = whole.split_inclusive('\n').take_while(is_above_n);
        let body_start = top.map(str::len).sum();
        Text {
            whole,
            has_list_punctuation,
            body_start,
        }
    }

    /// The lines above N: blank, or starting with a letter or `#`.
    pub fn headings(&self) -> &str {
        &self.whole[..self.body_start]
    }

    pub fn body(&self) -> &str {
        &self.whole[self.body_start..]
    }

    /// The line of a token of the body; past the end, that of the last token.
    /// With no body it is the first heading's, and a blank text has none.
    pub fn line_of(&self, token: u32) -> Option<usize> {
        let first = 1 + self.headings().matches('\n').count();
        let last = word_lines(self.body(), first)
            .take(token as usize + 1)
            .last();
        last.or_else(|| word_lines(self.headings(), 1).next())
    }
}

/// The line of each word, in a text that starts on line `first`.
fn word_lines(text: &str, first: usize) -> impl Iterator<Item = usize> + '_ {
    let lines = (first..).zip(text.lines());
    lines.flat_map(|(number, line)| words(line).map(move |_| number))
}

pub fn decode(bytes: Vec<u8>) -> Result<Text, Error> {
    match &bytes[..] {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if looks_like_utf16(&bytes) => Err(Error::Run(format!(
            "{ENCODINGS}; this looks like UTF-16 without one, so save it as UTF-8"
        ))),
        _ => utf8(bytes),
    }
}

/// In UTF-16, an ASCII character is a pair of bytes of which one is zero.
fn looks_like_utf16(bytes: &[u8]) -> bool {
    let pairs = bytes.chunks_exact(2).take(4096);
    let is_ascii = |pair: &&[u8]| (pair[0] == 0) != (pair[1] == 0);
    2 * pairs.clone().filter(is_ascii).count() > pairs.len()
}

fn utf8(bytes: Vec<u8>) -> Result<Text, Error> {
    match String::from_utf8(bytes) {
        Ok(whole) if is_plain(whole.as_bytes()) => Ok(Text::new(whole, false)),
        Ok(text) => normalise(text.chars().map(Ok)),
        Err(error) => {
            let (valid, rest) = error.as_bytes().split_at(error.utf8_error().valid_up_to());
            let valid = String::from_utf8_lossy(valid);
            normalise(valid.chars().map(Ok).chain([Err(rest[0].into())]))
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Text, Error> {
    let pairs = bytes.chunks_exact(2);
    let odd_byte = pairs.remainder().iter().filter(|&&byte| byte != CTRL_Z);
    let characters = char::decode_utf16(pairs.map(|pair| unit([pair[0], pair[1]])))
        .map(|decoded| decoded.map_err(|error| error.unpaired_surrogate()));
    normalise(characters.chain(odd_byte.map(|&byte| Err(byte.into()))))
}

/// An `Err` among the characters is a code unit that could not be decoded.
fn normalise(characters: impl Iterator<Item = Result<char, u16>>) -> Result<Text, Error> {
    let mut whole = String::new();
    let mut has_list_punctuation = false;
    let mut previous = ' ';
    for character in characters {
        let character = character.map_err(|unit| broken_encoding(&whole, unit))?;
        match character {
            '0'..='9' | ' ' => whole.push(character),
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => whole.push('\n'),
            _ => {
                has_list_punctuation |= is_list_punctuation(character);
                whole.push(character);
            }
        }
        previous = character;
    }
    let trimmed = whole.trim_end_matches(is_separator);
    if let Some(rest) = trimmed.strip_suffix(char::from(CTRL_Z)) {
        whole.truncate(rest.len());
    }
    Ok(Text::new(whole, has_list_punctuation))
}

fn broken_encoding(before: &str, unit: u16) -> Error {
    let line = 1 + before.matches('\n').count();
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    let word = 1 + words(last_line.trim_end_matches(|c| !is_separator(c))).count();
    Error::Run(format!(
        "line {line}, word {word}: {ENCODINGS}, found broken encoding ({unit:#04x})"
    ))
}
