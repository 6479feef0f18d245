//! A castle level: the field, the wall and the roster.

use std::fmt;

use itertools::Itertools;

use super::limits;

/// A place on the field. Row 0 is the top row, the farthest from the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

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

    /// Whether, standing at `slot`, it ever has a monster of `column` within range.
    pub fn covers(self, slot: usize, column: usize) -> bool {
        slot.abs_diff(column) < self.range
    }
}

impl fmt::Display for Archer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hand = if self.ties == Ties::Right { "right-handed " } else { "" };
        write!(f, "{hand}range-{} archer", self.range)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Open,
    Broken,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Castle {
    field: Vec<Vec<u8>>,
    wall: Vec<Slot>,
    roster: Vec<Archer>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CastleFault {
    #[error("a field has 1 to {max} rows, not {0}", max = limits::ROWS)]
    Rows(usize),
    #[error("a field has 1 to {max} columns, not {0}", max = limits::COLUMNS)]
    Columns(usize),
    #[error("row {} is {found} wide, but row 1 is {expected} wide", row + 1)]
    RaggedRow { row: usize, found: usize, expected: usize },
    #[error("a monster needs at most {max} arrows", max = limits::TOUGHNESS)]
    Toughness,
    #[error("the wall is {found} wide, but the field is {expected} wide")]
    WallWidth { found: usize, expected: usize },
    #[error("a level has 1 to {max} archers, not {0}", max = limits::ARCHERS)]
    Archers(usize),
    #[error("a range is 1 to {max}", max = limits::RANGE)]
    Range,
    #[error("the wall has too few open slots: {slots} for a roster of {archers}")]
    NoRoom { archers: usize, slots: usize },
    #[error("these archers have {0} placements on this wall, and the limit is {max}", max = limits::PLACEMENTS)]
    Placements(u64),
}

impl Castle {
    /// Each cell of `field` holds the arrows that its monster needs in one tick, or 0 for none.
    pub fn new(field: Vec<Vec<u8>>, wall: Vec<Slot>, roster: Vec<Archer>) -> Result<Self, CastleFault> {
        if !(1..=limits::ROWS).contains(&field.len()) {
            return Err(CastleFault::Rows(field.len()));
        }
        let expected = field[0].len();
        if !(1..=limits::COLUMNS).contains(&expected) {
            return Err(CastleFault::Columns(expected));
        }
        if let Some((row, cells)) = field.iter().find_position(|cells| cells.len() != expected) {
            return Err(CastleFault::RaggedRow { row, found: cells.len(), expected });
        }
        if field.iter().flatten().any(|&arrows| arrows > limits::TOUGHNESS) {
            return Err(CastleFault::Toughness);
        }
        if wall.len() != expected {
            return Err(CastleFault::WallWidth { found: wall.len(), expected });
        }
        if !(1..=limits::ARCHERS).contains(&roster.len()) {
            return Err(CastleFault::Archers(roster.len()));
        }
        if roster.iter().any(|archer| !(1..=limits::RANGE).contains(&archer.range)) {
            return Err(CastleFault::Range);
        }
        let castle = Self { field, wall, roster };
        let (archers, slots) = (castle.roster.len(), castle.open_slots().count());
        if archers > slots {
            return Err(CastleFault::NoRoom { archers, slots });
        }
        match castle.placements() {
            count if count > limits::PLACEMENTS => Err(CastleFault::Placements(count)),
            _ => Ok(castle),
        }
    }

    /// A copy with its field, wall or roster changed, if that is still a valid level.
    pub fn edited(
        &self,
        edit: impl FnOnce(&mut Vec<Vec<u8>>, &mut Vec<Slot>, &mut Vec<Archer>),
    ) -> Result<Self, CastleFault> {
        let Self { mut field, mut wall, mut roster } = self.clone();
        edit(&mut field, &mut wall, &mut roster);
        Self::new(field, wall, roster)
    }

    pub fn rows(&self) -> usize {
        self.field.len()
    }

    pub fn columns(&self) -> usize {
        self.wall.len()
    }

    pub fn field(&self) -> &[Vec<u8>] {
        &self.field
    }

    pub fn wall(&self) -> &[Slot] {
        &self.wall
    }

    pub fn roster(&self) -> &[Archer] {
        &self.roster
    }

    /// The arrows that the monster starting here needs in one tick; 0 where there is none.
    pub fn toughness(&self, cell: Cell) -> u8 {
        self.field[cell.row][cell.column]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns();
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// The monsters in reading order, each named by the cell it starts in.
    pub fn monsters(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.toughness(cell) > 0)
    }

    pub fn open_slots(&self) -> impl Iterator<Item = usize> {
        self.wall.iter().positions(|&slot| slot == Slot::Open)
    }

    pub fn is_open(&self, slot: usize) -> bool {
        self.wall.get(slot) == Some(&Slot::Open)
    }

    /// Whether any archer, on any open slot, could ever shoot into this column.
    pub fn is_reachable(&self, column: usize) -> bool {
        self.open_slots().any(|slot| self.roster.iter().any(|archer| archer.covers(slot, column)))
    }

    /// How many different placements there are.
    pub fn placements(&self) -> u64 {
        let slots = self.open_slots().count();
        // Dividing by the count of alike archers so far keeps every step a whole number.
        self.roster.iter().enumerate().fold(1, |ways, (index, archer)| {
            let alike = self.roster[..=index].iter().filter(|other| *other == archer).count();
            ways * (slots - index) as u64 / alike as u64
        })
    }
}
