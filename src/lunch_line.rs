//! Each student joins at the back and passes as many students as they drew.

/// Returns the final line, front first, in O(N^2).
/// Students count from 1, and student i must draw less than i.
pub fn solve(draws: &[u32]) -> Vec<u32> {
    let mut line = Vec::with_capacity(draws.len());
    for (student, &draw) in (1..).zip(draws) {
        line.insert(line.len() - draw as usize, student);
    }
    line
}
