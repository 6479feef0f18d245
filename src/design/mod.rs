//! Help for level designers: the numbers that rate a level, edits that make a level trickier, and a level generator.

mod edit;
mod figures;
mod generate;
mod random;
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
