//! Reorders A into B so that each element is the number of smaller elements to
//! its left, in O(N log N).
//!
//! The rule: from the largest value down, each copy of v takes the free place
//! that has v free places before it. For A = 3 0 1 0:
//!
//! ```text
//! value   row
//!     3   .  .  . [3]
//!     1   . [1] .  3
//!     0  [0] 1 [0] 3
//! ```
//!
//! To see why, note that at the turn of v, the free places are those that v and
//! smaller values will fill. The leftmost copy of v has only smaller values in
//! the free places before it, so there must be exactly v of those; once it is
//! placed, the same holds for the next copy. Every step is forced, so B is unique.
//!
//! To see when this fails, take the last copy of v. At its turn, the free places
//! are one for itself and one for each smaller element, so it finds its place
//! exactly when at least v elements are smaller, counting all of A and not only
//! those to the left. The earlier copies see more free places still. So B exists
//! exactly when every value v that occurs has at least v smaller elements in A.

use super::fenwick::Fenwick;

/// Returns B, or else the least value v with fewer than v smaller elements.
/// Every value must be less than the number of values.
pub fn solve(values: &[u32]) -> Result<Vec<u32>, u32> {
    let mut counts = vec![0; values.len()];
    for &value in values {
        counts[value as usize] += 1;
    }

    // Every value v that occurs must have at least v smaller elements.
    let mut smaller = 0;
    for (value, &copies) in (0..).zip(&counts) {
        if smaller < value && copies > 0 {
            return Err(value);
        }
        smaller += copies;
    }

    let mut row = vec![0; values.len()];
    // Each place counts 1 while it is free, so `find(v)` is the free place
    // that has v free places before it.
    let mut free_places = Fenwick::new(std::iter::repeat(1).take(values.len()));
    for value in (0..counts.len() as u32).rev() {
        for _ in 0..counts[value as usize] {
            let place = free_places.find(value);
            free_places.subtract(place, 1);
            row[place] = value;
        }
    }
    Ok(row)
}
