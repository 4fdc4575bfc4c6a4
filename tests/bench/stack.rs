//! Rival: the linear stack method in place of the bundle's solver. It counts
//! and checks in the same way, so that only the tree differs.

use crate::counts::Counts;

pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Result<Vec<u32>, u32> {
    let counts = Counts::new(values);
    counts.check()?;
    let mut row = counts.widen();

    // At place p, push every copy of p, then pop one to fill the place.
    let mut stack = Vec::new();
    for (place, cell) in (0..).zip(&mut row) {
        for _ in 0..*cell {
            stack.push(place);
        }
        *cell = stack.pop().ok_or(place)?;
    }
    Ok(row)
}
