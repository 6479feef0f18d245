//! Help for level designers: the numbers that rate a level, edits that make a level trickier, and a level generator.

mod edit;
mod generate;
mod metrics;
mod random;
mod region;
mod remarks;
mod starts;
mod trickier;

pub use edit::{Edit, EditError};
pub use generate::{Mode, Recipe, generate};
pub use metrics::{CastleMetrics, Difficulty, Metrics, MutaliskMetrics, Unrated};
pub use region::{Patch, Region};
pub use remarks::{LevelReview, Remark};
pub use trickier::{Suggestion, trickier};
