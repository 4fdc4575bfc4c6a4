//! Input as people save it gets the same answer as the clean file.

use crate::oracles::{answer_text, input_text};
use crate::process::lineup;
use crate::{KNOW, LUNCH};

/// Tries each text in every encoding, on both problems. In a text, `@` stands
/// for N and `$1` to `$4` for the values.
fn accepted(texts: &[&str]) {
    for (problem, values, answer) in [
        (KNOW, [3, 0, 1, 0], "Yes\n0 1 0 3\n"),
        (LUNCH, [0, 1, 1, 3], "4 2 3 1\n"),
    ] {
        for text in texts {
            let mut text = text.replace('@', "4");
            for (i, value) in (1..).zip(values) {
                text = text.replace(&format!("${i}"), &value.to_string());
            }
            let widen = |c| match c {
                '!'..='~' => char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap(),
                ' ' => '\u{3000}',
                _ => c,
            };
            let wide: String = text.chars().map(widen).collect();
            for bytes in [encodings(&text), encodings(&wide)].concat() {
                assert_eq!(lineup(problem, bytes).answer(), answer, "{text:?}");
            }
        }
    }
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    vec![text.into(), marked.into(), little, big]
}

#[test]
fn line_ends_and_layout() {
    accepted(&[
        "@\r\n$1 $2 $3 $4\r\n",
        "@\r$1 $2 $3 $4\r",
        "\n\n @ \n\n$1\t$2  $3 $4 \n\n",
        "@ $1 $2 $3 $4",
        "@\n$1\n$2\n$3\n$4\n",
    ]);
}

#[test]
fn a_final_ctrl_z() {
    accepted(&["@\n$1 $2 $3 $4\x1a", "@\r\n$1 $2 $3 $4\r\n\x1a\r\n"]);
    for bytes in encodings("1\r\n0\r\n") {
        assert_eq!(
            lineup(KNOW, [bytes, vec![0x1a]].concat()).answer(),
            "Yes\n0\n"
        );
    }
}

#[test]
fn unicode_spaces() {
    accepted(&[
        "@\n$1\u{a0}$2\u{200b}$3\u{3000}$4\u{200e}",
        "\u{2060}@\u{2028}$1\u{2009}$2\u{202f}$3\u{feff}$4",
    ]);
}

#[test]
fn spellings_of_a_number() {
    accepted(&["0@\n+$1 00$2 +0$3 0000000000000000000000$4\n"]);
}

#[test]
fn list_punctuation() {
    accepted(&[
        "@\n[$1, $2, $3, $4]\n",
        "@\n['$1', '$2', \"$3\", “$4”]\n",
        "@,,,\r$1,$2,$3,$4\r,,,\r",
        "(@);\n\n{$1;$2;<$3>;$4}",
        "【@】\n「$1」、『$2』、⟨$3⟩、«$4»",
        "⟦@⟧\n⌈$1⌉ ⌊$2⌋ 〔$3〕 ❨$4❩",
        "```\n@\n$1 $2 $3 $4\n```\n",
        "```text\n@\n$1 $2 $3 $4\n```\n",
    ]);
}

#[test]
fn headings() {
    accepted(&[
        "Sample Input 1\nCopy\n@\n$1 $2 $3 $4\n",
        "入力例 1\r\n\r\n@\r\n[$1, $2, $3, $4]\r\n",
        "  # seed=5\r@\r$1 $2 $3 $4",
    ]);
}

#[test]
fn sizes_at_the_limits() {
    let zeros = "0 ".repeat(9_999_999) + "0\n";
    assert!(lineup(KNOW, format!("10000000\n{zeros}")).answer() == format!("Yes\n{zeros}"));
    let draws: Vec<u32> = (0..10_000).map(|i| i % 50).collect();
    assert!(lineup(LUNCH, input_text(&draws)).answer() == answer_text(LUNCH, &draws));
}
