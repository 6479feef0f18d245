//! Receiving and sending levels and packs. Also exporting and importing all of a player's data, to move that data to
//! another device.

mod exporting;
mod importing;
mod receiving;
mod sending;
#[cfg(target_family = "wasm")]
mod storage_warning;

use bevy::prelude::*;

use crate::game::{
    flow::ExportAction,
    input::{AddShortcuts, Chord},
    platform::AskForFile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((receiving::plugin, sending::plugin, importing::plugin)).add_observer(export_or_import);
    app.add_shortcuts([
        (ExportAction::Export, Chord::Char('e')),
        (ExportAction::Import, Chord::Char('i')),
        (ExportAction::UndoImport, Chord::Command('z')),
    ]);
    #[cfg(target_family = "wasm")]
    app.add_plugins(storage_warning::plugin);
}

fn export_or_import(action: On<ExportAction>, mut commands: Commands) {
    match *action {
        ExportAction::Export => exporting::export(&mut commands),
        ExportAction::Import => commands.trigger(AskForFile),
        ExportAction::UndoImport => commands.run_system_cached(importing::undo_import),
    }
}
