//! How a hint refers to the pieces. The window points at them, and the command line gives their coordinates.

use itertools::Itertools;

use super::slot_list;
use crate::{
    battle::Run,
    level::{Castle, MonsterId},
    solver::castle::LARGEST_CROWD,
    words::{Phrase, say},
};

/// If there are more sappers than this, a sentence gives their count and does not list them.
const MAX_SAPPERS_NAMED: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// "this monster". The picture has to highlight the monster.
    Pointing,
    /// "the monster that starts in row 2, column 3".
    Coordinates,
}

impl Naming {
    pub(super) fn monsters(self, castle: &Castle, monsters: &[MonsterId]) -> Phrase {
        let count = monsters.len();
        match (self, monsters) {
            (Self::Pointing, &[only]) => say!("this-monster", kind = castle.tile(only.start()).kind()),
            (Self::Pointing, _) => say!("these-monsters", count),
            (Self::Coordinates, &[only]) => {
                say!("monster-from", kind = castle.tile(only.start()).kind(), cell = only.start())
            }
            (Self::Coordinates, _) if count <= LARGEST_CROWD => {
                let cells = monsters.iter().map(|monster| say!("cell-in-list", cell = monster.start()));
                say!("monsters-from", cells = Phrase::list(cells))
            }
            (Self::Coordinates, _) => say!("monsters-in", count, columns = columns_of(monsters)),
        }
    }

    /// The archers on these slots.
    pub(super) fn archers(self, slots: &[usize]) -> Phrase {
        match self {
            Self::Pointing => say!("these-archers", count = slots.len()),
            Self::Coordinates => say!("archers-at", count = slots.len(), slots = slot_list(slots)),
        }
    }

    pub(super) fn slots(self, slots: &[usize]) -> Phrase {
        match self {
            Self::Pointing => say!("these-slots", count = slots.len()),
            Self::Coordinates => say!("numbered-slots", count = slots.len(), slots = slot_list(slots)),
        }
    }

    pub(super) fn dash(self, tick: usize, run: Run) -> Phrase {
        match self {
            Self::Pointing => say!("this-dash"),
            Self::Coordinates => say!("numbered-dash", from = run.from + 1, to = run.to + 1, tick = tick + 1),
        }
    }

    pub(super) fn sappers(self, sappers: &[usize]) -> Phrase {
        match (self, sappers.len()) {
            (Self::Pointing, count) => say!("these-sappers", count),
            (Self::Coordinates, count @ ..=MAX_SAPPERS_NAMED) => {
                say!("numbered-sappers", count, sappers = Phrase::list(sappers.iter().map(|sapper| sapper + 1)))
            }
            (Self::Coordinates, count) => say!("many-sappers", count),
        }
    }
}

fn columns_of(monsters: &[MonsterId]) -> Phrase {
    let columns = monsters.iter().map(|monster| monster.start().column + 1).sorted().dedup().collect_vec();
    match columns[..] {
        [left, _, _, _, .., right] => say!("columns-between", left, right),
        _ => say!("columns-listed", count = columns.len(), columns = Phrase::list(columns.iter().copied())),
    }
}
