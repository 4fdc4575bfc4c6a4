//! The Fenwick structure on its own, against a plain `Vec`.

use crate::free_places::FreePlaces;
use crate::rng::Rng;

fn drain(mut pick_rank: impl FnMut(usize) -> usize) {
    for n in (1..=260).chain([511, 512, 513, 4095, 4096, 4097]) {
        let mut tree = FreePlaces::new(n);
        let mut plain: Vec<usize> = (0..n).collect();
        while !plain.is_empty() {
            let rank = pick_rank(plain.len());
            assert_eq!(tree.take(rank as u32), plain.remove(rank), "n = {n}");
        }
    }
}

#[test]
fn first_middle_and_last_ranks() {
    drain(|_| 0);
    drain(|free| free / 2);
    drain(|free| free - 1);
}

#[test]
fn random_ranks() {
    let mut rng = Rng(1);
    drain(|free| rng.below(free));
}

#[test]
fn ranks_that_wander_in_and_out_of_a_word() {
    let (mut rng, mut rank) = (Rng(2), 0);
    drain(|free| {
        rank = (rank + 9 * free + rng.below(19) - 9) % free;
        rank
    });
}
