//! The exact solvers. They take and return plain data. `docs/solvers.md` explains the algorithms.

pub mod castle;
pub mod mutalisk;
mod progress;

pub use progress::{Progress, SLICE, drive, finish, pause};
