//! The parts of a castle level, and the ids of its monsters and archers.

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use crate::words::{Phrase, say};

/// A place on the field. Row 0 is the top row, the farthest from the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        say!("cell", row = cell.row + 1, column = cell.column + 1)
    }
}

/// A monster's id is the cell that it starts in. Ids are small, because every tick reports each monster's step. A sheep
/// has such an id too, because it marches like a monster, and archers aim at it like a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MonsterId {
    row: u8,
    column: u8,
}

impl MonsterId {
    pub fn starting_in(cell: Cell) -> Self {
        Self { row: cell.row as u8, column: cell.column as u8 }
    }

    pub fn start(self) -> Cell {
        Cell { row: self.row.into(), column: self.column.into() }
    }
}

/// Where a monster is at some moment of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldPosition {
    /// 1 on the last row, and 0 for a monster that has breached the wall.
    pub rows_to_wall: u16,
    pub column: u16,
}

impl FieldPosition {
    /// The Manhattan distance. The cell right above a slot is at distance 1.
    pub fn distance_from(self, slot: usize) -> usize {
        usize::from(self.rows_to_wall) + slot.abs_diff(self.column.into())
    }

    /// The eight positions around this position, in reading order. Some of them may be outside the field.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        let moved = move |(up, right)| {
            let rows_to_wall = self.rows_to_wall.checked_add_signed(up)?;
            Some(Self { rows_to_wall, column: self.column.checked_add_signed(right)? })
        };
        iproduct!([1, 0, -1], [-1, 0, 1]).filter(|&step| step != (0, 0)).filter_map(moved)
    }
}

/// An archer's id is its index in the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ArcherId(pub usize);

/// Which of several equally near monsters an archer picks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ties {
    #[default]
    Left,
    Right,
}

impl Ties {
    pub fn flipped(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub fn side(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

/// Equal archers are interchangeable: swapping them is the same placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Archer {
    pub range: usize,
    pub ties: Ties,
}

impl Archer {
    pub fn with_range(range: usize) -> Self {
        Self { range, ties: Ties::Left }
    }

    /// Whether this archer, standing at `slot`, can shoot a monster at `position`.
    pub fn reaches(self, slot: usize, position: FieldPosition) -> bool {
        position.distance_from(slot) <= self.range
    }

    /// The sort key for targets. An archer at `slot` shoots the monster in range that has the lowest key. The key is
    /// the distance first, and then the side that the archer prefers.
    pub fn preference(self, slot: usize, position: FieldPosition) -> (usize, i32) {
        let from_its_side = match self.ties {
            Ties::Left => i32::from(position.column),
            Ties::Right => -i32::from(position.column),
        };
        (position.distance_from(slot), from_its_side)
    }

    /// Whether this archer, standing at `slot`, reaches any cell of `column`. The cell next to the wall is the nearest.
    pub fn covers(self, slot: usize, column: usize) -> bool {
        self.reaches(slot, FieldPosition { rows_to_wall: 1, column: column as u16 })
    }
}

impl From<Archer> for Phrase {
    fn from(archer: Archer) -> Self {
        say!("archer", range = archer.range, ties = archer.ties.side())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Open,
    Broken,
}
