//! Bad input gets one line on stderr, nothing on stdout, and exit 1.

use crate::oracles::{answer_text, input_text};
use crate::process::lineup;
use crate::rng::Rng;
use crate::{KNOW, LUNCH};

const SAVE: &str = " (save the file as UTF-8)";

#[track_caller]
fn refused(input: impl AsRef<[u8]>, message: &str) {
    for args in ["", KNOW, "explain"] {
        lineup(args, &input).refused(1, message);
    }
}

#[test]
fn empty_input() {
    for input in ["", " \r\n", "\u{feff}", "[]", "\x1a"] {
        refused(input, "the input is empty: expected N, then N numbers");
    }
}

#[test]
fn a_bad_n() {
    for n in [
        "0",
        "-4",
        "4.0",
        "10000001",
        "4294967297",
        "99999999999999999999",
    ] {
        let expected = "line 2: N (limit 10000000): expected an integer from 1 to 10000000";
        refused(format!("\n{n}\n0\n"), &format!("{expected}, found \"{n}\""));
    }
    lineup(LUNCH, "10001\n0").refused(1, "line 1: N (limit 10000): expected");
}

#[test]
fn too_few_or_too_many() {
    refused("4", "line 1: too few numbers: expected 4 after N, found 0");
    refused(
        "4\n3 0 1\n\n",
        "line 2: too few numbers: expected 4 after N, found 3",
    );
    refused(
        "# 1\n4\n[3, 0]",
        "line 3: too few numbers: expected 4 after N, found 2",
    );
    refused(
        "4\n3 0 1 0 2",
        "line 2: too many numbers: expected 4 after N, found 5",
    );
    refused(
        "3\n0 2 2\nNo\n",
        "line 3: expected nothing after the last number, found \"No\"; was the sample's",
    );
    for heading in ["", "Sample Input 1"] {
        refused(
            format!("{heading}\n4\n3 0 1 0\n\nSample Output 1\nYes\n0 1 0 3\n"),
            "line 5: too many numbers: expected 4 after N, found 9; the first extra is \"Sample\"; \
             was the sample's output pasted too?",
        );
    }
}

#[test]
fn the_line_is_right_far_into_a_file() {
    refused(
        format!("99999\n{}x\n", "10\r\n".repeat(99_998)),
        "line 100000: value 99999 of",
    );
    refused("\nSample Input 1\nCopy\n\n", "line 2: with a heading");
}

#[test]
fn a_bad_value() {
    let words = [
        "-1", "-0", "−1", "1.5", "1e0", "0x1", "one", "+", "++1", "#", "²",
    ];
    for value in words
        .into_iter()
        .chain(["4", "4294967296", "18446744073709551616"])
    {
        for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
            refused(
                format!("4{end}3 0{end}{value} 0{end}"),
                &format!(
                    "line 3: value 3 of 4: expected an integer from 0 to 3, found \"{value}\""
                ),
            );
        }
    }
}

#[test]
fn a_bad_value_in_full_width() {
    for value in [
        "＋",
        "＋＋１",
        "+＋１",
        "１＋",
        "１ａ",
        "４２９４９６７２９６",
        "４２９４９６７３００",
    ] {
        refused(format!("9\n{value} 0 0 0 0 0 0 0 0"), "value 1 of 9: ");
    }
}

#[test]
fn a_draw_too_large_for_its_student() {
    lineup(LUNCH, "5\n0 1 1 4 2\n").refused(
        1,
        "line 2: the draw of student 4 of 5: expected an integer from 0 to 3, found \"4\"",
    );
}

#[test]
fn quoted_text_is_short_and_escaped() {
    refused(
        "2\n0\x19\x1b\0\u{202e} 0",
        r#"found "0\u{19}\u{1b}\0\u{202e}""#,
    );
    refused(
        format!("1\n{}", "9".repeat(99_999)),
        &format!("\"{}\"...", "9".repeat(32)),
    );
}

#[test]
fn only_what_was_written_is_quoted() {
    for (input, quoted) in [
        ("1,000\n0\n", "1,000"),
        ("['3', \"0\"]\n", "['3', \"0\"]"),
        ("Ａ ＝ ［０］\n", "Ａ ＝ ［０］"),
        ("２\n０　－１\n", "－１"),
        ("２\n０　０７\n", "０７"),
        ("1\n0\nＮｏ\n", "Ｎｏ"),
    ] {
        refused(input, &format!(" \"{quoted}\""));
    }
}

#[test]
fn utf16_without_a_byte_order_mark() {
    for text in [
        "4\n3 0 1 0\n",
        "4",
        "入力例 1\r\n4\r\n3 0 1 0",
        "Entrée\n1\n0",
    ] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            refused(bytes, SAVE);
        }
    }
    refused("1\n0\0", &format!("found \"0\\0\"{SAVE}"));
}

