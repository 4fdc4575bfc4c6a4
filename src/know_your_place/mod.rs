//! Know Your Place. Start at `solver.rs`, which opens with the proof.

mod counts;
mod free_places;
mod solver;

pub use solver::solve;
