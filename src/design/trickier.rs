//! Single edits, ranked by what they do to a level's figures.

use std::{cmp::Reverse, fmt, time::Duration};

use bevy::{platform::time::Instant, tasks::futures_lite::future};
use itertools::iproduct;

use super::Figures;
use crate::{
    level::{Cell, Puzzle, Slot},
    solver::{Progress, pause},
};

const MOST_SUGGESTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A toughness of 0 empties the cell.
    Monster {
        cell: Cell,
        toughness: u8,
    },
    Wall {
        column: usize,
        slot: Slot,
    },
    Health {
        target: usize,
        health: u8,
    },
}

impl Edit {
    /// The level after this edit, or why it would not be valid.
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, String> {
        let castle =
            |edited: Result<_, crate::level::CastleFault>| edited.map(Puzzle::Castle).map_err(|f| f.to_string());
        match (self, puzzle) {
            (Self::Monster { cell, toughness }, Puzzle::Castle(old))
                if cell.row < old.rows() && cell.column < old.columns() =>
            {
                castle(old.edited(|field, _, _| field[cell.row][cell.column] = toughness))
            }
            (Self::Wall { column, slot }, Puzzle::Castle(old)) if column < old.columns() => {
                castle(old.edited(|_, wall, _| wall[column] = slot))
            }
            (Self::Health { target, health }, Puzzle::Mutalisk(old)) if target < old.health().len() => {
                old.edited(|all| all[target] = health).map(Puzzle::Mutalisk).map_err(|fault| fault.to_string())
            }
            _ => Err("that is no longer part of the level".into()),
        }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Monster { cell, toughness: 0 } => write!(f, "Clear {cell}"),
            Self::Monster { cell, toughness: 1 } => write!(f, "Monster at {cell}"),
            Self::Monster { cell, toughness } => write!(f, "{toughness} shields at {cell}"),
            Self::Wall { column, slot: Slot::Broken } => write!(f, "Break slot {}", column + 1),
            Self::Wall { column, slot: Slot::Open } => write!(f, "Mend slot {}", column + 1),
            Self::Health { target, health } => write!(f, "Target {} to {health} health", target + 1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub edit: Edit,
    /// The level's figures after the edit.
    pub figures: Figures,
}

/// The best edits found within the budget that beat the `present` figures, trickiest first.
pub async fn trickier(puzzle: &Puzzle, present: &Figures, budget: Duration, progress: &Progress) -> Vec<Suggestion> {
    let mut found = Vec::new();
    let search = async {
        for edit in edits(puzzle) {
            if let Ok(edited) = edit.apply(puzzle) {
                let figures = Figures::of(&edited, &Progress::default()).await;
                if figures.trickiness() > present.trickiness() {
                    found.push(Suggestion { edit, figures });
                }
            }
            pause().await;
        }
    };
    // Racing a timer also cuts short a single solve that would overrun the budget.
    let timer = async {
        let start = Instant::now();
        while start.elapsed() < budget {
            progress.set(start.elapsed().div_duration_f32(budget));
            pause().await;
        }
    };
    future::or(search, timer).await;
    found.sort_by_key(|suggestion| Reverse(suggestion.figures.trickiness()));
    found.truncate(MOST_SUGGESTIONS);
    found
}

fn edits(puzzle: &Puzzle) -> Vec<Edit> {
    match puzzle {
        Puzzle::Castle(castle) => {
            // A level keeps to the rules that it already uses.
            let toughest = castle.monsters().map(|monster| castle.toughness(monster)).max().unwrap_or(1);
            let monsters = iproduct!(0..=toughest, castle.cells().collect::<Vec<_>>())
                .filter(|&(toughness, cell)| toughness.abs_diff(castle.toughness(cell)) == 1)
                .map(|(toughness, cell)| Edit::Monster { cell, toughness });
            let flip =
                |column| Edit::Wall { column, slot: if castle.is_open(column) { Slot::Broken } else { Slot::Open } };
            monsters.chain((0..castle.columns()).map(flip).filter(|_| castle.wall().contains(&Slot::Broken))).collect()
        }
        Puzzle::Mutalisk(targets) => iproduct!(1..=9, [1, -1], targets.health().iter().enumerate())
            .filter_map(|(by, sign, (target, health))| {
                Some(Edit::Health { target, health: health.checked_add_signed(by * sign)? })
            })
            .collect(),
    }
}