#[test]
fn a_word_that_could_not_be_decoded_brings_the_advice() {
    let cases: [(&[u8], &str); 9] = [
        (b"4\n3 0\xa01 0", "line 2: value 2 of 4"),
        (b"1\n0\n\xe2\x80", "line 3: expected nothing after"),
        (b"\xbf\xb9\xc1\xa6 1\n1\n[0]", "line 1: N"),
        (b"Sample\n1 \xa0\n0", "line 2: with a heading"),
        (
            b"1\n00000000000000000000000000000000000\xff",
            "line 2: value 1",
        ),
        (b"\xff\xfe1\0 \x000\x000", "line 1: value 1"),
        (b"\xfe\xff\x001\0\n\xd8\0\x000", "line 2: value 1"),
        (b"\xfe\xff\x001\0\n\x000\x1a", "line 2: value 1"),
        (
            b"\xff\xfe1\0\n\x000\0\n\0\x1a",
            "line 3: expected nothing after",
        ),
    ];
    for (input, place) in cases {
        refused(input, place);
        refused(input, SAVE);
    }
    let run = lineup(KNOW, b"Entr\xe9e\n2\n0 x\n\xff");
    assert!(run.stderr.ends_with("found \"x\"\n"), "{run:?}");
}

#[test]
fn a_heading_or_list_without_the_statements_layout() {
    for (input, found) in [
        ("[3, 0, 1, 0]", "\"[3, 0, 1, 0]\""),
        ("[0, 1, 0]", "\"[0, 1, 0]\""),
        ("N = 4\n3 0 1 0\n", "\"3 0 1 0\""),
        ("N: 4\n3 0 1 0\n", "\"3 0 1 0\""),
        ("A\n3\n0\n1\n0\n", "a second line of values"),
        ("[\n3,\n0,\n1,\n0\n]", "a second line of values"),
        ("N = 1\nA = [0]\n", "only headings such as \"N = 1\""),
    ] {
        let layout = "expected N alone on one line and all the values on one line below it";
        refused(input, &format!("{layout}, found {found}"));
    }
}

#[test]
fn a_second_line_of_values_is_the_line_that_is_blamed() {
    refused("A\n3\n0\n1\n0\n", "line 4: with a heading");
    refused("3\n[0, 1,\n\n0]\n", "line 4: with a heading");
}

/// The values of a valid input, for text made of the damage test's bytes, and
/// whether it has a heading.
fn values_in(bytes: &[u8], problem: &str) -> Option<(Vec<u32>, bool)> {
    let text = String::from_utf8_lossy(bytes);
    let spaced = text.replace(',', " ");
    let lines = spaced.split(['\n', '\r']).map(str::trim);
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    let headings = lines
        .iter()
        .take_while(|line| line.starts_with(['x', '#']))
        .count();
    let body = &lines[headings..];
    if (headings > 0 || text.contains(',')) && (body.len() != 2 || body[0].contains(' ')) {
        return None;
    }
    let words = body.iter().flat_map(|line| line.split_whitespace());
    let numbers: Vec<u32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let (&n, values) = numbers.split_first()?;
    let fits = |(i, &value)| value < if problem == LUNCH { i } else { n };
    (n > 0 && values.len() == n as usize && (1..).zip(values).all(fits))
        .then(|| (values.to_vec(), headings > 0))
}

#[test]
fn random_damage_is_refused_or_answered_rightly() {
    let alphabet = b"0001129  \n\n\r,+-.x#\0\xff\xc3";
    let (mut rng, mut answered) = (Rng(8), 0);
    for round in 0..1500 {
        let problem = [KNOW, LUNCH][round % 2];
        let heading = ["", "", "# 1\n"][round % 3];
        let mut bytes = (heading.to_owned() + &input_text(&rng.draws(1 + round % 13))).into_bytes();
        for _ in 0..=rng.below(2) {
            let (at, byte) = (rng.below(bytes.len()), alphabet[rng.below(alphabet.len())]);
            match rng.below(3) {
                0 => bytes.insert(at, byte),
                1 => bytes[at] = byte,
                _ => drop(bytes.remove(at)),
            }
        }
        let run = lineup(problem, &bytes);
        match values_in(&bytes, problem) {
            Some((values, has_heading)) => {
                assert_eq!(run.code, Some(0), "{bytes:?}");
                assert_eq!(run.stdout, answer_text(problem, &values), "{bytes:?}");
                assert_eq!(run.stderr.lines().count(), usize::from(has_heading));
                answered += 1;
            }
            None => run.refused(1, "expected"),
        }
    }
    assert!((150..1350).contains(&answered), "{answered} were answered");
}
