//! The free places of a row, found by rank with a Fenwick tree. Each leaf
//! stands for a 64-bit word of places, which keeps the tree in cache.

pub struct FreePlaces {
    /// Bit b of word w is set while place 64 * w + b is free.
    words: Vec<u64>,
    /// Node i counts the free places in words i - lowest_bit(i)..i.
    tree: Vec<u32>,
}

impl FreePlaces {
    /// Frees the places 0..n, and pads them to a power of two so that a
    /// descent cannot leave the tree. Padding ranks after every real place.
    pub fn new(n: usize) -> FreePlaces {
        let len = (n / 64 + 1).next_power_of_two();
        FreePlaces {
            words: vec![u64::MAX; len],
            tree: (0..len).map(|i| 64 * lowest_bit(i) as u32).collect(),
        }
    }

    /// Takes the free place that has `rank` free places before it, in
    /// O(log n). More than `rank` places must be free.
    pub fn take(&mut self, mut rank: u32) -> usize {
        let mut word = 0;
        let mut step = self.tree.len() / 2;
        while step > 0 {
            let free = &mut self.tree[word + step];
            if *free <= rank {
                rank -= *free;
                word += step;
            } else {
                // The nodes not stepped over are those that hold the place.
                *free -= 1;
            }
            step /= 2;
        }
        let bit = nth_set_bit(self.words[word], rank);
        self.words[word] ^= 1 << bit;
        64 * word + bit as usize
    }
}

fn lowest_bit(i: usize) -> usize {
    i & i.wrapping_neg()
}

/// The position of the set bit that has `n` set bits below it.
fn nth_set_bit(mut bits: u64, n: u32) -> u32 {
    for _ in 0..n {
        bits &= bits - 1;
    }
    bits.trailing_zeros()
}
