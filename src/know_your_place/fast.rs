//! Reorders A into B so that each element is the number of smaller elements to
//! its left, in O(N log N), with little work for the tree.
//!
//! The rule: from the largest value down, each copy of v takes the free place
//! with v free places before it. At its turn, the free places are those that v
//! and smaller values will fill. The leftmost copy still to place has only
//! smaller values in the free places before it, so it needs exactly v of them.
//! B exists exactly when every value v that occurs has at least v smaller
//! elements. The full proof is in the header of `textbook.rs`, which is part of
//! the short file (`lineup bundle arc227_b --short`).
//!
//! Places count from 0. A value w needs w elements before it, so it stands at
//! place w or later, and the values larger than v leave places 0 to v free. So
//! the first copy of v stands at place v, and its spare copies take the first
//! free places after that.
//!
//! We begin with every first copy placed, and cut the row into words of 64
//! places. A `u64` marks the free places of each word, and a Fenwick tree counts
//! them. A free place's rank is the number of those that the tree counts before
//! it, and `find(rank)` descends to its word. Then, for each word from the last
//! to the first:
//!
//! 1. Its spare copies, largest first, take its own free places.
//! 2. Those that did not fit wait, and go in the same order to the first free
//!    places after the word. The tree finds each later word that they reach.
//! 3. The tree is told how many free places the word itself lost.
//!
//! With words of 4 places, for A = 0 0 0 2 2 3 4 4 6 8 9 9:
//!
//! ```text
//!               word 0    word 1    word 2    tree
//! first copies  0 . 2 3 | 4 . 6 . | 8 9 . .   counts 1 2 2
//! word 2        0 . 2 3 | 4 . 6 . | 8 9 9 .   subtract(2, 1)
//! word 1        0 . 2 3 | 4 4 6 . | 8 9 9 .   subtract(1, 1)
//! word 0        0 0 2 3 | 4 4 6 . | 8 9 9 .   (a 2 and a 0 wait)
//!               0 0 2 3 | 4 4 6 2 | 8 9 9 .   find(1) = 1, subtract(1, 1)
//!               0 0 2 3 | 4 4 6 2 | 8 9 9 0   find(1) = 2, subtract(2, 1)
//!                                             subtract(0, 1)
//! ```
//!
//! The tree still counts 1 free place in word 0 during both descents, so the
//! first free place after that word has rank 1.

use super::fenwick::Fenwick;

const WORD: usize = 64;

/// The spare copies of a value that did not fit in its own word.
struct Waiting {
    value: u32,
    copies: u32,
}

/// Returns B, if it exists. Every value must be less than the number of values.
pub fn solve(values: impl ExactSizeIterator<Item = u32>) -> Option<Vec<u32>> {
    let counts = count(values);
    // Every value v that occurs must have at least v smaller elements.
    let mut smaller = 0;
    for (value, &copies) in (0..).zip(&counts) {
        if smaller < value && copies > 0 {
            return None;
        }
        smaller += copies;
    }
    Some(arrange(counts))
}

/// The copies of each value. Counting jumps about in memory; in a loop of its
/// own, apart from the reading, many of its cache misses overlap.
pub fn count(mut values: impl ExactSizeIterator<Item = u32>) -> Vec<u32> {
    let mut counts = vec![0; values.len()];
    while values.len() > 0 {
        let batch: Vec<u32> = values.by_ref().take(4096).collect();
        for value in batch {
            counts[value as usize] += 1;
        }
    }
    counts
}

fn arrange(counts: Vec<u32>) -> Vec<u32> {
    // Once the first copies stand, the places of the absent values are free.
    let mut free = Vec::new();
    for word in counts.chunks(WORD) {
        free.push(mask(word, |copies| copies == 0));
    }
    let mut tree = Fenwick::new(free.iter().map(|word| word.count_ones()));
    // The rank of the first free place after the current word: the tree's total
    // for that word and those before it. Copies only move right and step 3 comes
    // last, so the tree's counts for those words have never changed.
    let mut rank: u32 = free.iter().map(|word| word.count_ones()).sum();

    // B overwrites the counts, which halves the memory. A turn writes only to its
    // own word and later ones, so a word still holds its counts when its turn comes.
    let mut row = counts;
    let mut waiting = Vec::new();
    for (word, start) in (0..row.len()).step_by(WORD).enumerate().rev() {
        let end = row.len().min(start + WORD);
        let was_free = free[word].count_ones();
        waiting.clear();
        free[word] = fill_own_word(&mut row[start..end], start, free[word], &mut waiting);
        fill_later_words(&mut row, &mut free, &mut tree, rank, &mut waiting);
        tree.subtract(word, was_free - free[word].count_ones());
        rank -= was_free;
    }
    row
}

/// Step 1, for the word that begins at place `start`. `cells` holds its counts,
/// and gets its part of B. Returns the places that stay free.
fn fill_own_word(
    cells: &mut [u32],
    start: usize,
    mut free: u64,
    waiting: &mut Vec<Waiting>,
) -> u64 {
    let counts = cells.to_vec();
    // The first copies. Where a value is absent, a spare copy will replace it.
    for (value, cell) in (start as u32..).zip(cells.iter_mut()) {
        *cell = value;
    }
    // The mask is reversed so that the largest value has the lowest bit.
    let mut repeated = mask(&counts, |copies| copies > 1).reverse_bits();
    while repeated != 0 {
        let own_cell = WORD - 1 - take_lowest(&mut repeated);
        let value = (start + own_cell) as u32;
        let mut copies = counts[own_cell] - 1;
        let after = u64::MAX << own_cell;
        while copies > 0 && free & after != 0 {
            let cell = (free & after).trailing_zeros() as usize;
            cells[cell] = value;
            free ^= 1 << cell;
            copies -= 1;
        }
        if copies > 0 {
            waiting.push(Waiting { value, copies });
        }
    }
    free
}

/// Step 2, which makes one descent for each word that gets a copy.
fn fill_later_words(
    row: &mut [u32],
    free: &mut [u64],
    tree: &mut Fenwick,
    rank: u32,
    waiting: &mut [Waiting],
) {
    let mut next = 0;
    while next < waiting.len() {
        let word = tree.find(rank);
        let mut taken = 0;
        while free[word] != 0 && next < waiting.len() {
            row[WORD * word + take_lowest(&mut free[word])] = waiting[next].value;
            taken += 1;
            waiting[next].copies -= 1;
            // An `if` here would often be mispredicted.
            next += usize::from(waiting[next].copies == 0);
        }
        tree.subtract(word, taken);
    }
}

/// Clears the lowest set bit and returns its index. Subtracting 1 flips that
/// bit and the zeros below it, and nothing else.
fn take_lowest(bits: &mut u64) -> usize {
    let index = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    index
}

/// Bit i is set where `counts[i]` is wanted.
fn mask(counts: &[u32], wanted: impl Fn(u32) -> bool) -> u64 {
    let mut bits = 0;
    for &copies in counts.iter().rev() {
        bits = bits << 1 | u64::from(wanted(copies));
    }
    bits
}
