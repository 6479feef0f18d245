//! Help for level designers: a level's figures, edits that make it trickier, and a generator.

mod dice;
mod edit;
mod figures;
mod generate;
mod region;
mod remarks;
mod starts;
mod trickier;

pub use edit::{Edit, EditError};
pub use figures::{CastleFigures, Difficulty, Figures, MutaliskFigures, Unrated};
pub use generate::{Mode, Recipe, generate};
pub use region::{Patch, Region};
pub use remarks::{Remark, Verdict};
pub use trickier::{Suggestion, trickier};
