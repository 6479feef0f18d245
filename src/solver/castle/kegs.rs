//! Where a level's kegs are, and whom each keg takes. The horde marches in step, so a keg's neighbours never change.

use std::cmp::Reverse;

use itertools::Itertools;

use super::aim_lists::MonsterIndex;
use crate::level::{Castle, Cell, MonsterId, Tile};

/// The neighbours of each keg. Monsters and kegs are indices into `AimLists::monsters`.
pub struct Kegs {
    /// One entry for each monster. It is empty unless the monster carries a keg. A level without kegs has no entries.
    neighbours: Vec<Vec<MonsterIndex>>,
}

impl Kegs {
    /// In `monsters`, the row nearest to the wall comes first.
    pub fn new(castle: &Castle, monsters: &[MonsterId]) -> Self {
        let order = |monster: &MonsterId| (Reverse(monster.start().row), monster.start().column);
        let index = |monster| monsters.partition_point(|other| order(other) < order(&monster)) as MonsterIndex;
        let taken_by = |&monster: &MonsterId| match castle.is_keg(monster) {
            true => castle.neighbours(monster).map(index).collect(),
            false => Vec::new(),
        };
        Self { neighbours: if castle.has(Tile::Keg) { monsters.iter().map(taken_by).collect() } else { Vec::new() } }
    }

    pub fn is_empty(&self) -> bool {
        self.neighbours.is_empty()
    }

    /// Whether a monster's death can take any other monster. The level must have kegs.
    #[inline(always)]
    pub fn takes_others(&self, monster: usize) -> bool {
        !self.neighbours[monster].is_empty()
    }

    /// The monsters that go when this monster dies. Those before `front` have left the field.
    #[inline(always)]
    pub fn taken_by(&self, monster: usize, front: usize) -> impl Iterator<Item = usize> {
        self.neighbours[monster].iter().map(|&other| usize::from(other)).filter(move |&other| other >= front)
    }
}

/// The kegs by cell. Each row is a `u64` with a bit for every column.
pub struct KegMap {
    kegs: Vec<u64>,
    next_to_a_keg: Vec<u64>,
}

impl KegMap {
    /// `None` if the level has no kegs.
    pub fn of(castle: &Castle) -> Option<Self> {
        if !castle.has(Tile::Keg) {
            return None;
        }
        let bits = |row: &Vec<Tile>| row.iter().positions(|&tile| tile == Tile::Keg).map(|column| 1 << column).sum();
        let mut map = Self { kegs: castle.field().iter().map(bits).collect(), next_to_a_keg: vec![0; castle.rows()] };
        for neighbour in castle.horde().filter(|&keg| castle.is_keg(keg)).flat_map(|keg| castle.neighbours(keg)) {
            map.next_to_a_keg[neighbour.start().row] |= 1 << neighbour.start().column;
        }
        Some(map)
    }

    pub fn is_next_to_a_keg(&self, cell: Cell) -> bool {
        self.next_to_a_keg[cell.row] >> cell.column & 1 == 1
    }

    /// Whether a cell is next to a keg that is nearer to the slot. An archer never shoots into such a cell: while the
    /// keg is there, the keg comes first, and after its burst the cell is empty. The field ends at row `wall`.
    pub fn is_behind_a_keg(&self, Cell { row, column }: Cell, wall: usize, slot: usize) -> bool {
        let own_column = 1 << column;
        let nearer_column = 1 << slot.clamp(column.saturating_sub(1), column + 1) & !own_column;
        self.kegs[row] & nearer_column != 0 || row + 1 < wall && self.kegs[row + 1] & (own_column | nearer_column) != 0
    }
}
