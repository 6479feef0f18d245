//! Finds single edits that make a level trickier, and ranks them.

use std::{cmp::Reverse, time::Duration};

use bevy::{platform::time::Instant, tasks::futures_lite::future};
use itertools::{chain, iproduct};

use super::{Edit, Metrics};
use crate::{
    level::{Puzzle, Slot, Tile, limits},
    solver::{Progress, castle::Limit, pause},
    words::{Phrase, say},
};

const MAX_SUGGESTIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub edit: Edit,
    /// The level's figures after the edit.
    pub metrics: Metrics,
}

impl Suggestion {
    pub fn phrase(&self) -> Phrase {
        match self.edit {
            Edit::Paint { cell, tile } => say!("suggest-tile", cell, toughness = tile.toughness().unwrap_or(0)),
            Edit::Wall { column, slot: Slot::Broken } => say!("suggest-break", slot = column + 1),
            Edit::Wall { column, slot: Slot::Open } => say!("suggest-mend", slot = column + 1),
            Edit::Dashes(dashes) => say!("suggest-dashes", dashes),
            Edit::Health { target, health } => say!("suggest-health", sapper = target + 1, health),
            _ => unreachable!("`edits` makes no other kind"),
        }
    }
}

/// The best edits that make the level trickier than its `current` figures, trickiest first. The search stops when
/// `budget` has passed.
pub async fn trickier(puzzle: &Puzzle, current: &Metrics, budget: Duration, progress: &Progress) -> Vec<Suggestion> {
    let mut found = Vec::new();
    let search = async {
        for edit in edits(puzzle) {
            if let Ok(edited) = edit.apply(puzzle)
                && let Ok(metrics) = Metrics::of(&edited, Limit::USUAL, &Progress::default()).await
                && metrics.trickiness() > current.trickiness()
            {
                found.push(Suggestion { edit, metrics });
            }
            pause().await;
        }
    };
    // The timer runs beside the search, so it can also stop the search in the middle of one long solve.
    let timer = async {
        let start = Instant::now();
        while start.elapsed() < budget {
            progress.set(start.elapsed().div_duration_f32(budget));
            pause().await;
        }
    };
    future::or(search, timer).await;
    found.sort_by_key(|suggestion| Reverse(suggestion.metrics.trickiness()));
    found.truncate(MAX_SUGGESTIONS);
    found
}

fn edits(puzzle: &Puzzle) -> Vec<Edit> {
    match puzzle {
        Puzzle::Castle(castle) => {
            // No edit adds a rule that the level does not use yet: shields, broken slots or dashes.
            let toughest = castle.monsters().map(|monster| castle.toughness(monster)).max().unwrap_or(1);
            let tiles = [Tile::Empty].into_iter().chain((1..=toughest).map(|toughness| Tile::Monster { toughness }));
            let arrows = |tile: Tile| tile.toughness().unwrap_or(0);
            let monsters = iproduct!(tiles, castle.cells().collect::<Vec<_>>())
                .filter(|&(tile, cell)| arrows(tile).abs_diff(arrows(castle.tile(cell))) == 1)
                .map(|(tile, cell)| Edit::Paint { cell, tile });
            let flip =
                |column| Edit::Wall { column, slot: if castle.is_open(column) { Slot::Broken } else { Slot::Open } };
            let slots = (0..castle.columns()).map(flip).filter(|_| castle.wall().contains(&Slot::Broken));
            let dashes = (1..=limits::DASHES).filter(|count| castle.has_dashes() && *count != castle.dashes());
            chain!(dashes.map(Edit::Dashes), monsters, slots).collect()
        }
        Puzzle::Mutalisk(targets) => iproduct!(1..=9, [1, -1], targets.health().iter().enumerate())
            .filter_map(|(amount, sign, (target, health))| {
                Some(Edit::Health { target, health: health.checked_add_signed(amount * sign)? })
            })
            .collect(),
    }
}
