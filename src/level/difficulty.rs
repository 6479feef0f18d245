//! How hard a level is for a player.

use serde::{Deserialize, Serialize};

use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The difficulty of a deducible level whose clues have this depth.
    pub fn of_depth(depth: usize) -> Self {
        match depth {
            ..=2 => Self::Easy,
            3 => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// The difficulty that players see. A level that is not deducible has only the difficulty that its author gives it.
    pub fn for_players(by_author: Option<Self>, depth: Option<usize>) -> Option<Self> {
        by_author.or(depth.map(Self::of_depth))
    }

    /// The name in a level file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub fn phrase(self) -> Phrase {
        say!("difficulty", name = self.name())
    }
}
