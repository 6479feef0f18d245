//! Finds a few changes that make a designer's level deducible.

use std::time::Duration;

use itertools::{Itertools, chain};

use super::{excess, is_perfect, painted};
use crate::{
    battle::simulate,
    design::{
        Edit, LevelReview, Metrics, PlayOptions, Suggestion,
        random::Random,
        suggestion::{MAX_SUGGESTIONS, search_for},
    },
    level::{Castle, Cell, Level, Placement, Puzzle, Slot, Tile},
    solver::{
        Progress,
        castle::{LARGEST_CROWD, Sieve},
    },
};

/// Each search tries the changes in another order, and so finds other changes.
const SEARCHES: u64 = 24;
/// How often one search tries to change each part of the level.
const ROUNDS: usize = 5;

/// After each suggestion, the level has only one best placement. That is the pinned answer, if there is one. The
/// suggestions that change only monsters come first, and then those with the fewest changes. The search stops when
/// `budget` has passed.
pub async fn make_deducible(
    level: &Level,
    current: &LevelReview,
    budget: Duration,
    progress: &Progress,
) -> Vec<Suggestion> {
    let (Puzzle::Castle(castle), Metrics::Castle(metrics)) = (&level.puzzle, &current.metrics) else {
        return Vec::new();
    };
    let pinned =
        level.answer.as_ref().and_then(|answer| PlayOptions::complete_plan(answer, castle)).map(|it| it.placement);
    let start = without_survivors(castle.clone(), pinned.as_ref().unwrap_or(&metrics.solution.plan.placement));
    let mut found: Vec<Suggestion> = Vec::new();
    let search = async {
        for seed in 0..SEARCHES {
            // With long ranges, monsters alone seldom give enough clues. So every second search may also break slots.
            let is_free =
                |&slot: &usize| seed % 2 == 0 && pinned.as_ref().is_none_or(|it| it.archer_at(slot).is_none());
            let parts =
                chain(castle.cells().map(Part::Cell), castle.open_slots().filter(is_free).map(Part::Slot)).collect();
            let search = Search { original: castle, pinned: pinned.as_ref(), parts };
            let Some(edited) = search.run(start.clone(), Random::new(seed, 0)).await else { continue };
            let changed = search.parts.iter().filter(|part| part.as_in(&edited) != part.as_in(castle));
            let edits = changed.map(|part| part.as_in(&edited)).collect_vec();
            if !edits.is_empty() && found.iter().all(|other| other.edits != edits) {
                found.extend(Suggestion::checked(level, current, edits, &Puzzle::Castle(edited)).await);
            }
        }
    };
    search_for(budget, progress, search).await;
    found.sort_by_key(|it| (it.edits.iter().any(|edit| matches!(edit, Edit::Wall { .. })), it.edits.len()));
    found.truncate(MAX_SUGGESTIONS);
    found
}

#[derive(Clone, Copy)]
enum Part {
    Cell(Cell),
    Slot(usize),
}

impl Part {
    /// The edit that makes this part of a level the same as in `castle`.
    fn as_in(self, castle: &Castle) -> Edit {
        match self {
            Self::Cell(cell) => Edit::Paint { cell, tile: castle.tile(cell) },
            Self::Slot(column) => Edit::Wall { column, slot: castle.wall()[column] },
        }
    }

    /// The edit that adds or removes a monster, or breaks or repairs a slot.
    fn flip_in(self, castle: &Castle) -> Edit {
        match self {
            Self::Cell(cell) if castle.tile(cell) == Tile::Empty => Edit::Paint { cell, tile: Tile::PLAIN_MONSTER },
            Self::Cell(cell) => Edit::Paint { cell, tile: Tile::Empty },
            Self::Slot(column) => {
                Edit::Wall { column, slot: if castle.is_open(column) { Slot::Broken } else { Slot::Open } }
            }
        }
    }
}

struct Search<'a> {
    original: &'a Castle,
    pinned: Option<&'a Placement>,
    /// The parts that may change.
    parts: Vec<Part>,
}

impl Search<'_> {
    async fn run(&self, mut castle: Castle, mut random: Random) -> Option<Castle> {
        let mut parts = self.parts.clone();
        random.shuffle(&mut parts);
        let (mut excess, mut failed_flips) = (self.excess(&castle).await?, 0);
        for part in parts.iter().cycle().take(ROUNDS * parts.len()) {
            if excess == 0 {
                break;
            }
            failed_flips += 1;
            let Ok(other) = part.flip_in(&castle).apply_to_castle(&castle) else { continue };
            match self.excess(&other).await {
                Some(less) if less < excess => (castle, excess, failed_flips) = (other, less, 0),
                // When no single flip helps, a flip that does no harm may prepare the next flip.
                Some(same) if same == excess && failed_flips > parts.len() && random.chance(50) => castle = other,
                _ => {}
            }
        }
        if excess > 0 {
            return None;
        }
        // A later flip can make an earlier flip needless.
        for part in parts {
            let restored = part.as_in(self.original).apply_to_castle(&castle).ok()?;
            if restored != castle && self.excess(&restored).await == Some(0) {
                castle = restored;
            }
        }
        Some(castle)
    }

    async fn excess(&self, castle: &Castle) -> Option<usize> {
        if self.pinned.is_some_and(|answer| !is_perfect(castle, answer)) {
            return None;
        }
        excess(&Sieve::up_to(LARGEST_CROWD, castle).await.ok()?)
    }
}

/// Removes one monster that gets through or one sheep that bolts, again and again, until the answer is perfect.
fn without_survivors(mut castle: Castle, answer: &Placement) -> Castle {
    let plan = answer.clone().into();
    while let Some((survivor, _)) = { simulate(&castle, &plan).fates().find(|(_, fate)| !fate.scores()) } {
        castle = painted(&castle, survivor.start(), Tile::Empty);
    }
    castle
}
