//! The free places of a row. A leaf of the Fenwick tree stands for a word of
//! 64 places, so the tree stays in cache and one descent can serve many copies.

use super::fenwick::Fenwick;

pub struct FreePlaces {
    /// Bit b of word w is set while place 64 * w + b is free.
    words: Vec<u64>,
    /// The number of set bits in each word.
    tree: Fenwick,
}

impl FreePlaces {
    /// Place p starts free where counts[p] is 0. O(n).
    pub fn new(counts: &[u32]) -> FreePlaces {
        let push_bit = |word: u64, &count: &u32| word << 1 | u64::from(count == 0);
        let to_word = |chunk: &[u32]| chunk.iter().rfold(0, push_bit);
        let words: Vec<u64> = counts.chunks(64).map(to_word).collect();
        let tree = Fenwick::new(words.iter().map(|word| word.count_ones()));
        FreePlaces { words, tree }
    }

    /// Takes the first `count` free places from place `from` on, and hands each
    /// to `fill`, in O(log n) a word. That many must be free, and `rank` must
    /// be the number of free places before `from`.
    #[inline]
    pub fn take(&mut self, from: usize, rank: u32, mut count: u32, mut fill: impl FnMut(usize)) {
        let mut word = from / 64;
        let mut room = self.words[word] & (u64::MAX << (from % 64));
        while count > 0 {
            if room == 0 {
                // Nothing is free from `from` to the end of this word, so the
                // place of that rank is the lowest free one in a later word.
                word = self.tree.find(rank);
                room = self.words[word];
                debug_assert!(word > from / 64);
            }
            let (offered, mut taken) = (room, 0);
            while room != 0 && taken < count {
                fill(64 * word + room.trailing_zeros() as usize);
                room &= room - 1;
                taken += 1;
            }
            self.words[word] ^= offered ^ room;
            self.tree.subtract(word, taken);
            count -= taken;
        }
    }
}
