//! `explain`: its pictures against step-by-step simulations, and its reasons.

use crate::oracles::{input_text, row_text, swap_forward};
use crate::process::lineup;
use crate::rng::Rng;
use crate::{samples, KNOW, LUNCH};

fn explain(problem: &str, values: &[u32]) -> String {
    lineup(&format!("explain {problem}"), input_text(values)).answer()
}

/// The rows under the table's heading, with single spaces and `*` for a mark.
fn steps(text: &str) -> Vec<String> {
    let rows = text.lines().skip_while(|line| !line.is_empty()).skip(2);
    let rows = rows.map(|row| row.replace('[', " ").replace(']', "* "));
    rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn each_row_places_one_value() {
    let mut rng = Rng(9);
    for n in 1..=30 {
        let values = rng.draws(n);
        let (mut row, mut expected) = (vec![".".to_owned(); n], Vec::new());
        for value in (0..n as u32).rev().filter(|v| values.contains(v)) {
            for _ in values.iter().filter(|&&v| v == value) {
                let mut free = row.iter_mut().filter(|cell| *cell == ".");
                *free.nth(value as usize).unwrap() = format!("{value}*");
            }
            expected.push(format!("{value} {}", row.join(" ")));
            row = row.iter().map(|cell| cell.replace('*', "")).collect();
        }
        assert_eq!(steps(&explain(KNOW, &values)), expected);
    }
}

#[test]
fn each_line_adds_one_student() {
    let draws = Rng(10).draws(30);
    let expected = (1..).zip(&draws).map(|(student, draw)| {
        let mark = |&s: &u32| format!(" {s}{}", if s == student { "*" } else { "" });
        let line: String = swap_forward(&draws[..student as usize])
            .iter()
            .map(mark)
            .collect();
        format!("{student} {draw}{line}")
    });
    assert_eq!(steps(&explain(LUNCH, &draws)), expected.collect::<Vec<_>>());
}

#[test]
fn the_lunch_line_sample_is_drawn_byte_for_byte() {
    let picture = "\
Each [student] joins on the right, then passes as many others as they drew.

student  draw   line
      1     0  [1]
      2     1  [2] 1
      3     1   2 [3] 1
      4     3  [4] 2  3  1
      5     2   4  2 [5] 3  1
";
    assert_eq!(explain(LUNCH, &[0, 1, 1, 3, 2]), picture);
}

#[test]
fn columns_stay_aligned_with_two_digits() {
    let text = explain(KNOW, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 10]);
    assert!(text.contains("\n   10    .   .   .   .   .   .   .   .   .   . [10]\n"));
    assert!(text.contains("\n    9    .   .   .   .   .   .   .   .   . [ 9] 10\n"));
}

#[test]
fn a_no_gives_its_reason() {
    for (values, reason) in [
        (
            &[0, 2, 2][..],
            "2 needs 2 smaller elements, and there is only 1",
        ),
        (&[1, 1], "1 needs 1 smaller element, and there are none"),
        (
            &[3, 0, 3, 1],
            "3 needs 3 smaller elements, and there are only 2",
        ),
    ] {
        assert_eq!(explain(KNOW, values), format!("No: the value {reason}.\n"));
    }
}

#[test]
fn above_thirty_only_the_verdict_is_given() {
    let line = row_text(&Vec::from_iter(1..=31));
    for (problem, value, verdict) in [
        (
            KNOW,
            0,
            "Yes: every value v has at least v smaller elements.\n",
        ),
        (
            KNOW,
            7,
            "No: the value 7 needs 7 smaller elements, and there are none.\n",
        ),
        (LUNCH, 0, &format!("The final line, front first:\n{line}")),
    ] {
        let expected = format!("The steps are drawn only up to N = 30.\n{verdict}");
        assert_eq!(explain(problem, &[value; 31]), expected);
    }
}

#[test]
fn unnamed_samples_are_chosen_as_in_solving_and_fit_eighty_columns() {
    for (problem, input, _) in samples::all() {
        let run = lineup("explain", &input);
        assert!(run.stderr.contains(&format!("solved as {problem}")));
        assert_eq!(
            run.stdout,
            lineup(&format!("explain {problem}"), input).answer()
        );
        assert!(run.stdout.lines().all(|line| line.len() <= 80));
    }
}
