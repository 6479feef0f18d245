//! The editor shows the answer, so a puzzle that was in it earns no marks afterwards.

use bevy::prelude::*;

use super::{Editor, is_draft_changed};
use crate::{
    game::{assets::Campaign, flow::GameSystems, saves::Saver},
    store::Achievements,
};

pub(super) fn plugin(app: &mut App) {
    let is_judged = |editor: If<Res<Editor>>| !editor.is_in_a_large_stroke();
    app.add_systems(Update, reveal.run_if(is_draft_changed.and_then(is_judged)).in_set(GameSystems::React));
}

/// However the puzzle got there. Only the strokes on the way to a new one are not worth a record each.
fn reveal(editor: Res<Editor>, campaign: Res<Campaign>, mut saver: Saver<Achievements>) {
    let puzzle = editor.level().puzzle.clone();
    let is_written_down = puzzle == editor.original.latest().revision().level.puzzle;
    let is_playable = is_written_down || campaign.levels.iter().any(|entry| entry.level.puzzle == puzzle);
    saver.update(move |achievements| {
        if is_playable || achievements.has_met(&puzzle) {
            achievements.of_mut(&puzzle).reveal();
        }
    });
}

/// A level that leaves the editor can come back to be played.
pub(super) fn reveal_shared(editor: Res<Editor>, mut saver: Saver<Achievements>) {
    let puzzle = editor.level().puzzle.clone();
    saver.update(move |achievements| achievements.of_mut(&puzzle).reveal());
}
