//! Know Your Place. Start at `solver.rs`, which opens with the proof.

mod fenwick;
mod free_places;
mod solver;

pub use solver::solve;
