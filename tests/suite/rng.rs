//! Seeded random inputs, independent of the product's generator.

pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    /// Value i is at most i: a valid lunch line, and a `Yes`.
    pub fn draws(&mut self, n: usize) -> Vec<u32> {
        (0..n).map(|i| self.below(i + 1) as u32).collect()
    }

    pub fn shuffled(&mut self, mut values: Vec<u32>) -> Vec<u32> {
        for i in 1..values.len() {
            values.swap(i, self.below(i + 1));
        }
        values
    }

    /// A sorted `Yes` in which every value v has exactly v smaller elements.
    pub fn tight(&mut self, n: usize) -> Vec<u32> {
        let mut values = vec![0; n];
        for i in 1..n {
            values[i] = [values[i - 1], i as u32][self.below(2)];
        }
        values
    }

    /// A `No` in which one value lacks one smaller element. Needs n >= 2.
    pub fn short_by_one(&mut self, n: usize) -> Vec<u32> {
        let mut values = self.tight(n);
        values[n - 1] = n as u32 - 1;
        let value = values[self.below(n)];
        let value = if value == 0 { n as u32 - 1 } else { value };
        values[value as usize - 1] = value;
        self.shuffled(values)
    }
}
