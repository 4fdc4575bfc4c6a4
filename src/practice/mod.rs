//! The commands for someone who is writing a solution of their own.

pub mod explain;
pub mod generate;
pub mod judge;
pub mod random;
