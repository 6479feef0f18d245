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
}

impl Tile {
    pub const PLAIN_MONSTER: Self = Self::Monster { toughness: 1 };

    /// Every tile that a level can hold. Level files accept these tiles, and the editor has a brush for each.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=limits::TOUGHNESS).map(|toughness| Self::Monster { toughness }).chain([Self::Empty])
    }

    /// The character that stands for this tile in a level file.
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Monster { toughness } => char::from(b'0' + toughness),
        }
    }

    /// A file may also write an empty cell as `0`.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        if symbol == '0' { Some(Self::Empty) } else { Self::all().find(|tile| tile.symbol() == symbol) }
    }

    /// How many arrows kill the monster on this tile. `None` if the tile has no monster.
    pub fn toughness(self) -> Option<u8> {
        match self {
            Self::Empty => None,
            Self::Monster { toughness } => Some(toughness),
        }
    }

    pub fn is_monster(self) -> bool {
        self.toughness().is_some()
    }

    /// The name of the editor's brush for this tile.
    pub fn brush_name(self) -> Phrase {
        match self {
            Self::Empty => say!("brush", toughness = 0_u8),
            Self::Monster { toughness } => say!("brush", toughness),
        }
    }
}
