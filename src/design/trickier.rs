//! Finds single edits that make a level trickier, and ranks them.

use std::time::Duration;

use itertools::{chain, iproduct};

use super::{
    Edit, LevelReview, Metrics,
    suggestion::{MAX_SUGGESTIONS, Suggestion, search_for},
};
use crate::{
    level::{Level, Puzzle, Slot, Tile, limits},
    solver::{
        Progress,
        castle::{Clues, Limit},
        pause,
    },
};

/// The best edits that make the level trickier than its `current` figures, trickiest first. A deducible level stays
/// deducible, and its depth counts most. The search stops when `budget` has passed.
pub async fn trickier(level: &Level, current: &LevelReview, budget: Duration, progress: &Progress) -> Vec<Suggestion> {
    let (to_beat, mut found) = ((current.depth, current.metrics.trickiness()), Vec::new());
    let search = async {
        for edit in edits(&level.puzzle) {
            pause().await;
            let Ok(edited) = edit.apply(&level.puzzle) else { continue };
            let Ok(metrics) = Metrics::of(&edited, Limit::USUAL, &Progress::default()).await else { continue };
            let depth = match edited.as_castle() {
                Some(castle) if current.depth.is_some() => Clues::depth_of(castle).await,
                _ => None,
            };
            let trickiness = (depth, metrics.trickiness());
            let rank = found.partition_point(|(other, _)| *other >= trickiness);
            if trickiness > to_beat
                && rank < MAX_SUGGESTIONS
                && let Some(suggestion) = Suggestion::checked(level, current, vec![edit], &edited).await
            {
                found.insert(rank, (trickiness, suggestion));
            }
        }
    };
    search_for(budget, progress, search).await;
    found.into_iter().take(MAX_SUGGESTIONS).map(|(_, suggestion)| suggestion).collect()
}

fn edits(puzzle: &Puzzle) -> Vec<Edit> {
    match puzzle {
        Puzzle::Castle(castle) => {
            // No edit adds a rule that the level does not use yet: shields, sheep, kegs, broken slots or dashes.
            let toughest = castle.horde().map(|monster| castle.toughness(monster)).max().unwrap_or(1);
            let tiles = [Tile::Empty].into_iter().chain((1..=toughest).map(|toughness| Tile::Monster { toughness }));
            let tiles = tiles.chain([Tile::Sheep, Tile::Keg].into_iter().filter(|&tile| castle.has(tile)));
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
