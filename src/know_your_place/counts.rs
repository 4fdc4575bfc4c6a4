//! The copies of each value. Counting jumps about at random, so it uses one
//! byte a value: that stays in cache where four bytes do not.

pub struct Counts {
    /// Each count modulo 256.
    low: Vec<u8>,
    /// Each value once for every 256 copies, sorted.
    carries: Vec<u32>,
}

impl Counts {
    pub fn new(values: impl ExactSizeIterator<Item = u32>) -> Counts {
        let mut low = vec![0u8; values.len()];
        let mut carries = Vec::new();
        for value in values {
            let count = &mut low[value as usize];
            *count = count.wrapping_add(1);
            if *count == 0 {
                carries.push(value);
            }
        }
        carries.sort_unstable();
        Counts { low, carries }
    }

    /// Fails at the first i with sorted A[i] > i: where the values that are at
    /// most i number no more than i.
    pub fn check(&self) -> Result<(), u32> {
        let mut carries = self.carries.iter();
        let mut at_most = 0;
        for (i, &low) in (0..).zip(&self.low) {
            at_most += u32::from(low);
            // Carries are added only when needed. The total was already at
            // least i, so one is enough.
            if at_most <= i {
                carries.next().filter(|&&value| value <= i).ok_or(i)?;
                at_most += 256;
            }
        }
        Ok(())
    }

    /// The full counts, by value.
    pub fn widen(self) -> Vec<u32> {
        let mut counts: Vec<u32> = self.low.iter().map(|&low| low.into()).collect();
        for value in self.carries {
            counts[value as usize] += 256;
        }
        counts
    }
}
