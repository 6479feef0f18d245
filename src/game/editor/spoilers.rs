//! The editor shows the answer, so a puzzle that was in it earns no marks afterwards.

use bevy::prelude::*;

use super::{Editor, is_draft_changed};
use crate::{
    game::{assets::Campaign, flow::GameSystems, saves::Saver},
    store::{PlayerProgress, PuzzleRecord},
};

pub(super) fn plugin(app: &mut App) {
    let is_judged = |editor: If<Res<Editor>>| !editor.is_in_a_large_stroke();
    app.add_systems(Update, reveal.run_if(is_draft_changed.and_then(is_judged)).in_set(GameSystems::React));
}

/// A puzzle that is open in the editor counts as revealed, whether it was pasted, opened or painted. The puzzles that
/// come and go while a new level is painted get no record.
fn reveal(editor: Res<Editor>, campaign: Res<Campaign>, mut saver: Saver<PlayerProgress>) {
    let puzzle = editor.level().puzzle.clone();
    let is_written_down = puzzle == editor.source.latest().revision().level.puzzle;
    let is_playable = is_written_down || campaign.levels.iter().any(|entry| entry.level.puzzle == puzzle);
    if is_playable || saver.has_met(&puzzle) {
        saver.update_record(puzzle, PuzzleRecord::reveal);
    }
}

/// A level that leaves the editor can come back to be played.
pub(super) fn reveal_shared(editor: Res<Editor>, mut saver: Saver<PlayerProgress>) {
    saver.update_record(editor.level().puzzle.clone(), PuzzleRecord::reveal);
}
