//! The editor shows the solution, so a puzzle that was open in the editor earns no badges afterwards.

use bevy::prelude::*;

use super::{Editor, is_draft_changed};
use crate::{
    game::{assets::Campaign, flow::GameSystems, saves::Saver},
    store::{PlayerProgress, PuzzleRecord},
};

pub(super) fn plugin(app: &mut App) {
    let is_solver_used = |editor: If<Res<Editor>>| !editor.is_in_a_large_stroke();
    app.add_systems(Update, reveal_edited.run_if(is_draft_changed.and_then(is_solver_used)).in_set(GameSystems::React));
}

/// A puzzle that is open in the editor counts as revealed, whether it was pasted, opened or painted. The temporary
/// puzzles that arise while a new level is painted get no record.
fn reveal_edited(editor: Res<Editor>, campaign: Res<Campaign>, mut saver: Saver<PlayerProgress>) {
    let puzzle = editor.level().puzzle.clone();
    let is_in_source = puzzle == editor.source.latest().revision().level.puzzle;
    let is_playable = is_in_source || campaign.levels.iter().any(|entry| entry.level.puzzle == puzzle);
    if is_playable || saver.has_record(&puzzle) {
        saver.update_record(puzzle, PuzzleRecord::reveal);
    }
}

/// A level that is copied or sent can be opened later for play, so its puzzle counts as revealed too.
pub(super) fn reveal_shared(editor: Res<Editor>, mut saver: Saver<PlayerProgress>) {
    saver.update_record(editor.level().puzzle.clone(), PuzzleRecord::reveal);
}
