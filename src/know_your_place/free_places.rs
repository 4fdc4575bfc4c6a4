//! The free places of a row, found by rank with a Fenwick tree. Each leaf
//! stands for a 64-bit word of places, which keeps the tree in cache.

pub struct FreePlaces {
    /// Bit b of word w is set while place 64 * w + b is free.
    words: Vec<u64>,
    /// Node i counts the set bits in words[i - lowest_bit(i)..i].
    tree: Vec<u32>,
    /// The word that the last descent found. Most ranks land in it again.
    word: usize,
    /// That word's current bits; `words` and `tree` catch up in `write_back`.
    bits: u64,
    /// The number of free places before that word.
    before: u32,
}

impl FreePlaces {
    /// Frees the places 0..n, and pads them to a power of two so that a
    /// descent cannot leave the tree. Padding ranks after every real place.
    pub fn new(n: usize) -> FreePlaces {
        let len = (n / 64 + 1).next_power_of_two();
        FreePlaces {
            words: vec![u64::MAX; len],
            tree: (0..len).map(|i| 64 * lowest_bit(i) as u32).collect(),
            word: 0,
            bits: u64::MAX,
            before: 0,
        }
    }

    /// Takes the free place that has `rank` free places before it, in
    /// O(log n). More than `rank` places must be free.
    #[inline]
    pub fn take(&mut self, rank: u32) -> usize {
        let bit = match bit_after_run(self.bits, rank.wrapping_sub(self.before)) {
            Some(bit) => bit,
            None => self.descend(rank),
        };
        self.bits ^= 1 << bit;
        64 * self.word + bit as usize
    }

    /// Remembers the place's word, and returns its bit for `take` to clear.
    /// The place leaves `tree` and `words` here, on the way down.
    /// Kept out of line, so that the loop around `take` stays small.
    #[inline(never)]
    fn descend(&mut self, rank: u32) -> u32 {
        self.write_back();
        let (mut word, mut rest) = (0, rank);
        let mut step = self.tree.len() / 2;
        while step > 0 {
            let free = &mut self.tree[word + step];
            if *free <= rest {
                rest -= *free;
                word += step;
            } else {
                // The nodes not stepped over are those that hold the place.
                *free -= 1;
            }
            step /= 2;
        }
        self.word = word;
        self.bits = self.words[word];
        self.before = rank - rest;
        let bit = nth_set_bit(self.bits, rest);
        self.words[word] ^= 1 << bit;
        bit
    }

    /// One update for all that was taken from the remembered word.
    fn write_back(&mut self) {
        let taken = self.words[self.word] ^ self.bits;
        if taken != 0 {
            self.words[self.word] = self.bits;
            let mut node = self.word + 1;
            while node < self.tree.len() {
                self.tree[node] -= taken.count_ones();
                node += lowest_bit(node);
            }
        }
    }
}

fn lowest_bit(i: usize) -> usize {
    i & i.wrapping_neg()
}

/// The position of the set bit that has `n` set bits below it.
fn nth_set_bit(bits: u64, n: u32) -> u32 {
    let clear_lowest = |bits: u64, _| bits & (bits - 1);
    bit_after_run(bits, n).unwrap_or_else(|| (0..n).fold(bits, clear_lowest).trailing_zeros())
}

/// The same in O(1), if there is such a bit and the lowest `n` are all set.
/// That is the usual case: while v is placed, the places below v are free.
fn bit_after_run(bits: u64, n: u32) -> Option<u32> {
    let high = u64::MAX.checked_shl(n)?;
    (bits | high == u64::MAX && bits & high != 0).then(|| (bits & high).trailing_zeros())
}
