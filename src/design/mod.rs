//! Help for level designers: the numbers that rate a level, its pinned answer, suggested edits, and a level generator.

mod answer;
mod daily;
mod deducible;
mod edit;
mod extras;
mod generate;
mod metrics;
mod options;
mod random;
mod region;
mod review;
mod starts;
mod suggestion;
mod trickier;

pub use answer::AnswerCheck;
pub use daily::{date_number, numbered_date};
pub use deducible::make_deducible;
pub use edit::{Edit, EditError};
pub use extras::Extras;
pub use generate::{Mode, Recipe, generate};
pub use metrics::{CastleMetrics, Metrics, MutaliskMetrics, Unrated};
pub use options::PlayOptions;
pub use region::{Patch, Region};
pub use review::{LevelReview, MOST_PLANS_COUNTED, Remark};
pub use suggestion::Suggestion;
pub use trickier::trickier;
