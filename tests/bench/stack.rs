//! Rival: the linear stack method in place of the bundle's solver. It reads,
//! counts and prints in the same way.

pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Option<Vec<u32>> {
    let mut row = crate::fast::count(values);

    // At place p, push every copy of p, then pop one to fill the place.
    let mut stack = vec![0; row.len() + 8];
    let mut top = 0;
    for (place, cell) in (0..).zip(&mut row) {
        // Writing eight copies whatever the count spares a branch on the count.
        let copies = *cell as usize;
        stack[top..top + 8].fill(place);
        if copies > 8 {
            stack[top + 8..top + copies].fill(place);
        }
        top = (top + copies).checked_sub(1)?;
        *cell = stack[top];
    }
    Some(row)
}
