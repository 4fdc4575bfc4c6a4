//! Why a run fails. Every message is one line.

pub enum Error {
    /// The arguments are wrong.
    Call(String),
    /// The input is wrong, or a read or write failed.
    Run(String),
}
