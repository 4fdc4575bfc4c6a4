//! `Fenwick` on its own, against a plain `Vec`.

use crate::deadline::in_time;
use crate::fenwick::Fenwick;
use crate::rng::Rng;

#[test]
fn fenwick_finds_every_rank_after_every_subtraction() {
    in_time(|| {
        let mut rng = Rng(1);
        for n in (1..=70).chain([127, 128, 129]) {
            let mut plain: Vec<u32> = (0..n).map(|_| rng.below(5) as u32).collect();
            let mut tree = Fenwick::new(plain.iter().copied());
            for _ in 0..3 * n {
                let owners = (0..n).flat_map(|index| vec![index; plain[index] as usize]);
                for (rank, index) in (0..).zip(owners) {
                    assert_eq!(tree.find(rank), index, "rank {rank} of {plain:?}");
                }
                let index = rng.below(n);
                let amount = rng.below(plain[index] as usize + 1) as u32;
                plain[index] -= amount;
                tree.subtract(index, amount);
            }
        }
    });
}
