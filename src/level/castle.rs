//! A castle level: the field, the wall, the roster and the dashes.

use itertools::Itertools;

use super::{Archer, ArcherId, Cell, FieldPosition, MonsterId, Slot, Tile, limits};
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Castle {
    pub(super) field: Vec<Vec<Tile>>,
    pub(super) wall: Vec<Slot>,
    pub(super) roster: Vec<Archer>,
    pub(super) dashes: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum CastleError {
    Rows(usize),
    Columns(usize),
    RaggedRow { row: usize, found: usize, expected: usize },
    Toughness,
    WallWidth { found: usize, expected: usize },
    Archers(usize),
    Range,
    NoRoom { archers: usize, slots: usize },
    Placements(u64),
    Dashes(usize),
    TooLargeForDashes { what: &'static str, most: u64, found: u64 },
}

impl CastleError {
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Rows(found) => say!("error-rows", found, most = limits::ROWS),
            Self::Columns(found) => say!("error-columns", found, most = limits::COLUMNS),
            Self::RaggedRow { row, found, expected } => say!("error-ragged", row = row + 1, found, expected),
            Self::Toughness => say!("error-toughness", most = limits::TOUGHNESS),
            Self::WallWidth { found, expected } => say!("error-wall", found, expected),
            Self::Archers(found) => say!("error-roster", found, most = limits::ARCHERS),
            Self::Range => say!("error-range", most = limits::RANGE),
            Self::NoRoom { archers, slots } => say!("error-no-room", archers, slots),
            Self::Placements(found) => say!("error-placements", found, most = limits::PLACEMENTS),
            Self::Dashes(found) => say!("error-dashes", found, most = limits::DASHES),
            Self::TooLargeForDashes { what, most, found } => say!("error-large-for-dashes", what, most, found),
        }
    }
}

/// Which of the [`limits::small`] a level is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLarge {
    Rows,
    Monsters,
    Placements,
}

impl TooLarge {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Rows => say!("too-many-rows"),
            Self::Monsters => say!("too-many-monsters"),
            Self::Placements => say!("too-many-placements"),
        }
    }
}

impl Castle {
    /// A level without dashes.
    pub fn new(field: Vec<Vec<Tile>>, wall: Vec<Slot>, roster: Vec<Archer>) -> Result<Self, CastleError> {
        if !(1..=limits::ROWS).contains(&field.len()) {
            return Err(CastleError::Rows(field.len()));
        }
        let expected = field[0].len();
        if !(1..=limits::COLUMNS).contains(&expected) {
            return Err(CastleError::Columns(expected));
        }
        if let Some((row, cells)) = field.iter().find_position(|cells| cells.len() != expected) {
            return Err(CastleError::RaggedRow { row, found: cells.len(), expected });
        }
        let is_impossible =
            |tile: &Tile| tile.toughness().is_some_and(|arrows| !(1..=limits::TOUGHNESS).contains(&arrows));
        if field.iter().flatten().any(is_impossible) {
            return Err(CastleError::Toughness);
        }
        if wall.len() != expected {
            return Err(CastleError::WallWidth { found: wall.len(), expected });
        }
        if !(1..=limits::ARCHERS).contains(&roster.len()) {
            return Err(CastleError::Archers(roster.len()));
        }
        if roster.iter().any(|archer| !(1..=limits::RANGE).contains(&archer.range)) {
            return Err(CastleError::Range);
        }
        let castle = Self { field, wall, roster, dashes: 0 };
        let (archers, slots) = (castle.roster.len(), castle.open_slots().count());
        if archers > slots {
            return Err(CastleError::NoRoom { archers, slots });
        }
        match castle.placements() {
            count if count > limits::PLACEMENTS => Err(CastleError::Placements(count)),
            _ => Ok(castle),
        }
    }

    /// A copy with a changed field, wall or roster. Fails if the result is not a valid level.
    pub fn edited(
        &self,
        edit: impl FnOnce(&mut Vec<Vec<Tile>>, &mut Vec<Slot>, &mut Vec<Archer>),
    ) -> Result<Self, CastleError> {
        let Self { mut field, mut wall, mut roster, dashes } = self.clone();
        edit(&mut field, &mut wall, &mut roster);
        Self::new(field, wall, roster)?.with_dashes(dashes)
    }

