//! What a cell of the field holds before the battle.
//!
//! Code that depends on the kind of a tile uses a `match` without a `_` arm. So the compiler lists the places that a
//! new kind has to be added to.

use super::limits;
use crate::words::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Empty,
    /// The monster dies if `toughness` arrows hit it in one tick.
    Monster {
        toughness: u8,
    },
    /// A sheep bolts if an arrow hits it, and scores if it gets home.
    Sheep,
    /// A plain monster with a keg, which bursts when the monster dies.
    Keg,
}

impl Tile {
    pub const PLAIN_MONSTER: Self = Self::Monster { toughness: 1 };

    /// Every tile that a level can hold. Level files accept these tiles, and the editor has a brush for each.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=limits::TOUGHNESS).map(|toughness| Self::Monster { toughness }).chain([
            Self::Sheep,
            Self::Keg,
            Self::Empty,
        ])
    }

    /// The character that stands for this tile in a level file.
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Monster { toughness } => char::from(b'0' + toughness),
            Self::Sheep => 's',
            Self::Keg => '*',
        }
    }

    /// A file may also write an empty cell as `0`, and a sheep as `S`.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '0' => Some(Self::Empty),
            _ => Self::all().find(|tile| tile.symbol() == symbol.to_ascii_lowercase()),
        }
    }

    /// How many arrows in one tick take this tile off the field. `None` if archers do not aim at the tile.
    pub fn toughness(self) -> Option<u8> {
        match self {
            Self::Empty => None,
            Self::Monster { toughness } => Some(toughness),
            Self::Sheep | Self::Keg => Some(1),
        }
    }

    /// Whether the tile is part of the horde.
    pub fn marches(self) -> bool {
        self.toughness().is_some()
    }

    /// The name of the editor's brush for this tile.
    pub fn brush_name(self) -> Phrase {
        say!("brush", kind = self.kind(), toughness = self.toughness().unwrap_or(0))
    }

    /// The key by which a message chooses its words for this tile.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Monster { toughness: 1 } => "monster",
            Self::Monster { .. } => "shield",
            Self::Sheep => "sheep",
            Self::Keg => "keg",
        }
    }
}
