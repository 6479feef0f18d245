//! Gives each row, archer and target an id that stays the same through edits. A file's comments follow these ids.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::{Level, Puzzle};

/// The id of one row, archer or target. The id stays the same when the part moves or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartId(u64);

impl PartId {
    /// An id that no other part has, even after an undo.
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// One value for each part of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts<T> {
    pub rows: Vec<T>,
    pub archers: Vec<T>,
    pub targets: Vec<T>,
}

/// The index of each part in an earlier revision, or `None` if the part is new.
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
        let indices = |ids: &[PartId], earlier: &[PartId]| {
            ids.iter().map(|id| earlier.iter().position(|other| other == id)).collect()
        };
        Parts {
            rows: indices(&self.ids.rows, &earlier.ids.rows),
            archers: indices(&self.ids.archers, &earlier.ids.archers),
            targets: indices(&self.ids.targets, &earlier.ids.targets),
        }
    }

    /// The next revision. `origins` says which part of this revision each part of `level` came from.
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
    /// Matches parts by their content. This is for edits that the game did not see, such as edits in a text editor.
    pub fn by_content(earlier: &Puzzle, later: &Puzzle) -> Self {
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

/// For each item of `later`, its index in `earlier`. Equal items at the start and at the end of the lists are paired
/// first. The items between them are paired in order.
fn align<T: PartialEq>(earlier: &[T], later: &[T]) -> Vec<Option<usize>> {
    let head = earlier.iter().zip(later).take_while(|(a, b)| a == b).count();
    let tail = earlier[head..].iter().rev().zip(later[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let front = (0..later.len() - tail).map(|index| (index < earlier.len() - tail).then_some(index));
    front.chain((earlier.len() - tail..earlier.len()).map(Some)).collect()
}
