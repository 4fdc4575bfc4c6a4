//! SplitMix64: a seed gives the same numbers on every platform.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

pub struct Random(pub u64);

impl Random {
    /// Scales 64 random bits to 0..bound, with a bias under 2^-32.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^= bits >> 31;
        ((u128::from(bits) * u128::from(bound)) >> 64) as u32
    }

    pub fn shuffle(&mut self, values: &mut [u32]) {
        for i in 1..values.len() {
            values.swap(i, self.below(i as u32 + 1) as usize);
        }
    }
}

/// The keys of a hash map are the one source of entropy in `std`.
pub fn fresh_seed() -> u64 {
    RandomState::new().build_hasher().finish()
}
