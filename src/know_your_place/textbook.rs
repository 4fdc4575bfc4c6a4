//! Reorders A into B so that each element is the number of smaller elements to
//! its left, in O(N log N).
//!
//! Place the values from the largest down. At the turn of v, the free places
//! are those that v and smaller values will fill. The leftmost copy of v has
//! only smaller values in the free places before it, so there must be exactly
//! v of those; once it is placed, the same holds for the next copy. Every step
//! is forced, so B is unique. For A = 3 0 1 0:
//!
//! ```text
//! value   row
//!     3   .  .  . [3]
//!     1   . [1] .  3
//!     0  [0] 1 [0] 3
//! ```
//!
//! To see when this fails, let `sorted` be A in ascending order, indexed from 0.
//! The turns go from its end to its start, so i + 1 places are free at the turn
//! of `sorted[i]`, and it finds its place exactly when `sorted[i] <= i`. In
//! words, B exists exactly when every value v has at least v smaller elements.

use super::fenwick::Fenwick;

/// Returns B, or else the least value v with fewer than v smaller elements.
pub fn solve(values: &[u32]) -> Result<Vec<u32>, u32> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    for (i, &value) in sorted.iter().enumerate() {
        if value as usize > i {
            return Err(value);
        }
    }

    let mut row = vec![0; sorted.len()];
    // Each place counts 1 while it is free, so `find(v)` is the free place
    // that has v free places before it.
    let mut free_places = Fenwick::new(row.iter().map(|_| 1));
    for &value in sorted.iter().rev() {
        let place = free_places.find(value);
        free_places.subtract(place, 1);
        row[place] = value;
    }
    Ok(row)
}
