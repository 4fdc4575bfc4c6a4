//! Know Your Place, solved twice on one Fenwick tree.
//!
//! Start at `textbook.rs`, whose header holds the proof and whose code follows it
//! step for step. `explain` and `bundle --short` use that solver. The binary answers
//! with the one in `fast.rs`, which is also what `bundle` prints with no option.
//!
//! Inserting the sorted values into a list, each v at index v, gives the same
//! answer in O(N²). That is a lunch line counted from the front.

pub mod fast;
mod fenwick;
pub mod textbook;
