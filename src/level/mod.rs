//! Levels: what they hold, their limits, and how they are read and written.
//!
//! Every [`Castle`] and every [`Targets`] is valid, so other code does not check them again. Rows, columns and targets
//! count from 0 in code, and from 1 wherever a person sees them.

mod campaign;
mod castle;
mod difficulty;
mod document;
mod error;
mod file_names;
pub mod judge;
mod key;
mod lesson;
pub mod limits;
pub mod link;
mod list;
mod order;
mod other_files;
mod pack;
mod pieces;
mod placement;
mod plan;
mod read;
mod revision;
mod rewrite;
mod scan;
mod scenery;
mod source;
mod split;
mod syntax;
mod targets;
mod tile;
mod write;

use serde::{Deserialize, Serialize};

pub use campaign::{Chapter, chapters};
pub use castle::{Castle, CastleError, TooLarge};
pub use difficulty::Difficulty;
pub use document::{Document, LevelOrPack, TrackedDocument};
pub use error::{LevelError, Location};
pub use file_names::split_level_file_name;
pub use lesson::Lesson;
pub use order::play_order;
pub use other_files::OtherFile;
pub use pack::{About, InvalidLevel, Pack};
pub use pieces::{Archer, ArcherId, Cell, FieldPosition, MonsterId, Slot, Ties};
pub use placement::{Placement, PlacementError};
pub use plan::{Dash, Plan};
pub use revision::{Origins, PartId, Parts, Revision};
pub(crate) use scan::without_comments;
pub use scenery::Scenery;
pub(crate) use source::decode;
pub use split::has_comments;
pub use targets::{Targets, TargetsError};
pub use tile::Tile;
pub(crate) use write::row as write_row;

/// A puzzle with its name and the text that introduces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: String,
    pub brief: String,
    /// Only a castle level can choose its scenery.
    pub scenery: Scenery,
    pub lesson: Option<Lesson>,
    /// The difficulty that the author gives the level.
    pub difficulty: Option<Difficulty>,
    /// The solution that the author intends, as the options of `simulate`. A wrong answer does not make a level invalid.
    pub answer: Option<String>,
    pub puzzle: Puzzle,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    Castle(Castle),
    Mutalisk(Targets),
}

/// Which of the two games a level belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Kind {
    Castle,
    Mutalisk,
}

impl Level {
    pub fn new(name: impl Into<String>, puzzle: Puzzle) -> Self {
        let (name, brief, scenery) = (name.into(), String::new(), Scenery::default());
        Self { name, brief, scenery, lesson: None, difficulty: None, answer: None, puzzle }
    }
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Castle(_) => Kind::Castle,
            Self::Mutalisk(_) => Kind::Mutalisk,
        }
    }

    pub fn as_castle(&self) -> Option<&Castle> {
        match self {
            Self::Castle(castle) => Some(castle),
            Self::Mutalisk(_) => None,
        }
    }

    pub fn has_dashes(&self) -> bool {
        self.as_castle().is_some_and(Castle::has_dashes)
    }

    pub fn is_tunnel(&self) -> bool {
        self.as_targets().is_some_and(Targets::is_tunnel)
    }

    pub fn as_targets(&self) -> Option<&Targets> {
        match self {
            Self::Castle(_) => None,
            Self::Mutalisk(targets) => Some(targets),
        }
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Castle => "castle",
            Self::Mutalisk => "Mutalisk",
        }
    }
}

/// The highest number of stars. A level with this many stars is solved.
pub const ALL_STARS: usize = 3;

/// The stars for a score in either game. No score is better than par, so only the distance from par matters.
pub fn stars(score: usize, par: usize) -> usize {
    match score.abs_diff(par) {
        0 => ALL_STARS,
        1 => 2,
        2 | 3 => 1,
        _ => 0,
    }
}
