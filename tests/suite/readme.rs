//! The README's examples, picture and report are what the binary prints.

use std::fs;

use crate::judge::{try_habit, AMPLE};
use crate::process::lineup;
use crate::KNOW;

const README: &str = include_str!("../../README.md");

/// The rest of the line that starts with `call`, and the output shown below it.
fn shown(call: &str) -> (&str, &str) {
    let (_, block) = README.split_once(call).unwrap();
    block.split_once("```").unwrap().0.split_once('\n').unwrap()
}

#[test]
fn each_echoed_input_gets_the_answer_shown() {
    let examples: Vec<&str> = README.split("$ echo ").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (input, rest) = example.split_once(" | lineup").unwrap();
        let (args, rest) = rest.split_once('\n').unwrap();
        let answer = rest.split("```").next().unwrap();
        assert_eq!(lineup(args, input).stdout, answer);
    }
}

#[test]
fn the_picture_matches_the_binary() {
    let (file, picture) = shown("$ lineup explain know-your-place < ");
    let run = lineup("explain know-your-place", fs::read(file).unwrap());
    assert_eq!(run.answer(), picture);
}

#[test]
fn the_report_is_that_of_the_stack_method_with_a_queue() {
    let (_, report) = shown("$ lineup judge know-your-place ");
    let real = try_habit(KNOW, AMPLE, &["queue"]).stdout;
    let (_, rest) = real.split_once("--input input.txt ").unwrap();
    assert_eq!(real.replace(rest.lines().next().unwrap(), "./mine"), report);
}
