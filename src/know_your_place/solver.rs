//! Reorders A into B so that each B[i] is the number of smaller elements to
//! its left, in O(N log N).
//!
//! Place the values from the largest down. At the turn of v, the free places
//! are those that v and smaller values will fill. The leftmost copy of v has
//! only smaller values in the free places before it, so there must be exactly
//! v of those; once it is placed, the same holds for the next copy. Every step
//! is forced, so B is unique. For A = 3 0 1 0:
//!
//! ```text
//! . . . 3   ->   . 1 . 3   ->   0 1 0 3
//! ```
//!
//! The copies of v fit exactly when A has at least v smaller elements. So B
//! exists exactly when sorted A[i] <= i, counting from 0: a parking function.

use super::counts::Counts;
use super::free_places::FreePlaces;

/// Returns B, or else the first i with sorted A[i] > i.
/// Every value must be less than the number of values.
pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Result<Vec<u32>, u32> {
    let counts = Counts::new(values);
    counts.check()?;

    // B overwrites the counts. A copy of v lands at place v or later, and the
    // counts from v up have all been read by then.
    let mut row = counts.widen();
    let mut free_places = FreePlaces::new(row.len());
    for value in (0..row.len()).rev() {
        for _ in 0..row[value] {
            row[free_places.take(value as u32)] = value as u32;
        }
    }
    Ok(row)
}
