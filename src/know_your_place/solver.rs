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
//!
//! Larger values lie right of place v, so places 0 to v are all free at its
//! turn, and the first copy of v stands at place v. We therefore begin with the
//! first copies placed (0 1 . 3), which leaves free the indices absent from A,
//! and from the largest v down put the spare copies in the first free places
//! after place v.

use super::free_places::FreePlaces;

/// Returns B, or else the least value v with fewer than v smaller elements.
/// Every value must be less than the number of values.
pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Result<Vec<u32>, u32> {
    let counts = count(values);
    let mut smaller = 0;
    for (value, &copies) in (0..).zip(&counts) {
        if smaller < value && copies > 0 {
            return Err(value);
        }
        smaller += copies;
    }

    let mut free_places = FreePlaces::new(&counts);
    let mut free_before: u32 = counts.iter().map(|&copies| u32::from(copies == 0)).sum();
    // B overwrites the counts. A copy of v lands at place v or later, and the
    // counts from v up have all been read by then.
    let mut row = counts;
    for value in (0..row.len()).rev() {
        let copies = row[value];
        // If v is absent, a spare copy of a smaller value will replace this.
        row[value] = value as u32;
        free_before -= u32::from(copies == 0);
        if copies > 1 {
            let fill = |place: usize| row[place] = value as u32;
            free_places.take(value, free_before, copies - 1, fill);
        }
    }
    Ok(row)
}

/// The copies of each value. Counting jumps about in memory; in a loop of its
/// own, apart from the reading, many of its cache misses overlap.
pub fn count(mut values: impl ExactSizeIterator<Item = u32>) -> Vec<u32> {
    let mut counts = vec![0; values.len()];
    while values.len() > 0 {
        let batch: Vec<u32> = values.by_ref().take(4096).collect();
        for value in batch {
            counts[value as usize] += 1;
        }
    }
    counts
}
