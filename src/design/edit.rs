//! One change to a puzzle, as a value.

use super::answer;
use crate::level::{
    Archer, ArcherId, Castle, CastleError, Cell, Level, PartId, Puzzle, Revision, Slot, Targets, TargetsError, Tile,
};
use crate::words::{Phrase, say};

const NEW_TARGET_HEALTH: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint {
        cell: Cell,
        tile: Tile,
    },
    Wall {
        column: usize,
        slot: Slot,
    },
    /// Sets the number of rows. Rows are added or removed at the top, so every tile keeps its distance to the wall.
    Rows(usize),
    Columns(usize),
    /// Inserts an empty row, which gets this index.
    InsertRow(usize),
    InsertColumn(usize),
    RemoveRows {
        first: usize,
        count: usize,
    },
    RemoveColumns {
        first: usize,
        count: usize,
    },
    /// Moves the field, and the wall with it. Tiles that leave on one side come back on the other side.
    Shift {
        down: isize,
        right: isize,
    },
    /// Swaps left and right. The side that each archer prefers in a tie is swapped too, so every score stays the same.
    Mirror,
    Dashes(usize),
    Archer {
        id: ArcherId,
        archer: Archer,
    },
    /// Adds a copy of the last archer.
    AddArcher,
    RemoveArcher(ArcherId),
    Health {
        target: usize,
        health: u8,
    },
    AddTarget,
    RemoveTarget(usize),
    Tunnel(bool),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum EditError {
    Castle(#[from] CastleError),
    Targets(#[from] TargetsError),
    NoSuchPart,
}

impl EditError {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Castle(fault) => fault.phrase(),
            Self::Targets(fault) => fault.phrase(),
            Self::NoSuchPart => say!("error-gone"),
        }
    }
}

impl Edit {
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, EditError> {
        match puzzle {
            Puzzle::Castle(castle) => self.apply_to_castle(castle).map(Puzzle::Castle),
            Puzzle::Mutalisk(targets) => self.apply_to_targets(targets).map(Puzzle::Mutalisk),
        }
    }

    /// Makes the next revision. The rows, archers and targets that remain keep their ids.
    pub fn revise(self, revision: &Revision) -> Result<Revision, EditError> {
        let before = &revision.level;
        let puzzle = self.apply(&before.puzzle)?;
        let answer = before.answer.as_ref().map(|answer| answer::after_edit(answer, self, &before.puzzle));
        let level = Level { puzzle, answer, ..before.clone() };
        let mut ids = revision.ids.clone();
        match self {
            Self::Rows(count) => resize_at_top(&mut ids.rows, count, PartId::fresh),
            Self::InsertRow(row) => ids.rows.insert(row, PartId::fresh()),
            Self::RemoveRows { first, count } => _ = ids.rows.drain(first..first + count),
            Self::Shift { down, .. } => rotate(&mut ids.rows, down),
            Self::AddArcher => ids.archers.push(PartId::fresh()),
            Self::RemoveArcher(ArcherId(index)) => _ = ids.archers.remove(index),
            Self::AddTarget => ids.targets.push(PartId::fresh()),
            Self::RemoveTarget(target) => _ = ids.targets.remove(target),
            Self::Paint { .. }
            | Self::Wall { .. }
            | Self::Columns(_)
            | Self::InsertColumn(_)
            | Self::RemoveColumns { .. }
            | Self::Mirror
            | Self::Dashes(_)
            | Self::Archer { .. }
            | Self::Health { .. }
            | Self::Tunnel(_) => {}
        }
        Ok(Revision { level, ids })
    }

    pub(super) fn apply_to_castle(self, castle: &Castle) -> Result<Castle, EditError> {
        let (rows, columns, archers) = (castle.rows(), castle.columns(), castle.roster().len());
        Ok(match self {
            Self::Paint { cell, tile } if cell.row < rows && cell.column < columns => {
                castle.edited(|field, _, _| field[cell.row][cell.column] = tile)
            }
            Self::Wall { column, slot } if column < columns => castle.edited(|_, wall, _| wall[column] = slot),
            Self::Rows(count) => {
                castle.edited(|field, _, _| resize_at_top(field, count, || vec![Tile::Empty; columns]))
            }
            Self::Columns(count) => castle.edited(|field, wall, _| {
                wall.resize(count, Slot::Open);
                field.iter_mut().for_each(|row| row.resize(count, Tile::Empty));
            }),
            Self::InsertRow(row) if row <= rows => {
                castle.edited(|field, _, _| field.insert(row, vec![Tile::Empty; columns]))
            }
            Self::InsertColumn(column) if column <= columns => castle.edited(|field, wall, _| {
                wall.insert(column, Slot::Open);
                field.iter_mut().for_each(|row| row.insert(column, Tile::Empty));
            }),
            Self::RemoveRows { first, count } if first + count <= rows => {
                castle.edited(|field, _, _| _ = field.drain(first..first + count))
            }
            Self::RemoveColumns { first, count } if first + count <= columns => castle.edited(|field, wall, _| {
                wall.drain(first..first + count);
                field.iter_mut().for_each(|row| _ = row.drain(first..first + count));
            }),
            Self::Shift { down, right } => castle.edited(|field, wall, _| {
                rotate(field, down);
                rotate(wall, right);
                field.iter_mut().for_each(|row| rotate(row, right));
            }),
            Self::Mirror => castle.edited(|field, wall, roster| {
                wall.reverse();
                field.iter_mut().for_each(|row| row.reverse());
                roster.iter_mut().for_each(|archer| archer.ties = archer.ties.flipped());
            }),
            Self::Dashes(count) => castle.clone().with_dashes(count),
            Self::Archer { id: ArcherId(index), archer } if index < archers => {
                castle.edited(|_, _, roster| roster[index] = archer)
            }
            Self::AddArcher => castle.edited(|_, _, roster| roster.push(roster[archers - 1])),
            Self::RemoveArcher(ArcherId(index)) if index < archers => {
                castle.edited(|_, _, roster| _ = roster.remove(index))
            }
            _ => return Err(EditError::NoSuchPart),
        }?)
    }

    fn apply_to_targets(self, targets: &Targets) -> Result<Targets, EditError> {
        let count = targets.health().len();
        Ok(match self {
            Self::Health { target, health } if target < count => targets.edited(|all| all[target] = health),
            Self::AddTarget => targets.edited(|all| all.push(NEW_TARGET_HEALTH)),
            Self::RemoveTarget(target) if target < count => targets.edited(|all| _ = all.remove(target)),
            Self::Tunnel(is_tunnel) => targets.clone().with_tunnel(is_tunnel),
            _ => return Err(EditError::NoSuchPart),
        }?)
    }
}

fn resize_at_top<T>(rows: &mut Vec<T>, count: usize, new_row: impl FnMut() -> T) {
    rows.reverse();
    rows.resize_with(count, new_row);
    rows.reverse();
}

fn rotate<T>(items: &mut [T], by: isize) {
    items.rotate_right(by.rem_euclid(items.len() as isize) as usize);
}
