//! Turns a file as people save it into plain text: LF ends a line, and only
//! spaces and LF separate words.

use std::borrow::Cow;
use std::str;

use crate::error::Error;

const CTRL_Z: u8 = 0x1a;

pub struct Text<'a> {
    pub plain: Cow<'a, str>,
    /// Whether any of the spaces stand for list punctuation.
    pub is_list: bool,
}

pub fn decode(bytes: &[u8]) -> Result<Text<'_>, Error> {
    match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, rest @ ..], _) => utf16(rest, u16::from_le_bytes),
        ([0xfe, 0xff, rest @ ..], _) => utf16(rest, u16::from_be_bytes),
        (_, Ok(text)) if is_plain(bytes) => Ok(Text {
            plain: text.into(),
            is_list: false,
        }),
        (_, Ok(text)) => normalise(text.chars().map(Ok)),
        (_, Err(error)) => {
            let (valid, rest) = bytes.split_at(error.valid_up_to());
            let valid = String::from_utf8_lossy(valid);
            normalise(valid.chars().map(Ok).chain([Err(rest[0].into())]))
        }
    }
}

/// With no early exit, the compiler checks many bytes at a time.
fn is_plain(bytes: &[u8]) -> bool {
    let plain = |byte: &u8| matches!(byte, b'0'..=b'9' | b' ' | b'\n');
    bytes.iter().fold(true, |all, byte| all & plain(byte))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Text<'static>, Error> {
    let pairs = bytes.chunks_exact(2);
    let odd_byte = pairs.remainder().iter().filter(|&&byte| byte != CTRL_Z);
    let characters = char::decode_utf16(pairs.map(|pair| unit([pair[0], pair[1]])))
        .map(|decoded| decoded.map_err(|error| error.unpaired_surrogate()));
    normalise(characters.chain(odd_byte.map(|&byte| Err(byte.into()))))
}

/// An `Err` among the characters is a code unit that could not be decoded.
fn normalise(characters: impl Iterator<Item = Result<char, u16>>) -> Result<Text<'static>, Error> {
    let mut plain = String::new();
    let mut is_list = false;
    let mut previous = ' ';
    for character in characters {
        let character = narrow(character.map_err(|unit| broken_encoding(&plain, unit))?);
        match character {
            '0'..='9' => plain.push(character),
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            _ if is_space(character) => plain.push(' '),
            _ if is_list_punctuation(character) => {
                is_list = true;
                plain.push(' ');
            }
            _ => plain.push(character),
        }
        previous = character;
    }
    if let Some(rest) = plain.trim_end().strip_suffix(char::from(CTRL_Z)) {
        plain.truncate(rest.len());
    }
    Ok(Text {
        plain: plain.into(),
        is_list,
    })
}

/// The full-width forms lie in ASCII order, a fixed distance above ASCII.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

/// Unicode's white space, and the marks of no width, byte order mark included.
fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

fn is_list_punctuation(character: char) -> bool {
    matches!(character,
        // Commas and semicolons
        ',' | ';' | '、' | '､'
        // Quotes
        | '\'' | '"' | '`' | '‘'..='‟' | '«' | '»' | '‹' | '›' | '〝'..='〟'
        // Brackets: ASCII, East Asian, mathematical
        | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>'
        | '〈'..='】' | '〔'..='〛' | '﹙'..='﹞' | '｟' | '｠' | '｢' | '｣'
        | '⌈'..='⌋' | '\u{2329}' | '\u{232a}' | '❨'..='❵' | '⟦'..='⟯' | '⦃'..='⦘'
    )
}

fn broken_encoding(before: &str, unit: u16) -> Error {
    let line = 1 + before.matches('\n').count();
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    let whole_words = last_line.trim_end_matches(|character| character != ' ');
    let word = 1 + whole_words.split_whitespace().count();
    Error::Run(format!(
        "line {line}, word {word}: expected UTF-8, or UTF-16 with a byte order mark, \
         found broken encoding ({unit:#04x})"
    ))
}
