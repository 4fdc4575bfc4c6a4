//! Makes valid inputs of a chosen size and shape. Scripts keep seeds, so the
//! values that a seed gives must never change.

use std::io::{self, Write};

use super::random::Random;
use crate::output;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub enum Shape {
    Random,
    Distinct,
    Zeros,
    Nested,
    Uniform,
    No,
    Ascending,
    Descending,
    Pyramid,
    Halves,
    Maximum,
}

impl Shape {
    pub fn name(self) -> &'static str {
        match self {
            Shape::Random => "random",
            Shape::Distinct => "distinct",
            Shape::Zeros => "zeros",
            Shape::Nested => "nested",
            Shape::Uniform => "uniform",
            Shape::No => "no",
            Shape::Ascending => "ascending",
            Shape::Descending => "descending",
            Shape::Pyramid => "pyramid",
            Shape::Halves => "halves",
            Shape::Maximum => "maximum",
        }
    }

    /// The shapes that have an input of size `n` for this problem.
    pub fn allowed(problem: Problem, n: u32) -> Vec<Shape> {
        let mut shapes = vec![Shape::Random, Shape::Distinct, Shape::Zeros, Shape::Nested];
        if problem == Problem::KnowYourPlace {
            shapes.push(Shape::Uniform);
            if n > 1 {
                shapes.push(Shape::No);
            }
            shapes.extend([
                Shape::Ascending,
                Shape::Descending,
                Shape::Pyramid,
                Shape::Halves,
                Shape::Maximum,
            ]);
        }
        shapes
    }
}

/// A given shape must be one that `Shape::allowed` lists.
pub fn values(problem: Problem, n: u32, shape: Option<Shape>, seed: u64) -> Vec<u32> {
    let mut random = Random(seed);
    let mix = [Shape::Random, Shape::Uniform, Shape::No];
    // This draw is made even when a shape is given, so that naming the shape that
    // a seed picks gives the same input.
    let default = match problem {
        Problem::KnowYourPlace => mix[random.below(if n == 1 { 2 } else { 3 }) as usize],
        Problem::LunchLine => Shape::Random,
    };
    let shape = shape.unwrap_or(default);
    let mut values: Vec<u32> = (0..n)
        .map(|i| match shape {
            Shape::Random | Shape::No => random.below(i + 1),
            Shape::Distinct | Shape::Ascending => i,
            Shape::Descending => n - 1 - i,
            Shape::Zeros => 0,
            Shape::Nested | Shape::Pyramid => i.min(n - 1 - i),
            Shape::Halves if i < n / 2 => 0,
            Shape::Halves => n / 2,
            Shape::Maximum => n - 1,
            Shape::Uniform => random.below(n),
        })
        .collect();
    if let Shape::No = shape {
        leave_one_short(&mut values, 1 + random.below(n - 1));
    }
    let keeps_order = matches!(shape, Shape::Ascending | Shape::Descending | Shape::Pyramid);
    if problem == Problem::KnowYourPlace && !keeps_order {
        random.shuffle(&mut values);
    }
    values
}

pub fn write(out: &mut impl Write, values: &[u32]) -> io::Result<()> {
    writeln!(out, "{}", values.len())?;
    output::write_row(out, values)
}

/// In a sorted `Yes`, the first `short` values are all below `short`. Keep one
/// fewer of them, and raise the other low values to `short`. Each remaining
/// value has as many smaller elements as it had, so only `short` fails.
fn leave_one_short(values: &mut [u32], short: u32) {
    values.sort_unstable();
    for value in &mut values[short as usize - 1..] {
        *value = short.max(*value);
    }
}
