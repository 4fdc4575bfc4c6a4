//! Rival: the linear stack method in place of the bundle's solver. It reads,
//! counts and prints in the same way.

pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Result<Vec<u32>, u32> {
    let mut row = crate::solver::count(values);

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
