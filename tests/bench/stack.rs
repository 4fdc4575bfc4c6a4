//! The linear stack method: the tests' oracle, and the benchmark's stand-in
//! for the bundle's solver. A `No` gives the place that could not be filled.

pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Result<Vec<u32>, u32> {
    let mut row = vec![0u32; values.len()];
    values.for_each(|value| row[value as usize] += 1);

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
