//! Chooses the cases. `generate` can make each again, and there are only a
//! couple of hundred, since Java and Node pay to start for each.

use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::message::quote_path;
use crate::practice::explain::MAX_DRAWN;
use crate::practice::generate::{self, Shape};
use crate::problem::Problem;

pub enum Source {
    Generated { shape: Shape, seed: u64 },
    File(PathBuf, Vec<u32>),
}

pub struct Case {
    problem: Problem,
    pub n: u32,
    pub source: Source,
    pub is_first: bool,
    /// Such as "case 2 of 9 (N = 3, random)".
    pub label: String,
}

impl Case {
    pub fn values(&self) -> Vec<u32> {
        match &self.source {
            Source::Generated { shape, seed } => {
                generate::values(self.problem, self.n, Some(*shape), *seed)
            }
            Source::File(_, values) => values.clone(),
        }
    }

    pub fn is_first_generated(&self) -> bool {
        self.is_first && matches!(self.source, Source::Generated { .. })
    }

    /// Whether it fits in a report, and `explain` draws it.
    pub fn is_small(&self) -> bool {
        self.n as usize <= MAX_DRAWN
    }
}

/// The binary answers a larger N than the statement's, but a solution need not.
pub fn given(problem: Problem, file: &Path, values: Vec<u32>) -> Result<Case, Error> {
    let (n, largest) = (values.len() as u32, problem.statement_max_n());
    if n > largest {
        return Err(Error::Run(format!(
            "expected N up to the statement's bound of {largest}, found {n}"
        )));
    }
    Ok(Case {
        problem,
        n,
        source: Source::File(file.into(), values),
        is_first: true,
        label: format!("{} (N = {n})", quote_path(file)),
    })
}

/// Every small N, then a few larger ones up to the statement's bound.
pub fn generated(problem: Problem) -> Vec<Case> {
    let (small, largest) = (MAX_DRAWN as u32, problem.statement_max_n());
    let larger = match problem {
        // N (N - 1) in 32 signed bits is negative at 65,536, and wraps to a
        // positive number at 200,000 and 500,000. A count of 65,536 is also the
        // first that 16 bits cannot hold.
        Problem::KnowYourPlace => vec![1_000, 30_000, 65_536, 200_000, largest],
        // Some translations of the statement say "less than 100".
        Problem::LunchLine => vec![largest / 2, largest - 1, largest],
    };
    let mut chosen = Vec::new();
    for n in (1..=small).chain(larger) {
        for shape in Shape::allowed(problem, n) {
            if n > small || !needs_a_large_n(shape) {
                chosen.push((n, shape));
            }
        }
    }

    let mut cases = Vec::new();
    for (number, &(n, shape)) in (1..).zip(&chosen) {
        let (total, name) = (chosen.len(), shape.name());
        cases.push(Case {
            problem,
            n,
            source: Source::Generated {
                shape,
                seed: n.into(),
            },
            is_first: number == 1,
            label: format!("case {number} of {total} (N = {n}, {name})"),
        });
    }
    cases
}

/// These catch slow sorts, narrow counters and short input buffers, which a small N
/// cannot show.
fn needs_a_large_n(shape: Shape) -> bool {
    matches!(
        shape,
        Shape::Ascending | Shape::Descending | Shape::Pyramid | Shape::Halves | Shape::Maximum
    )
}
