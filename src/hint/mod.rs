//! Advice as data, computed from the solver's result and a battle's record.
//!
//! [`sentences`] turns the advice into steps, for both the window and the command line.

pub mod castle;
pub mod mutalisk;
pub mod sentences;
mod step;

pub use step::{Highlight, Scene, Step, StepKind};
