//! `Fenwick` and `FreePlaces`, each on its own against a plain `Vec`.

use crate::fenwick::Fenwick;
use crate::free_places::FreePlaces;
use crate::rng::Rng;

#[test]
fn fenwick_finds_every_rank_after_every_subtraction() {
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
}

#[test]
fn free_places_go_in_order_from_any_place() {
    let mut rng = Rng(2);
    for n in (1..=260).chain([511, 512, 513, 4095, 4096, 4097]) {
        for (one_free_in, most_taken) in [(1, 1), (1, 200), (2, 5), (2, 200), (90, 3)] {
            let counts: Vec<u32> = (0..n).map(|_| rng.below(one_free_in) as u32).collect();
            let mut places = FreePlaces::new(&counts);
            let mut plain: Vec<usize> = (0..n).filter(|&place| counts[place] == 0).collect();
            while let Some(&last) = plain.last() {
                let from = rng.below(last + 1);
                let rank = plain.partition_point(|&place| place < from);
                let count = rng.below(most_taken + 1).min(plain.len() - rank);
                let mut taken = Vec::new();
                places.take(from, rank as u32, count as u32, |place| taken.push(place));
                assert_eq!(taken, Vec::from_iter(plain.drain(rank..rank + count)));
            }
        }
    }
}
