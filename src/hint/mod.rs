//! Advice as data, worked out from the solver's answer and a battle's record.
//!
//! [`sentences`] puts it into words, for the window and the command line alike.

pub mod castle;
pub mod mutalisk;
pub mod sentences;