    pub fn with_dashes(self, dashes: usize) -> Result<Self, CastleError> {
        if dashes > limits::DASHES {
            return Err(CastleError::Dashes(dashes));
        }
        let longest_range = self.roster.iter().map(|archer| archer.range).max().unwrap_or(0);
        let sizes = [
            ("rows", limits::with_dashes::ROWS as u64, self.rows() as u64),
            ("columns", limits::with_dashes::COLUMNS as u64, self.columns() as u64),
            ("range", limits::with_dashes::RANGE as u64, longest_range as u64),
            ("placements", limits::with_dashes::PLACEMENTS, self.placements()),
        ];
        match sizes.into_iter().find(|&(_, most, found)| dashes > 0 && found > most) {
            Some((what, most, found)) => Err(CastleError::TooLargeForDashes { what, most, found }),
            None => Ok(Self { dashes, ..self }),
        }
    }

    pub fn check_is_small(&self) -> Result<(), TooLarge> {
        if self.rows() > limits::small::ROWS {
            Err(TooLarge::Rows)
        } else if self.horde().count() > limits::small::MONSTERS {
            Err(TooLarge::Monsters)
        } else if self.placements() > limits::small::PLACEMENTS {
            Err(TooLarge::Placements)
        } else {
            Ok(())
        }
    }

    pub fn has_dashes(&self) -> bool {
        self.dashes > 0
    }

    pub fn dashes(&self) -> usize {
        self.dashes
    }

    pub fn rows(&self) -> usize {
        self.field.len()
    }

    pub fn columns(&self) -> usize {
        self.wall.len()
    }

    pub fn field(&self) -> &[Vec<Tile>] {
        &self.field
    }

    pub fn wall(&self) -> &[Slot] {
        &self.wall
    }

    pub fn roster(&self) -> &[Archer] {
        &self.roster
    }

    pub fn archer(&self, id: ArcherId) -> Archer {
        self.roster[id.0]
    }

    /// In roster order.
    pub fn archer_ids(&self) -> impl Iterator<Item = ArcherId> + Clone + use<> {
        (0..self.roster.len()).map(ArcherId)
    }

    /// The archers that are equal to `kind`.
    pub fn archers_like(&self, kind: Archer) -> impl Iterator<Item = ArcherId> {
        self.archer_ids().filter(move |&id| self.archer(id) == kind)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.field[cell.row][cell.column]
    }

    /// The arrows that a monster needs in one tick.
    pub fn toughness(&self, monster: MonsterId) -> u8 {
        self.tile(monster.start()).toughness().unwrap_or(0)
    }

    pub fn position_of(&self, cell: Cell) -> FieldPosition {
        FieldPosition { rows_to_wall: (self.rows() - cell.row) as u16, column: cell.column as u16 }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns();
        (0..self.rows()).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// Everything that marches: the monsters and the sheep, in reading order.
    pub fn horde(&self) -> impl Iterator<Item = MonsterId> {
        self.cells().filter(|&cell| self.tile(cell).marches()).map(MonsterId::starting_in)
    }

    /// The horde without its sheep.
    pub fn monsters(&self) -> impl Iterator<Item = MonsterId> {
        self.horde().filter(|&monster| !self.is_sheep(monster))
    }

    pub fn is_sheep(&self, monster: MonsterId) -> bool {
        self.tile(monster.start()) == Tile::Sheep
    }

    pub fn is_keg(&self, monster: MonsterId) -> bool {
        self.tile(monster.start()) == Tile::Keg
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.field.iter().flatten().filter(|&&other| other == tile).count()
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.field.iter().flatten().contains(&tile)
    }

    /// The monsters and sheep in the eight cells around a monster. The horde marches in step, so they never change.
    pub fn neighbours(&self, monster: MonsterId) -> impl Iterator<Item = MonsterId> {
        let cell_at = |at: FieldPosition| {
            let cell = Cell { row: self.rows().checked_sub(at.rows_to_wall.into())?, column: at.column.into() };
            self.field.get(cell.row)?.get(cell.column)?.marches().then_some(cell)
        };
        self.position_of(monster.start()).neighbours().filter_map(cell_at).map(MonsterId::starting_in)
    }

    /// Whether only arrows can make this piece score. That is false for a sheep, and for a monster next to a keg.
    pub fn needs_arrows(&self, monster: MonsterId) -> bool {
        !self.is_sheep(monster) && !self.neighbours(monster).any(|other| self.is_keg(other))
    }

    /// "12 kills". If the level has sheep, a score is not only kills, so it is "12 points".
    pub fn score_phrase(&self, score: usize) -> Phrase {
        if self.has(Tile::Sheep) { say!("points", score) } else { say!("kills", score) }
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
        // The division by the number of equal archers so far never leaves a remainder.
        self.roster.iter().enumerate().fold(1, |ways, (index, archer)| {
            let equal_archers = self.roster[..=index].iter().filter(|other| *other == archer).count();
            ways * (slots - index) as u64 / equal_archers as u64
        })
    }
}
