//! Input as people save it gets the same answer as the clean file.

use std::fs;
use std::process::Command;

use crate::judge::{judge, AMPLE};
use crate::oracles::{answer_text, input_text};
use crate::process::{lineup, run, scratch, LINEUP};
use crate::{KNOW, LUNCH};

/// Tries each text in every encoding, on both problems. In a text, `@` stands
/// for N and `$1` to `$4` for the values.
fn accepted(texts: &[&str]) {
    accepted_below(None, texts);
}

/// Likewise, for texts that have headings, of which the note quotes the last.
fn accepted_below(heading: Option<&str>, texts: &[&str]) {
    for (problem, values, answer) in [
        (KNOW, [3, 0, 1, 0], "Yes\n0 1 0 3\n"),
        (LUNCH, [0, 1, 1, 3], "4 2 3 1\n"),
    ] {
        for text in texts {
            let mut text = text.replace('@', "4");
            for (i, value) in (1..).zip(values) {
                text = text.replace(&format!("${i}"), &value.to_string());
            }
            for spell in [str::to_owned, widen] {
                let note = heading.map_or("".into(), |heading| note(&spell(heading), 4));
                let note = note.replace('\u{3000}', "\\u{3000}");
                for bytes in encodings(&spell(&text)) {
                    assert_eq!(lineup(problem, bytes).noted(&note), answer, "{text:?}");
                }
            }
        }
    }
}

fn note(heading: &str, n: usize) -> String {
    format!("lineup: skipped the heading \"{heading}\", then read N = {n}\n")
}

fn widen(text: &str) -> String {
    let widen = |c| match c {
        '!'..='~' => char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    text.chars().map(widen).collect()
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
fn ctrl_z_is_a_space() {
    accepted(&[
        "@\n$1 $2 $3 $4\x1a",
        "@\r\n$1 $2 $3 $4\r\n\x1a\r\n",
        "@\n$1 $2 $3 $4\n\x1a\x1a",
        "\x1a@\n\x1a$1\x1a$2 $3 $4\n",
    ]);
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
fn a_number_may_mix_widths() {
    for one in ["+１", "＋1", "0１", "０1", "+0１"] {
        assert_eq!(lineup(LUNCH, format!("2\n0 {one}\n")).answer(), "2 1\n");
    }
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
    ]);
    accepted_below(Some("```text"), &["```text\n@\n$1 $2 $3 $4\n```\n"]);
}

#[test]
fn the_heading_nearest_to_n_is_quoted() {
    for (heading, text) in [
        ("Copy", "Sample Input 1\nCopy\n@\n$1 $2 $3 $4\n"),
        ("入力例 1", "入力例 1\r\n\r\n@\r\n[$1, $2, $3, $4]\r\n"),
        ("# seed=5", "  # seed=5 \r,,,\r@\r$1 $2 $3 $4"),
    ] {
        accepted_below(Some(heading), &[text]);
    }
}

#[test]
fn what_a_heading_says_changes_nothing() {
    for (heading, values) in [
        ("Test N 4", &[0, 1, 0][..]),
        ("# max N = 5", &[3, 0, 1, 0]),
        ("N=4のとき", &[0, 1, 0]),
        ("N = 4", &[3, 0, 1, 0]),
        ("# N = 5*10^5", &vec![0; 500_000]),
    ] {
        let run = lineup(KNOW, format!("{heading}\n{}", input_text(values)));
        assert!(run.noted(&note(heading, values.len())) == answer_text(KNOW, values));
    }
}

#[test]
fn a_heading_may_hold_any_bytes() {
    // Korean in CP949, French in Windows-1252, and a character cut short.
    let headings: [&[u8]; 3] = [
        b"# \xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2",
        b"Entr\xe9e 1",
        b"a\xe2\x80",
    ];
    for heading in headings {
        let run = lineup(KNOW, [heading, b"\n4\n3 0 1 0\n"].concat());
        let note = note(&String::from_utf8_lossy(heading), 4);
        assert_eq!(run.noted(&note), "Yes\n0 1 0 3\n");
    }
}

#[test]
fn every_command_that_reads_an_input_tells_of_its_heading() {
    let file = scratch("headed");
    fs::write(&file, "Sample\n2\n0 1\n").unwrap();
    let note = note("Sample", 2);
    for args in [&[][..], &["explain"], &["explain", KNOW]] {
        let run = run(Command::new(LINEUP).args(args).arg(&file), b"");
        assert!(
            run.code == Some(0) && run.stderr.starts_with(&note),
            "{run:?}"
        );
    }
    let mut judge = judge(LUNCH, AMPLE);
    judge.arg("--input").arg(&file).args([LINEUP, LUNCH]);
    assert!(run(&mut judge, b"").noted(&note).starts_with("AC: "));
}

#[test]
fn unicode_line_ends_end_a_heading_and_the_line_of_n() {
    for end in ['\u{85}', '\u{2028}', '\u{2029}'] {
        accepted_below(
            Some("Input"),
            &[&format!("Input{end}@{end}[$1, $2, $3, $4]{end}")],
        );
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
fn no_number_is_cut_where_a_piece_ends() {
    let values: Vec<u32> = (0..40_000).collect();
    let plain = input_text(&values);
    for input in [
        plain.replace(' ', ","),
        plain.replace(' ', "\r\n"),
        widen(&plain),
    ] {
        assert!(lineup(KNOW, input).answer() == answer_text(KNOW, &values));
    }
}

#[test]
fn a_text_may_stop_being_plain_in_any_piece() {
    let values: Vec<u32> = (0..40_000).collect();
    let (plain, answer) = (input_text(&values), answer_text(KNOW, &values));
    for value in [1, 20_000, 39_999] {
        let with = |odd: &str| plain.replacen(&format!(" {value}"), &format!("{odd}{value}"), 1);
        for odd in [" +", " ０", ",", "\u{200b}"] {
            assert!(lineup(KNOW, with(odd)).answer() == answer, "{odd}{value}");
        }
        lineup(KNOW, with(" -")).refused(1, &format!("value {} of 40000", value + 1));
    }
}

#[test]
fn a_number_may_be_about_as_long_as_a_piece_or_longer() {
    // With 65,534 zeros, the long number and its space fill a piece exactly.
    for zeros in 65_533..=65_537 {
        let input = format!("3\n0 {}1 2", "0".repeat(zeros));
        for input in [widen(&input), input] {
            assert_eq!(lineup(LUNCH, input).answer(), "3 2 1\n");
        }
    }
}

#[test]
fn sizes_at_the_limits() {
    let zeros = "0 ".repeat(9_999_999) + "0\n";
    assert!(lineup(KNOW, format!("10000000\n{zeros}")).answer() == format!("Yes\n{zeros}"));
    let draws: Vec<u32> = (0..10_000).map(|i| i % 50).collect();
    assert!(lineup(LUNCH, input_text(&draws)).answer() == answer_text(LUNCH, &draws));
}
