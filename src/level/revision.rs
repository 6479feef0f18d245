//! Which row, archer or target is which, through any edits. A file's comments follow these.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle};

/// Names one row, archer or target, wherever it moves and whatever it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartId(u64);

impl PartId {
    /// One that no other part has, even after an undo.
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// Something about each part of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts<T> {
    pub rows: Vec<T>,
    pub archers: Vec<T>,
    pub targets: Vec<T>,
}

/// Where each part stood in an earlier revision, or `None` if it is new.
pub type Origins = Parts<Option<usize>>;

/// A level at one point in its editing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    pub level: Level,
    pub ids: Parts<PartId>,
}

impl Revision {
    pub fn new(level: Level) -> Self {
        let fresh = |count| (0..count).map(|_| PartId::fresh()).collect();
        let (rows, archers, targets) = match &level.puzzle {
            Puzzle::Castle(castle) => (castle.rows(), castle.roster().len(), 0),
            Puzzle::Mutalisk(targets) => (0, 0, targets.health().len()),
        };
        Self { level, ids: Parts { rows: fresh(rows), archers: fresh(archers), targets: fresh(targets) } }
    }

    pub fn origins_in(&self, earlier: &Self) -> Origins {
        let places = |ids: &[PartId], earlier: &[PartId]| {
            ids.iter().map(|id| earlier.iter().position(|other| other == id)).collect()
        };
        Parts {
            rows: places(&self.ids.rows, &earlier.ids.rows),
            archers: places(&self.ids.archers, &earlier.ids.archers),
            targets: places(&self.ids.targets, &earlier.ids.targets),
        }
    }

    /// The revision whose parts came from these places in this one.
    pub fn followed_by(&self, level: Level, origins: &Origins) -> Self {
        let inherit = |ids: &mut [PartId], origins: &[Option<usize>], earlier: &[PartId]| {
            for (id, origin) in ids.iter_mut().zip(origins) {
                if let Some(inherited) = origin.and_then(|origin| earlier.get(origin)) {
                    *id = *inherited;
                }
            }
        };
        let mut next = Self::new(level);
        inherit(&mut next.ids.rows, &origins.rows, &self.ids.rows);
        inherit(&mut next.ids.archers, &origins.archers, &self.ids.archers);
        inherit(&mut next.ids.targets, &origins.targets, &self.ids.targets);
        next
    }
}

impl Origins {
    /// For edits that nobody saw, such as those made in a text editor.
    pub fn by_likeness(earlier: &Puzzle, later: &Puzzle) -> Self {
        match (earlier, later) {
            (Puzzle::Castle(earlier), Puzzle::Castle(later)) => Self {
                rows: align(earlier.field(), later.field()),
                archers: align(earlier.roster(), later.roster()),
                ..Self::default()
            },
            (Puzzle::Mutalisk(earlier), Puzzle::Mutalisk(later)) => {
                Self { targets: align(earlier.health(), later.health()), ..Self::default() }
            }
            _ => Self::default(),
        }
    }
}

/// What the lists share at their ends is the same, and what lies between is paired in order.
fn align<T: PartialEq>(earlier: &[T], later: &[T]) -> Vec<Option<usize>> {
    let head = earlier.iter().zip(later).take_while(|(a, b)| a == b).count();
    let tail = earlier[head..].iter().rev().zip(later[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let front = (0..later.len() - tail).map(|index| (index < earlier.len() - tail).then_some(index));
    front.chain((earlier.len() - tail..earlier.len()).map(Some)).collect()
}
