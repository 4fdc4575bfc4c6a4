//! A Fenwick tree over a list of counts, indexed from 0.

pub struct Fenwick {
    /// Node i holds the sum of `counts[i - lowest_bit(i)..i]`. Node 0 is unused.
    tree: Vec<u32>,
}

impl Fenwick {
    /// Builds the tree in O(n). The total must fit a `u32`.
    pub fn new(counts: impl Iterator<Item = u32>) -> Fenwick {
        let mut tree = vec![0];
        tree.extend(counts);
        for node in 1..tree.len() {
            let parent = node + lowest_bit(node);
            if parent < tree.len() {
                tree[parent] += tree[node];
            }
        }
        Fenwick { tree }
    }

    /// Lowers `counts[index]`, which must be at least `amount`, in O(log n).
    pub fn subtract(&mut self, index: usize, amount: u32) {
        let mut node = index + 1;
        debug_assert!(self.tree[node] >= amount);
        while node < self.tree.len() {
            self.tree[node] -= amount;
            node += lowest_bit(node);
        }
    }

    /// The first index at which the running sum exceeds `rank`, by descent in
    /// O(log n). The total must exceed `rank`.
    pub fn find(&self, mut rank: u32) -> usize {
        let mut index = 0;
        let mut step = 1 << self.tree.len().ilog2();
        while step > 0 {
            if index + step < self.tree.len() && self.tree[index + step] <= rank {
                index += step;
                rank -= self.tree[index];
            }
            step /= 2;
        }
        debug_assert!(index + 1 < self.tree.len());
        index
    }
}

/// Negating i flips every bit above its lowest set one, so only that bit stays.
fn lowest_bit(i: usize) -> usize {
    i & i.wrapping_neg()
}
