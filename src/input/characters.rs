//! What each character means in an input, and so where its words and lines are.

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The lines that have a word, trimmed.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = text.split(is_line_end).map(str::trim);
    lines.filter(|line| !is_blank(line))
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_blank(text: &str) -> bool {
    words(text).next().is_none()
}

pub fn is_separator(character: char) -> bool {
    is_space(character) || is_list_punctuation(character)
}

/// Whether there are only digits and ASCII white space. With no early exit, the
/// compiler checks many bytes at a time.
pub fn is_plain(text: &str) -> bool {
    let plain = |byte: u8| matches!(byte, b'0'..=b'9' | b' ' | b'\t'..=b'\r');
    text.bytes().fold(true, |all, byte| all & plain(byte))
}

/// The full-width forms lie in ASCII order, a fixed distance above ASCII.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}

/// Unicode's white space, the Ctrl-Z that ends a DOS file, and the marks of no
/// width, byte order mark included.
fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{1a}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

pub fn is_list_punctuation(character: char) -> bool {
    matches!(narrow(character),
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
