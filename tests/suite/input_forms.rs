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
fn headings_that_state_the_right_n_another_or_none() {
    for heading in [
        "N=4",
        "n: 04.",
        "# (N = 4, seed = 7)",
        "N = 3",
        "N = 6",
        "# N = 2^2",
        "# max N = 500000",
        "# N: 1 <= N <= 500000",
        "N: the size",
    ] {
        accepted(&[&format!("{heading}\n@\n$1 $2 $3 $4\n")]);
    }
}

/// Five numbers follow each heading, so a plain `N = 5` would be refused.
#[test]
fn headings_whose_5_is_not_plainly_n() {
    for heading in [
        "min=5 max_n=5 Versión: 5",
        "N <= 5, n>=5, N < 5, N ≤ 5, N != 5",
        "O(N^5), N*5, N - 5, N5, N = -5",
        "# N = 5*10^5",
        "N = 5 * 10^5, N = 5 x 10^5, N = 5 × 10^5, N = 5**2",
        r"Let $N = 5 \times 10^5$",
        "n=5k, n=5e5, N = 5万, N = 5 million",
        "N = 5 000, N = 5,000, N = 5_000, N = 5.5",
        "N: 5-100, N: 5 - 100, N: 5 to 100, N: 5..9",
        "N: 5 <= N <= 100",
    ] {
        accepted(&[&format!("{heading}\n@\n$1 $2 $3 $4\n")]);
    }
}

#[test]
fn headings_that_spell_the_largest_n() {
    let zeros = vec![0; 500_000];
    for heading in ["# N = 5*10^5", "# n=500k", "# N = 500 000"] {
        let input = format!("{heading}\n{}", input_text(&zeros));
        assert!(lineup(KNOW, input).answer() == answer_text(KNOW, &zeros));
    }
}

#[test]
fn unicode_line_ends_end_a_heading_and_the_line_of_n() {
    for end in ['\u{85}', '\u{2028}', '\u{2029}'] {
        accepted(&[&format!("Input{end}@{end}[$1, $2, $3, $4]{end}")]);
    }
}

#[test]
fn a_run_of_spaces_longer_than_many_pieces() {
    for space in [" ", "\n", "\t", "\u{3000}"] {
        let input = ["", "2", "0", "1", ""].join(&space.repeat(300_000));
        assert_eq!(lineup(LUNCH, input).answer(), "2 1\n");
    }
}

#[test]
fn sizes_at_the_limits() {
    let zeros = "0 ".repeat(9_999_999) + "0\n";
    assert!(lineup(KNOW, format!("10000000\n{zeros}")).answer() == format!("Yes\n{zeros}"));
    let draws: Vec<u32> = (0..10_000).map(|i| i % 50).collect();
    assert!(lineup(LUNCH, input_text(&draws)).answer() == answer_text(LUNCH, &draws));
}
